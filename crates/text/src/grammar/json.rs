//! The syntax of JSON, widened to Python's dictionaries and to damaged quotes.
//!
//! A JSON library would reject those, and would lose the offsets of cases inside strings.

use wording_game::GameKind;

use crate::draft::Draft;
use crate::error::Damage;
use crate::scan::{Cursor, is_word};

/// What a value inherits from the document around it.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// Finds the cases in a string, which may hold a whole document.
    pub search: fn(Cursor<'_>, Context) -> Vec<Draft>,
    /// The game that the user named.
    pub hint: Option<GameKind>,
    pub depth: u8,
}

const MAX_DEPTH: u8 = 24;

/// A cursor over the content of the string that starts here, with its escapes left in.
pub(super) fn string<'a>(cursor: &mut Cursor<'a>) -> Result<Cursor<'a>, Damage> {
    let start = *cursor;
    let quote =
        cursor.bump_if(|ch| matches!(ch, '"' | '\'')).ok_or_else(|| start.expected("a string"))?;
    let content = *cursor;
    let unclosed = Damage::new(start.at, "this quote is not closed");
    if start.raw().starts_with(quote) {
        // Sound JSON: no markup or curly quote in free text may end the string or hide its end.
        let mut bytes = content.raw().bytes().enumerate();
        while let Some((length, byte)) = bytes.next() {
            match char::from(byte) {
                '\\' => drop(bytes.next()),
                '\n' | '\r' => break,
                ch if ch == quote => {
                    cursor.at += length + 1;
                    return Ok(content.until(content.at + length));
                }
                _ => {}
            }
        }
        return Err(unclosed);
    }
    // A quote with more backslashes is inside the string. The cap bounds how often text is scanned.
    let escapes =
        |at: Cursor<'_>| at.raw().bytes().take(15).take_while(|&byte| byte == b'\\').count();
    loop {
        cursor.skip(|ch| ch != quote && ch != '\n');
        let end = *cursor;
        match cursor.bump() {
            Some(ch) if ch == quote && escapes(end) <= escapes(start) => {
                return Ok(content.until(end.at));
            }
            Some(_) if !end.raw().starts_with(['\n', '\r']) => {}
            _ => return Err(unclosed),
        }
    }
}

/// Reads the object or array that starts here, calling `element` at each member or element.
pub(super) fn sequence<'a>(
    cursor: &mut Cursor<'a>,
    context: Context,
    mut element: impl FnMut(&mut Cursor<'a>, Context) -> Result<(), Damage>,
) -> Result<(), Damage> {
    if context.depth == MAX_DEPTH {
        return Err(Damage::new(cursor.at, format!("nested more than {MAX_DEPTH} deep")));
    }
    let context = Context { depth: context.depth + 1, ..context };
    let closer = match cursor.bump() {
        Some('{') => '}',
        Some('(') => ')',
        _ => ']',
    };
    cursor.skip_blanks();
    while !cursor.eat(closer) {
        element(cursor, context)?;
        cursor.skip_blanks();
        if !cursor.eat(',') && cursor.peek() != Some(closer) {
            return Err(cursor.expected(&format!("a comma or {closer:?}")));
        }
        cursor.skip_blanks();
    }
    Ok(())
}

/// Reads a key and its colon.
pub(super) fn key<'a>(cursor: &mut Cursor<'a>) -> Result<Cursor<'a>, Damage> {
    let key = string(cursor)?;
    cursor.skip_blanks();
    if !cursor.eat(':') {
        return Err(cursor.expected("a colon"));
    }
    cursor.skip_blanks();
    Ok(key)
}

/// Checks a value and passes it. Returns a cursor over the value, or over a string's content.
pub(super) fn value<'a>(cursor: &mut Cursor<'a>, context: Context) -> Result<Cursor<'a>, Damage> {
    let start = *cursor;
    match cursor.peek() {
        Some('"' | '\'') => return string(cursor),
        Some('[' | '(') => {
            sequence(cursor, context, |cursor, context| value(cursor, context).map(drop))?
        }
        Some('{') => sequence(cursor, context, |cursor, context| {
            key(cursor)?;
            value(cursor, context).map(drop)
        })?,
        _ => {
            let word = cursor.take(|ch| is_word(ch) || matches!(ch, '.' | '+' | '-'));
            let named = matches!(&*word, "true" | "false" | "null" | "True" | "False" | "None");
            if !named && word.parse::<f64>().is_err() {
                return Err(start.expected("a value"));
            }
        }
    }
    Ok(start.until(cursor.at))
}
