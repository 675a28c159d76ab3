//! What passes between us and a driver, on two pipes that the solution's prints cannot touch.
//!
//! A case for a function is one line for each argument. A line is a list of items, each followed
//! by a space; an integer or a string is a list of one. In a string, a byte that is no ASCII letter
//! or digit is written `%XX`. A case for a whole program is one empty line, sent once the case is
//! in the file that is its standard input.
//!
//! A message from a driver is a tag, a text and a zero byte:
//!
//! | tag | text | meaning |
//! |---|---|---|
//! | `n` | a note | for the report; only before `r` |
//! | `w` | a number | strings go in rows of this width; only before `r` |
//! | `r` | | ready for cases |
//! | `e` | a message | the solution cannot be loaded |
//! | `l` | a name | it needs this library of the judge's, which is not installed |
//! | `b`, `i`, `s` | `0` or `1`; digits; any | it returned a boolean; an integer; a string |
//! | `v` | type, newline, value | it returned something else |
//! | `c` | cause, newline, detail | it threw an exception |
//! | `m` | detail | it ran out of memory |
//! | `x` | `wait` status, space, `ru_maxrss` | the whole program has ended |

use std::io::Write;

use wording_call::{Failure, Type, Value, Verdict};

use crate::error::Error;
use crate::flat::Flat;
use crate::process::{Ending, max_rss_bytes};

#[derive(Debug, PartialEq)]
pub enum Message {
    Note(String),
    RowWidth(usize),
    Ready,
    Returned(Value),
    ReturnedOther { kind: String, value: String },
    Failed(Failure),
    Ended { ending: Ending, memory: u64 },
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

pub fn crash(cause: impl Into<String>, detail: impl Into<String>) -> Failure {
    Failure::new(Verdict::Crash, cause, detail)
}

/// One cause for every way to run out of memory, whoever notices first.
pub fn out_of_memory(detail: impl Into<String>) -> Failure {
    Failure::new(Verdict::Memory, "memory limit", detail)
}

/// How a type is named to a driver that cannot learn it from the solution.
pub fn type_letter(holds: &Type) -> char {
    match Flat::of(holds) {
        Flat::Integer(_) => 'i',
        Flat::Text => 's',
        Flat::Integers(_) => 'I',
        Flat::Texts => 'S',
    }
}

pub fn encode(cases: &[Vec<Value>]) -> Vec<u8> {
    // Writing to a vector cannot fail.
    let integer = |bytes: &mut Vec<u8>, integer: &i64| _ = write!(bytes, "{integer} ");
    let text = |bytes: &mut Vec<u8>, text: &str| {
        for byte in text.bytes() {
            if byte.is_ascii_alphanumeric() {
                bytes.push(byte);
            } else {
                _ = write!(bytes, "%{byte:02X}");
            }
        }
        bytes.push(b' ');
    };
    let mut bytes = Vec::new();
    for value in cases.iter().flatten() {
        for item in [value].into_iter().chain(value.items()) {
            match item {
                Value::Integer(item) => integer(&mut bytes, item),
                Value::Text(item) => text(&mut bytes, item),
                _ => {}
            }
        }
        bytes.push(b'\n');
    }
    bytes
}

/// Removes the complete messages from the front of a buffer. Those that say that the solution
/// cannot be judged at all are errors.
pub fn take(buffer: &mut Vec<u8>) -> Result<Vec<Message>, Error> {
    let Some(end) = buffer.iter().rposition(|&byte| byte == 0) else { return Ok(Vec::new()) };
    let text = String::from_utf8_lossy(&buffer[..end]).into_owned();
    buffer.drain(..=end);
    let message = |text: &str| match text.split_at_checked(1) {
        Some(("e", reason)) => Err(Error::Load(reason.into())),
        Some(("l", library)) => Err(Error::MissingLibrary(library.into())),
        parts => Ok(parts.and_then(|(tag, text)| decode(tag, text)).unwrap_or(Message::Garbled)),
    };
    text.split('\0').map(message).collect()
}

/// What was returned, as the type that the problem wants.
pub fn answer(returned: Value, wanted: &Type, notes: &mut Vec<String>) -> Result<Value, Failure> {
    let kind = match (&returned, wanted) {
        (Value::Bool(_), Type::Bool)
        | (Value::Integer(_), Type::Integer(_))
        | (Value::Text(_), Type::Text) => return Ok(returned),
        (&Value::Integer(integer), Type::Bool) => {
            let note = "it returns integers other than 0 and 1, which were taken for true";
            notes.extend((!matches!(integer, 0 | 1) && notes.is_empty()).then(|| note.into()));
            return Ok(Value::Bool(integer != 0));
        }
        (Value::Bool(_), _) => "a boolean",
        (Value::Integer(_), _) => "an integer",
        (Value::Text(_), _) => "a string",
        (Value::List(_), _) => "a list",
    };
    Err(misfit(kind, &returned.to_string(), wanted))
}

fn misfit(kind: &str, value: &str, wanted: &Type) -> Failure {
    let lack = match wanted {
        Type::Bool => "neither true nor false",
        Type::Integer(_) => "no 64-bit integer",
        _ => "no string",
    };
    let detail = format!("returned {value:.200}, which is {lack}");
    Failure::new(Verdict::WrongAnswer, format!("returned {kind}"), detail)
}

fn decode(tag: &str, text: &str) -> Option<Message> {
    let other =
        |kind: &str, value: &str| Message::ReturnedOther { kind: kind.into(), value: value.into() };
    Some(match tag {
        "n" => Message::Note(text.into()),
        "w" => Message::RowWidth(text.parse().ok()?),
        "r" => Message::Ready,
        "b" => Message::Returned(Value::Bool(text == "1")),
        "i" => match text.parse() {
            Ok(integer) => Message::Returned(Value::Integer(integer)),
            Err(_) => other("an integer", text),
        },
        "s" => Message::Returned(Value::Text(text.into())),
        "v" => text.split_once('\n').map(|(kind, value)| other(kind, value))?,
        "c" => {
            text.split_once('\n').map(|(cause, detail)| Message::Failed(crash(cause, detail)))?
        }
        "m" => Message::Failed(out_of_memory(text)),
        "x" => {
            let (status, max_rss) = text.split_once(' ')?;
            let ending = Ending::from_wait(status.parse().ok()?);
            Message::Ended { ending, memory: max_rss_bytes(max_rss.parse().ok()?) }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_message_waits_for_the_rest() {
        let mut buffer = b"i-7\0cKeyError\nline 1".to_vec();
        assert_eq!(take(&mut buffer).unwrap(), [Message::Returned(Value::Integer(-7))]);
        buffer.extend(b"0\0");
        assert_eq!(take(&mut buffer).unwrap(), [Message::Failed(crash("KeyError", "line 10"))]);
        assert!(buffer.is_empty());
    }
}
