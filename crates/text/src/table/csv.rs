//! Values with commas, semicolons or tabs between them.

use std::iter;

use csv_core::{ReadFieldResult, ReaderBuilder};
use wording_game::GameKind;

use super::row::{Field, Table};
use crate::error::Damage;
use crate::scan::Cursor;

/// The headers are sought in this many bytes, so a huge position is not cut into cells.
const REACH: usize = 1 << 14;

/// The table under the first line that turns out to be its headers. It ends with the text, or with
/// its block of Markdown.
pub(super) fn table(text: &str, hint: Option<GameKind>) -> Option<Table> {
    let breaks =
        text.bytes().enumerate().take(REACH).filter(|(_, byte)| matches!(byte, b'\n' | b'\r'));
    let lines = breaks.scan(0, |start, (end, _)| Some(std::mem::replace(start, end + 1)..end));
    lines.take(200).find_map(|line| {
        b"\t;,".iter().find_map(|&delimiter| {
            text[line.clone()].find(char::from(delimiter))?;
            let headers = records(Cursor::within(text, line.clone()), delimiter).next()?;
            headers.iter().filter(|name| !name.raw().is_empty()).nth(1)?;
            if headers.iter().any(|name| is_code_or_data(name.raw())) {
                return None;
            }
            let mut table = Table::new(line.start, &headers, hint)?;
            table.span.end =
                text[line.end..].find("\n```").map_or(text.len(), |fence| line.end + fence);
            for row in records(Cursor::within(text, line.end..table.span.end), delimiter) {
                // The parser lets a quote that is never closed swallow the rows after it.
                match row
                    .iter()
                    .find(|cell| cell.raw().contains(['\n', '\r']) && !is_closed(cell.raw()))
                {
                    Some(cell) => {
                        table.cases.push(Damage::new(cell.at, "this quote is not closed").into())
                    }
                    None => table.push(&row),
                }
                if table.cases.len() > 3 && !table.confirmed {
                    break;
                }
            }
            table.confirmed.then_some(table)
        })
    })
}

/// A line with such a cell is no header, whatever words are in it.
fn is_code_or_data(cell: &str) -> bool {
    ["[\"", "['", "{", " = ", ":="].iter().any(|sign| cell.contains(sign))
        || cell.matches(['(', '[']).count() != cell.matches([')', ']']).count()
        || ["true", "false"].iter().any(|truth| cell.eq_ignore_ascii_case(truth))
}

fn is_closed(cell: &str) -> bool {
    cell.ends_with('"') && cell.matches('"').count().is_multiple_of(2)
}

/// The cells of each record. A list stays one cell even if it has no quotes round it.
fn records(text: Cursor<'_>, delimiter: u8) -> impl Iterator<Item = Vec<Field<'_>>> {
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let (bytes, mut at, mut unescaped) = (text.raw().as_bytes(), 0, [0; 1024]);
    iter::from_fn(move || {
        let (mut cells, mut start, mut depth) = (Vec::new(), at, 0);
        loop {
            let (result, read, _) = parser.read_field(&bytes[at..], &mut unescaped);
            depth += bytes[at..][..read]
                .iter()
                .map(|&byte| i64::from(byte == b'[') - i64::from(byte == b']'))
                .sum::<i64>();
            at += read;
            match result {
                ReadFieldResult::Field { record_end } => {
                    let cell = text.part(start..at - read.min(1)).trimmed(char::is_whitespace);
                    let is_list = cell.raw().trim_start_matches('"').starts_with('[');
                    if record_end || !is_list || depth <= 0 {
                        cells.push(cell);
                        (start, depth) = (at, 0);
                    }
                    if record_end {
                        return Some(cells);
                    }
                }
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    })
}
