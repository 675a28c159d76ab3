//! The characters that the writer meant. Nothing here knows about the games.

mod cursor;
mod glyph;
mod html;
mod place;

pub(crate) use cursor::{Cursor, is_word};
pub(crate) use place::{Locator, Place};
