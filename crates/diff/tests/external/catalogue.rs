//! The games that come with the program. The nightly has their long checks.

use std::fs;

use libtest_mimic::Trial;
use serde_json::{Value, json};
use wording_rules::catalogue::{ENTRIES, Entry};

use crate::in_python;
use crate::support::{Folder, Ran, repo};
use crate::tools::trial;

const NIM: &str = "class Solution:\n    def canWinNim(self, n):\n        return n % 4 != 0\n";
const WRONG_NIM: &str = "class Solution:\n    def canWinNim(self, n):\n        return n % 3 != 0\n";
const DIVISOR: &str = "def divisorGame(n):\n    return n % 2 == 0\n";
const PIECES: &str = "def winnerOfGame(colors):
    triples = [colors[i:i + 3] for i in range(len(colors))]
    return triples.count('AAA') > triples.count('BBB')
";
const OTHER_PROBLEM: &str = "class Solution:
    def getMoneyAmount(self, n): return int(self.canWin(n))
    def canWin(self, n): return n > 1
";
const NIM_CASE: &str = r#"{"game": "nim-game", "input": {"n": 3}, "answer": true}"#;
const DIVISOR_CASE: &str = r#"{"game": "divisor-game", "input": {"n": 3}, "answer": false}"#;
const PIECES_CASE: &str = r#"{"game": "pieces", "colors": "AAA", "answer": true}"#;
const BRIEFLY: &str = "--cases 12 --max-items 8 --seed 1";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(catalogue:
        games_are_listed_and_printed,
        the_function_tells_the_game,
        a_helper_claims_no_game,
        any_game_is_found_among_other_problems,
        a_whole_program_needs_its_game,
        stored_cases_of_several_games_need_no_flag,
        a_stored_case_runs_no_file,
        a_rules_file_may_have_the_name_of_a_published_game,
        a_reference_judges_a_published_game,
    ));
    trials.push(trial("catalogue::no_python_is_needed", &["c++", "sh"], no_python_is_needed));
    for entry in ENTRIES {
        let name = format!("catalogue::solve_agrees_with_the_rules::{}", entry.name);
        trials.push(trial(name, &["python3"], || solve_agrees_with_the_rules(entry)));
    }
    trials
}

fn solve_agrees_with_the_rules(entry: &Entry) {
    let sweep = format!("sweep --game {} --profile small --cases 40 --seed 1 --json", entry.name);
    let report = Folder::new().run(&sweep).exits(0).json();
    let judged = |judge: &str| report["results"][0]["judges"][judge].as_u64().unwrap();
    assert!(judged("minimax") + judged("grundy") > 30, "{report}");
    if !entry.hard.is_empty() {
        let hard = Folder::new().pipe("gen --from -", entry.hard).exits(0);
        assert_eq!(hard.out.lines().count(), entry.hard.lines().count());
    }
    let examples = entry.source.matches("example(").count();
    let covered = report["covered"].to_string();
    assert!(covered.contains(&format!("{examples} published example")), "{covered}");

    let known_bad = fs::read_dir(repo("crates/rules/catalogue/known-bad")).unwrap();
    assert!(known_bad.flatten().any(|file| file.path().file_stem().unwrap() == entry.name));
}

fn games_are_listed_and_printed() {
    let folder = Folder::new();
    folder.run("games").exits(0).says("nim-game canWinNim LeetCode 292: Nim Game");
    let listing: Value = serde_json::from_str(&folder.run("games --json").out).unwrap();
    assert_eq!(listing["games"].as_array().unwrap().len(), 33);
    let rules = folder.run("games nim-game").exits(0).out;
    assert_eq!(rules, fs::read_to_string(repo("crates/rules/catalogue/nim-game.py")).unwrap());
    folder.run("games wording").exits(2).says("has no rules file");
    folder.run("solve --game StoneGameIX").exits(2).says("choose stone-game-ix,");
    folder.run("sweep --game any").exits(2).says("is for `check`");
}

