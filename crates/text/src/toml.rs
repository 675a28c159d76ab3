//! TOML, in which each case is a table.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::cursor::{Cursor, is_in_name};
use crate::found::Unreadable;
use crate::literal::{self, Literal, Object};
use crate::object;

/// The tables of a text, if it is TOML that has any. Plain `a = [1]` needs no parser.
pub fn parse(text: Cursor) -> Option<Result<Literal, Unreadable>> {
    let is_header = |line: &str| {
        let name = line.trim().strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
        name.is_some_and(|name| {
            name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name)
        })
    };
    let opens_table = |line: &str| line.trim_start().starts_with(['[', '{']) || line.contains("[{");
    if !text.rest.contains('=') || !text.rest.lines().any(opens_table) {
        return None;
    }
    match DeTable::parse(text.rest) {
        Ok(root) => {
            let root = table(root.into_inner(), &mut { text }, text);
            root.members
                .iter()
                .any(|(_, value)| object::holds_objects(value))
                .then_some(Ok(Literal::Object(root)))
        }
        Err(error) if text.rest.lines().any(is_header) && !text.rest.contains("```") => {
            let mut damage = text;
            damage.advance(error.span().unwrap_or_default().start);
            Some(Err(damage.error(format!("damaged TOML: {}", error.message()))))
        }
        Err(_) => None,
    }
}

/// `passed` follows the tables through the `whole` text, so that finding their lines is one pass.
fn table<'a>(table: DeTable<'_>, passed: &mut Cursor<'a>, whole: Cursor<'a>) -> Object {
    let mut members: Vec<_> = table.into_iter().collect();
    members.sort_by_key(|(key, _)| key.span().start);
    let start = members.first().map_or(passed.at, |(key, _)| key.span().start);
    passed.advance(start.saturating_sub(passed.at));
    let place = passed.place;
    let members = members
        .into_iter()
        .map(|(key, item)| (key.into_inner().into(), value(item, passed, whole)));
    Object { place, members: members.collect() }
}

fn value<'a>(item: Spanned<DeValue<'_>>, passed: &mut Cursor<'a>, whole: Cursor<'a>) -> Literal {
    let source = &whole.rest[item.span()];
    match item.into_inner() {
        DeValue::String(text) => Literal::Text(text.into_owned()),
        DeValue::Table(members) => Literal::Object(table(members, passed, whole)),
        DeValue::Array(items) => {
            Literal::List(items.into_iter().map(|item| value(item, passed, whole)).collect())
        }
        _ => literal::whole(source).unwrap_or_else(|_| Literal::OtherNumber(source.to_owned())),
    }
}
