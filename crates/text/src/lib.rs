//! The one reader and the one writer of cases, for every game.
//!
//! A [`Notation`] says what a game's input and answers look like, and that directs the reading:
//!
//! ```
//! use wording_model::{Field, Length, Shape, Type, Value};
//! use wording_text::{Notation, TextKind};
//!
//! let stones = Shape::Sequence(Box::new(Shape::Number), Length::Free { may_be_empty: false });
//! let notation = Notation::new("row", vec![Field::new("stones", stones)], Type::Bool);
//! let case = notation.read("**Input:** stones = [4, 1]\n**Output:** yes", TextKind::Any).remove(0)?;
//! assert_eq!(case.tests[0].values, [Value::from_iter([4, 1])]);
//! assert_eq!(case.tests[0].answer, Some(Ok(Value::Bool(true))));
//! # Ok::<(), wording_text::Unreadable>(())
//! ```
//!
//! The reader checks types and shapes, and leaves limits to the game. Whatever looks like a case comes
//! back either as a [`Written`] or as an [`Unreadable`] with its place.
//!
//! `forms` tells which form a text has, and each form has a module. All but the contest form, which
//! has no punctuation, are made of the literals that `literal` reads and `fit` gives to the parameters.

#![forbid(unsafe_code)]

mod answer;
mod bare;
mod code;
mod contest;
mod cursor;
mod fit;
mod forms;
mod found;
mod json;
mod listing;
mod literal;
mod markup;
mod names;
mod notation;
mod object;
mod repair;
mod table;
mod toml;
mod write;

use std::borrow::Cow;

pub use answer::{read_answer, words};
pub use contest::ContestForm;
pub use cursor::Place;
pub use forms::{TextKind, read_any};
pub use found::{Readings, Unreadable, Written, WrittenTest};
pub use notation::{Notation, Stdin, Tests};
pub use write::{Answered, leetcode};

/// The text in `bytes`: UTF-8, or UTF-16 with a byte-order mark. Any other byte becomes U+FFFD, and
/// has no effect on the text around it.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
