//! The line that starts a table, and what its columns hold.

use wording_model::Shape;

use super::rows::{records, undecorated};
use crate::cursor::Cursor;
use crate::listing::label::{Caption, label};
use crate::literal::QUOTES;
use crate::names::{self, AnswerName, plain};
use crate::notation::Notation;

const SEPARATORS: [u8; 4] = [b'|', b'\t', b';', b','];
const LONGEST: usize = 2_000;

pub struct Header<'a> {
    pub start: Cursor<'a>,
    pub separator: u8,
    pub names: Vec<String>,
    pub inputs: Inputs,
    /// The columns that are named as answers.
    pub answers: Vec<(usize, AnswerName)>,
}

/// The columns that hold the values.
pub enum Inputs {
    /// One for each parameter, in the parameters' order.
    Each(Vec<usize>),
    Together(usize),
    /// The parameter at this index has none.
    Missing(usize),
}

impl<'a> Header<'a> {
    /// The header that this line is, if it is one.
    pub fn at(notation: &Notation, start: Cursor<'a>) -> Option<Self> {
        let line = start.line();
        let is_comment = line.starts_with("//") || line.starts_with("# ") && !line.contains('|');
        if line.len() > LONGEST || line.starts_with(['{', '[']) || is_comment {
            return None;
        }
        // Few lines get as far as the parser, which is slow to build.
        let cells = line.split(SEPARATORS.map(char::from)).filter(|cell| is_name(cell));
        let parameters = cells.clone().filter(|cell| notation.index(cell).is_some()).count();
        let has_answer = || cells.clone().any(|cell| AnswerName::of(cell).is_some());
        if parameters < notation.arity() && !has_answer() {
            return None;
        }
        let is_used = |separator: &u8| *separator == b',' || line.contains(char::from(*separator));
        let headers = SEPARATORS.into_iter().filter(is_used).filter_map(|separator| {
            let record = records(line, separator).next()?;
            let names = record.iter().map(|cell| undecorated(cell).to_owned()).collect();
            Some(Self::of(notation, start, separator, names))
                .filter(|header| header.is_sure(notation))
        });
        headers.min_by_key(|header| matches!(header.inputs, Inputs::Missing(_)))
    }

    fn of(notation: &Notation, start: Cursor<'a>, separator: u8, names: Vec<String>) -> Self {
        let only_names = names.iter().map(|name| if is_name(name) { name } else { "" });
        let columns = notation.columns(only_names.clone());
        let free = only_names.enumerate().filter(|(column, _)| !columns.contains(&Some(*column)));
        let answers: Vec<_> = free
            .clone()
            .filter_map(|(column, name)| Some((column, AnswerName::of(name)?)))
            .collect();
        let together = free.clone().find(|(_, name)| names::is_input(name) && !answers.is_empty());
        let inputs = match (columns.iter().position(Option::is_none), together) {
            (None, _) => Inputs::Each(columns.iter().flatten().copied().collect()),
            (Some(_), Some((column, _))) => Inputs::Together(column),
            (Some(index), None) => Inputs::Missing(index),
        };
        Self { start, separator, names, inputs, answers }
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// A lone word may be a label or a judge's string, and code and sentences have commas too.
    fn is_sure(&self, notation: &Notation) -> bool {
        let mut below = self.start;
        below.take_line();
        below.take_while(char::is_whitespace);
        let has_row = below.line().contains(char::from(self.separator));
        let is_sentence = self.names.iter().any(|name| name.split(' ').count() > 3);
        match (&self.names[..], &self.inputs) {
            _ if matches!(label(&mut { below }), Some(Caption::Example | Caption::Input)) => false,
            (names, _) if names.iter().any(|name| is_code(name)) => false,
            ([only], _) => {
                let is_literal = below.rest.starts_with(QUOTES) || below.rest.starts_with('[');
                let shape = notation.shape(0);
                let may_be_value =
                    matches!(shape, Shape::Word(_)) || has_words(shape) && !is_literal;
                let may_be_value = may_be_value
                    && (notation.is_spelled(0, only) || notation.layout[0].letters.is_empty());
                notation.arity() == 1 && plain(only) == plain(notation.name(0)) && !may_be_value
            }
            (names, Inputs::Missing(_)) => {
                // A table of a game's moves may have a `winner` or a `result` too.
                let is_sure = |&(column, _): &(usize, _)| {
                    !matches!(&*plain(&names[column]), "winner" | "result")
                };
                self.answers.iter().any(is_sure)
                    && !is_sentence
                    && names.iter().all(|name| name.is_empty() || name == "#" || is_name(name))
                    && has_row
            }
            _ => self.has_answers() || has_row && !is_sentence,
        }
    }
}

fn is_name(cell: &str) -> bool {
    let cell = undecorated(cell).trim_matches('"');
    cell.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
        && !cell.contains(['=', ':', '['])
        && cell.matches('(').count() == cell.matches(" (").count()
}

/// Whether a cell is a piece of a call or of a list.
fn is_code(cell: &str) -> bool {
    cell.trim_matches('"').contains('"')
        || cell.matches(['(', '[']).count() != cell.matches([')', ']']).count()
}

fn has_words(shape: &Shape) -> bool {
    match shape {
        Shape::Number | Shape::Size(_) | Shape::Multiple(_) => false,
        Shape::Word(_) => true,
        Shape::Sequence(item, _) => has_words(item),
        Shape::Row(fields) => fields.iter().any(has_words),
    }
}
