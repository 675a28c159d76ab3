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
//! Text travels one way. `scan` turns bytes into characters with the damage undone, `grammar`
//! finds cases as they are written, and an [`Entry`] holds one against the rules of its game.
//! The text is never rewritten, so every offset points into the original.

#![forbid(unsafe_code)]

mod decode;
mod draft;
mod entry;
mod error;
mod grammar;
mod scan;
mod words;
mod write;

pub use decode::decode;
pub use entry::{Entry, Repair};
pub use error::Error;
pub use wording_call::Form;
use wording_game::GameKind;
pub use write::{Case, write, write_answer};

use crate::error::Fault;
use crate::scan::{Cursor, Locator};

/// The version of stored cases and reports: the value of their `"format"` key.
pub const FORMAT: u32 = 1;

/// Every case in a document, in order.
///
/// The bytes may be UTF-8, UTF-16 or Windows-1252. `game` only settles text that could be either
/// game, such as `["AB"]` twice; entries of the other game are still returned.
///
/// # Errors
/// The first thing that looks like a case and cannot be read, or that there is no case.
pub fn read(bytes: &[u8], game: Option<GameKind>) -> Result<Vec<Entry>, Error> {
    entries(&decode(bytes), game).collect()
}

/// Like [`read`], but goes on after damage, so that an audit can list every problem and still
/// judge the rest. Never empty.
pub fn read_all(bytes: &[u8], game: Option<GameKind>) -> Vec<Result<Entry, Error>> {
    entries(&decode(bytes), game).collect()
}

/// The answers in an answer file: `Leona` or `Zoe`, `Alice` or `Bob`, `true` or `false`, `yes` or
/// `no`, `1` or `0`, in any letter case.
///
/// # Errors
/// If the file holds anything else, or nothing.
pub fn read_answers(bytes: &[u8]) -> Result<Vec<bool>, Error> {
    let text = decode(bytes);
    grammar::only_answers(Cursor::new(&text))
        .map_err(|fault| fault.locate(&mut Locator::new(&text)))
}

/// Like [`read_all`], for text that is already [decoded](decode), and one entry at a time.
pub fn entries(text: &str, game: Option<GameKind>) -> impl Iterator<Item = Result<Entry, Error>> {
    let mut drafts = grammar::document(Cursor::new(text), grammar::Context::new(game));
    if drafts.is_empty() {
        drafts.push(Fault::no_case().into());
    }
    let mut locator = Locator::new(text);
    drafts.into_iter().map(move |draft| Entry::new(draft, &mut locator))
}
