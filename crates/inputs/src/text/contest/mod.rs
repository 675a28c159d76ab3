//! A judge's input: bare words, whose places say what they are.

mod form;
mod read;
mod sample;
mod sizes;
mod words;

pub use self::form::ContestForm;
pub(super) use self::read::read;
use crate::Shape;

pub(super) fn is_number(shape: &Shape) -> bool {
    matches!(shape, Shape::Number | Shape::Size(_))
}

/// Whether the default form gives each item of such a parameter a line.
pub(super) fn has_item_lines(shape: &Shape) -> bool {
    matches!(shape, Shape::Sequence(item, _) if !is_number(item))
}
