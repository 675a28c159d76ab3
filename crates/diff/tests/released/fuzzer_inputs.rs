//! The position that a stored fuzzer input stands for.

use std::sync::Arc;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use wording_engine::Case;
use wording_game::{Pieces, Wording};
use wording_harness::BuiltIn;
use wording_harness::internal::BuiltInGame;
use wording_model::Form;

use crate::pins::digest;
use crate::support::Folder;

/// Nothing; every byte alone, and twice after a word under `z`; long repeats; and noise.
fn inputs() -> impl Iterator<Item = Vec<u8>> {
    let alone = (0..=255).map(|byte| vec![byte]);
    let after_z = (0..=255).map(|byte| vec![25, byte, byte]);
    let repeats = (128..=255).step_by(3).map(|byte| [vec![1], vec![byte; 150]].concat());
    let noise = (1..=200).map(|n| Sha256::digest([n]).repeat(8)[..n.into()].to_vec());
    [Vec::new()].into_iter().chain(alone).chain(after_z).chain(repeats).chain(noise)
}

fn decoded<G: BuiltIn>() -> String {
    let game = Arc::new(BuiltInGame::<G>::default());
    let case = |bytes: Vec<u8>| {
        let position = G::decode(&bytes);
        assert_eq!(G::decode(&position.encode()), position);
        let alice_wins = position.alice_wins();
        Case::new(&game, position).write(Some(&alice_wins.into()), Form::Jsonl).unwrap()
    };
    inputs().map(case).collect()
}

#[test]
fn bytes_decode_to_the_same_positions() {
    assert_eq!(digest(decoded::<Wording>()), "e12784fc33059b00");
    assert_eq!(digest(decoded::<Pieces>()), "3e61e90190f47a2b");
}

#[test]
fn artifacts_are_known_by_name_and_folder() {
    const ROW: &str = "AAAAAABBBBBBBBBBBBBBBBBAAAAAAAA";
    let folder = Folder::new();
    let solve = |path: &str, flags: &str| -> Value {
        let ran =
            folder.write(path, [0x05, 0x88, 0xf7, 0x47]).run(&format!("solve {path} {flags}"));
        serde_json::from_str(&ran.exits(0).out).unwrap()
    };
    for name in ["crash-0a", "timeout-0a", "oom-0a", "minimized-from-0a"] {
        let lists = solve(&format!("wording/{name}"), "--json");
        assert_eq!((&lists["a"], &lists["b"]), (&json!(["fi"]), &json!(["fia", "h"])));
        assert_eq!(solve(&format!("pieces/{name}"), "--json")["colors"], ROW);
    }
    assert_eq!(solve("input", "--json --artifact --game pieces")["colors"], ROW);
}
