//! Other people's programs: build, drive, contain.
//!
//! A solution file is taken as it was published. Its entry point is found from its text, it is
//! built in a temporary folder beside a small *driver* in the same language, and one long-lived
//! process then answers case after case. This crate does not know the right answers.
//!
//! ```no_run
//! use wording_game::Pieces;
//! use wording_runner::{Program, Request, Subject};
//!
//! let mut program = Program::build(&Request::new(Subject::File("solution.py".into())))?;
//! let run = program.run(&[Pieces::new("AAABABB")?.into()])?;
//! assert_eq!(run.answers, [true]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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

mod contest;
mod entry;
mod error;
mod language;
mod process;
mod program;
mod request;
mod run;
mod session;
mod source;
mod workspace;

#[doc(hidden)]
pub use error::Error;
#[doc(hidden)]
pub use program::Program;
#[doc(hidden)]
pub use request::{Containment, Request, Subject};
#[doc(hidden)]
pub use run::{Fault, FaultKind, Run};
