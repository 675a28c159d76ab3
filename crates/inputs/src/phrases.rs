//! Pieces of error messages.

use std::fmt::Display;

use wording_model::Value;

/// `1 item`, `2 items`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of something that may be long.
pub fn clipped(long: impl Display) -> String {
    let text = long.to_string();
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}..", &text[..end]),
        None => text,
    }
}

/// Says that a value has the wrong type, to follow its name.
pub fn misfit(wanted: &str, value: &Value) -> String {
    format!(" must be {wanted}, not {}", clipped(value))
}

/// Puts an item's index before what is wrong with it.
pub fn at_index(index: usize) -> impl FnOnce(String) -> String {
    move |why| format!("[{index}]{why}")
}
