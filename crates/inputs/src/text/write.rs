//! Writes a case as JSON, as LeetCode does, or as a judge's input.

use serde::Serialize;
use wording_model::Value;

use super::contest::{has_item_lines, is_number};
use crate::Layout;

/// The `format` to store with the [`json`] of so many tests.
pub fn stored_format(tests: usize) -> u32 {
    if tests == 1 { 2 } else { 3 }
}

/// One input as one line of JSON, with no newline. A test without an answer has `null` for it.
pub fn json(game: &str, layout: &Layout, tests: &[(&[Value], Option<&Value>)]) -> String {
    let game = to_json(game);
    if let [(values, answer)] = tests {
        return format!("{{\"game\":{game},{}}}", members(layout, values, *answer));
    }
    let objects: Vec<String> = tests
        .iter()
        .map(|(values, answer)| format!("{{{}}}", members(layout, values, *answer)))
        .collect();
    format!("{{\"game\":{game},\"tests\":[{}]}}", objects.join(","))
}

fn members(layout: &Layout, values: &[Value], answer: Option<&Value>) -> String {
    let named: Vec<String> = (layout.parameters.iter().zip(values))
        .map(|((name, _), value)| format!("{}:{}", to_json(name), to_json(value)))
        .collect();
    format!("\"input\":{{{}}},\"answer\":{}", named.join(","), to_json(&answer))
}

/// One JSON value a line, each with its newline.
pub fn leetcode(values: &[Value]) -> String {
    values.iter().map(|value| to_json(value) + "\n").collect()
}

fn to_json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("every string and value has a form in JSON")
}

/// One test in the default contest form. It ends in a newline, and has no count of tests.
pub fn contest(layout: &Layout, values: &[Value]) -> String {
    let mut text = String::new();
    let mut parameters = layout.parameters.iter().map(|(_, shape)| shape).zip(values).peekable();
    while let Some((shape, value)) = parameters.next() {
        let shares_line =
            is_number(shape) && parameters.peek().is_some_and(|(next, _)| is_number(next));
        let lines = if has_item_lines(shape) { value.items() } else { std::slice::from_ref(value) };
        for line in lines {
            let mut separator = "";
            each_word(line, &mut |word| {
                text.extend([separator, word]);
                separator = " ";
            });
            text.push(if shares_line { ' ' } else { '\n' });
        }
    }
    if text.is_empty() { "\n".to_owned() } else { text }
}

/// Visits the numbers and strings in a value, in order.
pub fn each_word(value: &Value, visit: &mut impl FnMut(&str)) {
    match value {
        Value::Text(text) => visit(text),
        Value::List(items) => items.iter().for_each(|item| each_word(item, visit)),
        scalar => visit(&scalar.to_string()),
    }
}
