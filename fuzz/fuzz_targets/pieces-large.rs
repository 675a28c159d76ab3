//! Solvers of Remove Colored Pieces against the oracle, on rows of any size.

#![no_main]

use wording_harness::{Encoding, Pieces};

wording_fuzz::target!(Pieces, Encoding::Scaled);
