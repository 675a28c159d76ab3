//! Compares solvers with an oracle, then confirms and shrinks what they get wrong. It knows no game
//! and does no I/O.
//!
//! A case travels one way. A [`Source`] makes it, a [`Referee`] judges it and a [`Subject`] answers
//! it. A [`Sweep`] does that for many cases, and turns a subject's first failure into a
//! [`Counterexample`]. Every command and every fuzz target is a sweep, or several.
//!
//! A [`GameModule`] is a referee with all else that the command line asks of a game. [`AnyGame`] and
//! [`Case`] hide its types, so that games can be chosen at run time while a sweep's inner loop is
//! compiled for each.
//!
//! To test a Rust function, use `wording-harness`. What that crate re-exports from here is promised;
//! the rest may change in any release.

#![forbid(unsafe_code)]

mod any;
mod cases;
mod compare;
pub mod explanation;
mod facts;
mod function;
mod investigate;
mod module;
mod panics;
mod referee;
mod shrinker;
mod source;
pub mod stages;
mod subject;
mod suite;
mod sweep;
mod tally;

pub use any::{AnyCase, AnyGame, Case, Order, Subjects, case};
pub use cases::{Caps, Cases, Stage};
pub use facts::Facts;
pub use function::{Function, LineCheck};
pub use investigate::Counterexample;
pub use module::{GameModule, Generator};
pub use referee::{Halt, Judgement, Referee};
pub use shrinker::{Pass, Shrinker, Spent, shrink};
pub use source::{Shard, Source};
pub use subject::{Label, Solver, Standing, Subject};
pub use sweep::{Caught, Event, Extent, Outcome, Record, Sweep};
pub use tally::Coverage;
