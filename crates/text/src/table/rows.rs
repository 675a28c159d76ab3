//! Cuts a table into cells: with pulldown-cmark if it is Markdown, and otherwise with csv.

use csv::{ReaderBuilder, StringRecord};
use pulldown_cmark::{Event, Options, Parser, Tag};

use super::Header;
use crate::cursor::{Cursor, Place};
use crate::names::plain;

pub struct TableRow {
    pub place: Place,
    pub cells: Vec<String>,
}

/// The rows between a header and the `end` of its table.
pub fn rows(header: &Header, end: Cursor) -> Vec<TableRow> {
    let table = header.start.up_to(end);
    let rows = if header.separator == b'|' { markdown(table) } else { Vec::new() };
    if rows.is_empty() { separated(header, table) } else { rows }
}

/// Nothing, unless the header has its rule below it and the table goes on to the end.
fn markdown(table: Cursor) -> Vec<TableRow> {
    // The header was cut at every bar, so one at the start of its line made an empty first cell.
    let padding = usize::from(table.rest.trim_start().starts_with('|'));
    let mut rows: Vec<TableRow> = Vec::new();
    let mut passed = table;
    for (event, span) in Parser::new_ext(table.rest, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, rows.last_mut()) {
            (Event::Start(Tag::Table(_)), _) if span.end < table.rest.trim_end().len() => break,
            (Event::Start(Tag::TableRow), _) => {
                passed.advance(table.at + span.start - passed.at);
                rows.push(TableRow { place: passed.place, cells: vec![String::new(); padding] });
            }
            (Event::Start(Tag::TableCell), Some(row)) => {
                let unescaped = |cell: String, mark| cell.replace(&format!("\\{mark}"), mark);
                row.cells
                    .push(["|", "[", "]"].into_iter().fold(table.rest[span].to_owned(), unescaped));
            }
            _ => {}
        }
    }
    rows
}

fn separated(header: &Header, mut body: Cursor) -> Vec<TableRow> {
    body.take_line();
    let mut passed = body;
    let row = |record: StringRecord| {
        // The parser's own count of lines misses the empty ones before a record.
        let offset = record.position().map_or(0, |position| position.byte() as usize);
        passed.advance((body.at + offset).saturating_sub(passed.at));
        passed.take_while(|letter| matches!(letter, '\r' | '\n'));
        let cells = match record.len() > header.names.len() {
            true => cells(&record, header.separator),
            false => record.iter().map(str::to_owned).collect(),
        };
        TableRow { place: passed.place, cells }
    };
    records(body.rest, header.separator).map(row).collect()
}

/// A cell without the white space and the Markdown around it, or the `${}` of a Jest table.
pub fn undecorated(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    let in_template = cell.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
    in_template
        .or(inside("`"))
        .or_else(|| inside("**").filter(|inside| !plain(inside).is_empty()))
        .unwrap_or(cell)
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
