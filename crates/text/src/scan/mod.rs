//! From bytes to the characters that the writer meant. Nothing here knows about the games.

mod cursor;
mod decode;
mod glyph;
mod html;
mod place;

pub(crate) use cursor::{Cursor, is_word};
pub(crate) use decode::decode;
pub(crate) use place::{Locator, Place};
