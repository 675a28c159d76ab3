//! Tells a line of a case from the prose around it, which may quote values too.

use super::Surroundings;
use super::label::{self, Caption};
use crate::cursor::Cursor;
use crate::literal::{self, Literal};
use crate::names::{AnswerName, Trust, plain};
use crate::notation::Notation;
use crate::{bare, object};

pub const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// A line in prose, and what is known when it is reached.
pub struct Line<'a> {
    pub notation: &'a Notation,
    pub start: Cursor<'a>,
    pub surroundings: Surroundings,
    pub is_explanation: bool,
    /// The parameter that a value without a name would be for.
    pub next_index: usize,
    pub is_answer_due: bool,
}

impl Line<'_> {
    /// Whether it has a label, or is nothing but values for this game.
    pub fn is_of_case(&self) -> bool {
        let mut ahead = self.start;
        if self.surroundings == Surroundings::Code && ahead.rest.starts_with([' ', '\t']) {
            return false;
        }
        let is_answer_due = self.is_answer_due && !self.is_explanation;
        if let Some(label) = label::label(&mut ahead) {
            // An explanation may well end in `Answer: 5` or `Winner: Alice`.
            let name = plain(self.start.up_to(ahead).rest);
            let is_sure = name.contains("output") || name.contains("expected");
            let is_parameter = self.notation.index(&name).is_some();
            return !label.is_answer() || is_sure || is_parameter || is_answer_due;
        }
        label::skip_bullet(&mut ahead);
        skip_padding(&mut ahead);
        let name = label::name(&mut ahead);
        let index = name.map_or(Some(self.next_index), |name| self.notation.index(name));
        let Some(index) = index else {
            return self.is_answer_due
                && name
                    .and_then(AnswerName::of)
                    .is_some_and(|name| is_answer_due || name.trust == Trust::Expected);
        };
        if name.is_some() {
            ahead.take_while(char::is_whitespace);
        }
        let value = ahead;
        let may_be_bare = self.surroundings == Surroundings::Nothing
            || self.surroundings == Surroundings::Prose && name.is_some() && !self.is_explanation;
        let first = match may_be_bare {
            true => bare::read(&mut ahead, &self.notation.layout[index]),
            false => literal::read(&mut ahead),
        };
        let Ok(first) = first else {
            let may_be_sketch = self.is_explanation && name.is_none() && value.peek() == Some('[');
            return opens_list(value) && !may_be_sketch;
        };
        let is_value = name.is_some()
            || first.resembles(self.notation.shape(index)) && !self.is_stray(&first, ahead);
        let is_answer = is_answer_due && self.surroundings == Surroundings::Nothing;
        (is_value || is_answer || object::holds_objects(&first))
            && (is_only_values(ahead) || self.is_answer_word(ahead))
    }

    fn is_answer_word(&self, mut rest: Cursor) -> bool {
        skip_padding(&mut rest);
        self.notation.truth(rest.short_line()).is_some()
    }

    /// Whether a value without a name starts no case: a number in a title, or a step of a game.
    fn is_stray(&self, first: &Literal, after: Cursor) -> bool {
        let is_vague = match first {
            Literal::List(_) => false,
            Literal::Text(_) => self.is_explanation,
            _ => self.surroundings != Surroundings::Nothing,
        };
        if !is_vague || self.next_index > 0 {
            return false;
        }
        let mut following = after.lines().take(self.notation.arity() + 1);
        if self.is_explanation {
            !following.any(|mut line| label::label(&mut line).is_some_and(Caption::is_answer))
        } else {
            let goes_on = |mut line: Cursor| match label::label(&mut line) {
                Some(label) => label.is_answer(),
                None => !line.is_at_line_end() && is_only_values(line),
            };
            !following.any(goes_on)
        }
    }
}

pub fn skip_padding(cursor: &mut Cursor) {
    cursor
        .take_while(|letter| letter != '\n' && letter.is_whitespace() || ",;*`>|".contains(letter));
}

fn opens_list(value: Cursor) -> bool {
    let inside = value.rest.trim_start_matches(['[', '{']);
    let starts_value = |first: char| "-\"'".contains(first) || first.is_ascii_digit();
    inside.len() < value.rest.len() && inside.trim_start().starts_with(starts_value)
}

/// Whether the rest of a line is values, up to its end, a comment or a label.
fn is_only_values(mut ahead: Cursor) -> bool {
    loop {
        skip_padding(&mut ahead);
        if ahead.is_at_line_end() || ahead.is_at_comment() || label::label(&mut { ahead }).is_some()
        {
            return true;
        }
        let is_answer = ahead.eat_any(&ARROWS);
        if label::name(&mut ahead).is_some() {
            ahead.take_while(char::is_whitespace);
        }
        match literal::read(&mut ahead) {
            Ok(Literal::List(_)) if is_answer => return false,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}
