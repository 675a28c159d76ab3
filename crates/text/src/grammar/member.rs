//! Strings, and the members of a list.
//!
//! ```text
//! member = [ prefix ] string { suffix } | path "(" string ")" | word
//! string = quotes { character } quotes
//! ```

use std::borrow::Cow;

use super::vocabulary::{Meaning, meaning};
use crate::error::Damage;
use crate::scan::{Cursor, is_word};

pub(super) enum Member<'a> {
    Quoted(Cow<'a, str>),
    Bare(Cow<'a, str>),
}

pub(super) fn is_quote(ch: char) -> bool {
    matches!(ch, '"' | '\'' | '`')
}

/// Whether a language puts `word` directly before a string.
pub(super) fn is_prefix(word: &str) -> bool {
    matches!(word, "u" | "r" | "b" | "f" | "L" | "u8")
}

/// The string at the cursor and where its content starts, if it closes on this line. CSV doubles
/// quotes, so a run of them opens one string.
pub(super) fn string<'a>(cursor: &mut Cursor<'a>) -> Option<(Cow<'a, str>, usize)> {
    let padded = cursor.raw().starts_with('«');
    let quote = cursor.bump_if(is_quote)?;
    let run = 1 + cursor.skip(|ch| ch == quote);
    let at = cursor.at;
    if run.is_multiple_of(2) && !cursor.peek().is_some_and(is_word) {
        return Some((Cow::Borrowed(""), at));
    }
    let content = cursor.take(|ch| ch != quote && ch != '\n');
    let content = if padded { content.trim().to_owned().into() } else { content };
    (0..run).all(|_| cursor.eat(quote)).then_some((content, at))
}

/// Whether a string has more in it than one value.
pub(super) fn holds_case(text: &str) -> bool {
    let last_cell = text.rsplit_once([',', ':']).map(|(_, cell)| meaning(cell.trim()));
    text.contains(['[', '=']) || text.ends_with('{') || matches!(last_cell, Some(Meaning::Truth(_)))
}

/// The member at the cursor, or nothing if none starts there.
pub(super) fn member<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Member<'a>>, Damage> {
    cursor.skip(|ch| matches!(ch, '@' | '*'));
    let mut ahead = *cursor;
    let mut path = ahead.take(|ch| is_word(ch) || matches!(ch, ':' | '-'));
    if path == "new" && ahead.sees(" String(") {
        ahead = ahead.past_spaces();
        path = ahead.word();
    }
    let name = path.rsplit(':').next().unwrap_or_default();
    let wrapped = matches!(name, "from" | "String" | "string" | "str" | "s") && ahead.eat('(');
    *cursor = ahead;
    if !(cursor.peek().is_some_and(is_quote) && (wrapped || path.is_empty() || is_prefix(&path))) {
        return Ok((!wrapped && !path.is_empty()).then_some(Member::Bare(path)));
    }
    let (word, _) = string(cursor).ok_or(Damage::new(ahead.at, "this quote is not closed"))?;
    if wrapped && !cursor.eat(')') {
        return Err(cursor.expected("')'"));
    }
    skip_conversions(cursor);
    cursor.skip(|ch| ch == '*');
    Ok(Some(Member::Quoted(word)))
}

/// Passes what changes the type of a string and not its letters.
pub(super) fn skip_conversions(cursor: &mut Cursor<'_>) {
    const SUFFIXES: [&str; 7] =
        [".to_string()", ".to_owned()", ".into()", ".toString()", ".as_str()", ".freeze", ".to_s"];
    let mut ahead = *cursor;
    if matches!(&*ahead.word(), "s" | "sv") {
        *cursor = ahead;
    }
    while cursor.sees(".") && SUFFIXES.iter().any(|suffix| cursor.eat_all(suffix)) {}
}
