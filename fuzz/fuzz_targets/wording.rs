//! Solvers of the Wording Game against the oracle, on positions that the bytes spell out.

#![no_main]

use wording_harness::{Encoding, Wording};

wording_fuzz::target!(Wording, Encoding::Spelled);
