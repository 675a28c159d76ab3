//! How hard the hardest of the compared cases were.

use serde_json::{Map, Value, json};
use wording_engine::{Extremes, Measure};

/// Whole numbers are exact up to this.
const EXACT: f64 = 9e15;

fn as_json(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < EXACT { json!(value as i64) } else { json!(value) }
}

pub fn object(extremes: &Extremes) -> Option<Map<String, Value>> {
    let entries =
        extremes.0.iter().map(|(measure, &value)| (measure.name().to_owned(), as_json(value)));
    (!extremes.0.is_empty()).then(|| entries.collect())
}

/// `longest game: 131 moves`, for each measure.
pub fn in_words(extremes: &Extremes) -> impl Iterator<Item = String> {
    extremes.0.iter().map(|(measure, &value)| {
        let unit = match measure {
            Measure::LongestGame if value == 1.0 => " move",
            Measure::LongestGame => " moves",
            _ => "",
        };
        format!("{}: {}{unit}", measure.name().replace('_', " "), as_json(value))
    })
}
