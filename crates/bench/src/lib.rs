//! What the benchmarks measure against, and how.

pub mod peer;
pub mod ratio;
pub mod round_trip;
pub mod rows;
