//! Compares solvers with an oracle, then confirms and shrinks what they get wrong. It knows no game
//! and does no I/O.
//!
//! A case travels one way. A [`Source`] makes it, a game's [`Judge`]s judge it, and a [`Subject`] answers
//! it. A [`Sweep`] does that for many cases, and turns a subject's first failure into a
//! [`Counterexample`]. Every command and every fuzz target is a sweep, or several.
//!
//! A sweep needs a game to be [`Sweepable`], and the command line needs a whole [`GameModule`].
//! [`AnyGame`] and [`Case`] hide its types, so that games can be chosen at run time while a sweep's inner
//! loop is compiled for each.

#![forbid(unsafe_code)]

mod answer;
mod any;
mod batch;
mod case;
mod cases;
mod compare;
mod coverage;
mod dispute;
mod facts;
mod function;
mod game;
mod hardness;
mod investigate;
mod judge;
mod outcome;
mod panics;
mod source;
pub mod stages;
mod subject;
mod suite;
mod sweep;
mod sweepable;

pub use answer::{Answer, Question};
pub use case::{AnyGame, Case, Order, Subjects, Witness};
pub use cases::{Cases, Stage, StageKind};
pub use compare::fault;
pub use coverage::{Coverage, Region};
pub use dispute::{Dispute, Ledger, Testimony};
pub use facts::{AxisLimit, Facts, Glossary, Naming, Oracles, Space};
pub use function::{Function, LineCheck};
pub use game::GameModule;
pub use hardness::{Extremes, HuntLength, Measure};
pub use investigate::Counterexample;
pub use judge::{Agreement, Judge, JudgeKind, Judgement, Opinion, Oracle, Said};
pub use outcome::{Caught, Event, Outcome, Record};
pub use source::{Shard, Source};
pub use subject::{Label, Pace, Program, Solver, Standing, Subject};
pub use suite::Suite;
pub use sweep::{Extent, Sweep};
pub use sweepable::{Halt, Sweepable};
