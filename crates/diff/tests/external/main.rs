//! Tests that need more than the binary: a toolchain, a shell, or solvers with faults planted.

mod accounting;
mod catalogue;
mod check;
mod collections;
mod contests;
mod defaults;
mod finding;
#[cfg(target_os = "linux")]
mod hosts;
mod hunt;
mod judges;
mod limits;
mod manual;
mod package;
mod planted;
mod play;
mod reading;
mod rules;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../../languages/tests/toolchains/tools.rs"]
mod tools;

use std::env;
use std::process::ExitCode;

use libtest_mimic::Arguments;

use crate::tools::trial;

/// The trials of some functions of a module, which need Python and a shell.
#[macro_export]
macro_rules! in_python {
    ($module:ident: $($test:ident),* $(,)?) => {
        [$($crate::trial(stringify!($module::$test).replace(' ', ""), &["python3", "bash"], $test)),*]
    };
}

fn main() -> ExitCode {
    if let Ok(fault) = env::var(planted::VARIABLE) {
        return wording_diff::main_with(&planted::roster(&fault));
    }
    let trials = [
        accounting::trials,
        catalogue::trials,
        check::trials,
        collections::trials,
        contests::trials,
        defaults::trials,
        finding::trials,
        hunt::trials,
        judges::trials,
        limits::trials,
        package::trials,
        play::trials,
        manual::trials,
        planted::trials,
        reading::trials,
        rules::trials,
    ];
    let trials = trials.into_iter().flat_map(|trials| trials());
    #[cfg(target_os = "linux")]
    let trials = trials.chain(hosts::trials());
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
