//! A case in a few words.

use anyhow::Result;
use serde_json::{Map, Value as Json};
use wording_engine::{Answer, Case, StageKind};
use wording_model::Form;
use wording_model::explanation::{count, number};

/// The case in at most `width` columns, or failing that its size.
pub fn brief(case: &Case, width: usize) -> String {
    case.compact(width).unwrap_or_else(|| {
        let sizes = size_in_words(case);
        let first = sizes.split(", ").next().filter(|_| sizes.len() > width + width / 2);
        first.unwrap_or(&sizes).to_owned()
    })
}

/// `4 words`, `3 tests`, or the lengths in a test by name. If it has none, its numbers.
pub fn size_in_words(case: &Case) -> String {
    let facts = case.game().facts();
    let tests = case.measures();
    let [measures] = &tests[..] else { return count(tests.len(), "test") };
    if !facts.oracles.leaves_unjudged {
        return count(case.size(), facts.glossary.unit);
    }
    let has_lengths = facts.space.axes.iter().any(|axis| axis.is_length);
    let shown =
        facts.space.axes.iter().zip(measures).filter(|(axis, _)| axis.is_length || !has_lengths);
    let named: Vec<String> =
        shown.map(|(axis, &measure)| format!("{} = {}", axis.name, number(measure))).collect();
    if named.is_empty() { "one test".to_owned() } else { named.join(", ") }
}

/// What one case of a stage is called.
pub fn noun(kind: StageKind) -> &'static str {
    match kind {
        StageKind::Given => "given case",
        StageKind::Saved => "saved case",
        StageKind::Example => "published example",
        StageKind::Small => "small case",
        StageKind::Every => "input",
        StageKind::Random => "random case",
        StageKind::Aimed => "aimed case",
        StageKind::Hard => "hard case",
        StageKind::Generated => "generated case",
        StageKind::Large => "large case",
        StageKind::FullSize => "full-size case",
    }
}

/// A case as a JSON object.
pub fn object(case: &Case, answer: Option<&Answer>) -> Result<Map<String, Json>> {
    Ok(serde_json::from_str(&case.write(answer, Form::Jsonl)?)?)
}
