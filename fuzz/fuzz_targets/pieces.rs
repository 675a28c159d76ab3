//! Solvers of Remove Colored Pieces against the oracle, on rows that the bytes spell out.

#![no_main]

use wording_harness::Pieces;
use wording_harness::internal::Encoding;

wording_fuzz::target!(Pieces, Encoding::Spelled);
