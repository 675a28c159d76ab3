use wording_model::Failure;

use crate::process::Launch;

/// How a built solution is run.
#[derive(Clone)]
pub struct Plan {
    /// What starts it.
    pub launch: Launch,
    /// A launch that reports a crash sooner, since it leaves out the line numbers.
    pub without_lines: Option<Launch>,
    /// A build without the checks that slow this one down.
    pub plain: Option<PlainBuild>,
    /// How cases reach it.
    pub protocol: Protocol,
    /// Resident bytes allowed beyond the limit, for the runtime's own use.
    pub overhead: u64,
    /// Finds a runtime's report of a crash in standard error: where it starts, and what it says.
    pub diagnose: fn(&str) -> Option<(usize, Failure)>,
}

/// A second build, which is made only if a case times out.
#[derive(Clone)]
pub struct PlainBuild {
    /// The compilers' runs that are still to be made.
    pub steps: Vec<Launch>,
    /// What starts it.
    pub launch: Launch,
}

/// How cases reach the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// A driver calls a function, case after case.
    Function,
    /// A driver runs a whole program from fresh state, case after case, until either exits.
    Hosted,
    /// A whole program has a process for each case, and no driver.
    Driverless,
}

impl Plan {
    /// One with no overhead, and no runtime that reports crashes.
    pub fn new(launch: Launch, protocol: Protocol) -> Self {
        Self { launch, without_lines: None, plain: None, protocol, overhead: 0, diagnose: |_| None }
    }
}
