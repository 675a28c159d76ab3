//! From paths to located solutions, and to the reason why anything else that looks like one is not. It
//! runs nothing.
//!
//! A [`Finder`] walks folders. `containers` cuts each file into pieces of code: the blocks of a page,
//! the cells of a notebook, the rows of a dataset. `source` reads a piece well enough to tell its
//! functions and which problem they are for. A `scan` of a file accounts for every definition of a
//! game's function, as a [`Submission`] or as [`NotJudged`].
//!
//! It knows a language only as a [`Language`], and `wording-languages` has those.

#![forbid(unsafe_code)]

/// A pattern that is compiled on first use.
#[macro_export]
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod containers;
mod finder;
mod package;
mod passed_over;
mod piece;
mod published;
mod scan;
mod search;
mod source;
mod submission;

pub use finder::Finder;
pub use package::{expected_of, is_package};
pub use passed_over::{NotJudged, PassedOver};
pub use search::Search;
pub use source::clues::{WRITES_A_FILE, problem_of, scripts, writes_a_file};
pub use source::declared::{Declaration, Declared, innermost};
pub use source::entry::{Choice, NoSolution, choose, language_of_text, versions};
pub use source::fit::Fit;
pub use source::generics::{Generic, split_at_commas};
pub use source::language::{Language, Languages};
pub use source::listing::{Definition, Enclosure, Grammar, Listing};
pub use source::scaffolding::strip_scaffolding;
pub use submission::{Code, Solution, Submission};
