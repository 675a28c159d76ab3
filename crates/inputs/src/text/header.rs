//! The line that starts a table, and what its columns hold.

use wording_model::Type;

use super::cursor::Cursor;
use super::fit::plain;
use super::label::{Label, label};
use super::literal::QUOTES;
use super::object::INPUT_NAMES;
use super::table::{records, undecorated};
use super::{Reader, answer};
use crate::Shape;

const SEPARATORS: [u8; 4] = [b'|', b'\t', b';', b','];
const LONGEST: usize = 2_000;

/// Names of an answer that only a table of tests has. One of a game's moves may have a `winner`.
const SURE_ANSWERS: [&str; 4] = ["answer", "expected", "expectedoutput", "output"];

pub struct Header<'a> {
    pub start: Cursor<'a>,
    pub separator: u8,
    pub names: Vec<String>,
    pub inputs: Inputs,
    pub answer: Option<usize>,
}

/// The columns that hold the values.
pub enum Inputs {
    /// One for each parameter, in the parameters' order.
    Each(Vec<usize>),
    Together(usize),
    /// The parameter at this place has none.
    Missing(usize),
}

impl<'a> Header<'a> {
    /// The header that this line is, if it is one.
    pub fn at(reader: &Reader, start: Cursor<'a>) -> Option<Self> {
        let line = { start }.take_line();
        let is_comment = line.starts_with("//") || line.starts_with("# ") && !line.contains('|');
        if line.len() > LONGEST || line.starts_with(['{', '[']) || is_comment {
            return None;
        }
        // Few lines get as far as the parser, which is slow to build.
        let cells = line.split(SEPARATORS.map(char::from)).filter(|cell| is_name(cell));
        let parameters = cells.clone().filter(|cell| reader.place(cell).is_some()).count();
        let has_answer = || cells.clone().any(|cell| answer::NAMES.contains(&&*plain(cell)));
        if parameters < reader.arity() && !has_answer() {
            return None;
        }
        let is_used = |separator: &u8| *separator == b',' || line.contains(char::from(*separator));
        let headers = SEPARATORS.into_iter().filter(is_used).filter_map(|separator| {
            let record = records(line, separator).next()?;
            let names = record.iter().map(|cell| undecorated(cell).to_owned()).collect();
            Some(Self::of(reader, start, separator, names)).filter(|header| header.is_sure(reader))
        });
        headers.min_by_key(|header| matches!(header.inputs, Inputs::Missing(_)))
    }

    fn of(reader: &Reader, start: Cursor<'a>, separator: u8, names: Vec<String>) -> Self {
        let column = |place: usize| {
            let exact = names.iter().position(|name| name == reader.name(place));
            let is_meant = |name: &String| is_name(name) && reader.place(name) == Some(place);
            exact.or_else(|| names.iter().position(is_meant)).ok_or(place)
        };
        let each: Result<Vec<usize>, usize> = (0..reader.arity()).map(column).collect();
        let named = |wanted: &[&str]| {
            let is_free = |index: &usize| !each.as_ref().is_ok_and(|each| each.contains(index));
            wanted.iter().find_map(|wanted| {
                let is_wanted =
                    |&index: &usize| is_name(&names[index]) && plain(&names[index]) == *wanted;
                (0..names.len()).filter(is_free).find(is_wanted)
            })
        };
        let winner = || named(&["winner"]).filter(|_| reader.signature.answer == Type::Text);
        let answer = named(&answer::NAMES).or_else(winner);
        let together = named(&INPUT_NAMES).filter(|_| answer.is_some());
        let inputs = match each {
            Ok(columns) => Inputs::Each(columns),
            Err(place) => together.map_or(Inputs::Missing(place), Inputs::Together),
        };
        Self { start, separator, names, inputs, answer }
    }

    /// A lone word may be a label or a judge's string, and code and sentences have commas too.
    fn is_sure(&self, reader: &Reader) -> bool {
        let mut below = self.start;
        below.take_line();
        below.take_while(char::is_whitespace);
        let has_row = { below }.take_line().contains(char::from(self.separator));
        let is_sentence = self.names.iter().any(|name| name.split(' ').count() > 3);
        match (&self.names[..], &self.inputs) {
            _ if matches!(label(&mut { below }), Some(Label::Example | Label::Input)) => false,
            (names, _) if names.iter().any(|name| is_code(name)) => false,
            ([only], _) => {
                let is_literal = below.rest.starts_with(QUOTES) || below.rest.starts_with('[');
                let shape = reader.shape(0);
                let may_be_value =
                    matches!(shape, Shape::Word(_)) || has_words(shape) && !is_literal;
                reader.arity() == 1 && only == reader.name(0) && !may_be_value
            }
            (names, Inputs::Missing(_)) => {
                self.answer.is_some_and(|column| SURE_ANSWERS.contains(&&*plain(&names[column])))
                    && !is_sentence
                    && names.iter().all(|name| name.is_empty() || name == "#" || is_name(name))
                    && has_row
            }
            _ => self.answer.is_some() || has_row && !is_sentence,
        }
    }
}

fn is_name(cell: &str) -> bool {
    let cell = undecorated(cell).trim_matches('"');
    cell.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
        && !cell.contains(['=', ':', '[', '('])
}

/// Whether a cell is a piece of a call or of a list.
fn is_code(cell: &str) -> bool {
    cell.trim_matches('"').contains('"')
        || cell.matches(['(', '[']).count() != cell.matches([')', ']']).count()
}

fn has_words(shape: &Shape) -> bool {
    match shape {
        Shape::Number | Shape::Size(_) => false,
        Shape::Word(_) => true,
        Shape::Sequence(item, _) => has_words(item),
        Shape::Row(fields) => fields.iter().any(has_words),
    }
}
