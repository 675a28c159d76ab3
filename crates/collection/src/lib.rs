//! Finds the code in the files that solutions are published and graded in: [`markdown`] pages, a
//! [`notebook`], and the [`rows`] of JSON Lines. Which of it is a solution is for the caller to say.
//! Each also tells what is left besides, so that the caller can account for the whole file.
//!
//! ```
//! let blocks = wording_collection::markdown("# Notes\n\n```Python3 []\nprint(1)\n```\n");
//! assert_eq!((blocks[0].line, blocks[0].label.as_deref()), (3, Some("Python3")));
//! assert_eq!(blocks[0].text, "print(1)\n");
//! ```

#![forbid(unsafe_code)]

/// A pattern that is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod error;
mod lines;
mod markdown;
mod markup;
mod notebook;
mod prompt;
mod rows;
mod snippet;

pub use error::Error;
pub use markdown::markdown;
pub use markup::without_html;
pub use notebook::{IdleCell, Notebook, notebook};
pub use rows::{Answer, Row, rows};
pub use snippet::{Snippet, outside};
