use std::borrow::Cow;

use crate::place::{Locator, Place};

const NO_CASE: &str =
    r#"no case found: expected the like of a = ["fig"], b = ["hop"] or colors = "AAAB""#;

/// Why text is not a case, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {cause}", place.line, place.column)]
pub struct Error {
    place: Place,
    cause: Cow<'static, str>,
}

impl Error {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The column, from 1, in characters of the original text.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// What is wrong. Any of the user's text in it is escaped and abbreviated.
    pub fn cause(&self) -> String {
        self.cause.to_string()
    }

    /// Whether nothing in the document even looks like a case.
    pub fn is_no_case(&self) -> bool {
        self.cause == NO_CASE
    }
}

/// An [`Error`] that knows only its byte offset.
#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub at: usize,
    cause: Cow<'static, str>,
}

impl Damage {
    pub fn new(at: usize, cause: impl Into<Cow<'static, str>>) -> Self {
        Self { at, cause: cause.into() }
    }

    pub fn no_case() -> Self {
        Self::new(0, NO_CASE)
    }

    /// A member of a series of cases that is not one itself.
    pub fn unread(at: usize) -> Self {
        Self::new(at, "this case cannot be read: it has to be written out, not computed")
    }

    pub fn locate(self, locator: &mut Locator<'_>) -> Error {
        Error { place: locator.place(self.at), cause: self.cause }
    }
}

/// The user's text as it may appear in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
