//! One solution, before it is built.

use std::hash::BuildHasher;
use std::path::PathBuf;

use wording_runner::{Code, Solution};

use crate::report::Refusal;

pub struct Submission {
    /// What the command line takes to name it alone: its file, with `:LINE` if that holds several.
    /// A bare `--cmd` has none.
    pub argument: Option<PathBuf>,
    /// What reports call it.
    pub name: String,
    /// What a row of JSON Lines calls itself.
    pub id: Option<serde_json::Value>,
    pub solution: Result<Solution, Refusal>,
    /// The line of the version to judge, if not the last.
    pub version: Option<usize>,
}

impl Submission {
    pub fn new(argument: PathBuf, solution: Result<Solution, Refusal>) -> Self {
        let name = argument.display().to_string();
        Self { argument: Some(argument), name, id: None, solution, version: None }
    }

    /// A number that only solutions with the same text share.
    pub fn fingerprint(&self, hasher: &impl BuildHasher) -> Option<u64> {
        let Ok(Solution::Code(code)) = &self.solution else { return None };
        let text = code.text.trim_start_matches('\n');
        let version = self.version.map(|line| line.saturating_sub(code.text.len() - text.len()));
        let home = uses_its_folder(code).then_some(&code.home);
        Some(hasher.hash_one((code.language.name(), text.trim_end(), version, home)))
    }
}

/// Whether code may take in a file from beside it, so that the same text can mean another program.
fn uses_its_folder(code: &Code) -> bool {
    const WORDS: [&str; 6] = ["import", "from", "include", "require", "mod", "open"];
    let words = |line| str::split(line, |c: char| !c.is_alphanumeric() && c != '_');
    let mut imports = code.text.lines().filter(|&line| words(line).any(|it| WORDS.contains(&it)));
    imports.any(|line| {
        let is_beside = |word: &str| {
            let files = ["", "py", "h", "hpp", code.language.extension()];
            !word.is_empty()
                && files.iter().any(|it| code.home.join(word).with_extension(it).exists())
        };
        line.contains("./") || line.contains("include \"") || words(line).any(is_beside)
    })
}
