//! Tests that need more than the binary: a toolchain, a shell, or solvers with faults planted.

mod check;
#[cfg(target_os = "linux")]
mod hosts;
mod manual;
mod planted;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../../runner/tests/toolchains/tools.rs"]
mod tools;

use std::env;
use std::process::ExitCode;

use libtest_mimic::Arguments;

use crate::tools::trial;

fn main() -> ExitCode {
    if let Ok(fault) = env::var(planted::VARIABLE) {
        return wording_diff::main_with(&planted::roster(&fault));
    }
    let trials = [check::trials(), manual::trials(), planted::trials()].into_iter().flatten();
    #[cfg(target_os = "linux")]
    let trials = trials.chain(hosts::trials());
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
