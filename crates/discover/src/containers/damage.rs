/// Why a notebook or a row yields no code. The message gives the cause and leaves out the line.
#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
#[error("{message}")]
pub struct Damage {
    pub(crate) line: usize,
    pub(crate) message: String,
}

impl Damage {
    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// `what` could not be read from the JSON that starts on `first_line`.
    pub(crate) fn json(what: &str, first_line: usize, error: &serde_json::Error) -> Self {
        // The parser counts lines from the start of what it was given.
        let message = error.to_string().replace(&format!(" at line {} ", error.line()), " at ");
        let line = first_line + error.line().saturating_sub(1);
        Self { line, message: format!("not {what}: {message}") }
    }
}
