//! List literals.
//!
//! A bracket may as well open a table row, a block or a link, so it is tried as a list, and what
//! is known about it decides whether a failure is damage.

use wording_game::Player;

use super::member::{Member, holds_case, member};
use super::vocabulary::{Meaning, is_template, meaning};
use crate::error::Damage;
use crate::scan::Cursor;
use crate::words::Words;

pub(super) struct List {
    /// A damaged list still takes its place in a pair, so that the next pair is not shifted.
    pub words: Result<Words, Damage>,
    pub name: Option<Player>,
    /// Where the list starts, with its name.
    pub at: usize,
    /// Whether this could be nothing but a list of words. `[see]`, `[]` and `("x")` could.
    pub certain: bool,
    /// Whether it has words without quotes. In code, beside a list with quotes, those are variables.
    pub bare: bool,
    /// An unknown function that it goes through. That only converts it if its partner has it too.
    pub helper: Option<String>,
}

impl List {
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.words.iter().flat_map(Words::iter)
    }
}

/// What is known about a bracket before it is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListSite {
    /// It is a value in JSON, where every word is quoted.
    Json,
    /// It is assigned to `a` or `b`.
    Named,
    Unknown,
}

/// The words in the bracket at the cursor and whether they are quoted, or nothing if it is no
/// list. The cursor is left after the list, or at the damage.
pub(crate) fn list(
    cursor: &mut Cursor<'_>,
    site: ListSite,
) -> Result<Option<(Words, bool)>, Damage> {
    let mut words = Words::new(cursor.at);
    let closer = match cursor.bump() {
        Some('[') => ']',
        Some('{') => '}',
        _ => ')',
    };
    // Both are settled by the first member or two, and then hold for the whole list.
    let mut quoted = (site == ListSite::Json).then_some(true);
    let mut commas = None;
    loop {
        if quoted == Some(true) && commas == Some(true) {
            plain_members(cursor, &mut words);
        }
        cursor.skip_blanks();
        if cursor.eat(closer) {
            return Ok(Some((words, quoted == Some(true))));
        }
        let start = *cursor;
        // Only a square bracket with a quoted word in it is surely a list without being named.
        let sure = site != ListSite::Unknown || closer == ']' && quoted == Some(true);
        if cursor.sees("..") || cursor.sees("…") {
            let damage = Damage::new(cursor.at, "the list is cut short by an ellipsis");
            return if sure || quoted.is_some() && closer != ')' { Err(damage) } else { Ok(None) };
        }
        let (word, in_quotes) = match member(cursor) {
            Ok(Some(Member::Quoted(word))) => (word, true),
            Ok(Some(Member::Bare(word))) => (word, false),
            Ok(None) if !sure || site == ListSite::Unknown && opens(*cursor) => {
                return Ok(None);
            }
            Ok(None) if quoted.is_none() && cursor.peek().is_some_and(|ch| ch != ',') => {
                return Ok(None);
            }
            Ok(None) => return Err(start.expected(&format!("a word or {closer:?}"))),
            Err(damage) => return if sure { Err(damage) } else { Ok(None) },
        };
        if site == ListSite::Unknown && quoted.is_none() && holds_case(&word) {
            return Ok(None);
        }
        if *quoted.get_or_insert(in_quotes) != in_quotes {
            let cell =
                matches!(meaning(&word), Meaning::Truth(_)) || word == "new" || opens(*cursor);
            if !sure || cell && site == ListSite::Unknown {
                return Ok(None);
            }
            return Err(start.expected(if in_quotes {
                "a word without quotes"
            } else {
                "a quoted word"
            }));
        }
        if is_template(&word) {
            return if sure { Err(Damage::unread(start.at)) } else { Ok(None) };
        }
        words.push(&word, start.at);

        let end = cursor.at;
        cursor.skip_blanks();
        let comma = cursor.eat(',');
        let spaced = !in_quotes && cursor.at > end;
        if cursor.peek() != Some(closer)
            && !((comma || spaced) && *commas.get_or_insert(comma) == comma)
        {
            let cell = cursor.sees(":") || cursor.sees("=") || closer != ']' && !cursor.sees("\"");
            if site == ListSite::Unknown && (!in_quotes || cell) {
                return Ok(None);
            }
            return Err(cursor.expected(&format!("a comma between all words, or {closer:?}")));
        }
    }
}

/// Whether another literal starts here, as in a table row.
fn opens(cursor: Cursor<'_>) -> bool {
    matches!(cursor.peek(), Some('[' | '{' | '(' | '&' | '!' | '.' | '<'))
}

/// The fast path: takes members of the form `"fig",` straight from the bytes.
fn plain_members(cursor: &mut Cursor<'_>, words: &mut Words) {
    let text = cursor.raw();
    let bytes = text.as_bytes();
    let mut done = 0;
    loop {
        let open =
            done + bytes[done..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let Some((&quote @ (b'"' | b'\''), rest)) = bytes[open..].split_first() else { break };
        let length = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        if !rest[length..].starts_with(&[quote, b',']) {
            break;
        }
        words.push(&text[open + 1..][..length], cursor.at + open);
        done = open + length + 3;
    }
    cursor.at += done;
}
