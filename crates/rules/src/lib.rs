//! Makes a whole game of a Python file that states its rules, and hands it to the engine.
//!
//! Whatever the file defines runs in a long-lived Python process, and so does the oracle, which is
//! `python/negamax.py`. Inputs are made, enumerated and shrunk here, from the file's `INPUT` alone.
//! Whatever is wrong with the file is a [`Halt::Game`](wording_engine::Halt), never a solver's failure.
//!
//! It exists for `wording-diff --game FILE.py`, and is no part of the promised interface.

#![forbid(unsafe_code)]

mod aim;
mod cache;
mod contest;
mod domain;
mod draw;
mod explain;
mod input;
mod minimax;
mod module;
mod profiles;
mod python;
mod reach;
mod read;
mod rulebook;
mod rules;
mod sample;
mod shapes;
mod shrink;
mod solve;

pub use input::Input;
pub use python::RulesFile;
pub use read::{Unreadable, Written, read};
pub use rules::{PROFILES, Rules, SolveRole};
