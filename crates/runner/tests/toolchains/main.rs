//! Tests that run real toolchains.
//!
//! A test whose toolchain is missing is ignored, with the reason beside its name. With
//! `REQUIRE_TOOLCHAINS=1` it runs anyway, and so fails.

mod behaviour;
mod cases;
#[cfg(target_os = "linux")]
mod containment;
mod fixtures;
mod scratch;

use std::env;

use libtest_mimic::{Arguments, Trial};

/// A test of something that Python stands in for.
type Test = (&'static str, fn());

fn main() {
    let mut trials = fixtures::trials();
    let tests = behaviour::TESTS.iter();
    #[cfg(target_os = "linux")]
    let tests = tests.chain(containment::TESTS);
    trials.extend(tests.map(|&(name, test)| trial(name.into(), "python", test)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, language: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let tools: &[&str] = match language {
        "c" => &["cc"],
        "cpp" => &["c++"],
        "go" => &["go"],
        "java" => &["javac", "java"],
        "javascript" => &["node"],
        "python" => &["python3"],
        "rust" => &["rustc"],
        "typescript" => &["tsc", "node"],
        _ => panic!("no toolchain is known for {language}"),
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let installed = |tool| env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    let required = env::var_os("REQUIRE_TOOLCHAINS").is_some_and(|value| value == "1");
    let trial = Trial::test(name, || {
        test();
        Ok(())
    });
    match tools.iter().find(|&&tool| !installed(tool)) {
        Some(tool) if !required => trial.with_kind(format!("needs {tool}")).with_ignored_flag(true),
        _ => trial,
    }
}
