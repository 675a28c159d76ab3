//! Tests that need more than the binary: a toolchain, a shell, or solvers with faults planted.
//!
//! A test whose tools are missing is ignored, with the reason beside its name. With
//! `REQUIRE_TOOLCHAINS=1` it runs anyway, and so fails.

mod check;
#[cfg(target_os = "linux")]
mod hosts;
mod manual;
mod planted;
#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    if let Ok(fault) = env::var(planted::VARIABLE) {
        return wording_diff::main_with(&planted::roster(&fault));
    }
    let trials = [check::trials(), manual::trials(), planted::trials()].into_iter().flatten();
    #[cfg(target_os = "linux")]
    let trials = trials.chain(hosts::trials());
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn trial(name: impl Into<String>, tools: &[&str], test: impl FnOnce() + Send + 'static) -> Trial {
    let trial = Trial::test(name, || {
        test();
        Ok(())
    });
    let path = env::var_os("PATH").unwrap_or_default();
    let missing =
        tools.iter().find(|tool| !env::split_paths(&path).any(|dir| dir.join(tool).is_file()));
    match missing.filter(|_| env::var("REQUIRE_TOOLCHAINS").as_deref() != Ok("1")) {
        Some(tool) => trial.with_kind(format!("needs {tool}")).with_ignored_flag(true),
        None => trial,
    }
}
