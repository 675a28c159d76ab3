//! The crate from outside. Most tests are tables of a text and the outline of what it holds.

mod answers;
mod damage;
mod errors;
mod forms;
mod json;
mod literals;
mod properties;
mod samples;
mod statements;
mod variables;

use wording_game::Position;
use wording_text::{Entry, read_all};

/// The outline of the position that most tables spell in different ways.
const FIG: &str = "fig fir/hop";

/// A document in one line: `fig fir/hop=true; AAB; invalid; error`.
fn outline(text: &[u8]) -> String {
    let entry = |entry: Entry| {
        let stated = entry.stated().map(|answer| format!("={answer}")).unwrap_or_default();
        let position = match entry.strict() {
            Ok(Position::Wording(lists)) => {
                [lists.a(), lists.b()].map(|list| list.to_vec().join(" ")).join("/")
            }
            Ok(Position::Pieces(row)) => row.colors().to_owned(),
            Err(_) => "invalid".to_owned(),
        };
        position + &stated
    };
    let parts = read_all(text, None).into_iter().map(|result| match result {
        Ok(found) => entry(found),
        Err(error) => if error.is_no_case() { "none" } else { "error" }.to_owned(),
    });
    parts.collect::<Vec<_>>().join("; ")
}

/// Checks every text against its outline, and reports all that differ.
#[track_caller]
fn check<T: AsRef<[u8]>>(table: impl IntoIterator<Item = (T, &'static str)>) {
    let mut failures = String::new();
    for (text, expected) in table {
        let (text, found) = (text.as_ref(), outline(text.as_ref()));
        if found != expected {
            let text = String::from_utf8_lossy(text);
            failures += &format!("\n{text:?}\n    expected {expected:?}, found {found:?}");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// Checks that all texts have the same outline.
#[track_caller]
fn all(expected: &'static str, texts: &[&str]) {
    check(texts.iter().map(|text| (text, expected)));
}
