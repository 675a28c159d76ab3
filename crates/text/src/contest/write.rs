//! Writes a test as a judge's input.

use wording_model::Value;

use super::form::{Datum, Slot};
use crate::notation::Notation;

impl Notation {
    /// One test in the contest form. It ends in a newline, and has no count of tests.
    ///
    /// # Panics
    /// If the form was learned from a rules file's `stdin`, which has to write it too.
    pub fn contest(&self, values: &[Value]) -> String {
        let mut text = String::new();
        for part in &self.contest.parts {
            match part {
                Datum::Items(index) => {
                    values[*index].items().iter().for_each(|item| line(&mut text, [item]))
                }
                Datum::Line(slots) => {
                    let value = |slot: &Slot| match *slot {
                        Slot::Value(index) => values[index].clone(),
                        Slot::Length(index) => Value::Integer(values[index].items().len() as i64),
                        Slot::Size(_) | Slot::Other => {
                            panic!("only `stdin` can write its own form")
                        }
                    };
                    line(&mut text, &slots.iter().map(value).collect::<Vec<_>>());
                }
            }
        }
        if text.is_empty() { "\n".to_owned() } else { text }
    }
}

fn line<'a>(text: &mut String, values: impl IntoIterator<Item = &'a Value>) {
    let mut separator = "";
    for value in values {
        each_word(value, &mut |word| {
            text.extend([separator, word]);
            separator = " ";
        });
    }
    text.push('\n');
}

/// Visits the numbers and strings in a value, in order.
pub fn each_word(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::Text(text) => visit(text),
        Value::List(items) => items.iter().for_each(|item| each_word(item, visit)),
        scalar => visit(&scalar.to_string()),
    }
}
