//! What a search for solutions met, and gave no verdict.

use wording_engine::explanation::count;

use super::not_judged::NotJudged;

/// The most paths that a sentence names.
const NAMED: usize = 10;

#[derive(Default)]
pub struct PassedOver {
    /// The files of folders that held no solution, or are hidden.
    pub skipped: Vec<String>,
    pub hidden_folders: Vec<String>,
    /// The rows of datasets that are for other problems.
    pub skipped_rows: usize,
    pub not_judged: Vec<NotJudged>,
}

impl PassedOver {
    /// A sentence for each kind.
    pub fn in_words(&self) -> Vec<String> {
        let listed = |paths: &[String], noun: &str, why: &str| {
            let first = paths[..paths.len().min(NAMED)].join(", ");
            let more = if paths.len() > NAMED { ", ..." } else { "." };
            let sentence = format!("Skipped {}{why}: {first}{more}", count(paths.len(), noun));
            (!paths.is_empty()).then_some(sentence)
        };
        let rows = count(self.skipped_rows, "row");
        let sentences = [
            listed(&self.skipped, "file", " with no solution that can be run"),
            listed(&self.hidden_folders, "hidden folder", ""),
            (self.skipped_rows > 0).then(|| format!("Skipped {rows} for other problems.")),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// A few words for each kind.
    pub fn counts(&self) -> impl Iterator<Item = String> {
        let skipped = [
            (self.skipped.len(), "file"),
            (self.skipped_rows, "row"),
            (self.hidden_folders.len(), "hidden folder"),
        ];
        let skipped = skipped.into_iter().filter(|&(n, _)| n > 0);
        let entries = self.not_judged.len();
        let not_judged = (entries > 0).then(|| format!("{entries} not judged"));
        not_judged.into_iter().chain(skipped.map(|(n, noun)| format!("{} skipped", count(n, noun))))
    }
}
