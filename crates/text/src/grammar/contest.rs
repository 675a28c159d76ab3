//! The contest form: two counts, then that many words, with any white space between.

use std::borrow::Cow;

use super::vocabulary::{Meaning, is_exact_row, is_number, meaning, unglue};
use crate::draft::Draft;
use crate::error::Damage;
use crate::scan::Cursor;
use crate::words::Words;

/// The contest case at the cursor, if a header stands there. The cursor moves only then.
pub(super) fn contest(cursor: &mut Cursor<'_>) -> Option<Draft> {
    let at = cursor.at;
    let counts = header(cursor)?;
    let mut found = 0;
    let [a, b] = counts.map(|count| {
        let mut words = Words::new(cursor.at);
        let mut left = count;
        while left > 0 {
            left -= plain_words(cursor, &mut words, left);
            let mut ahead = *cursor;
            let (word, start) = chunk(&mut ahead);
            if left == 0 || ends_list(&word, start) {
                break;
            }
            words.push(&word, start.at);
            (*cursor, left) = (ahead, left - 1);
        }
        found += count - left;
        words
    });
    // Before an answer, a last word `output` is as likely the label after a list that is short.
    if matches!(meaning(&chunk(&mut { *cursor }).0), Meaning::Truth(_))
        && b.iter().last() == Some("output")
    {
        found -= 1;
    }
    found += surplus(cursor);
    let announced = u128::from(counts[0]) + u128::from(counts[1]);
    Some(if u128::from(found) == announced {
        Draft::lists(at, a, b)
    } else {
        Damage::new(at, format!("{announced} words announced, {found} found")).into()
    })
}

fn header(cursor: &mut Cursor<'_>) -> Option<[u64; 2]> {
    let mut ahead = *cursor;
    let mut count = || {
        let (digits, _) = chunk(&mut ahead);
        is_number(&digits).then(|| digits.parse().unwrap_or(u64::MAX))
    };
    let counts = [count()?, count()?];
    // Of three numbers, the first counts the cases or numbers the example.
    if is_number(&chunk(&mut { ahead }).0) {
        return None;
    }
    *cursor = ahead;
    Some(counts)
}

/// The next run of characters between white space or Markdown, and its start.
fn chunk<'a>(cursor: &mut Cursor<'a>) -> (Cow<'a, str>, Cursor<'a>) {
    cursor.skip(|ch| matches!(ch, ' ' | '\n' | '>'));
    let start = *cursor;
    (cursor.take(|ch| !matches!(ch, ' ' | '\n')), start)
}

/// Whether a chunk cannot be a word. In lower case, `zoe` and `output` can.
fn ends_list(chunk: &str, mut start: Cursor<'_>) -> bool {
    let is_word = chunk.bytes().all(|byte| byte.is_ascii_lowercase());
    chunk.is_empty()
        || chunk.starts_with(['`', '~', '#', '*', '|', '-', '='])
        || !is_word && is_label(chunk)
        || is_number(chunk) && header(&mut start).is_some()
}

fn is_label(chunk: &str) -> bool {
    let first = unglue(chunk.split(':').next().unwrap_or_default()).next().unwrap_or_default();
    use Meaning::{Aside, Expected, Heading, Input, Output, Truth};
    matches!(meaning(first), Input | Heading | Aside | Output | Expected | Truth(_))
}

/// Passes and counts the words beyond those announced, up to an answer, a label or prose.
fn surplus(cursor: &mut Cursor<'_>) -> u64 {
    let mut count = 0;
    loop {
        let mut ahead = *cursor;
        let (word, start) = chunk(&mut ahead);
        let ends_line =
            |cursor: Cursor<'_>| matches!(cursor.past_spaces().peek(), None | Some('\n'));
        let prose =
            ends_line(*cursor) && !ends_line(ahead) && !word.starts_with(char::is_lowercase);
        let label = matches!(&*word, "true" | "false" | "input" | "output" | "ulaz" | "izlaz");
        let other_case = is_exact_row(&word) || word.contains(['[', '{', '"']) || ahead.sees(" =");
        if prose || label || other_case || is_number(&word) || ends_list(&word, start) {
            return count;
        }
        (*cursor, count) = (ahead, count + 1);
    }
}

/// The fast path: takes up to `most` words of `a`–`z` straight from the bytes, and counts them.
fn plain_words(cursor: &mut Cursor<'_>, words: &mut Words, most: u64) -> u64 {
    let text = cursor.raw();
    let bytes = text.as_bytes();
    let (mut done, mut count) = (0, 0);
    while count < most {
        let start =
            done + bytes[done..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let end =
            start + bytes[start..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
        if !bytes.get(end).is_some_and(u8::is_ascii_whitespace) {
            break;
        }
        words.push(&text[start..end], cursor.at + start);
        (done, count) = (end, count + 1);
    }
    cursor.at += done;
    count
}
