//! The [`Signature`] of a solver, the [`Value`]s that it takes and returns, the [`Failure`] that it
//! may end with, and the [`Dice`] that its cases are drawn with.
//!
//! The engine, the runner and the games all speak in these terms, so none of them needs another's.

#![forbid(unsafe_code)]

mod caps;
mod conversation;
mod dice;
pub mod explanation;
mod failure;
mod layout;
mod letters;
mod problem;
mod refusal;
mod shrinker;
mod value;

pub use caps::Caps;
pub use conversation::{Cue, Partner, Speaker, Utterance};
pub use dice::Dice;
pub use failure::{Cause, Failure, Verdict};
pub use layout::{Field, Layout, Length, Shape};
pub use letters::Letters;
pub use problem::{Clues, Constants, Parameter, Problem, Signature};
pub use refusal::{Refusal, RefusalKind};
pub use shrinker::{Pass, Shrinker, Spent, shrink};
pub use value::{Form, Type, Value, Width};
