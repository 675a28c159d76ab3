//! What passes between us and a driver, on two pipes that the solution's prints cannot touch.
//!
//! A case for a function is a line of JSON, as [`arguments`](super::arguments) describes. A case
//! for a whole program is one empty line, sent once the case is in the file that is its standard
//! input.
//!
//! A message from a driver is a tag, a text and a zero byte:
//!
//! | tag | text | meaning |
//! |---|---|---|
//! | `n` | a note | for the report; only before `r` |
//! | `w` | a number | strings go in rows of this width; only before `r` |
//! | `r` | | ready for cases |
//! | `e` | a message | the solution cannot be loaded, or cannot take its arguments |
//! | `l` | a name | it needs this library of the judge's, which is not installed |
//! | `a` | JSON | it returned this; a character is its code |
//! | `v` | type, newline, value | it returned something else |
//! | `c` | cause, newline, detail | it threw an exception |
//! | `m` | detail | it ran out of memory |
//! | `x` | `wait` status, space, `ru_maxrss` | the whole program has ended |

use wording_model::{Cause, Failure, Type, Verdict};

use super::answer::misfit;
use crate::error::Error;
use crate::process::{Termination, max_rss_bytes};

#[derive(Debug, PartialEq)]
pub enum Message {
    Note(String),
    RowWidth(usize),
    Ready,
    Returned(serde_json::Value),
    ReturnedOther { kind: String, value: String },
    Failed(Failure),
    Ended { ending: Termination, memory: u64 },
    Garbled,
}

impl Message {
    /// What it means to get this in the place of an answer.
    pub fn into_failure(self, wanted: &Type) -> Failure {
        match self {
            Self::Failed(failure) => failure,
            Self::ReturnedOther { kind, value } => misfit(&kind, &value, wanted),
            _ => Failure::new(Verdict::WrongAnswer, "wrote to the judge's pipe", ""),
        }
    }
}

/// A failure with the verdict `crash`.
pub fn crash(cause: impl Into<Cause>, detail: impl Into<String>) -> Failure {
    Failure::new(Verdict::Crash, cause, detail)
}

/// One cause for every way to run out of memory, whoever notices first.
pub fn out_of_memory(detail: impl Into<String>) -> Failure {
    Failure::new(Verdict::Memory, "memory limit", detail)
}

/// Reads complete messages. Those that say that the solution cannot be judged at all are errors.
pub fn read(messages: &[u8]) -> Result<Vec<Message>, Error> {
    let message = |text: &str| match text.split_at_checked(1) {
        Some(("e", reason)) => Err(Error::Load(reason.into())),
        Some(("l", library)) => Err(Error::MissingLibrary(library.into())),
        parts => Ok(parts.and_then(|(tag, text)| decode(tag, text)).unwrap_or(Message::Garbled)),
    };
    String::from_utf8_lossy(messages).split_terminator('\0').map(message).collect()
}

fn decode(tag: &str, text: &str) -> Option<Message> {
    let other =
        |kind: &str, value: &str| Message::ReturnedOther { kind: kind.into(), value: value.into() };
    Some(match tag {
        "n" => Message::Note(text.into()),
        "w" => Message::RowWidth(text.parse().ok()?),
        "r" => Message::Ready,
        "a" => {
            serde_json::from_str(text).map_or_else(|_| other("no value", text), Message::Returned)
        }
        "v" => text.split_once('\n').map(|(kind, value)| other(kind, value))?,
        "c" => {
            text.split_once('\n').map(|(cause, detail)| Message::Failed(crash(cause, detail)))?
        }
        "m" => Message::Failed(out_of_memory(text)),
        "x" => {
            let (status, max_rss) = text.split_once(' ')?;
            let ending = Termination::from_wait(status.parse().ok()?);
            Message::Ended { ending, memory: max_rss_bytes(max_rss.parse().ok()?) }
        }
        _ => return None,
    })
}
