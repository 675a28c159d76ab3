//! Programs that play against the judge.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

/// The program moves first, and takes one or two stones. The judge says 0 once it has lost.
const STONES: &str = "INPUT = {'n': integer(1, 30)}\nPLAY = interactive(0, end=0)\n\
    def valid(n): return n % 3 != 0\ndef start(n): return n\n\
    def moves(n, player): return [move(n - k, label=k) for k in (1, 2) if k <= n]\n";

/// A right program in each language, and the tool that it needs.
const PLAYERS: [(&str, &str, &str); 7] = [
    (
        "a.c",
        "cc",
        r#"#include <stdio.h>
int main(void) { int k; scanf("%d", &k); k = 3 - k % 3; do { printf("%d\n", 3 - k); fflush(stdout); } while (scanf("%d", &k) == 1 && k); }"#,
    ),
    (
        "a.cpp",
        "c++",
        "#include <iostream>\nint main() { int k; std::cin >> k; k = 3 - k % 3; do std::cout << 3 - k << std::endl; while (std::cin >> k && k); }",
    ),
    (
        "Main.java",
        "javac",
        "public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); int k = 3 - in.nextInt() % 3; do System.out.println(3 - k); while ((k = in.nextInt()) != 0); } }",
    ),
    (
        "a.js",
        "node",
        "let first = true; require('readline').createInterface({input: process.stdin}).on('line', (k) => { if (k == 0) process.exit(0); console.log(first ? k % 3 : 3 - k); first = false; });",
    ),
    (
        "a.ts",
        "tsc",
        "let first = true; require('readline').createInterface({input: process.stdin}).on('line', (k: string) => { if (+k > 0) console.log(first ? +k % 3 : 3 - +k); first = false; });",
    ),
    (
        "a.go",
        "go",
        "package main\nimport \"fmt\"\nfunc main() { var k int; fmt.Scan(&k); for k = 3 - k%3; k != 0; fmt.Scan(&k) { fmt.Println(3 - k) } }",
    ),
    (
        "a.rs",
        "rustc",
        r#"fn main() { for (i, k) in std::io::stdin().lines().enumerate() { let k: u32 = k.unwrap().parse().unwrap(); if k == 0 { break } println!("{}", if i == 0 { k % 3 } else { 3 - k }); } }"#,
    ),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(play:
        a_mirror_passes,
        the_move_that_gives_the_game_away_is_marked_and_saved,
        an_illegal_move_says_why,
        a_program_that_misbehaves_is_contained,
        several_tests_have_points_and_extra_turns,
        a_win_has_to_be_made_and_a_draw_may_go_on,
        beyond_minimax_the_result_is_held_against_solve,
    ));
    trials.push(trial("play::a_missing_flush_is_named", &["cc", "python3"], || {
        samples()
            .run("check no_flush.c --game pins.py")
            .exits(1)
            .says("timeout: it may not have flushed");
    }));
    for (file, tool, code) in PLAYERS {
        trials.push(trial(format!("play::{file}"), &[tool, "python3"], move || {
            let folder = Folder::new();
            folder.write("stones.py", STONES).write(file, code);
            folder.pipe(&format!("check {file} --game stones.py --input -"), "1\n8\n").exits(0);
        }));
    }
    trials
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/play"))
}

fn a_mirror_passes() {
    samples().run("check mirror.py --game pins.py --cases 12 --seed 1").exits(0);
    samples().pipe("check mirror.py --cmd python3 --game pins.py --input -", "3\n").exits(0);
}

fn the_move_that_gives_the_game_away_is_marked_and_saved() {
    let folder = samples();
    let ran = folder.run("check greedy.py --game pins.py --save kept --json").exits(1);
    let said = |from: &str, text: &str| json!({"from": from, "text": text});
    let transcript = json!([said("judge", "3"), said("program", "First"), said("program", "1 2")]);
    assert_eq!(ran.column("transcript")[0], transcript);
    let again = folder.run("check greedy.py --game pins.py --input kept").exits(1);
    again.says("1 2    <- it gave the game away").says("'2 1' would have kept it");
}

fn an_illegal_move_says_why() {
    let folder = samples();
    let ran = folder.run("check illegal.py --game pins.py --save kept --json").exits(1);
    assert!(ran.column("detail")[0].as_str().unwrap().contains("is no move here"));
    assert!(folder.read(ran.column("saved")[0].as_str().unwrap()).contains("\"replies\""));
    let again = folder.run("check illegal.py --game pins.py --input kept --json").exits(1);
    assert_eq!(again.column("transcript"), ran.column("transcript"));
}

fn a_program_that_misbehaves_is_contained() {
    let folder = Folder::new();
    folder.write("stones.py", STONES).write("a.py", "input()\n");
    folder
        .write("b.py", "input()\nwhile True: print('x' * 9999, end='')\n")
        .write("c.py", "input(); 1 / 0\n");
    let ran = folder.run("check a.py b.py c.py --game stones.py --max-output 1M --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["wrong-answer", "output", "crash"]));
}

fn several_tests_have_points_and_extra_turns() {
    let rules = "INPUT = {'n': integer(1, 6)}\nPLAY = interactive(0)\nTESTS = tests(9)\n\
        def start(n): return n\ndef stuck(n, player): return 0\n\
        def moves(n, player): return [move(n - 1, 1, 'keep', again=True), move(0, 1, 'stop')] if n else []\n";
    let player = |last: &str| {
        format!(
            "for _ in range(int(input())):\n for left in range(int(input()), 0, -1): print('keep' if left > 2 else {last}, flush=True)\n"
        )
    };
    let folder = Folder::new();
    folder.write("rules.py", rules).write("a.py", player("'keep'")).write("b.py", player("'stop'"));
    let ran = folder.run("check a.py b.py --game rules.py --cases 20 --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer"]));
    assert_eq!(ran.column("counterexample")[1]["input"], json!({"n": 2}));
}

fn a_win_has_to_be_made_and_a_draw_may_go_on() {
    let rules = |can_win: &str| {
        format!(
            "INPUT = {{'n': integer(1, 2)}}\nPLAY = interactive(0)\nENDLESS = 0\ndef start(n): return n\n\
        def moves(n, player): return [move(n, label='wait')] + [move(0, label='win')] * ({can_win} and player == 0) if n else []\n"
        )
    };
    let folder = Folder::new();
    folder
        .write("a.py", "while input(): print('wait', flush=True)\n")
        .write("rules.py", rules("False"));
    folder.run("check a.py --game rules.py --cases 2").exits(0);
    folder.write("rules.py", rules("True"));
    folder.run("check a.py --game rules.py --cases 2").exits(1).says("it never ends the game");
}

fn beyond_minimax_the_result_is_held_against_solve() {
    let folder = samples();
    folder.write("second.py", folder.read("mirror.py").replace("First", "Second"));
    let check = |file: &str| {
        folder.pipe(&format!("check {file} --game pins.py --input - --keep-going"), "3\n150\n")
    };
    check("mirror.py").exits(0);
    check("second.py").exits(1).says("fails 2 of 2 cases");
}
