use crate::Fault;
use crate::process::Launch;

/// How a built solution is run.
#[derive(Clone)]
pub struct Plan {
    pub launch: Launch,
    /// The launch to use after a crash, if one reports the next crash sooner and in less detail.
    pub hasty: Option<Launch>,
    pub protocol: Protocol,
    /// Resident bytes allowed beyond the limit, for the runtime's own use.
    pub overhead: u64,
    pub diagnose: Diagnose,
}

/// How cases reach the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// A driver calls a function, case after case.
    Function,
    /// A driver runs a whole program from fresh state, case after case, until either exits.
    Hosted,
    /// A whole program has a process for each case, and no driver.
    Plain,
}

/// Finds a runtime's report of a crash in standard error: where it starts, and what it says.
pub type Diagnose = fn(&str) -> Option<(usize, Fault)>;

impl Plan {
    pub fn new(launch: Launch, protocol: Protocol) -> Self {
        Self { launch, hasty: None, protocol, overhead: 0, diagnose: |_| None }
    }

    pub fn in_haste(&self) -> Self {
        Self { launch: self.hasty.as_ref().unwrap_or(&self.launch).clone(), ..self.clone() }
    }
}
