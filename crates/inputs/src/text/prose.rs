//! Tells a line of a case from the prose around it, which may quote values too.

use super::cursor::Cursor;
use super::fit::plain;
use super::label::{self, Label};
use super::listing::Surroundings;
use super::literal::{self, Dialect, Literal};
use super::{Reader, object};

pub const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// A line in prose, and what is known when it is reached.
pub struct Line<'a> {
    pub reader: &'a Reader<'a>,
    pub start: Cursor<'a>,
    pub surroundings: Surroundings,
    pub is_explanation: bool,
    /// The parameter that a value without a name would be for.
    pub next_place: usize,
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
            let is_parameter = self.reader.place(&name).is_some();
            return label != Label::Answer || is_sure || is_parameter || is_answer_due;
        }
        label::skip_bullet(&mut ahead);
        skip_padding(&mut ahead);
        let name = label::name(&mut ahead);
        let place = name.map_or(Some(self.next_place), |name| self.reader.place(name));
        let Some(place) = place else { return false };
        if name.is_some() {
            ahead.take_while(char::is_whitespace);
        }
        let value = ahead;
        let Ok(first) = literal::read(&mut ahead, Dialect::Data) else {
            let may_be_sketch = self.is_explanation && name.is_none() && value.peek() == Some('[');
            return opens_list(value) && !may_be_sketch;
        };
        let is_value = name.is_some()
            || first.resembles(self.reader.shape(place)) && !self.is_stray(&first, ahead);
        let is_answer = is_answer_due && self.surroundings == Surroundings::Nothing;
        (is_value || is_answer || object::holds_objects(&first)) && is_only_values(ahead)
    }

    /// Whether a value without a name starts no case: a number in a title, or a step of a game.
    fn is_stray(&self, first: &Literal, after: Cursor) -> bool {
        let is_vague = match first {
            Literal::List(_) => false,
            Literal::Text(_) => self.is_explanation,
            _ => self.surroundings != Surroundings::Nothing,
        };
        if !is_vague || self.next_place > 0 {
            return false;
        }
        let mut following = after.lines().take(self.reader.arity() + 1);
        if self.is_explanation {
            !following.any(|mut line| label::label(&mut line) == Some(Label::Answer))
        } else {
            let goes_on = |mut line: Cursor| match label::label(&mut line) {
                Some(label) => label == Label::Answer,
                None => !line.is_at_line_end() && is_only_values(line),
            };
            !following.any(goes_on)
        }
    }
}

pub fn skip_padding(cursor: &mut Cursor) {
    cursor
        .take_while(|letter| letter != '\n' && letter.is_whitespace() || ",;*`>".contains(letter));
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
        match literal::read(&mut ahead, Dialect::Data) {
            Ok(Literal::List(_)) if is_answer => return false,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}
