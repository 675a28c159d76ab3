//! What a search for solutions met, and gave no verdict.

use wording_discover::PassedOver;
use wording_model::explanation::count;

/// The most paths that a sentence names.
const NAMED: usize = 10;

/// A sentence for each kind.
pub fn in_words(passed_over: &PassedOver) -> Vec<String> {
    let listed = |paths: &[String], noun: &str, why: &str| {
        let first = paths[..paths.len().min(NAMED)].join(", ");
        let more = if paths.len() > NAMED { ", ..." } else { "." };
        let sentence = format!("Skipped {}{why}: {first}{more}", count(paths.len(), noun));
        (!paths.is_empty()).then_some(sentence)
    };
    let rows = count(passed_over.skipped_rows, "row");
    let sentences = [
        listed(&passed_over.skipped, "file", " with no solution that can be run"),
        listed(&passed_over.hidden_folders, "hidden folder", ""),
        (passed_over.skipped_rows > 0).then(|| format!("Skipped {rows} for other problems.")),
    ];
    sentences.into_iter().flatten().collect()
}

/// A few words for each kind.
pub fn counts(passed_over: &PassedOver) -> impl Iterator<Item = String> + use<> {
    let skipped = [
        (passed_over.skipped.len(), "file"),
        (passed_over.skipped_rows, "row"),
        (passed_over.hidden_folders.len(), "hidden folder"),
    ];
    let skipped = skipped.into_iter().filter(|&(n, _)| n > 0);
    let entries = passed_over.not_judged.len();
    let not_judged = (entries > 0).then(|| format!("{entries} not judged"));
    not_judged.into_iter().chain(skipped.map(|(n, noun)| format!("{} skipped", count(n, noun))))
}
