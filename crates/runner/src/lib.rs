//! Other people's programs: build, drive, contain.
//!
//! A solution is taken as it was published. Its entry point is found from its text and a problem's
//! signature, it is built in a temporary folder beside a small *driver* in the same language, and
//! one long-lived process then answers case after case. This crate knows no game.
//!
//! It exists for `wording-diff check`, and is no part of the promised interface.
//!
//! **This is no sandbox.** A solution runs with the caller's rights; the limits stop accidents.
//!
//! On Linux the calling process becomes a child subreaper, so that nothing a solution starts can
//! slip away. Whenever a solution is stopped, every other child of the caller that is outside the
//! caller's session is taken for such a stray, and killed.

/// A pattern that is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod candidates;
mod clues;
mod containment;
mod entry;
mod error;
mod evidence;
#[cfg(unix)]
mod hangup;
mod inspection;
mod instance;
mod language;
mod listing;
mod namesakes;
mod prepare;
mod process;
mod program;
mod request;
mod roles;
mod scaffolding;
mod service;
mod tools;
mod workspace;

pub use clues::WRITES_A_FILE;
pub use containment::Containment;
pub use entry::{language_of_text, versions};
pub use error::Error;
pub use evidence::Evidence;
#[cfg(unix)]
pub use hangup::hangup_is_ignored;
pub use inspection::{Inspection, Other, Sighting, inspect, language_at};
pub use language::Language;
pub use listing::{Head, Names};
pub use program::{Program, Replies};
pub use request::{Code, Request, Solution};
pub use service::Service;
