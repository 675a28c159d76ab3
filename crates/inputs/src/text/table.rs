//! Tables whose headers name the parameters: CSV with any usual separator, TSV and Markdown.

use csv::{ReaderBuilder, StringRecord};
use wording_model::Value;

use super::cursor::Cursor;
use super::fit::plain;
use super::header::{Header, Inputs};
use super::literal::{self, Literal, QUOTES};
use super::{Found, Reader, Test, Unreadable, Written, listing};
use crate::Shape;

/// Reads the rows under a header, and returns what follows them.
pub fn read<'a>(reader: &Reader, header: &Header<'a>, found: &mut Found) -> Cursor<'a> {
    let separator = header.separator;
    let mut body = header.start;
    body.take_line();
    let is_outside = |line: &Cursor| {
        let lacks_bars = || !line.is_at_line_end() && !{ *line }.take_line().contains('|');
        line.is_at_fence()
            || separator == b'|' && lacks_bars()
            || Header::at(reader, *line).is_some_and(|next| next.answer.is_some())
    };
    let end = body.lines().find(is_outside).unwrap_or_else(|| body.end());
    if let Inputs::Missing(place) = header.inputs {
        let cause = format!("this table has no column for {}", reader.name(place));
        found.push(Err(header.start.error(cause)));
        return end;
    }
    let mut row = body.up_to(end);
    for record in records(row.rest, separator) {
        // The parser's own count of lines misses the empty ones before a record.
        let offset = record.position().map_or(0, |position| position.byte() as usize);
        row.advance((body.at + offset).saturating_sub(row.at));
        row.take_while(|letter| matches!(letter, '\r' | '\n'));
        let cells = match record.len() > header.names.len() {
            true => cells(&record, separator),
            false => record.iter().map(str::to_owned).collect(),
        };
        let cells: Vec<&str> = cells.iter().map(|cell| undecorated(cell)).collect();
        if !is_furniture(header, &cells) {
            let line = row.line;
            let test = test(reader, header, &cells).map_err(|cause| Unreadable { line, cause });
            found.push(test.map(|test| Written::of(line, test)));
        }
    }
    end
}

/// A cell without the white space and the Markdown around it.
pub fn undecorated(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    inside("`").or_else(|| inside("**").filter(|inside| !plain(inside).is_empty())).unwrap_or(cell)
}

pub fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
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

/// Whether a row is empty, the header again, or the rule under a Markdown header.
fn is_furniture(header: &Header, cells: &[&str]) -> bool {
    let is_rule = |cell: &&str| cell.chars().all(|letter| matches!(letter, '-' | ':'));
    cells.iter().all(|cell| cell.is_empty())
        || cells == header.names
        || header.separator == b'|' && cells.iter().all(is_rule)
}

fn test(reader: &Reader, header: &Header, cells: &[&str]) -> Result<Test, String> {
    let width = header.names.len();
    if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return Err(format!("this row has {} cells, and the header has {width}", cells.len()));
    }
    let cell = |column: usize| {
        let missing = || format!("this row has no {}", header.names[column]);
        cells.get(column).copied().ok_or_else(missing)
    };
    let values: Vec<Value> = match &header.inputs {
        Inputs::Together(column) => listing::one_input(reader, cell(*column)?)?,
        Inputs::Missing(_) => unreachable!("such a table is refused as a whole"),
        Inputs::Each(columns) => {
            let value = |(place, &column): (usize, &usize)| {
                let literal = in_cell(cell(column)?, reader.shape(place));
                let named = |cause| format!("{}: {cause}", reader.name(place));
                reader.fit(place, literal.map_err(named)?)
            };
            columns.iter().enumerate().map(value).collect::<Result<_, _>>()?
        }
    };
    let stated = header.answer.and_then(|column| cells.get(column));
    let answer = stated.filter(|text| !text.is_empty()).map(|text| reader.answer_in_text(text));
    Ok(Test { values, answer: answer.transpose()? })
}

/// In a cell, a string needs no quotes and a flat list no brackets.
fn in_cell(text: &str, shape: &Shape) -> Result<Literal, String> {
    let words = || text.split([' ', ',', ';', '\r', '\n']).filter(|word| !word.is_empty());
    let is_quoted = text.len() > 1
        && text.starts_with('"')
        && text.ends_with('"')
        && text.matches('"').count() == 2;
    match shape {
        Shape::Word(_) if !text.starts_with(QUOTES) => Ok(Literal::Text(text.to_owned())),
        Shape::Word(_) => literal::whole(text),
        // After a comma and a space, the parser takes a cell's quotes for a part of it.
        _ if is_quoted => in_cell(&text[1..text.len() - 1], shape),
        _ if text.is_empty() => Err("the cell is empty".to_owned()),
        Shape::Sequence(item, _) if !text.starts_with(['[', '(', '{']) => {
            words().map(|word| in_cell(word, item)).collect::<Result<_, _>>().map(Literal::List)
        }
        _ => literal::whole(text),
    }
}
