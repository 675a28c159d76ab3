//! Solvers of Remove Colored Pieces against the oracle, on rows that the bytes spell out.

#![no_main]

use wording_harness::{Encoding, Pieces};

wording_fuzz::target!(Pieces, Encoding::Spelled);
