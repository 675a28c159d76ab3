//! Solvers of Remove Colored Pieces against the oracle.

#![no_main]

use std::sync::LazyLock;

use wording_fuzz::{Input, assert_right, on_trial};
use wording_harness::{Pieces, engine::Solver};

static SOLVERS: LazyLock<Vec<Solver<'static, Pieces>>> = LazyLock::new(on_trial);

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&SOLVERS), |input: Input<Pieces>| {
    assert_right(&SOLVERS, &input.0);
});
