//! Compares solvers with an oracle, then confirms and shrinks what they get wrong. It knows no game
//! and does no I/O.
//!
//! A case travels one way. A [`Source`] makes it, a [`Referee`] has its [`Judge`]s judge it, and a
//! [`Subject`] answers it. A [`Sweep`] does that for many cases, and turns a subject's first failure
//! into a [`Counterexample`]. Every command and every fuzz target is a sweep, or several.
//!
//! A [`GameModule`] is a referee with all else that the command line asks of a game. [`AnyGame`] and
//! [`Case`] hide its types, so that games can be chosen at run time while a sweep's inner loop is
//! compiled for each.
//!
//! To test a Rust function, use `wording-harness`. What that crate re-exports from here is promised;
//! the rest may change in any release.

#![forbid(unsafe_code)]

mod answer;
mod any;
mod batch;
mod case;
mod cases;
mod compare;
mod coverage;
mod dispute;
pub mod explanation;
mod facts;
mod function;
mod game;
mod investigate;
mod judge;
mod outcome;
mod panics;
mod referee;
mod shrinker;
mod source;
pub mod stages;
mod subject;
mod suite;
mod sweep;

pub use answer::{Answer, Question};
pub use any::{AnyGame, Order, Subjects, Witness};
pub use case::{AnyCase, Case};
pub use cases::{Caps, Cases, Stage};
pub use compare::fault;
pub use coverage::{Coverage, Region};
pub use dispute::{Dispute, Ledger, Testimony};
pub use facts::{AxisLimit, Facts};
pub use function::{Function, LineCheck};
pub use game::{Game, GameModule};
pub use investigate::Counterexample;
pub use judge::{Agreement, Authority, Judge, Judgement, Opinion, Oracle, Said};
pub use outcome::{Caught, Event, Outcome, Record};
pub use referee::{Halt, Referee};
pub use shrinker::{Pass, Shrinker, Spent, shrink};
pub use source::{Shard, Source};
pub use subject::{Label, Pace, Program, Solver, Standing, Subject};
pub use suite::Suite;
pub use sweep::{Extent, Sweep};