fn the_function_tells_the_game() {
    let folder = Folder::new();
    folder.write("wrong.py", WRONG_NIM);
    let ran = folder.run("check wrong.py --json").exits(1);
    assert_eq!(ran.column("game"), json!(["nim-game"]));
    folder.shell(ran.column("reproduce")[0].as_str().unwrap()).exits(1).says("wrong-answer");
    folder.pipe("check wrong.py --input -", "3").exits(1);
    folder.pipe("check wrong.py --input -", "2").exits(0);

    folder.write("older.py", "def losing_player(x, y):\n    return 'Bob'\n");
    folder.run("check older.py").exits(1).says("find-the-winning-player-in-coin-game");

    folder.write("both.py", format!("{NIM}{}", "    def divisorGame(self, n): return True\n"));
    let both = folder.run(&format!("check both.py {BRIEFLY} --json")).exits(1);
    assert_eq!(both.column("game"), json!(["divisor-game", "nim-game"]));
    assert_eq!(both.column("verdict"), json!(["wrong-answer", "pass"]));
    let chosen = folder.run(&format!("check both.py --entry canWinNim {BRIEFLY} --json"));
    assert_eq!(chosen.exits(0).column("game"), json!(["nim-game"]));

    folder.write("unknown.py", "def maxMoves(grid: list[list[int]]) -> int:\n    return 0\n");
    folder.run("check unknown.py").exits(2).says("write its rules in a file");
}

fn a_helper_claims_no_game() {
    let folder = Folder::new();
    let helper = "def canWin(n):\n    return n % 2 == 0\n";
    folder.write("divisor.py", format!("{helper}def divisorGame(n):\n    return canWin(n)\n"));
    folder.write("pieces.py", format!("{helper}{PIECES}"));
    folder.write("renamed.py", PIECES.replace("winnerOfGame", "doesAliceWin"));
    let ran = folder.run(&format!("check divisor.py pieces.py renamed.py {BRIEFLY} --json"));
    assert_eq!(ran.exits(0).column("game"), json!(["divisor-game", "pieces", "pieces"]));
}

fn repository() -> Folder {
    let folder = Folder::new();
    let rows = [DIVISOR, "def twoSum(nums, target): return []"].map(|code| json!({"code": code}));
    folder
        .write("all/0292.py", WRONG_NIM)
        .write("all/0375.py", OTHER_PROBLEM)
        .write("all/2038.py", PIECES)
        .write("all/3232.py", "def canAliceWin(nums: list[int]) -> bool:\n    return True\n")
        .write("all/notes.md", format!("# Nim\n\n```\n{NIM}```\n"))
        .write("all/palindrome.py", "def solve(s: str) -> bool:\n    return s == s[::-1]\n")
        .write("all/rows.jsonl", format!("{}\n{}\n", rows[0], rows[1]));
    folder
}

fn any_game_is_found_among_other_problems() {
    let folder = repository();
    let ran = folder.run(&format!("check all {BRIEFLY} --markdown report.md")).exits(1);
    let table = "game solutions passed failed errors
        divisor-game 1 1 0 0
        nim-game 2 1 1 0
        pieces 1 1 0 0";
    ran.says(table).says("1 row skipped").says("3232.py:1: canAliceWin does not have the param");
    assert!(folder.read("report.md").contains("canWin seems to be a helper"));
    assert!(folder.read("report.md").contains("| nim-game | 2 | 1 | 1 | 0 |"));

    let ran = folder.run(&format!("check all/notes.md --game any {BRIEFLY} --json")).exits(0);
    assert_eq!(ran.json()["by_game"]["nim-game"]["passed"], 1);
    folder.shell(ran.column("repeat")[0].as_str().unwrap()).exits(0);
}

fn a_whole_program_needs_its_game() {
    let folder = Folder::new();
    folder.write("first.py", "for _ in range(int(input())):\n    print('first')\n");
    folder.run("check first.py").exits(2).says("`games` lists");
    folder.run("check first.py --game cses-grundys-game").exits(1).says("wrong-answer");
}

