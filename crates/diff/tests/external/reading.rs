//! Test sets as people bring them, for built-in games, the catalogue and rules files alike.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};

pub fn trials() -> Vec<Trial> {
    Vec::from(in_python!(reading:
        each_sample_has_its_outcome,
        an_archive_has_to_be_unpacked,
        a_label_is_judged_counted_or_refused,
        gen_keeps_a_file_that_it_has_not_read_whole,
        an_answer_that_cannot_be_placed_leaves_the_audit_incomplete,
        the_function_tells_a_game_of_the_catalogue,
        solve_repairs_the_case_of_any_game,
        what_gen_writes_reads_back_or_gen_says_so,
    ))
}

fn each_sample_has_its_outcome() {
    let folder = Folder::copy_of(&repo("crates/diff/tests/samples/reading"));
    for (args, code, total, wrong) in [
        ("two_answers.jsonl --game nim-game", 2, 1, 0),
        ("two_answers.csv", 2, 1, 0),
        ("other_function.py", 0, 1, 0),
        ("raises.py --game stone-game-vii", 0, 1, 0),
        ("got_test.go", 1, 1, 1),
        ("headings --game words.py", 0, 1, 0),
        ("polygon/tests --game words.py", 1, 2, 1),
        ("folders --game words.py", 1, 2, 1),
        ("backups --game words.py", 0, 1, 0),
    ] {
        let report =
            folder.run(&format!("replay {args} --require-answers --json")).exits(code).json();
        assert_eq!(
            report["entries"],
            json!({"total": total, "invalid": 0, "wrong": wrong}),
            "{args}"
        );
    }
    let ran = folder.run("gen --game doubled.py --format contest --seed 1 --out t").exits(0);
    assert!(!ran.err.contains("will not read"), "{}", ran.err);
    folder.run("replay t --game doubled.py --require-answers").exits(0);
}

fn an_archive_has_to_be_unpacked() {
    Folder::new().write("t/tests.zip", "PK").run("replay t").exits(2).says("unpack it");
}

fn a_label_is_judged_counted_or_refused() {
    let folder = Folder::copy_of(&repo("crates/diff/tests/samples/defaults"));
    folder.run("replay other_label.jsonl --game stone-game-vii").exits(1).says("2 cases read");
    let replay = |label: &str| {
        let rows = format!(
            "{{\"n\": 4, \"expected\": false}}\n{{\"game\": {label:?}, \"n\": 4, \"expected\": true}}\n"
        );
        folder.pipe("replay - --game nim-game", &rows)
    };
    for label in ["NIM_GAME", "canWinNim", "LeetCode 292: Nim Game"] {
        replay(label).exits(1);
    }
    replay("divisor-game").exits(0).says("1 case of other games left out");
    replay("nim").exits(2).says("line 2, column 1: this is a case of nim, not of nim-game");
}

fn gen_keeps_a_file_that_it_has_not_read_whole() {
    let folder = Folder::new();
    let rows = "{\"game\": \"pieces\", \"colors\": \"AAA\"}\n{\"game\": \"wording\", \"a\": [\"a\"], \"b\": [\"b\"]}\n";
    folder.write("t/pieces.jsonl", rows);
    folder.run("gen --from t --game pieces --out t --force").exits(2).says("would be lost");
    assert_eq!(folder.read("t/pieces.jsonl"), rows);
    folder.run("gen --from t --out t --force").exits(0);
    assert_eq!(folder.list("t"), ["pieces.jsonl", "wording.jsonl"]);

    let folder = Folder::copy_of(&repo("crates/diff/tests/samples/defaults"));
    folder
        .run("gen --from too_large.jsonl --game heap.py")
        .exits(2)
        .says("its answer would be lost");
}

fn an_answer_that_cannot_be_placed_leaves_the_audit_incomplete() {
    let folder = Folder::copy_of(&repo("crates/diff/tests/samples/defaults"));
    folder.run("replay unplaced.py").exits(2).says("unplaced.py:2: its answer cannot be read");
    folder.run("check hidden/2038.py --input unplaced.py").exits(0);
}

fn the_function_tells_a_game_of_the_catalogue() {
    let tests = "assert canWinNim(4) == True\nassert winnerOfGame('AAA')\n";
    Folder::new().pipe("replay -", tests).exits(1).says("2 cases read: 0 invalid, 1 wrong answer");
}

fn solve_repairs_the_case_of_any_game() {
    let folder = Folder::new();
    let input = "INPUT = {'s': string('ab', 1, 9), 'k': array(integer(1, 9), 2, sorted=True)}";
    folder.write("g.py", format!("{input}\ndef solve(s, k): return s * k[0]\n"));
    let ran = folder.pipe("solve --game g.py", "s = AB, k = [3, 2]").exits(0);
    assert_eq!(ran.says("letter case of s").says("sorted list k").out, "abab\n");
}

/// Each seed lays the same values out in another way. One way in four reverses a list, which no
/// sample can show.
fn what_gen_writes_reads_back_or_gen_says_so() {
    const RULES: &str = "
import random
INPUT = {'a': array(integer(1, 99), 2, 9), 'k': integer(1, 9), 's': string('xy', 1, 4)}
def solve(a, k, s): return a[0] + k + len(s)
def stdin(a, k, s):
    dice, half = random.Random(SEED), len(a) // 2
    words = lambda items: ' '.join(map(str, items))
    lists = [words(a), words(a[:half]) + '\\n' + words(a[half:]), '\\n'.join(map(str, a)), words(a[::-1])]
    parts = [dice.choice(['', f'{len(a)}\\n', f'{len(a)} ']) + lists[SEED % 4], str(k), s]
    dice.shuffle(parts)
    return dice.choice(['\\n', ' ']).join(parts) + '\\n'
";
    let mut read_back = 0;
    for seed in 0..8 {
        let folder = Folder::new();
        folder.write("g.py", format!("SEED = {seed}{RULES}"));
        let generate = |format: &str| {
            folder.run(&format!("gen --game g.py --seed 1 --count 6 {format}")).exits(0)
        };
        if !generate("--format contest --out t").err.contains("will not read them back") {
            assert_eq!(
                folder.run("gen --game g.py --from t").exits(0).out,
                generate("").out,
                "{seed}"
            );
            read_back += 1;
        }
    }
    assert_eq!(read_back, 6);
}
