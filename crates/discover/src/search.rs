//! What is looked for, and how.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wording_model::Problem;

use crate::published::{Published, names_of};
use crate::source::evidence::Evidence;
use crate::source::inspection::Other;
use crate::source::language::{Language, Languages};
use crate::source::listing::Names;

/// What is looked for in every file.
pub struct Search {
    /// The languages that can be run.
    pub languages: Languages,
    /// The language of code whose file, fence or row does not say.
    pub language: Option<&'static Language>,
    /// The key that holds the code in a row of a dataset.
    pub field: Option<String>,
    /// The function to judge, as `name` or `Class.name`.
    pub entry: Option<String>,
    /// Whether every version in a file is judged, and not only the last.
    pub all_versions: bool,
    /// The words of a command that runs each file as it is.
    pub command: Option<Vec<String>>,
    /// Gives a file's text, or why it cannot be read.
    pub read: fn(&Path) -> Result<String, String>,
    /// Whether a text only quotes solutions, as a report does.
    pub is_report: fn(&str) -> bool,
    /// Once this is set, nothing more is read.
    pub interrupt: Arc<AtomicBool>,
    pub(crate) problems: Vec<Problem>,
    /// What else code may solve, if the user chose no game.
    pub(crate) published: Published,
    /// The names of the functions of all of them.
    pub(crate) names: Names,
}

impl Search {
    /// A search for solutions of some problems by any sign, and of `published` ones by their names.
    pub fn new(languages: Languages, problems: Vec<Problem>, published: Vec<Problem>) -> Self {
        Self {
            languages,
            language: None,
            field: None,
            entry: None,
            all_versions: false,
            command: None,
            read: |path| std::fs::read_to_string(path).map_err(|error| error.to_string()),
            is_report: |_| false,
            interrupt: Arc::default(),
            names: names_of(problems.iter().chain(&published)),
            problems,
            published: Published::of(published),
        }
    }

    /// Whether the user chose no game, so that much of what turns up is for other problems.
    pub(crate) fn is_for_any_game(&self) -> bool {
        !self.published.is_empty()
    }

    /// What it takes for code to be judged, where the user did not name its file. A lone problem is the
    /// user's choice, and vouches for whatever fits it.
    pub(crate) fn least_evidence(&self) -> Evidence {
        if self.problems.len() == 1 { Evidence::Signature } else { Evidence::Likely }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    /// Whether a definition that cannot be judged may well belong to another problem.
    pub(crate) fn is_namesake(&self, name: &str, other: Other) -> bool {
        let own = self.problems.iter().find(|problem| names_of([*problem]).contains(name));
        let may_be = match other {
            Other::Misfit => own.is_none_or(|problem| problem.clues.is_name_shared),
            Other::Nested => own.is_none(),
            _ => false,
        };
        self.is_for_any_game() && may_be
    }
}
