//! The one writer and the one reader of cases, for every game that has a [`Layout`].
//!
//! The reader checks types and shapes, and leaves limits to the description. Whatever looks like a
//! case comes back either as a [`Written`] or as an [`Unreadable`] with its line.
//!
//! Each form has a file. All but the contest form, which has no punctuation, are made of the
//! literals that `literal` reads and `fit` gives to the parameters.

mod answer;
mod assertion;
mod calls;
mod contest;
mod cursor;
mod example;
mod fit;
mod header;
mod label;
mod listing;
mod literal;
mod object;
mod prose;
mod table;
mod write;

use std::borrow::Cow;
use std::ops::Range;

use wording_model::{Signature, Value};

pub use self::answer::{read_answer, words};
pub use self::contest::ContestForm;
use self::cursor::Cursor;
use self::header::Header;
use self::listing::Surroundings;
pub use self::write::{contest, json, leetcode, stored_format};
use crate::Layout;

const FORMS: &str = "cases are read from JSON, one value a line, a statement's examples, a table \
    whose headers name the parameters, calls and asserts with literal arguments, and a judge's input";

/// One position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// One for each parameter. They have the right shapes, but may break the limits.
    pub values: Vec<Value>,
    /// The answer that the text states.
    pub answer: Option<Value>,
}

/// One input as it is written. Usually it has one test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The game that it says it is of.
    pub game: Option<String>,
    /// Empty only if it is of another game.
    pub tests: Vec<Test>,
    /// If it is in the contest form, the bytes of the text that hold its tests, without their count.
    pub contest: Option<Range<usize>>,
}

/// Why text is no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there. A text's first error also lists the forms that are read.
    pub cause: String,
}

/// How many tests a judge's input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tests {
    /// One.
    One,
    /// As many as its first line says.
    Counted,
    /// All up to its end.
    Uncounted,
}

/// Reads the cases of one game.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    /// The game's name.
    pub game: &'a str,
    /// Its parameters.
    pub layout: &'a Layout,
    /// Gives the names of its function and the type of its answers.
    pub signature: &'a Signature,
    /// Where the values stand in a judge's input.
    pub contest: &'a ContestForm,
    /// How many tests such an input holds.
    pub tests: Tests,
}

type Found = Vec<Result<Written, Unreadable>>;

impl Written {
    fn of(line: usize, test: Test) -> Self {
        Self { line, game: None, tests: vec![test], contest: None }
    }
}

impl Reader<'_> {
    /// Every input in a text, and an error for each that cannot be read. It is never empty.
    pub fn read(&self, text: &str) -> Vec<Result<Written, Unreadable>> {
        let text = with_newlines(text);
        explained(self.in_any_form(start_of(&text)))
    }

    /// Like [`read`](Self::read), for a text that is known not to be in the contest form.
    pub fn read_literals(&self, text: &str) -> Vec<Result<Written, Unreadable>> {
        let text = with_newlines(text);
        explained(self.with_literals(start_of(&text)).0)
    }

    /// Any word can be a string of the contest form, so that form yields to a sign of another.
    fn in_any_form(&self, start: Cursor) -> Found {
        let text = start.rest;
        let is_blank = text.trim().is_empty();
        if !is_blank && text.split_whitespace().all(|word| word.parse::<i64>().is_ok()) {
            return self.only_numbers(start);
        }
        let (literals, is_marked) = self.with_literals(start);
        let has_brackets = text.contains(['[', '{']);
        if is_marked || has_brackets && is_whole(&literals) {
            return literals;
        }
        let inputs = contest::read(self, start);
        let may_be_literals = has_brackets || is_blank || literals.iter().any(Result::is_ok);
        if may_be_literals && !is_whole(&inputs) { literals } else { inputs }
    }

    /// Numbers that follow a wrong count of tests would pass for one value a line.
    fn only_numbers(&self, start: Cursor) -> Found {
        let inputs = contest::read(self, start);
        if is_whole(&inputs) || self.tests == Tests::Counted {
            return inputs;
        }
        let (literals, _) = self.with_literals(start);
        if literals.iter().any(Result::is_ok) { literals } else { inputs }
    }

    /// Also tells whether the text has a mark that no judge's input has: a quote, a label, a
    /// table's header or a call.
    fn with_literals(&self, mut rest: Cursor) -> (Found, bool) {
        let mut found = Vec::new();
        let mut has_table = false;
        // In a statement, a table without answers is as likely to show the moves of a game.
        let is_statement = label::has_example(rest);
        let header_at =
            |line| Header::at(self, line).filter(|header| header.answer.is_some() || !is_statement);
        while let Some(header) = rest.lines().find_map(header_at) {
            has_table = true;
            found.extend(self.outside_tables(rest.up_to(header.start), true).0);
            rest = table::read(self, &header, &mut found);
        }
        let (last, is_marked) = self.outside_tables(rest, has_table);
        found.extend(last);
        (found, has_table || is_marked)
    }

    fn outside_tables(&self, text: Cursor, has_table: bool) -> (Found, bool) {
        let is_statement = label::has_example(text);
        let mut found = calls::read(self, text, is_statement);
        let surroundings = if !found.is_empty() {
            Surroundings::Code
        } else if has_table || is_statement {
            Surroundings::Prose
        } else {
            Surroundings::Nothing
        };
        found.extend(listing::read(self, text, surroundings));
        found.sort_by_key(|input| input.as_ref().map_or_else(|error| error.line, |ok| ok.line));
        (found, surroundings != Surroundings::Nothing || label::is_marked(self, text))
    }
}

fn is_whole(found: &Found) -> bool {
    !found.is_empty() && found.iter().all(Result::is_ok)
}

fn explained(mut found: Found) -> Found {
    if found.is_empty() {
        found.push(Err(Unreadable { line: 1, cause: "no case found".to_owned() }));
    }
    if let Some(first) = found.iter_mut().find_map(|input| input.as_mut().err()) {
        first.cause = format!("{}; {FORMS}", first.cause);
    }
    found
}

/// The place after a byte-order mark.
fn start_of(text: &str) -> Cursor<'_> {
    let mut start = Cursor::new(text);
    start.take_while(|letter| letter == '\u{feff}');
    start
}

/// Makes a newline of each lone carriage return. Every byte keeps its place.
fn with_newlines(text: &str) -> Cow<'_, str> {
    if text.split('\r').skip(1).all(|after| after.starts_with('\n')) {
        return Cow::Borrowed(text);
    }
    let lines: Vec<String> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    Cow::Owned(lines.join("\r\n"))
}
