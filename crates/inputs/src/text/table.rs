//! Tables whose headers name the parameters: CSV with any usual separator, TSV and Markdown.

use csv::{ReaderBuilder, StringRecord};
use wording_call::Value;

use super::cursor::Cursor;
use super::fit::plain;
use super::literal::{self, Literal, QUOTES};
use super::object::INPUT_NAMES;
use super::{Found, Reader, Test, Unreadable, Written, answer, listing};
use crate::Shape;

const SEPARATORS: [u8; 4] = [b'|', b'\t', b';', b','];
const LONGEST_HEADER: usize = 2_000;

pub struct Table<'a> {
    /// The start of the header's line.
    pub start: Cursor<'a>,
    separator: u8,
    headers: Vec<String>,
    inputs: Inputs,
    answer: Option<usize>,
}

/// The columns that hold the values.
enum Inputs {
    /// One for each parameter, in the parameters' order.
    Each(Vec<usize>),
    Together(usize),
}

/// The first table in a text.
pub fn find<'a>(reader: &Reader, text: Cursor<'a>) -> Option<Table<'a>> {
    text.lines().find_map(|start| {
        let line = { start }.take_line();
        // Few lines get as far as the parser, which is slow to build.
        let is_name = |cell: &str| {
            let cell = undecorated(cell).trim_matches('"');
            let is_name = cell.starts_with(|letter: char| letter.is_alphabetic() || letter == '_');
            is_name
                && !cell.contains(['=', ':', '[', '('])
                && (reader.place(cell).is_some() || INPUT_NAMES.contains(&&*plain(cell)))
        };
        let may_be_header = line.len() <= LONGEST_HEADER
            && !line.starts_with(['{', '['])
            && line.split(SEPARATORS.map(char::from)).any(is_name);
        let mut separators = SEPARATORS.into_iter().filter(|_| may_be_header);
        separators.find_map(|separator| Table::headed(reader, start, separator))
    })
}

/// A cell without the white space and the Markdown around it.
fn undecorated(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    inside("`").or_else(|| inside("**").filter(|inside| !plain(inside).is_empty())).unwrap_or(cell)
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).quoting(separator != b'|').has_headers(false).flexible(true);
    // Only I/O, an encoding or a fixed width could fail, and none of them is in play.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The cells of a record. A list that lacks quotes around it is put together again.
fn cells(record: &StringRecord, separator: u8) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let mut open = 0;
    for piece in record {
        match cells.last_mut() {
            Some(cell) if open > 0 => {
                cell.push(separator.into());
                cell.push_str(piece);
            }
            _ => cells.push(piece.to_owned()),
        }
        open = (open + piece.matches('[').count()).saturating_sub(piece.matches(']').count());
    }
    cells
}

impl<'a> Table<'a> {
    fn headed(reader: &Reader, start: Cursor<'a>, separator: u8) -> Option<Self> {
        let line = { start }.take_line();
        if separator != b',' && !line.contains(char::from(separator)) {
            return None;
        }
        let record = records(line, separator).next()?;
        let headers: Vec<String> = record.iter().map(|cell| undecorated(cell).to_owned()).collect();
        let column = |place: usize| {
            let exact = headers.iter().position(|header| header == reader.name(place));
            exact.or_else(|| headers.iter().position(|header| reader.place(header) == Some(place)))
        };
        let each: Option<Vec<usize>> = (0..reader.arity()).map(column).collect();
        let named = |names: &[&str]| {
            let is_free = |index: &usize| each.as_ref().is_none_or(|each| !each.contains(index));
            names.iter().find_map(|name| {
                (0..headers.len()).filter(is_free).find(|&index| plain(&headers[index]) == *name)
            })
        };
        let answer = named(&answer::NAMES);
        let together = named(&INPUT_NAMES).filter(|_| answer.is_some()).map(Inputs::Together);
        let inputs = each.map(Inputs::Each).or(together)?;
        // A lone word may be a label or a judge's string, and a sentence may have commas.
        let is_doubtful = match &headers[..] {
            [only] => matches!(reader.shape(0), Shape::Word(_)) || only != reader.name(0),
            _ => answer.is_none() && headers.iter().any(|header| header.split(' ').count() > 3),
        };
        (!is_doubtful).then_some(Self { start, separator, headers, inputs, answer })
    }

