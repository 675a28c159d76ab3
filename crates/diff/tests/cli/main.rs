//! The command line, through the real binary.

mod corpus;
mod export;
mod reports;
mod solve;
#[path = "../support/mod.rs"]
mod support;
mod sweep;
mod test_sets;
