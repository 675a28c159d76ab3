//! A judge's input: bare words, whose places say what they are.

mod form;
mod read;
mod sample;
mod sizes;
mod words;
mod write;

pub use self::form::ContestForm;
pub(crate) use self::read::{read, read_file};
