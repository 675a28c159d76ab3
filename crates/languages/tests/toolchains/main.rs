//! Tests that run real toolchains.

mod behaviour;
mod cases;
mod containment;
mod fixtures;
mod reading;
mod sanitizers;
mod scratch;
mod timing;
mod tools;
mod types;
mod whole;

use libtest_mimic::{Arguments, Trial};

use crate::tools::LANGUAGES;

/// A test and its name.
type Test = (&'static str, fn());

fn main() {
    let mut trials = fixtures::trials();
    trials.extend(types::trials());
    trials.extend(whole::trials());
    // Python stands in for all the languages, wherever it can.
    let python = |&(name, test): &Test| trial(name.into(), "python", test);
    trials.extend(behaviour::TESTS.iter().chain(whole::TESTS).map(python));
    let watching = containment::TESTS.iter().chain(timing::TESTS);
    trials.extend(watching.map(python).map(tools::needing_proc));
    trials.extend(sanitizers::TESTS.iter().map(|&(name, test)| trial(name.into(), "c", test)));
    trials.extend(reading::TESTS.iter().map(|&(name, test)| tools::trial(name, &[], test)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, language: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let known = LANGUAGES.iter().find(|(known, _)| *known == language);
    let (_, needs) = known.unwrap_or_else(|| panic!("no toolchain is known for {language}"));
    tools::trial(name, needs, test)
}
