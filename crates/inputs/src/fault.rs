//! The error of a description.

use std::fmt;

/// Why calls describe no input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line of the call.
    pub line: Option<usize>,
    /// What is wrong with it.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Fault {}
