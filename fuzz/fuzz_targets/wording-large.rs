//! Solvers of the Wording Game against the oracle, on positions of any size.

#![no_main]

use wording_harness::{Encoding, Wording};

wording_fuzz::target!(Wording, Encoding::Scaled);
