//! Solvers of Remove Colored Pieces against the oracle, on rows of any size.

#![no_main]

use wording_harness::Pieces;
use wording_harness::internal::Encoding;

wording_fuzz::target!(Pieces, Encoding::Scaled);
