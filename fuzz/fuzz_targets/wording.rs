//! Solvers of the Wording Game against the oracle, on positions that the bytes spell out.

#![no_main]

use wording_harness::Wording;
use wording_harness::internal::Encoding;

wording_fuzz::target!(Wording, Encoding::Spelled);
