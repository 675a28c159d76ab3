//! What ties the library's [`FuzzTarget`] to libFuzzer.

use std::{env, process};

use wording_harness::{BuiltIn, BuiltInGame, Encoding, FuzzTarget};

/// The target for the solver that `FUZZ_SOLVER` names, or else for every sound one.
pub fn on_trial<G: BuiltIn>(encoding: Encoding) -> FuzzTarget<G> {
    let name = env::var_os("FUZZ_SOLVER").filter(|name| !name.is_empty());
    let name = name.as_ref().map(|name| name.to_string_lossy());
    FuzzTarget::new(BuiltInGame::default(), encoding, name.as_deref()).unwrap_or_else(|message| {
        eprintln!("error: FUZZ_SOLVER {message}");
        process::exit(2)
    })
}

/// Defines the fuzz target of a game and an encoding.
#[macro_export]
macro_rules! target {
    ($game:ty, $encoding:expr) => {
        static TARGET: std::sync::LazyLock<wording_harness::FuzzTarget<$game>> =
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
