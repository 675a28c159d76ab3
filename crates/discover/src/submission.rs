//! One solution, before it is built.

use std::hash::BuildHasher;
use std::path::PathBuf;

use wording_model::Refusal;

use crate::source::language::Language;

/// A solution's text.
#[derive(Clone, Debug)]
pub struct Code {
    /// The text. For a block of a page, newlines before it make its line numbers the user's.
    pub text: String,
    /// What it is written in.
    pub language: &'static Language,
    /// The name of the user's file, for messages.
    pub name: String,
    /// That file's folder, where its own headers and modules are.
    pub home: PathBuf,
}

/// What is to be judged.
#[derive(Clone, Debug)]
pub enum Solution {
    /// A function or a whole program, to be built.
    Code(Code),
    /// The arguments of a whole program. It runs without a shell, in the current folder.
    Command(Vec<String>),
}

/// A solution that has been located.
pub struct Submission {
    /// What the command line takes to name it alone: its file, with `:LINE` if that holds several.
    /// A bare `--cmd` has none.
    pub argument: Option<PathBuf>,
    /// What reports call it.
    pub name: String,
    /// What a row of JSON Lines calls itself.
    pub id: Option<serde_json::Value>,
    /// What to build, or why there is nothing.
    pub solution: Result<Solution, Refusal>,
    /// The other source files of a program that is a folder.
    pub companions: Vec<PathBuf>,
    /// The game that its function's name claims. With none, it is of the run's own games.
    pub game: Option<String>,
    /// The line of the version to judge, if not the last.
    pub version: Option<usize>,
    /// How many lines of its file come before its code.
    pub lines_before: usize,
}

impl Submission {
    /// One that is all of a file.
    pub fn new(argument: PathBuf, solution: Result<Solution, Refusal>) -> Self {
        let name = argument.display().to_string();
        Self {
            argument: Some(argument),
            name,
            id: None,
            solution,
            companions: Vec::new(),
            game: None,
            version: None,
            lines_before: 0,
        }
    }

    /// Puts empty lines before the code, so that messages have the file's line numbers. The finder
    /// does so last, as it would take quadratic memory for all blocks of a page at once.
    pub(crate) fn with_the_users_lines(mut self) -> Self {
        if let Ok(Solution::Code(code)) = &mut self.solution {
            code.text.insert_str(0, &"\n".repeat(self.lines_before));
        }
        self.version = self.version.map(|line| line + self.lines_before);
        self
    }

    /// A number that only solutions with the same text share.
    pub fn fingerprint(&self, hasher: &impl BuildHasher) -> Option<u64> {
        let Ok(Solution::Code(code)) = &self.solution else { return None };
        if !self.companions.is_empty() {
            return None;
        }
        let text = code.text[self.lines_before..].trim_start_matches('\n');
        let version = self.version.map(|line| line.saturating_sub(code.text.len() - text.len()));
        let home = uses_its_folder(code, text).then_some(&code.home);
        Some(hasher.hash_one((code.language.name, text.trim_end(), &self.game, version, home)))
    }
}

/// Whether code may take in a file from beside it, so that the same text can mean another program.
fn uses_its_folder(code: &Code, text: &str) -> bool {
    const WORDS: [&str; 6] = ["import", "from", "include", "require", "mod", "open"];
    let words = |line| str::split(line, |c: char| !c.is_alphanumeric() && c != '_');
    let mut imports = text.lines().filter(|&line| words(line).any(|word| WORDS.contains(&word)));
    imports.any(|line| {
        let is_beside = |word: &str| {
            let files = ["", "py", "h", "hpp", code.language.extension()];
            !word.is_empty()
                && files
                    .iter()
                    .any(|extension| code.home.join(word).with_extension(extension).exists())
        };
        line.contains("./") || line.contains("include \"") || words(line).any(is_beside)
    })
}
