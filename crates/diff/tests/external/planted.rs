//! Can the harness fail? This test binary doubles as the program with a fault planted in it.

use libtest_mimic::Trial;
use serde_json::json;
use wording_diff::Roster;
use wording_harness::engine::Standing;
use wording_harness::{Game, Pieces, Wording};

use crate::support::{Folder, Ran};
use crate::trial;

pub const VARIABLE: &str = "PLANTED_FAULT";

pub fn roster(fault: &str) -> Roster {
    let mut roster = Roster::default();
    roster.wording.truncate(2);
    roster.pieces.truncate(2);
    match fault {
        "wrong" => roster.wording[0].solve = &|p: &Wording| p.alice_wins() && p.b().len() < 3,
        "panic" => {
            roster.pieces[1].solve = &|row: &Pieces| [row.alice_wins(); 40][row.colors().len()]
        }
        "example" => {
            roster.wording[0].solve = &|p: &Wording| p.alice_wins() || &p.a()[0] == "avokado"
        }
        "escape" => roster.pieces[1].standing = Standing::KnownBad,
        _ => unreachable!(),
    }
    roster
}

fn run(folder: &Folder, fault: &str, args: &str) -> Ran {
    Ran::from(
        folder.program(std::env::current_exe().unwrap()).env(VARIABLE, fault).args(args.split(' ')),
    )
}

pub fn trials() -> Vec<Trial> {
    let faults = [
        (
            "wrong",
            0,
            "wrong-answer",
            json!({"game": "wording", "a": ["a"], "b": ["c", "d", "e"], "alice_wins": true}),
        ),
        (
            "example",
            0,
            "wrong-answer",
            json!({"game": "wording", "a": ["avokado"], "b": ["b"], "alice_wins": false}),
        ),
        (
            "panic",
            3,
            "crash",
            json!({"game": "pieces", "colors": "A".repeat(40), "alice_wins": true}),
        ),
    ];
    let faults = faults.map(|(fault, row, verdict, shrunk)| {
        trial(
            format!("planted::{fault}_fails_the_run_with_a_shrunk_replayable_case"),
            &[],
            move || {
                let folder = Folder::new();
                let ran = run(&folder, fault, "--seed 1 --cases 3000 --save found --json").exits(1);
                assert_eq!(
                    (&ran.column("verdict")[row], &ran.column("counterexample")[row]),
                    (&json!(verdict), &shrunk)
                );
                assert_eq!(ran.err, "");
                run(&folder, fault, "replay found").exits(1).says(verdict);
                folder.run("replay found").exits(0);
            },
        )
    });
    let escape = trial("planted::an_escape_fails_a_full_sweep", &[], || {
        let folder = Folder::new();
        run(&folder, "escape", "--game pieces").exits(1).says("window (pieces): escaped");
        run(&folder, "escape", "--game pieces --cases 999").exits(0).says("not caught: window");
    });
    faults.into_iter().chain([escape]).collect()
}
