//! Solvers of the Wording Game against the oracle, on positions of any size.

#![no_main]

use wording_harness::Wording;
use wording_harness::internal::Encoding;

wording_fuzz::target!(Wording, Encoding::Scaled);
