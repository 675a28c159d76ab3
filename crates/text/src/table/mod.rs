//! Tables whose headers name the parameters: CSV with any usual separator, TSV, Markdown and Jest's.

mod header;
mod rows;

use wording_model::{Shape, Value};

pub use self::header::Header;
use self::header::Inputs;
use self::rows::{TableRow, rows, undecorated};
use crate::answer::{self, Stated};
use crate::cursor::Cursor;
use crate::found::{Readings, WrittenTest};
use crate::listing;
use crate::literal::{self, Literal, QUOTES};
use crate::notation::Notation;

/// Reads the rows under a header, and returns what follows them.
pub fn read<'a>(notation: &Notation, header: &Header<'a>, found: &mut Readings) -> Cursor<'a> {
    let is_outside = |line: &Cursor| {
        let lacks_bars = || !line.is_at_line_end() && !line.line().contains('|');
        line.is_at_fence()
            || header.separator == b'|' && lacks_bars()
            || Header::at(notation, *line).is_some_and(|next| next.has_answers())
    };
    let end = header.start.lines().skip(1).find(is_outside).unwrap_or_else(|| header.start.end());
    if let Inputs::Missing(index) = header.inputs {
        let cause = format!("this table has no column for {}", notation.name(index));
        found.push(Err(header.start.error(cause)));
        return end;
    }
    for TableRow { place, cells } in rows(header, end) {
        let cells: Vec<&str> = cells.iter().map(|cell| undecorated(cell)).collect();
        if !has_no_case(header, &cells) {
            notation.add(found, place, test(notation, header, &cells));
        }
    }
    if found.is_empty() && end.rest.is_empty() {
        found.push(Err(end.error("this table has no rows")));
    }
    end
}

/// Whether a row is empty, a comment, the header again, or a rule.
fn has_no_case(header: &Header, cells: &[&str]) -> bool {
    let is_rule = |cell: &&str| cell.chars().all(|letter| matches!(letter, '-' | ':'));
    cells.iter().all(|cell| cell.is_empty())
        || cells[0].starts_with("# ")
        || cells == header.names
        || header.separator == b'|' && cells.iter().all(is_rule)
}

fn test(notation: &Notation, header: &Header, cells: &[&str]) -> Result<WrittenTest, String> {
    let width = header.names.len();
    if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return Err(format!("this row has {} cells, and the header has {width}", cells.len()));
    }
    let cell = |column: usize| {
        let missing = || format!("this row has no {}", header.names[column]);
        cells.get(column).copied().ok_or_else(missing)
    };
    let values: Vec<Value> = match &header.inputs {
        Inputs::Together(column) => listing::one_input(notation, cell(*column)?)?,
        Inputs::Missing(_) => unreachable!("such a table is refused as a whole"),
        Inputs::Each(columns) => {
            let value = |(index, &column): (usize, &usize)| {
                let literal = in_cell(cell(column)?, notation.shape(index));
                let named = |cause| format!("{}: {cause}", notation.name(index));
                notation.fit(index, literal.map_err(named)?)
            };
            columns.iter().enumerate().map(value).collect::<Result<_, _>>()?
        }
    };
    Ok(WrittenTest { values, answer: stated_in(notation, header, cells) })
}

fn stated_in(
    notation: &Notation,
    header: &Header,
    cells: &[&str],
) -> Option<Result<Value, String>> {
    let value = |column: usize| {
        cells.get(column).filter(|text| !text.is_empty()).map(|text| notation.answer_in_text(text))
    };
    if let (false, Inputs::Each(inputs)) = (header.has_answers(), &header.inputs) {
        let may_be = |(column, name): &(usize, &String)| {
            !inputs.contains(column)
                && value(*column).is_some_and(|value| notation.may_be_answer(name, &value))
        };
        let names = header.names.iter().enumerate().filter(may_be).map(|(_, name)| &**name);
        return answer::doubt(&names.collect::<Vec<_>>());
    }
    let stated = header.answers.iter().map(|&(column, kind)| Stated {
        name: &header.names[column],
        kind,
        value: value(column),
    });
    answer::settle(&stated.collect::<Vec<_>>())
}

/// In a cell, a string needs no quotes and a flat list no brackets.
fn in_cell(text: &str, shape: &Shape) -> Result<Literal, String> {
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
            words(text).map(|word| in_cell(word, item)).collect::<Result<_, _>>().map(Literal::List)
        }
        Shape::Sequence(item, _)
            if !text.contains(QUOTES)
                && !text[1..].contains(['[', '(', '{'])
                && text.ends_with([']', '}']) =>
        {
            let inside = &text[1..text.len() - 1];
            words(inside)
                .map(|word| in_cell(word, item))
                .collect::<Result<_, _>>()
                .map(Literal::List)
        }
        _ => literal::whole(text),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', ';', '\r', '\n']).filter(|word| !word.is_empty())
}
