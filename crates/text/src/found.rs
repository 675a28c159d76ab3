//! What a text turns out to hold.

use std::fmt;
use std::sync::Arc;

use wording_model::Value;

use crate::cursor::Place;
use crate::literal::Object;

/// Every input in a text, and an error for each that cannot be read.
pub type Readings = Vec<Result<Written, Unreadable>>;

/// One position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTest {
    /// One for each parameter. They have the right shapes, but may break the limits.
    pub values: Vec<Value>,
    /// The answer that the text states, or why what it states cannot be taken for one.
    pub answer: Option<Result<Value, String>>,
}

/// One input as it is written. Usually it has one test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// Where it starts.
    pub place: Place,
    /// The game that it was read as, or the other one that it says it is of.
    pub game: Arc<str>,
    /// Empty only if it says that it is of another game. That one can [adopt](crate::Notation::adopt) it.
    pub tests: Vec<WrittenTest>,
    pub(crate) unread: Option<Object>,
}

/// Why text is no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// Where it goes wrong.
    pub place: Place,
    /// What is wrong there.
    pub cause: String,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.cause)
    }
}

impl std::error::Error for Unreadable {}

/// Whether there is a case, and no error.
pub(crate) fn is_whole(found: &Readings) -> bool {
    !found.is_empty() && found.iter().all(Result::is_ok)
}

pub(crate) fn sort(found: &mut Readings) {
    found.sort_by_key(|input| input.as_ref().map_or_else(|error| error.place, |input| input.place));
}
