//! Makes a whole game of a Python file that states its rules, and hands it to the engine.
//!
//! Whatever the file defines runs in a long-lived Python process, and so do the searches in `python/`.
//! `judges` says who knows the true answer, `cases` which inputs are worth asking about, and `answers`
//! whether a solution's answer is right. Whatever is wrong with the file is a
//! [`Halt::Game`](wording_engine::Halt), never a solver's failure.
//!
//! It exists for `wording-diff --game`, and is no part of the promised interface.

#![forbid(unsafe_code)]

mod answers;
mod cache;
mod cases;
pub mod catalogue;
mod explain;
mod hunt;
mod judges;
mod module;
mod play;
mod position;
mod python;
mod read;
mod rulebook;
mod rules;
mod sweepable;
mod trial_run;

pub use cases::{HARD, PROFILES};
pub use judges::ReferenceFile;
pub use position::RulesCase;
pub use python::{Origin, RulesFile};
pub use rules::{Rules, SolveRole};