    /// Reads the rows, and returns what follows them.
    pub fn read(&self, reader: &Reader, found: &mut Found) -> Cursor<'a> {
        let mut body = self.start;
        body.take_line();
        let is_outside = |line: &Cursor| {
            let line = { *line }.take_line();
            line.starts_with("```")
                || self.separator == b'|' && !line.contains('|') && !line.trim().is_empty()
        };
        let end = body.lines().find(is_outside).unwrap_or(Cursor { rest: "", ..body });
        let text = body.up_to(end).rest;
        let mut row = body.up_to(end);
        for record in records(text, self.separator) {
            // The parser's own count of lines misses the empty ones before a record.
            let offset = record.position().map_or(0, |position| position.byte() as usize);
            row.advance(offset.saturating_sub(text.len() - row.rest.len()));
            row.take_while(|letter| matches!(letter, '\r' | '\n'));
            let cells = match record.len() > self.headers.len() {
                true => cells(&record, self.separator),
                false => record.iter().map(str::to_owned).collect(),
            };
            let cells: Vec<&str> = cells.iter().map(|cell| undecorated(cell)).collect();
            if !self.is_furniture(&cells) {
                let line = row.line;
                let test = self.test(reader, &cells).map_err(|cause| Unreadable { line, cause });
                found.push(test.map(|test| Written::of(line, test)));
            }
        }
        end
    }

    /// Whether a row is empty, the header again, or the rule under a Markdown header.
    fn is_furniture(&self, cells: &[&str]) -> bool {
        let is_rule = |cell: &&str| cell.chars().all(|letter| matches!(letter, '-' | ':'));
        cells.iter().all(|cell| cell.is_empty())
            || cells == self.headers
            || self.separator == b'|' && cells.iter().all(is_rule)
    }

    fn test(&self, reader: &Reader, cells: &[&str]) -> Result<Test, String> {
        let width = self.headers.len();
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(format!("this row has {} cells, and the header has {width}", cells.len()));
        }
        let cell = |column: usize| {
            let missing = || format!("this row has no {}", self.headers[column]);
            cells.get(column).copied().ok_or_else(missing)
        };
        let values: Vec<Value> = match &self.inputs {
            Inputs::Together(column) => listing::one_input(reader, cell(*column)?)?,
            Inputs::Each(columns) => {
                let value = |(place, &column): (usize, &usize)| {
                    let literal = in_cell(cell(column)?, reader.shape(place));
                    let named = |cause| format!("{}: {cause}", reader.name(place));
                    reader.fit(place, literal.map_err(named)?)
                };
                columns.iter().enumerate().map(value).collect::<Result<_, _>>()?
            }
        };
        let stated = self.answer.and_then(|column| cells.get(column));
        let answer = stated.filter(|text| !text.is_empty()).map(|text| reader.answer_in_text(text));
        Ok(Test { values, answer: answer.transpose()? })
    }
}

/// In a cell, a string needs no quotes and a flat list no brackets.
fn in_cell(text: &str, shape: &Shape) -> Result<Literal, String> {
    let words = || text.split([' ', ',', ';', '\r', '\n']).filter(|word| !word.is_empty());
    match shape {
        Shape::Word(_) if !text.starts_with(QUOTES) => Ok(Literal::Text(text.to_owned())),
        _ if text.is_empty() => Err("the cell is empty".to_owned()),
        Shape::Sequence(item, _) if !text.starts_with(['[', '(', '{']) => {
            words().map(|word| in_cell(word, item)).collect::<Result<_, _>>().map(Literal::List)
        }
        _ => literal::whole(text),
    }
}
