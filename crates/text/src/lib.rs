//! Reads cases from text that people paste or store, and writes cases as text.
//!
//! ```
//! use wording_text::{Form, read, write};
//!
//! let pasted = "**Input:** a = [“Fir”, “fig”], b = [“hop”]\n**Output:** true";
//! let entry = read(pasted.as_bytes(), None)?.remove(0);
//! assert_eq!(entry.stated(), Some(true));
//!
//! let error = entry.clone().strict().unwrap_err();
//! assert_eq!((error.line(), error.column()), (1, 17));
//!
//! let (position, repairs) = entry.repaired()?;
//! assert_eq!(repairs[1].to_string(), "sorted list a");
//! assert_eq!(write(&position, true, Form::Contest), "2 1\nfig\nfir\nhop\n");
//! # Ok::<(), wording_text::Error>(())
//! ```
//!
//! Text travels one way. `table` sends exact formats through their parsers, `grammar` finds the
//! cases in whatever is left, in characters that `scan` has freed of damage, and an [`Entry`] holds one against the rules of its game.
//! The text is never rewritten, so every offset points into the original.

#![forbid(unsafe_code)]

mod decode;
mod draft;
mod entry;
mod error;
mod grammar;
mod place;
mod scan;
mod table;
mod words;
mod write;

pub use decode::decode;
pub use entry::Entry;
pub use error::Error;
use wording_game::GameKind;
pub use wording_model::Form;
pub use words::Repair;
pub use write::{Case, FORMAT, write, write_answer};

use crate::error::Damage;
use crate::place::Locator;
use crate::scan::Cursor;

/// Every case in a document, in order.
///
/// The bytes may be UTF-8, UTF-16 or Windows-1252. `game` only settles text that could be either
/// game, such as `["AB"]` twice; entries of the other game are still returned.
///
/// # Errors
/// The first thing that looks like a case and cannot be read, or that there is no case.
pub fn read(bytes: &[u8], game: Option<GameKind>) -> Result<Vec<Entry>, Error> {
    read_all(bytes, game).into_iter().collect()
}

/// Like [`read`], but goes on after damage, so that an audit can list every problem and still
/// judge the rest. Never empty.
pub fn read_all(bytes: &[u8], game: Option<GameKind>) -> Vec<Result<Entry, Error>> {
    let text = decode(bytes);
    let (mut drafts, mut locator) = (table::document(&text, game), Locator::new(&text));
    if drafts.is_empty() {
        drafts.push(Damage::no_case().into());
    }
    drafts.into_iter().map(|draft| Entry::new(draft, &mut locator)).collect()
}

/// The answers in an answer file: `Leona` or `Zoe`, `Alice` or `Bob`, `true` or `false`, `yes` or
/// `no`, `1` or `0`, in any letter case.
///
/// # Errors
/// If the file holds anything else, or nothing.
pub fn read_answers(bytes: &[u8]) -> Result<Vec<bool>, Error> {
    let text = decode(bytes);
    grammar::only_answers(Cursor::new(&text))
        .map_err(|damage| damage.locate(&mut Locator::new(&text)))
}
