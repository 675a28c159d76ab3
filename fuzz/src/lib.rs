//! What ties the library's [`FuzzTarget`] to libFuzzer.

use std::{env, process};

use wording_harness::BuiltIn;
use wording_harness::internal::{BuiltInGame, Encoding, FuzzTarget};
use wording_text::{Notation, Readings, TextKind};

/// The target for the solver that `FUZZ_SOLVER` names, or else for every sound one.
pub fn on_trial<G: BuiltIn>(encoding: Encoding) -> FuzzTarget<G> {
    let name = env::var_os("FUZZ_SOLVER").filter(|name| !name.is_empty());
    let name = name.as_ref().map(|name| name.to_string_lossy());
    FuzzTarget::new(BuiltInGame::default(), encoding, name.as_deref()).unwrap_or_else(|message| {
        eprintln!("error: FUZZ_SOLVER {message}");
        process::exit(2)
    })
}

/// Asserts that a text has yielded something, and that each case in it survives being stored.
pub fn assert_reads_back(notations: &[&Notation], found: &Readings) {
    assert!(!found.is_empty());
    for input in found.iter().flatten().filter(|input| !input.tests.is_empty()) {
        let notation =
            notations.iter().find(|one| one.game == input.game).expect("it was read as one");
        let tests: Vec<_> = input.tests.iter().map(|test| (&test.values[..], None)).collect();
        let stored = notation.json(&tests);
        let [Ok(again)] = &notation.read(&stored, TextKind::Stored)[..] else { panic!("{stored}") };
        assert!(
            again
                .tests
                .iter()
                .map(|test| &test.values)
                .eq(input.tests.iter().map(|test| &test.values))
        );
    }
}

/// Defines the fuzz target of a game and an encoding.
#[macro_export]
macro_rules! target {
    ($game:ty, $encoding:expr) => {
        static TARGET: std::sync::LazyLock<wording_harness::internal::FuzzTarget<$game>> =
            std::sync::LazyLock::new(|| $crate::on_trial($encoding));

        /// All of a fuzzer's bytes. `cargo fuzz fmt` shows the position that they stand for.
        struct Input<'a>(&'a [u8]);

        impl<'a> arbitrary::Arbitrary<'a> for Input<'a> {
            fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                bytes.bytes(bytes.len()).map(Self)
            }
        }

        impl std::fmt::Debug for Input<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $encoding.decode::<$game>(self.0).fmt(f)
            }
        }

        libfuzzer_sys::fuzz_target!(init: std::sync::LazyLock::force(&TARGET), |input: Input<'_>| {
            if let Err(finding) = TARGET.check(input.0) {
                panic!("{finding}");
            }
        });
    };
}
