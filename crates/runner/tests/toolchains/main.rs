//! Tests that run real toolchains.

mod behaviour;
mod cases;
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
    let python = |&(name, test): &Test| trial(name.into(), "python", test);
    trials.extend(behaviour::TESTS.iter().map(python));
    trials.extend(containment::TESTS.iter().map(python).map(tools::needing_proc));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, language: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let known = LANGUAGES.iter().find(|(known, _)| *known == language);
    let (_, needs) = known.unwrap_or_else(|| panic!("no toolchain is known for {language}"));
    tools::trial(name, needs, test)
}
