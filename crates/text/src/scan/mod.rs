//! The characters that the writer meant. Nothing here knows about the games.

mod cursor;
mod escape;
mod glyph;

pub(crate) use cursor::{Cursor, is_word};
