//! Strings without their quotes, and lists without their commas. Only the game's letters tell such a
//! string from any other word.

use wording_model::{Field, Shape, Value};

use crate::cursor::{Cursor, is_in_name};
use crate::found::{Unreadable, Written};
use crate::literal::{self, Literal, QUOTES};
use crate::notation::Notation;

/// Reads a value for a parameter, bare or as a literal. After an error, the cursor is where the literal
/// went wrong.
pub fn read(cursor: &mut Cursor, field: &Field) -> Result<Literal, String> {
    let mut ahead = *cursor;
    let literal = bare(&mut ahead, &field.shape, field);
    // `[]string{...}` starts as an empty list does.
    let goes_on = ahead.rest.starts_with(is_in_name) || literal::is_at_product(ahead);
    let Some(literal) = literal.filter(|_| !goes_on) else { return literal::read(cursor) };
    *cursor = ahead;
    Ok(literal)
}

fn bare(cursor: &mut Cursor, shape: &Shape, field: &Field) -> Option<Literal> {
    cursor.skip_blanks();
    match shape {
        Shape::Word(_) if !cursor.rest.starts_with(QUOTES) => {
            let is_mark =
                |letter| !field.letters.contains(letter) && ",;:=|()[]{}`*\"'".contains(letter);
            let word = cursor.take_while(|letter| !letter.is_whitespace() && !is_mark(letter));
            let is_name = cursor.rest.starts_with(['(', '[', '{', ':', '"', '\'']);
            let is_damaged = word.contains(char::REPLACEMENT_CHARACTER);
            (!is_name && !is_damaged && resembles(word, field))
                .then(|| Literal::Text(word.to_owned()))
        }
        Shape::Sequence(item, _) => {
            let close = [("[", "]"), ("{", "}")].into_iter().find(|(open, _)| cursor.eat(open))?.1;
            let mut items = Vec::new();
            loop {
                cursor.take_while(char::is_whitespace);
                if cursor.eat(close) {
                    return Some(Literal::List(items));
                }
                items.push(bare(cursor, item, field)?);
                cursor.eat(",");
            }
        }
        _ if shape.is_number() => {
            let number =
                literal::read(cursor).ok().filter(|read| matches!(read, Literal::Integer(_)));
            // `[5 -3]` has two numbers, and `[5-3]` is computed.
            number.filter(|_| !cursor.rest.starts_with(['-', '+']))
        }
        _ => None,
    }
}

fn is_spelled(word: &str, field: &Field) -> bool {
    word.chars().all(|letter| field.letters.contains(letter))
}

/// Whether at least half of a word is of a parameter's letters, in either case.
fn resembles(word: &str, field: &Field) -> bool {
    let is_known = |&letter: &char| field.letters.in_its_case(letter).is_some();
    !word.is_empty() && 2 * word.chars().filter(is_known).count() >= word.chars().count()
}

impl Notation {
    /// Whether a string has only letters of the parameter with this index.
    pub(crate) fn is_spelled(&self, index: usize, text: &str) -> bool {
        is_spelled(text, &self.layout[index])
    }

    /// Whether every string in some inputs has only letters of its parameter.
    pub(crate) fn spells_all(&self, found: &[Result<Written, Unreadable>]) -> bool {
        self.strings_that(found, is_spelled).1 == 0
    }

    /// Whether some inputs could be meant for this game at all, whatever rule they break.
    pub(crate) fn resembles_any(&self, found: &[Result<Written, Unreadable>]) -> bool {
        let (alike, unlike) = self.strings_that(found, resembles);
        let is_one_word = self.arity() == 1 && matches!(self.shape(0), Shape::Word(_));
        alike > 0 || unlike == 0 || !is_one_word || self.layout[0].letters.is_empty()
    }

    /// How many strings pass a test, and how many do not.
    fn strings_that(
        &self,
        found: &[Result<Written, Unreadable>],
        passes: impl Fn(&str, &Field) -> bool,
    ) -> (usize, usize) {
        let mut counts = (0, 0);
        let tests = found.iter().flatten().flat_map(|input| &input.tests);
        for (value, field) in tests.flat_map(|test| test.values.iter().zip(&self.layout)) {
            each_string(value, &mut |word| match passes(word, field) {
                true => counts.0 += 1,
                false => counts.1 += 1,
            });
        }
        counts
    }
}

fn each_string(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::Text(text) => visit(text),
        other => other.items().iter().for_each(|item| each_string(item, visit)),
    }
}
