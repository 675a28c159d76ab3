//! JSON and JSON Lines, through serde_json.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::cursor::{Cursor, Place};
use crate::found::Readings;
use crate::literal::{self, Literal, Object};
use crate::notation::Notation;
use crate::object;

/// Passes what may stand between cases: commas, comments, and the fences of pasted text.
fn skip_remarks(text: &mut Cursor) {
    loop {
        text.take_while(|letter| letter.is_whitespace() || letter == ',');
        if !text.is_at_comment() && !text.is_at_fence() {
            return;
        }
        text.take_line();
    }
}

/// Whether a text starts with an object that has a quoted key, or a list of such, and goes on as JSON.
pub fn starts(mut text: Cursor) -> bool {
    if text.is_at_fence() && !text.rest.trim_end().ends_with("```") {
        return false;
    }
    skip_remarks(&mut text);
    let mut next_is = |symbol: &str| {
        text.take_while(char::is_whitespace);
        text.eat(symbol)
    };
    next_is("[");
    if !next_is("{") {
        return false;
    }
    text.take_while(char::is_whitespace);
    text.peek() == Some('"') && literal::string(&mut text).is_ok() && text.eat(":")
}

/// Reads one value after another. What is no JSON goes to `otherwise`, up to the next line that opens
/// an object, so that damage costs only its own case.
pub fn read(
    notations: &[&Notation],
    mut text: Cursor,
    otherwise: impl Fn(Cursor) -> Readings,
) -> Readings {
    let mut found = Vec::new();
    loop {
        skip_remarks(&mut text);
        if text.rest.is_empty() {
            return found;
        }
        match value(&mut text) {
            Some(cases) => found.extend(object::of_any(notations, cases)),
            None => {
                let start = text;
                text.advance(text.rest.find("\n{").unwrap_or(text.rest.len()));
                found.extend(otherwise(start.up_to(text)));
            }
        }
    }
}

/// Reads an object or a list of objects. The cursor moves only if there is one.
fn value(text: &mut Cursor) -> Option<Literal> {
    let passed = Cell::new(*text);
    let mut parser = serde_json::Deserializer::from_str(text.rest);
    let literal = Seed(&passed).deserialize(&mut parser).ok().filter(object::holds_objects)?;
    let length = parser.into_iter::<()>().byte_offset();
    text.advance(length);
    Some(literal)
}

/// Holds the place of the latest object.
#[derive(Clone, Copy)]
struct Seed<'a, 'text>(&'a Cell<Cursor<'text>>);

/// Unless it has an escape it is a slice of the text, and so tells where its object is.
#[derive(Deserialize)]
struct Key<'text>(#[serde(borrow)] Cow<'text, str>);

impl Seed<'_, '_> {
    /// The place of the brace before an object's first key.
    fn place_before(self, key: &Key<'_>) -> Place {
        let mut passed = self.0.get();
        if let Cow::Borrowed(key) = key.0 {
            let distance = key.as_ptr().addr() - passed.rest.as_ptr().addr();
            passed.advance(passed.rest[..distance].rfind('{').unwrap_or(0));
            self.0.set(passed);
        }
        passed.place
    }
}

impl<'text> DeserializeSeed<'text> for Seed<'_, 'text> {
    type Value = Literal;

    fn deserialize<D: Deserializer<'text>>(self, parser: D) -> Result<Literal, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'text> Visitor<'text> for Seed<'_, 'text> {
    type Value = Literal;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Literal, E> {
        Ok(Literal::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Literal, E> {
        Ok(Literal::Bool(truth))
    }

    fn visit_i64<E>(self, integer: i64) -> Result<Literal, E> {
        Ok(Literal::Integer(integer))
    }

    fn visit_u64<E>(self, integer: u64) -> Result<Literal, E> {
        Ok(integer
            .try_into()
            .map_or_else(|_| Literal::OtherNumber(integer.to_string()), Literal::Integer))
    }

    /// Spreadsheets and data frames write 7 as 7.0. From 2^53 on, a digit may have been lost.
    fn visit_f64<E>(self, number: f64) -> Result<Literal, E> {
        let is_exact = number.fract() == 0.0 && number.abs() < (1_u64 << 53) as f64;
        Ok(if is_exact {
            Literal::Integer(number as i64)
        } else {
            Literal::OtherNumber(number.to_string())
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Literal, E> {
        Ok(Literal::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'text>>(self, mut list: A) -> Result<Literal, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Literal::List(items))
    }

    fn visit_map<A: MapAccess<'text>>(self, mut map: A) -> Result<Literal, A::Error> {
        let mut object = Object { place: self.0.get().place, members: Vec::new() };
        while let Some(key) = map.next_key::<Key<'_>>()? {
            if object.members.is_empty() {
                object.place = self.place_before(&key);
            }
            object.members.push((key.0.into_owned(), map.next_value_seed(self)?));
        }
        Ok(Literal::Object(object))
    }
}
