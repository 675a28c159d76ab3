//! What passes between us and a driver, on two pipes that the solution's prints cannot touch.
//!
//! A case for a function is two lines: Alice's words and Bob's, each separated by spaces, or the
//! row of pieces and an empty line. A case for a whole program is one empty line, sent once the
//! position is in the file that is its standard input.
//!
//! A reply is `0` or `1`, or else a tag, a text and a zero byte:
//!
//! | tag | text | meaning |
//! |---|---|---|
//! | `n` | a note | for the report; only before `r` |
//! | `w` | a number | words go in rows of this width; only before `r` |
//! | `r` | | ready for cases |
//! | `e` | a message | the solution cannot be loaded |
//! | `c` | cause, newline, detail | it threw an exception |
//! | `m` | detail | it ran out of memory |
//! | `v` | type, newline, value | it returned something that is no answer |
//! | `x` | `wait` status, space, `ru_maxrss` | the whole program has ended |

use wording_game::Position;

use crate::process::{Exit, max_rss_bytes};
use crate::{Fault, FaultKind};

#[derive(Debug, PartialEq)]
pub enum Reply {
    Answer(bool),
    Note(String),
    RowWidth(usize),
    Ready,
    Unloadable(String),
    Fault(Fault),
    Ended { exit: Exit, memory: u64 },
}

pub fn encode(cases: &[Position]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for case in cases {
        match case {
            Position::Pieces(row) => {
                bytes.extend_from_slice(row.colors().as_bytes());
                bytes.extend_from_slice(b"\n\n");
            }
            Position::Wording(lists) => {
                for list in [lists.a(), lists.b()] {
                    for word in list.iter() {
                        bytes.extend_from_slice(word.as_bytes());
                        bytes.push(b' ');
                    }
                    // No list is empty, so this is the space after its last word.
                    bytes.pop();
                    bytes.push(b'\n');
                }
            }
        }
    }
    bytes
}

/// Removes the complete replies from the front of a buffer.
pub fn take_replies(buffer: &mut Vec<u8>) -> Vec<Reply> {
    let mut replies = Vec::new();
    let mut rest = buffer.as_slice();
    while let [tag, tail @ ..] = rest {
        if let b'0' | b'1' = tag {
            replies.push(Reply::Answer(*tag == b'1'));
            rest = tail;
        } else if let Some(end) = tail.iter().position(|&byte| byte == 0) {
            let reply = decode(*tag, &String::from_utf8_lossy(&tail[..end]));
            replies.push(reply.unwrap_or_else(|| Reply::Fault(garbled())));
            rest = &tail[end + 1..];
        } else {
            break;
        }
    }
    buffer.drain(..buffer.len() - rest.len());
    replies
}

/// The fault for a reply that no driver would send.
pub fn garbled() -> Fault {
    Fault::new(FaultKind::NoAnswer, "wrote to the judge's pipe", "")
}

fn decode(tag: u8, text: &str) -> Option<Reply> {
    Some(match tag {
        b'n' => Reply::Note(text.into()),
        b'w' => Reply::RowWidth(text.parse().ok()?),
        b'r' => Reply::Ready,
        b'e' => Reply::Unloadable(text.into()),
        b'm' => Reply::Fault(Fault::memory(text)),
        b'c' => {
            let (cause, detail) = text.split_once('\n')?;
            Reply::Fault(Fault::crash(cause, detail))
        }
        b'v' => {
            let (kind, value) = text.split_once('\n')?;
            let detail = format!("returned {value}, which is neither true nor false");
            Reply::Fault(Fault::new(FaultKind::NoAnswer, format!("returned {kind}"), detail))
        }
        b'x' => {
            let (status, max_rss) = text.split_once(' ')?;
            let exit = Exit::from_wait(status.parse().ok()?);
            Reply::Ended { exit, memory: max_rss_bytes(max_rss.parse().ok()?) }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_reply_waits_for_the_rest() {
        let mut buffer = b"10cKeyError\nline 1".to_vec();
        assert_eq!(take_replies(&mut buffer), [Reply::Answer(true), Reply::Answer(false)]);
        buffer.extend(b"0\0");
        assert_eq!(take_replies(&mut buffer), [Reply::Fault(Fault::crash("KeyError", "line 10"))]);
        assert!(buffer.is_empty());
    }
}