fn stored_cases_of_several_games_need_no_flag() {
    let folder = Folder::new();
    folder.write("wrong.py", WRONG_NIM).run("check wrong.py --save cases").exits(1);
    folder.run("check wrong.py --save cases").exits(1).says("cases/nim-game/");
    let saved = format!("cases/nim-game/{}", folder.list("cases/nim-game")[0]);
    assert_eq!(folder.run(&format!("solve {saved}")).exits(0).out, "true\n");
    folder.run(&format!("shrink {saved} --solver core")).exits(0).says("nothing to shrink");

    folder.write("cases/mixed.jsonl", format!("{DIVISOR_CASE}\n{PIECES_CASE}\n{NIM_CASE}\n"));
    folder.run("replay cases").exits(0).says("4 cases read").says("nim-game: 2 valid cases");
    folder.run("replay cases --game pieces").exits(0).says("1 case read");
    folder.run("replay cases --game nim-game").exits(0).says("2 cases read");
    assert_eq!(folder.run("gen --from cases").exits(0).out.lines().count(), 4);
    folder.write("report.json", folder.run("check wrong.py --input cases --json").exits(1).out);
    folder.run("replay report.json").exits(0).says("nim-game: 1 valid case");

    let pasted = format!("```json\n// Lost.\n{DIVISOR_CASE}\n```\n");
    assert_eq!(folder.pipe("solve", &pasted).exits(0).out, "false\n");

    let large = NIM_CASE.replace('3', "2000000001");
    folder.pipe("replay -", &large).exits(0).says("`solve` was not put on trial");
    folder.pipe("replay -", &large.replace("true", "false")).exits(1);

    let wrong = DIVISOR_CASE.replace("false", "true");
    folder.write("list.json", format!("[\n{PIECES_CASE},\n{wrong}\n]"));
    folder.run("replay list.json").exits(1).says("list.json:3");
    folder.write("cut.jsonl", format!("{}\n{NIM_CASE}\n", &DIVISOR_CASE[..40]));
    folder.run("replay cut.jsonl").exits(2).says("cut.jsonl: line 1").says("1 case read");
    let invalid = r#"{"game": "stone-game", "input": {"piles": [1, 1]}}"#;
    folder.pipe("solve", invalid).exits(2).says("the rules of stone-game");
}

fn a_stored_case_runs_no_file() {
    let folder = Folder::new();
    for name in ["mine.py", "nim-game.py", "itertools.py", "operator.py", "heapq.py"] {
        folder.write(name, format!("open({:?}, 'w')", folder.path("was-run")));
    }
    folder.pipe("solve", NIM_CASE).exits(0);
    for game in ["mine", "mine.py", "./nim-game.py"] {
        folder.pipe("solve", &NIM_CASE.replace("nim-game", game)).exits(2).says(game);
    }
    assert!(!folder.path("was-run").exists());
}

fn a_rules_file_may_have_the_name_of_a_published_game() {
    let folder = Folder::new();
    folder.write("nim-game.py", folder.run("games divisor-game").out).write("divisor.py", DIVISOR);
    assert_eq!(folder.pipe("solve --game nim-game.py", NIM_CASE).exits(0).out, "false\n");
    folder.run(&format!("check divisor.py --game nim-game.py {BRIEFLY}")).exits(0);
}

fn a_reference_judges_a_published_game() {
    let folder = Folder::new();
    folder.write("nim.py", NIM).write("large.txt", "2000000000");
    let ran =
        folder.run("check nim.py --game nim-game --reference nim.py --input large.txt --json");
    assert_eq!(ran.exits(0).column("judges")[0]["reference"], 1);
}

fn no_python_is_needed() {
    let folder = Folder::new();
    let solution = "bool canWin(string s) { return s == \"AAA\"; }
        class Solution { public: bool winnerOfGame(string colors) { return canWin(colors); } };";
    folder.write("pieces.cpp", solution).write("case.json", NIM_CASE);
    let script = "mkdir bin; for name in python3 python pypy3; do
        printf '#!/bin/sh\\n: >%s/was-run\\nexit 1' \"$PWD\" >bin/$name; chmod +x bin/$name; done";
    Ran::from(folder.program("sh").args(["-c", script])).exits(0);
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    let run = |args: &str| Ran::from(folder.command(args).env("PATH", &path));
    run("games").exits(0);
    run("check . --game any").exits(1).says("wrong-answer");
    assert!(!folder.path("was-run").exists());
    run("solve case.json").exits(2);
    assert!(folder.path("was-run").exists());
}
