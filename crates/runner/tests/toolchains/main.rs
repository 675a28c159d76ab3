//! Tests that run real toolchains.

mod behaviour;
mod cases;
#[cfg(target_os = "linux")]
mod containment;
mod fixtures;
mod scratch;
mod tools;

use libtest_mimic::{Arguments, Trial};

use crate::tools::LANGUAGES;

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
    let known = LANGUAGES.iter().find(|(known, _)| *known == language);
    let (_, needs) = known.unwrap_or_else(|| panic!("no toolchain is known for {language}"));
    tools::trial(name, needs, test)
}
