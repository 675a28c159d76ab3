/// What a solution did with a batch of cases.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    /// The answers, in order. After a fault, their number is the index of the case at fault.
    pub answers: Vec<bool>,
    /// Why the batch ended early.
    pub fault: Option<Fault>,
    /// The end of its standard output, then of its standard error. Raw text: it may hold terminal
    /// escapes. It belongs to one case exactly when the batch is that one case.
    pub printed: String,
}

/// A case that got no usable answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The verdict.
    pub kind: FaultKind,
    /// A short name that stays the same while a case shrinks: `IndexError`, `SIGSEGV`.
    pub cause: String,
    /// The solution's own error output, with the user's file name and line numbers. Raw text.
    pub detail: String,
}

/// The ways not to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaultKind {
    /// An exception, a signal, a sanitizer's report or an exit.
    Crash,
    /// Over the time limit.
    Timeout,
    /// Over the memory limit, alone in a fresh process.
    Memory,
    /// Over the output limit.
    Output,
    /// It returned or printed something that is neither true nor false.
    NoAnswer,
}

impl Fault {
    pub(crate) fn new(
        kind: FaultKind,
        cause: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        Self { kind, cause: cause.into(), detail: detail.into() }
    }

    pub(crate) fn crash(cause: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(FaultKind::Crash, cause, detail)
    }

    /// One cause for every way to run out of memory, whoever notices first.
    pub(crate) fn memory(detail: impl Into<String>) -> Self {
        Self::new(FaultKind::Memory, "memory limit", detail)
    }
}
