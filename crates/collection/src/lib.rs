//! Finds the code in the files that solutions are published and graded in: [`markdown`] pages, a
//! [`notebook`], and the [`rows`] of JSON Lines. Which of it is a solution is for the caller to say.
//!
//! ```
//! let blocks = wording_collection::markdown("# Notes\n\n```Python3 []\nprint(1)\n```\n");
//! assert_eq!((blocks[0].line, blocks[0].label.as_deref()), (3, Some("Python3")));
//! assert_eq!(blocks[0].text, "print(1)\n");
//! ```

#![forbid(unsafe_code)]

mod error;
mod lines;
mod markdown;
mod notebook;
mod rows;
mod snippet;

pub use error::Error;
pub use markdown::markdown;
pub use notebook::notebook;
pub use rows::rows;
pub use snippet::Snippet;
