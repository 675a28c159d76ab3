//! Values one after another, named or not: LeetCode's one a line, a statement's examples, and JSON.
//!
//! Among values, anything else is an error. In prose, a line is passed over unless it looks like a
//! case.

mod example;
pub mod label;
mod prose;

use wording_model::{Shape, Type, Value};

use self::label::Caption;
use self::prose::{ARROWS, Line, skip_padding};
use crate::answer::{self, Stated};
use crate::cursor::{Cursor, Place, excerpt};
use crate::fit::describe;
use crate::found::{Readings, Unreadable, Written, WrittenTest, is_whole};
use crate::literal::{self, Literal, QUOTES};
use crate::names::{AnswerName, Trust};
use crate::notation::Notation;
use crate::{bare, contest, object};

/// What an arrow, or no label at all, calls an answer.
const UNNAMED: AnswerName = AnswerName { trust: Trust::Answer, is_negated: false };

/// What a text has besides cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    Nothing,
    Prose,
    /// Like prose, but an indented line belongs to the code.
    Code,
}

pub fn read(notation: &Notation, text: Cursor, surroundings: Surroundings) -> Readings {
    let mut listing = Prose {
        notation,
        cursor: text,
        surroundings,
        is_in_prose: surroundings != Surroundings::Nothing,
        is_in_explanation: false,
        is_lost: false,
        start: text.place,
        stated: Vec::new(),
        values: vec![None; notation.arity()],
        found: Vec::new(),
    };
    while !listing.cursor.rest.is_empty() {
        let start = listing.cursor;
        if let Err(error) = listing.step() {
            listing.recover(start, error);
        }
    }
    listing.end_case();
    listing.found
}

/// The values in a string or a cell that holds one case, in any form.
pub fn one_input(notation: &Notation, text: &str) -> Result<Vec<Value>, String> {
    let mut found = read(notation, Cursor::new(text), Surroundings::Nothing);
    if !is_whole(&found) && !text.contains(QUOTES) && !text.contains(['=', '[']) {
        found = contest::read(notation, Cursor::new(text));
    }
    let inputs: Result<Vec<Written>, Unreadable> = found.into_iter().collect();
    let tests = inputs.map_err(|error| error.cause)?.into_iter().flat_map(|input| input.tests);
    match <[WrittenTest; 1]>::try_from(tests.collect::<Vec<_>>()) {
        Ok([test]) => Ok(test.values),
        Err(tests) => Err(format!("this input holds {} cases, not one", tests.len())),
    }
}

struct Prose<'a> {
    notation: &'a Notation,
    cursor: Cursor<'a>,
    surroundings: Surroundings,
    is_in_prose: bool,
    /// Up to the end of the paragraph that `Explanation:` or the like starts.
    is_in_explanation: bool,
    /// After an error, nothing says which parameter a lone value is for, or whose an answer is. So
    /// up to the next blank line or example, a case counts only if one line holds all of it.
    is_lost: bool,
    /// The case that is being read: its place, and its values so far.
    start: Place,
    values: Vec<Option<Value>>,
    /// The answers that have followed the last case.
    stated: Vec<Stated<'static>>,
    found: Readings,
}

