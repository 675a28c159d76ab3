//! The hunt for hard cases.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

const ROW: &str = "INPUT = {'row': array(integer(0, 9), 1, 12)}\ndef solve(row): return sum(row)\n";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(hunt:
        the_length_of_a_perfect_game_is_measured,
        a_target_is_climbed,
        a_setters_cases_are_run_and_have_to_be_valid,
        a_seed_decides_a_hunt,
    ));
    trials.push(trial("hunt::stored_cases_catch_early_draws", &["c++", "python3"], || {
        let ran = samples()
            .run("check draw_after_2n.cpp draw_after_100.cpp seventy_turns.cpp --seed 1 --json")
            .exits(1);
        assert_eq!(ran.column("verdict"), json!(["wrong-answer", "wrong-answer", "wrong-answer"]));
    }));
    trials.push(trial("hunt::a_fresh_hunt_finds_a_great_deficit", &["javac", "python3"], || {
        let folder = samples();
        folder.write("rules.py", folder.run("games stone-game-iii").out);
        let hunt = "--game rules.py --profile hard --counts 0,6000 --seed 1";
        folder.run(&format!("check small_infinity.java {hunt}")).exits(1).says("wrong-answer");
    }));
    trials
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/hunt"))
}

fn the_length_of_a_perfect_game_is_measured() {
    let folder = samples();
    for (game, function, input, moves) in [
        ("cat-and-mouse", "catMouseGame", "draw_after_2n", 36),
        ("cat-and-mouse", "catMouseGame", "draw_after_100", 111),
        ("cat-and-mouse-ii", "canMouseWin", "seventy_turns", 73),
    ] {
        let rules = folder.run(&format!("games {game}")).out;
        let solve = &rules[rules.find("def solve").unwrap()..];
        folder.write("right.py", solve.replace("def solve", &format!("def {function}")));
        let ran = folder.run(&format!("check right.py --input fails-on/{input}.json --json"));
        assert_eq!(ran.exits(0).column("extremes")[0]["longest_game"], moves);
    }
}

fn a_target_is_climbed() {
    let folder = Folder::new();
    let target = "def target(row): return {'like_pi': sum(a == b for a, b in zip(row, [3, 1, 4, 1, 5, 9, 2]))}\n";
    folder.write("rules.py", format!("{ROW}{target}"));
    folder.write("right.py", "def total(row): return sum(row)\n");
    let ran =
        folder.run("check right.py --game rules.py --profile hard --counts 0,8000 --seed 1 --json");
    assert_eq!(ran.exits(0).column("extremes")[0], json!({"like_pi": 7}));
}

fn a_setters_cases_are_run_and_have_to_be_valid() {
    let folder = Folder::new();
    let generating = |row: &str| format!("{ROW}def generate(random): return {{'row': {row}}}\n");
    folder.write("wrong.py", "def total(row): return sum(row) + (row[:6] == [2, 7, 1, 8, 2, 8])\n");
    folder.write("rules.py", generating("[2, 7, 1, 8, 2, 8, random.randint(0, 9)]"));
    let ran = folder.run("check wrong.py --game rules.py --cases 200 --json").exits(1);
    assert_eq!(ran.column("counterexample")[0]["input"]["row"], json!([2, 7, 1, 8, 2, 8]));
    folder.write("rules.py", generating("[10]"));
    let ran = folder.run("check wrong.py --game rules.py --cases 200").exits(2);
    ran.says("`generate` made an invalid input");
}

fn a_seed_decides_a_hunt() {
    let hunt = || {
        Folder::new()
            .run("gen --game game-of-nim --profile hard --max-words 3 --count 4 --seed 3")
            .exits(0)
            .out
    };
    let first = hunt();
    assert_eq!(first.lines().count(), 4);
    assert_eq!(first, hunt());
}
