//! Values one after another, named or not: LeetCode's one a line, a statement's examples, and JSON.
//!
//! Among values, anything else is an error. In prose, a line is passed over unless it looks like a
//! case.

use wording_model::{Type, Value};

use super::cursor::{Cursor, excerpt};
use super::fit::{describe, plain};
use super::label::{self, Label};
use super::literal::{self, Dialect, Literal, QUOTES};
use super::prose::{ARROWS, Line, skip_padding};
use super::{Found, Reader, Test, Unreadable, Written, answer, contest, example, object};

/// What a text has besides cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    Nothing,
    Prose,
    /// Like prose, but an indented line belongs to the code.
    Code,
}

pub fn read(reader: &Reader, text: Cursor, surroundings: Surroundings) -> Found {
    let mut listing = Listing {
        reader,
        cursor: text,
        surroundings,
        is_in_prose: surroundings != Surroundings::Nothing,
        is_in_explanation: false,
        is_lost: false,
        start: text.line,
        values: vec![None; reader.arity()],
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
pub fn one_input(reader: &Reader, text: &str) -> Result<Vec<Value>, String> {
    let mut found = read(reader, Cursor::new(text), Surroundings::Nothing);
    if !super::is_whole(&found) && !text.contains(QUOTES) && !text.contains(['=', '[']) {
        found = contest::read(reader, Cursor::new(text));
    }
    let inputs: Result<Vec<Written>, Unreadable> = found.into_iter().collect();
    let tests = inputs.map_err(|error| error.cause)?.into_iter().flat_map(|input| input.tests);
    match <[Test; 1]>::try_from(tests.collect::<Vec<_>>()) {
        Ok([test]) => Ok(test.values),
        Err(tests) => Err(format!("this input holds {} cases, not one", tests.len())),
    }
}

struct Listing<'a> {
    reader: &'a Reader<'a>,
    cursor: Cursor<'a>,
    surroundings: Surroundings,
    is_in_prose: bool,
    /// Up to the end of the paragraph that `Explanation:` or the like starts.
    is_in_explanation: bool,
    /// After an error, nothing says which parameter a lone value is for, or whose an answer is. So
    /// up to the next blank line or example, a case counts only if one line holds all of it.
    is_lost: bool,
    /// The case that is being read: its line, and its values so far.
    start: usize,
    values: Vec<Option<Value>>,
    found: Found,
}

impl Listing<'_> {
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
                if label == Label::Remark || label == Label::Example && self.is_at_title() {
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
            reader: self.reader,
            start: self.cursor,
            surroundings: self.surroundings,
            is_explanation: self.is_in_explanation,
            next_place: self.next_place(),
            is_answer_due: self.is_open(),
        }
    }

    /// A parameter may be called `input` or `output`, so its exact name before a value is no label.
    fn label(&mut self) -> Option<Label> {
        let mut ahead = self.cursor;
        if let Some(name) = label::name(&mut ahead) {
            let is_parameter = self.reader.exact_place(name).is_some();
            if is_parameter && label::name(&mut skipped(ahead)).is_none() {
                return None;
            }
            if self.reader.place(name).is_none() && answer::NAMES.contains(&&*plain(name)) {
                self.cursor = ahead;
                return Some(Label::Answer);
            }
        }
        let is_arrow = self.cursor.eat_any(&ARROWS);
        if is_arrow { Some(Label::Answer) } else { label::label(&mut self.cursor) }
    }

    fn after(&mut self, label: Label) -> Result<(), Unreadable> {
        if label == Label::Answer {
            let answer = self.answer();
            self.is_in_prose |= self.surroundings == Surroundings::Code;
            return answer;
        }
        self.end_case();
        self.is_lost = false;
        self.is_in_prose = label == Label::Remark;
        self.is_in_explanation = label == Label::Remark;
        if label == Label::Input
            && let Some(inputs) = example::read(self.reader, &mut self.cursor)
        {
            self.found.extend(inputs);
            self.is_in_prose = true;
        }
        Ok(())
    }

    fn next_place(&self) -> usize {
        self.values.iter().position(Option::is_none).unwrap_or(0)
    }

    fn is_between_cases(&self) -> bool {
        self.values.iter().all(Option::is_none)
    }

    /// Whether the last case is whole, and waits for its answer.
    fn is_open(&self) -> bool {
        let last = self.found.last().and_then(|input| input.as_ref().ok());
        let waits = |input: &Written| matches!(input.tests[..], [Test { answer: None, .. }]);
        self.is_between_cases() && last.is_some_and(waits)
    }

    fn end_case(&mut self) {
        if !self.is_between_cases() && !self.is_lost {
            let missing = self.reader.name(self.next_place());
            let cause = format!("the case on line {} has no {missing}", self.start);
            self.found.push(Err(Unreadable { line: self.start, cause }));
        }
        self.values.fill(None);
    }

    /// Reads what follows an answer's label, on its line or below.
    fn answer(&mut self) -> Result<(), Unreadable> {
        let is_padding = |letter: char| letter.is_whitespace() || "*`".contains(letter);
        self.end_case();
        self.cursor.take_while(is_padding);
        let start = self.cursor;
        if self.cursor.rest.starts_with(['[', '"']) {
            // It may go on over several lines, or hold a label. If it is damaged, it is refused below.
            _ = literal::read(&mut self.cursor, Dialect::Data);
        }
        label::pass_to_label(&mut self.cursor);
        let text = start.up_to(self.cursor).rest;
        let answer = self.reader.answer_in_text(text.trim_end_matches(is_padding));
        answer.and_then(|answer| self.set_answer(answer)).map_err(|cause| start.error(cause))
    }

    fn set_answer(&mut self, answer: Value) -> Result<(), String> {
        let is_open = self.is_open();
        match self.found.last_mut() {
            Some(Ok(input)) if is_open => input.tests[0].answer = Some(answer),
            // It belongs to the case that could not be read.
            Some(Err(_)) => {}
            _ => return Err("this answer has no case".to_owned()),
        }
        Ok(())
    }

    /// Reads a value, which may have a name: a whole object, a parameter, or an answer.
    fn value(&mut self) -> Result<(), Unreadable> {
        let name = label::name(&mut self.cursor);
        let place = name.map_or(Ok(self.next_place()), |name| self.reader.known_place(name));
        let place = place.map_err(|cause| self.cursor.error(cause))?;
        self.cursor.take_while(|letter| letter.is_whitespace() || "*`".contains(letter));
        let start = self.cursor;
        let shape = self.reader.shape(place);
        let may_be_answer = name.is_none() && self.is_open();
        let refusal = || {
            let name = self.reader.name(place);
            format!("expected {name} as {}, found {}", describe(shape), excerpt(start.rest))
        };
        let outcome = match literal::read(&mut self.cursor, Dialect::Data) {
            Ok(literal) if object::holds_objects(&literal) => {
                self.end_case();
                object::read(self.reader, literal, start.line, &mut self.found);
                Ok(())
            }
            Ok(literal) if literal.resembles(shape) => self.parameter(place, literal, start.line),
            Ok(literal) if may_be_answer && self.could_answer(&literal) => self
                .reader
                .answer(literal)
                .map_err(|_| refusal())
                .and_then(|answer| self.set_answer(answer)),
            Err(damage) if start.rest.starts_with(['[', '{', '"']) => {
                return Err(self.cursor.error(format!("damaged JSON: {damage}")));
            }
            _ => Err(refusal()),
        };
        outcome.map_err(|cause| start.error(cause))
    }

    /// A list without a label is a value of the next case, unless answers may be lists.
    fn could_answer(&self, literal: &Literal) -> bool {
        !matches!(literal, Literal::List(_))
            || matches!(self.reader.signature.answer, Type::List(_) | Type::Any)
    }

    fn parameter(&mut self, place: usize, literal: Literal, line: usize) -> Result<(), String> {
        if self.values[place].is_some() {
            self.end_case();
        }
        if self.is_between_cases() {
            self.start = line;
        }
        self.values[place] = Some(self.reader.fit(place, literal)?);
        if self.values.iter().all(Option::is_some) {
            let values = self.values.iter_mut().filter_map(Option::take).collect();
            self.found.push(Ok(Written::of(self.start, Test { values, answer: None })));
        }
        Ok(())
    }

    fn recover(&mut self, start: Cursor, error: Unreadable) {
        // A line that was cut short shows its damage only at the start of the next one.
        let is_at_next_line = start.up_to(self.cursor).rest.ends_with('\n');
        let is_cut_short = is_at_next_line && !self.cursor.rest.starts_with([']', '}']);
        let line = if is_cut_short { start.line } else { error.line };
        self.found.push(Err(Unreadable { line, ..error }));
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