impl Prose<'_> {
    fn step(&mut self) -> Result<(), Unreadable> {
        if self.is_in_prose && !self.line().is_of_case() {
            self.pass_prose();
            return Ok(());
        }
        label::skip_bullet(&mut self.cursor);
        loop {
            let is_fence = self.cursor.is_at_fence();
            skip_padding(&mut self.cursor);
            if is_fence || self.cursor.is_at_line_end() {
                break;
            } else if let Some(label) = self.label() {
                self.after(label)?;
                if label == Caption::Remark || label == Caption::Example && self.is_at_title() {
                    self.pass_prose();
                    return Ok(());
                }
            } else if self.cursor.is_at_comment() {
                break;
            } else {
                self.value()?;
            }
        }
        self.end_line();
        Ok(())
    }

    fn end_line(&mut self) {
        self.cursor.take_line();
        self.is_in_explanation &= !self.cursor.is_at_line_end();
        if self.is_lost {
            self.values.fill(None);
            self.is_lost = !self.cursor.is_at_line_end();
        }
    }

    /// Moves to the next line, or to a label within this one.
    fn pass_prose(&mut self) {
        label::pass_to_label(&mut self.cursor);
        if self.surroundings == Surroundings::Code || self.cursor.is_at_line_end() {
            self.end_line();
        }
    }

    /// Whether what follows `Example 1:` is no case.
    fn is_at_title(&self) -> bool {
        !Line { surroundings: Surroundings::Nothing, ..self.line() }.is_of_case()
    }

    fn line(&self) -> Line<'_> {
        Line {
            notation: self.notation,
            start: self.cursor,
            surroundings: self.surroundings,
            is_explanation: self.is_in_explanation,
            next_index: self.next_index(),
            is_answer_due: self.is_open(),
        }
    }

    /// A parameter may be called `input` or `output`, so its exact name before a value is no label.
    fn label(&mut self) -> Option<Caption> {
        let mut ahead = self.cursor;
        if let Some(name) = label::name(&mut ahead) {
            let is_parameter = self.notation.exact_index(name).is_some();
            if is_parameter && label::name(&mut skipped(ahead)).is_none() {
                return None;
            }
            if let (None, Some(answer)) = (self.notation.index(name), AnswerName::of(name)) {
                self.cursor = ahead;
                return Some(Caption::Answer(answer));
            }
        }
        let is_arrow = self.cursor.eat_any(&ARROWS);
        if is_arrow { Some(Caption::Answer(UNNAMED)) } else { label::label(&mut self.cursor) }
    }

    fn after(&mut self, label: Caption) -> Result<(), Unreadable> {
        if let Caption::Answer(name) = label {
            let answer = self.answer(name);
            self.is_in_prose |= self.surroundings == Surroundings::Code;
            return answer;
        }
        self.end_case();
        self.is_lost = false;
        self.is_in_prose = label == Caption::Remark;
        self.is_in_explanation = label == Caption::Remark;
        if label == Caption::Input
            && let Some(inputs) = example::read(self.notation, &mut self.cursor)
        {
            self.found.extend(inputs);
            self.stated.clear();
            self.is_in_prose = true;
        }
        Ok(())
    }

    fn next_index(&self) -> usize {
        self.values.iter().position(Option::is_none).unwrap_or(0)
    }

    fn is_between_cases(&self) -> bool {
        self.values.iter().all(Option::is_none)
    }

    /// Whether the last case is whole, and waits for its answer.
    fn is_open(&self) -> bool {
        let last = self.found.last().and_then(|input| input.as_ref().ok());
        let waits = |input: &Written| matches!(input.tests[..], [WrittenTest { answer: None, .. }]);
        self.is_between_cases() && last.is_some_and(waits)
    }

    fn end_case(&mut self) {
        if !self.is_between_cases() && !self.is_lost {
            let missing = self.notation.name(self.next_index());
            self.notation.add(
                &mut self.found,
                self.start,
                Err(format!("this case has no {missing}")),
            );
        }
        self.values.fill(None);
    }

    /// Reads what follows an answer's label, on its line or below.
    fn answer(&mut self, name: AnswerName) -> Result<(), Unreadable> {
        let is_padding = |letter: char| letter.is_whitespace() || "*`".contains(letter);
        self.end_case();
        self.cursor.take_while(is_padding);
        let start = self.cursor;
        if self.cursor.rest.starts_with(['[', '"']) {
            // It may go on over several lines, or hold a label. If it is damaged, it is refused below.
            _ = literal::read(&mut self.cursor);
        }
        label::pass_to_label(&mut self.cursor);
        let text = start.up_to(self.cursor).rest;
        let text = text.split(" #").next().filter(|_| !text.starts_with(QUOTES)).unwrap_or(text);
        let answer = self
            .notation
            .answer_in_text(text.trim_end_matches(|letter| is_padding(letter) || letter == ';'));
        self.set_answer(name, answer).map_err(|cause| start.error(cause))
    }

    /// A page of results has both what a program printed and what was expected.
    fn set_answer(
        &mut self,
        kind: AnswerName,
        answer: Result<Value, String>,
    ) -> Result<(), String> {
        let is_new =
            !self.stated.is_empty() && self.stated.iter().all(|earlier| earlier.kind != kind);
        let is_awaited = self.is_open() || is_new && self.is_between_cases();
        match self.found.last_mut() {
            Some(Ok(input)) if is_awaited && input.tests.len() == 1 => {
                let name = match kind.trust {
                    Trust::Expected => "expected",
                    Trust::Answer => "answer",
                    Trust::Output | Trust::Actual => "output",
                };
                self.stated.push(Stated { name, kind, value: Some(answer) });
                input.tests[0].answer = answer::settle(&self.stated);
            }
            // It belongs to the case that could not be read.
            Some(Err(_)) => {}
            _ => return Err("this answer has no case".to_owned()),
        }
        Ok(())
    }

    /// Reads a value, which may have a name: a parameter, an answer, or whole cases.
    fn value(&mut self) -> Result<(), Unreadable> {
        let before = self.cursor;
        let name = label::name(&mut self.cursor);
        let index = name.map_or(Ok(self.next_index()), |name| self.notation.known_index(name));
        let index = index.map_err(|cause| before.error(cause))?;
        self.cursor.take_while(|letter| letter.is_whitespace() || "*`".contains(letter));
        let start = self.cursor;
        let may_be_answer = name.is_none() && self.is_open();
        if may_be_answer && let Some(truth) = self.answer_word(index) {
            return self.set_answer(UNNAMED, Ok(truth)).map_err(|cause| start.error(cause));
        }
        let field = &self.notation.layout[index];
        let refusal = || {
            format!(
                "expected {} as {}, found {}",
                field.name,
                describe(&field.shape),
                excerpt(start.rest)
            )
        };
        // A sentence is no series of cases.
        let shares_line = !self.found.is_empty() && self.start.line == start.place.line;
        let literal = match may_be_answer && shares_line {
            true => literal::read(&mut self.cursor),
            false => bare::read(&mut self.cursor, field),
        };
        let is_glued = self
            .cursor
            .rest
            .starts_with(|next: char| next.is_lowercase() || QUOTES.contains(&next));
        let outcome = match literal {
            Ok(Literal::Text(_)) if is_glued => Err(refusal()),
            Ok(literal) if self.holds_cases(&literal, name.is_some()) => {
                self.end_case();
                self.found.extend(object::read(self.notation, literal, start.place));
                self.stated.clear();
                Ok(())
            }
            Ok(literal) if literal.resembles(&field.shape) => {
                self.parameter(index, literal, before.place)
            }
            Ok(literal) if may_be_answer && self.could_answer(&literal) => {
                let answer = self.notation.answer(literal).map_err(|_| refusal());
                answer.and_then(|answer| self.set_answer(UNNAMED, Ok(answer)))
            }
            Err(damage) if start.rest.starts_with(['[', '{', '"', '\'']) => {
                return Err(self.cursor.error(format!("this value is damaged: {damage}")));
            }
            _ => Err(refusal()),
        };
        outcome.map_err(|cause| start.error(cause))
    }

    /// Reads a word such as `yes`, unless it could start the next case.
    fn answer_word(&mut self, index: usize) -> Option<Value> {
        let mut ahead = self.cursor;
        let word = ahead.take_name();
        let is_value = match self.notation.shape(index) {
            Shape::Word(_) => {
                self.notation.is_spelled(index, word) && self.start.line != ahead.place.line
            }
            shape => shape.is_number() && word.parse::<i64>().is_ok(),
        };
        let truth = self.notation.truth(word).filter(|_| !is_value)?;
        self.cursor = ahead;
        Some(truth)
    }

    /// Whether a literal is objects, or rows that each have the values of a whole case.
    fn holds_cases(&self, literal: &Literal, is_named: bool) -> bool {
        let is_row = |row: &Literal| matches!(row, Literal::List(items) if object::is_row(self.notation, items));
        let has_rows = || match literal {
            Literal::List(items) => is_row(literal) || items.first().is_some_and(is_row),
            _ => false,
        };
        let is_first_value = || self.notation.fit(0, literal.clone()).is_ok();
        object::holds_objects(literal)
            || !is_named && self.is_between_cases() && has_rows() && !is_first_value()
    }

    /// A list without a label is a value of the next case, unless answers may be lists.
    fn could_answer(&self, literal: &Literal) -> bool {
        !matches!(literal, Literal::List(_))
            || matches!(self.notation.answer, Type::List(_) | Type::Any)
    }

    fn parameter(&mut self, index: usize, literal: Literal, place: Place) -> Result<(), String> {
        if self.values[index].is_some() {
            self.end_case();
        }
        if self.is_between_cases() {
            self.start = place;
        }
        self.values[index] = Some(self.notation.fit(index, literal)?);
        if self.values.iter().all(Option::is_some) {
            let values = self.values.iter_mut().filter_map(Option::take).collect();
            self.notation.add(
                &mut self.found,
                self.start,
                Ok(WrittenTest { values, answer: None }),
            );
            self.stated.clear();
        }
        Ok(())
    }

    fn recover(&mut self, start: Cursor, error: Unreadable) {
        // A line that was cut short shows its damage only at the start of the next one.
        let is_at_next_line = start.up_to(self.cursor).rest.ends_with('\n');
        let is_cut_short = is_at_next_line && !self.cursor.rest.starts_with([']', '}']);
        let place = if is_cut_short { start.place } else { error.place };
        self.found.push(Err(Unreadable { place, ..error }));
        self.values.fill(None);
        self.is_lost = true;
        self.is_in_prose = true;
        if !is_cut_short {
            self.end_line();
        }
    }
}

fn skipped(mut cursor: Cursor) -> Cursor {
    cursor.skip_blanks();
    cursor
}
