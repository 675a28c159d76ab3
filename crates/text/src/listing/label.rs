//! The labels of a statement's examples, such as `Input:`, and the names before values.

use crate::cursor::{Cursor, is_in_name};
use crate::names::{AnswerName, plain};
use crate::notation::Notation;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    /// `Example 1:`, which may have a title.
    Example,
    Input,
    Answer(AnswerName),
    /// `Explanation:`, and whatever else starts prose.
    Remark,
}

impl Caption {
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_))
    }
}

/// Reads a label with its markup and its number: `**Sample Input 2:**`. Alone on its line, it needs
/// no colon.
pub fn label(cursor: &mut Cursor) -> Option<Caption> {
    // A line may hold a million values, and no label is long.
    const LONGEST: usize = 40;
    let is_in_label = |letter: char| !":：\n=,\"[{".contains(letter);
    let head = cursor.rest.chars().take(LONGEST).take_while(|&letter| is_in_label(letter));
    let mut ahead = *cursor;
    let head = ahead.advance(head.map(char::len_utf8).sum());
    if !ahead.eat_any(&[":", "："]) && !ahead.is_at_line_end() {
        return None;
    }
    // In `5 Output: 1`, the 5 is a value, whereas `5.` numbers a list.
    let first = head.split_whitespace().next()?;
    if first.parse::<i64>().is_ok() || first.starts_with('\'') {
        return None;
    }
    let name = plain(head.trim_matches(|letter: char| !letter.is_alphabetic()));
    let name = name.strip_prefix("sample").unwrap_or(&name);
    let label = match name {
        "example" | "examples" | "test" | "testcase" | "case" | "示例" => Caption::Example,
        "input" | "exampleinput" | "输入" => Caption::Input,
        "explanation" | "constraints" | "note" | "解释" => Caption::Remark,
        _ => Caption::Answer(AnswerName::of(name.strip_prefix("example").unwrap_or(name))?),
    };
    *cursor = ahead;
    Some(label)
}

/// Reads `name =` or `name:`, or a declaration such as `String[] name =`.
pub fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if let Some(declared) = declaration(cursor) {
        return Some(declared);
    }
    let mut ahead = *cursor;
    let name = ahead.take_name();
    ahead.eat_any(&["`", "**", "*"]);
    let is_name = name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
    if !is_name || ahead.eat("==") || !ahead.eat_any(&[":=", "=", ":"]) {
        return None;
    }
    *cursor = ahead;
    Some(name)
}

/// Reads the start of a declaration that has a type or a keyword, up to its `=`.
fn declaration<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    const KEYWORDS: [&str; 10] =
        ["let", "var", "val", "const", "auto", "final", "int", "long", "string", "String"];
    let (head, after) = cursor.short_line().split_once('=')?;
    let mut words = head.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty());
    let first = words.clone().next()?;
    let has_type = KEYWORDS.contains(&first) || head.contains(['<', '[']) || head.contains("char");
    let is_declaration = head.starts_with(is_in_name)
        && head.chars().all(|letter| is_in_name(letter) || " <>[]:*&;".contains(letter))
        && words.clone().count() > 1;
    if !has_type || !is_declaration || after.starts_with('=') || head.ends_with('<') {
        return None;
    }
    let is_name = |word: &&str| !word.starts_with(|letter: char| letter.is_ascii_digit());
    let name = match head.split_once(": ") {
        Some((annotated, _)) => annotated.rsplit(|letter| !is_in_name(letter)).next(),
        None if first == "var" => words.nth(1),
        None => words.rfind(is_name),
    };
    cursor.advance(head.len() + 1);
    name
}

/// Moves to the end of the line, or to a label within it: scraping often joins a statement's lines.
pub fn pass_to_label(cursor: &mut Cursor) {
    let text = cursor.rest;
    let end = |(at, sign): (usize, &str)| {
        if sign == "\n" {
            return Some(at);
        }
        let before = text[..at].trim_end_matches('*');
        let mut labels = ["Input", "Output", "Explanation"].into_iter();
        let rest = labels.find_map(|label| before.strip_suffix(label))?;
        let is_in_word = rest.ends_with(char::is_alphabetic)
            && !rest.ends_with("true")
            && !rest.ends_with("false");
        (!is_in_word).then_some(rest.len())
    };
    cursor.advance(text.match_indices([':', '\n']).find_map(end).unwrap_or(text.len()));
}

/// Passes the `-` or the `1.` before an item of a list.
pub fn skip_bullet(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    ahead.skip_blanks();
    let is_numbered = !ahead.take_while(|letter| letter.is_ascii_digit()).is_empty();
    let bullets: &[&str] = if is_numbered { &[". ", ") "] } else { &["- "] };
    if ahead.eat_any(bullets) {
        *cursor = ahead;
    }
}

/// Whether a text is a statement. A lone word might be a string of a judge's input instead.
pub fn has_example(text: Cursor) -> bool {
    let has_answer =
        || text.lines().any(|mut line| label(&mut line).is_some_and(Caption::is_answer));
    let mut has_heading = false;
    for start in text.lines() {
        let mut after = start;
        if matches!(label(&mut after), Some(Caption::Input | Caption::Example)) {
            if start.up_to(after).rest.trim().contains([':', '：', ' ']) {
                return true;
            }
            has_heading = true;
        }
    }
    has_heading && (text.rest.contains(['[', '"', '=']) || has_answer())
}

/// Whether a text has quotes, or a line that starts with a parameter's name or an answer's.
pub fn is_marked(notation: &Notation, text: Cursor) -> bool {
    let is_marked = |mut line: Cursor| {
        line.take_while(|letter| " \t*`[".contains(letter));
        let is_known =
            |name: &str| notation.index(name).is_some() || AnswerName::of(name).is_some();
        line.rest.starts_with('\'') || name(&mut line).is_some_and(is_known)
    };
    text.rest.contains(['"', '“', '”']) || text.lines().any(is_marked)
}
