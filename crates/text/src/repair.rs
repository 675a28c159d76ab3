//! Mends what people get wrong when they type a position, where only one thing can be meant.

use wording_model::{Letters, Value};

use crate::notation::Notation;

impl Notation {
    /// Puts letter case and order right, and says what that took.
    pub fn repair(&self, values: &mut [Value]) -> Vec<String> {
        let mut repairs = Vec::new();
        for (value, field) in values.iter_mut().zip(&self.layout) {
            if change_case(value, &field.letters) {
                repairs.push(format!("changed the letter case of {}", field.name));
            }
            if let Value::List(items) = value
                && field.is_sorted
                && !items.is_sorted()
            {
                items.sort_unstable();
                repairs.push(format!("sorted list {}", field.name));
            }
        }
        repairs
    }
}

/// Changes each letter that is among `letters` only in its other case. Returns whether there was one.
fn change_case(value: &mut Value, letters: &Letters) -> bool {
    let mended = |letter| letters.in_its_case(letter).unwrap_or(letter);
    match value {
        Value::Text(text) if text.chars().any(|letter| mended(letter) != letter) => {
            *text = text.chars().map(mended).collect();
            true
        }
        Value::List(items) => {
            items
                .iter_mut()
                .map(|item| change_case(item, letters))
                .filter(|&changed| changed)
                .count()
                > 0
        }
        _ => false,
    }
}
