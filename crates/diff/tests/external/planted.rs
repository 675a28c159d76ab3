//! Can the harness fail? This test binary doubles as the program with a fault planted in it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use libtest_mimic::Trial;
use serde_json::json;
use wording_diff::Roster;
use wording_engine::{Function, LineCheck, Standing};
use wording_game::Move;
use wording_harness::internal::BuiltInGame;
use wording_harness::{BuiltIn, Pieces, Wording};
use wording_oracle::Ruling;

use crate::support::{Folder, Ran};
use crate::trial;

pub const VARIABLE: &str = "PLANTED_FAULT";

pub fn roster(fault: &str) -> Roster {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let (mut wording, mut pieces) =
        (BuiltInGame::<Wording>::default(), BuiltInGame::<Pieces>::default());
    wording.solvers.truncate(2);
    pieces.solvers.truncate(2);
    match fault {
        "wrong" => plant(&mut wording, |p| p.core() && p.b().len() < 3, None),
        "example" => plant(&mut wording, |p| p.core() || &p.a()[0] == "avokado", None),
        "panic" => plant(&mut pieces, |row| [row.core(); 40][row.size()], None),
        "escape" => pieces.solvers[1].label.standing = Standing::KnownBad,
        "leftover" => {
            let once = |row: &Pieces| row.size() == 9 && !HAS_FAILED.swap(true, Ordering::Relaxed);
            plant(&mut pieces, move |row| row.core() != once(row), None);
        }
        "narrow-lines" => {
            plant(&mut wording, Wording::core, Some(narrow_wording_line));
            plant(&mut pieces, Pieces::core, Some(narrow_pieces_line));
        }
        "oracle" => {
            wording.ruling = |p| flipped_if(p.b().len() == 3, p.ruling());
            pieces.ruling = |row| flipped_if(row.size() == 30, row.ruling());
        }
        _ => unreachable!(),
    }
    Roster { wording: Arc::new(wording), pieces: Arc::new(pieces) }
}

/// Replaces `core`.
fn plant<G: BuiltIn>(
    game: &mut BuiltInGame<G>,
    solve: impl Fn(&G) -> bool + Send + Sync + 'static,
    line: Option<LineCheck<G>>,
) {
    game.solvers[0].subject = Box::new(Function { solve, line });
}

fn narrow_wording_line(position: &Wording) -> Result<(), String> {
    let narrow = |played: Move| Move { index: played.index as u16 as usize, ..played };
    let line = wording_core::wording::line(position).map(narrow);
    wording_oracle::wording::verify(position, line).map_err(|error| error.to_string())
}

fn narrow_pieces_line(row: &Pieces) -> Result<(), String> {
    let line = wording_core::pieces::line(row).map(|index| index as u16 as usize);
    wording_oracle::pieces::verify(row, line).map_err(|error| error.to_string())
}

fn flipped_if(flip: bool, mut ruling: Ruling) -> Ruling {
    ruling.alice_wins ^= flip;
    ruling
}

fn run(folder: &Folder, fault: &str, args: &str) -> Ran {
    let mut command = folder.program(std::env::current_exe().unwrap());
    Ran::from(command.env(VARIABLE, fault).args(args.split(' ')))
}

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 6] = [
        ("a_fault_fails_the_run_with_a_shrunk_case", a_fault_fails_the_run_with_a_shrunk_case),
        ("an_escape_fails_a_full_sweep", an_escape_fails_a_full_sweep),
        ("lines_are_verified_at_full_size", lines_are_verified_at_full_size),
        ("what_does_not_recur_is_unstable", what_does_not_recur_is_unstable),
        ("a_faulty_oracle_is_the_suspect", a_faulty_oracle_is_the_suspect),
        ("solve_takes_the_truth_from_the_oracle", solve_takes_the_truth_from_the_oracle),
    ];
    tests.map(|(name, test)| trial(format!("planted::{name}"), &["bash"], test)).into()
}

fn a_fault_fails_the_run_with_a_shrunk_case() {
    let wording = |a, b, truth| json!({"game": "wording", "a": [a], "b": b, "alice_wins": truth});
    let forty = json!({"game": "pieces", "colors": "A".repeat(40), "alice_wins": true});
    for (fault, row, verdict, shrunk) in [
        ("wrong", 0, "wrong-answer", wording("a", vec!["c", "d", "e"], true)),
        ("example", 0, "wrong-answer", wording("avokado", vec!["b"], false)),
        ("panic", 2, "crash", forty),
    ] {
        let folder = Folder::new();
        let ran = run(&folder, fault, "--seed 1 --cases 3000 --save found --json").exits(1);
        assert_eq!(ran.column("verdict")[row], verdict);
        assert_eq!(ran.column("counterexample")[row], shrunk);
        assert_eq!(ran.err, "");
        run(&folder, fault, "replay found").exits(1).says(verdict);
        folder.run("replay found").exits(0);
    }
}

fn an_escape_fails_a_full_sweep() {
    let folder = Folder::new();
    run(&folder, "escape", "--game pieces").exits(1).says("window (pieces): escaped");
    run(&folder, "escape", "--game pieces --cases 999").exits(0).says("not caught: window");
}

fn lines_are_verified_at_full_size() {
    let args = "--seed 1 --profile max --cases 12 --solver core --json";
    let ran = run(&Folder::new(), "narrow-lines", args).exits(1).says("in its line");
    assert_eq!(ran.column("verdict"), json!(["wrong-answer", "wrong-answer"]));
}

fn what_does_not_recur_is_unstable() {
    let folder = Folder::new();
    let args = "--game pieces --seed 1 --cases 3000 --threads 1 --json";
    let ran = run(&folder, "leftover", args).exits(1);
    assert_eq!(ran.column("verdict"), json!(["unstable", "pass"]));
    let mut again = folder.program("bash");
    again.args(["-c", ran.column("reproduce")[0].as_str().unwrap()]).env(VARIABLE, "leftover");
    Ran::from(&mut again).exits(1).says("unstable");
}

fn a_faulty_oracle_is_the_suspect() {
    let folder = Folder::new();
    for game in ["wording", "pieces"] {
        let args = format!("--game {game} --seed 1 --cases 20000 --save found --json");
        let ran = run(&folder, "oracle", &args).exits(2).says("the oracle is the suspect");
        assert_eq!(ran.column("verdict"), json!(["error", "error"]));
    }
    folder.write("case", "[a] [c, d, e] true");
    for args in ["replay case --save found", "solve case", "gen --from case --out found"] {
        run(&folder, "oracle", args).exits(2).says("the oracle is the suspect");
    }
    assert_eq!(folder.list("found"), [""; 0]);
}

fn solve_takes_the_truth_from_the_oracle() {
    let folder = Folder::new();
    let ran = run(folder.write("case", "[a] [c, d, e]"), "wrong", "solve case --solver core");
    assert_eq!(ran.exits(0).says("core says false, but the truth is true").out, "true\n");
}
