//! What the command line and the fuzz targets are built from. No part of the promised interface.

mod panics;
mod roster;
mod solver;
mod source;
mod sweep;

pub use roster::BuiltIn;
pub use solver::{Solver, Standing};
pub use source::{Shard, Source};
pub use sweep::{Caught, Coverage, Event, Outcome, Record, Sweep};

pub use crate::shrinker::shrink;
