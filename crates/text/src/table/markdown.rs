//! The tables of a Markdown page.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use wording_game::GameKind;

use super::row::Table;
use crate::scan::Cursor;

pub(super) fn tables(text: &str, hint: Option<GameKind>) -> Vec<Table> {
    let (mut tables, mut table, mut row) = (Vec::new(), None, Vec::new());
    if !(text.contains('|') && text.contains('-')) {
        return tables;
    }
    for (event, span) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        match (event, &mut table) {
            (Event::Start(Tag::TableHead | Tag::TableRow), _) => row.clear(),
            (Event::Start(Tag::TableCell), _) => {
                row.push(Cursor::within(text, span).trimmed(char::is_whitespace))
            }
            (Event::End(TagEnd::TableHead), _) => table = Table::new(span.start, &row, hint),
            (Event::End(TagEnd::TableRow), Some(table)) => table.push(&row),
            (Event::End(TagEnd::Table), Some(ended)) => {
                ended.span.end = span.end;
                tables.extend(table.take().filter(|table| table.confirmed));
            }
            _ => {}
        }
    }
    tables
}
