//! TOML, where each case is a table of one row, and its keys are the headers.

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use wording_game::GameKind;

use super::row::Table;
use crate::draft::Draft;
use crate::error::Damage;
use crate::grammar::column::{Column, Trust};
use crate::grammar::pasted;
use crate::scan::{Cursor, is_word};

/// The cases in a text, if it is TOML with tables in it. Plain `a = [..]` needs no parser.
pub(super) fn cases(text: &str, hint: Option<GameKind>) -> Vec<Draft> {
    let opens_table = |line: &str| line.trim_start().starts_with(['[', '{']) || line.contains("[{");
    if !(text.contains('=') && text.lines().any(opens_table)) {
        return Vec::new();
    }
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(is_word);
    let is_header = |line: &str| {
        line.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]")).is_some_and(is_name)
    };
    let mut cases = match DeTable::parse(text) {
        Ok(root) => within(text, &Spanned::new(0..0, DeValue::Table(root.into_inner())), hint),
        Err(error) if text.lines().any(is_header) && !text.contains("```") => {
            let cause = format!("damaged TOML: {}", error.message().replace(char::is_control, " "));
            vec![Damage::new(error.span().unwrap_or_default().start, cause).into()]
        }
        Err(_) => Vec::new(),
    };
    cases.sort_by_key(|case| case.at);
    cases
}

fn within(text: &str, value: &Spanned<DeValue<'_>>, hint: Option<GameKind>) -> Vec<Draft> {
    let mut members: Vec<_> = match value.get_ref() {
        DeValue::Table(table) => table.iter().collect(),
        DeValue::Array(rows) if rows.iter().all(|row| row.get_ref().is_table()) => {
            let mut found: Vec<_> = rows.iter().map(|row| within(text, row, hint)).collect();
            if found.iter().any(|cases| !cases.is_empty()) {
                for (cases, row) in found.iter_mut().zip(rows).filter(|(cases, _)| cases.is_empty())
                {
                    cases.push(Damage::unread(row.span().start).into());
                }
            }
            return found.into_iter().flatten().collect();
        }
        _ => return pasted(Cursor::within(text, value.span()), hint),
    };
    let (mut cases, mut cells) = (Vec::new(), Vec::new());
    while let Some((key, value)) = members.pop() {
        let column = Column::named(key.get_ref());
        let is_input = column == Column::Input;
        let is_nested =
            |row: &Spanned<DeValue<'_>>| row.get_ref().is_table() || row.get_ref().is_array();
        match value.get_ref() {
            DeValue::Table(inner) if is_input || column.trust().is_some() => members.extend(inner),
            DeValue::Table(_) => cases.extend(within(text, value, hint)),
            DeValue::Array(rows) if !is_input && rows.iter().any(is_nested) => {
                cases.extend(within(text, value, hint))
            }
            _ => cells.push([key.span(), value.span()].map(|span| Cursor::within(text, span))),
        }
    }
    let (keys, row): (Vec<_>, Vec<_>) = cells.into_iter().map(Into::into).unzip();
    let at = keys.iter().map(|key| key.at).min().unwrap_or_default();
    // Settings may well have a key `output`.
    let expects = keys.iter().any(|key| Column::named(key.raw()).trust() == Some(Trust::Expected));
    if let Some(table) = Table::new(at, &keys, hint).filter(|table| expects || table.has_position())
    {
        let case = table.position(at, &row).and_then(|case| table.answered(case, &row));
        cases.push(case.unwrap_or_else(Draft::from));
    }
    cases
}
