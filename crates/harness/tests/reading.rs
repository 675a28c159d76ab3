//! Texts of the built-in games, in many forms. Each line of `reading.jsonl` has an outline and a text.

use std::sync::Arc;

use wording_engine::AnyGame;
use wording_harness::internal::BuiltInGame;
use wording_harness::{Pieces, Wording};
use wording_text::{Notation, TextKind, Written, read_any, words};

/// A text in one line: `fig fir/hop=true; AAB; AAA=?; invalid; error`.
fn outline(games: &[&dyn AnyGame], text: &str) -> String {
    let notations: Vec<&Notation> = games.iter().map(|game| game.notation()).collect();
    let describe = |input: Written| {
        let game = games.iter().find(|game| game.notation().game == input.game)?;
        let test = game.notation().adopt(input).remove(0).ok()?.tests.remove(0);
        let case = match game.admit(vec![test.values.clone()], false).unwrap() {
            Ok(_) => test.values.iter().map(words).collect::<Vec<_>>().join("/"),
            Err(_) => "invalid".to_owned(),
        };
        Some(match test.answer {
            None => case,
            Some(Ok(answer)) => format!("{case}={answer}"),
            Some(Err(_)) => format!("{case}=?"),
        })
    };
    let found = read_any(&notations, text, TextKind::Any).into_iter();
    let parts = found.map(|input| input.ok().and_then(describe).unwrap_or("error".to_owned()));
    parts.collect::<Vec<_>>().join("; ")
}

#[test]
fn each_text_has_its_outline() {
    let wording = Arc::new(BuiltInGame::<Wording>::default());
    let pieces = Arc::new(BuiltInGame::<Pieces>::default());
    let mut failures = String::new();
    for line in include_str!("reading.jsonl").lines() {
        let [expected, text]: [String; 2] = serde_json::from_str(line).unwrap();
        let found = outline(&[&wording, &pieces], &text);
        if found != expected {
            failures += &format!("\n{text:?}\n    expected {expected:?}, found {found:?}");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
