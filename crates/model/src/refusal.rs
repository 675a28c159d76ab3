/// Why a solution could not be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// What kind of thing went wrong.
    pub kind: RefusalKind,
    /// The cause, as raw text.
    pub message: String,
}

/// A report's `error_kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RefusalKind {
    /// It does not compile or load.
    Compile,
    /// Its language is unknown, or a compiler or library is not installed.
    Toolchain,
    /// The file holds no function or program to judge.
    NoSolution,
    /// The file or the row cannot be read, or a flag does not fit it.
    Unreadable,
    /// The run ended before it had a verdict.
    Interrupted,
    /// There is no truth to compare with.
    Oracle,
}

impl Refusal {
    /// A refusal of this kind.
    pub fn new(kind: RefusalKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// That of a run which the user has ended.
    pub fn interrupted() -> Self {
        Self::new(RefusalKind::Interrupted, "interrupted")
    }
}
