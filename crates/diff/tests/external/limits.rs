//! Contest problems at their limits: `valid` with a rule for each item, sums of games, deep games.

use std::collections::HashSet;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

const NIM: &str = "INPUT = {'heaps': array(integer(1, 1000), 1, 5)}\n\
    def start(heaps): return parts(*heaps)\n";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(limits:
        refused_items_are_drawn_again,
        long_lists_of_pairs_stay_varied,
        a_sum_is_judged_part_by_part,
        parts_may_be_nested_or_labelled,
        a_sum_has_to_be_impartial_and_without_points,
        a_refusal_names_the_way_round,
        the_first_wrong_item_is_named,
        a_deep_game_is_judged,
    ));
    trials.push(trial("limits::the_samples_fail", &["c++", "python3"], || {
        let wrong = |command: &str| {
            let ran = samples().run(&format!("check {command} --json")).exits(1);
            assert_eq!(ran.column("verdict"), json!(["wrong-answer"]));
        };
        wrong("small_mex.cpp --game intervals.py --input fails-on/small_mex.in --keep-going");
        wrong(
            "narrow_xor.cpp --game banned.py --reference banned_right.cpp --max-words 3 --seed 1",
        );
    }));
    trials
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/limits"))
}

fn refused_items_are_drawn_again() {
    let ran = samples().run("gen --game intervals.py --profile max --count 12 --seed 1").exits(0);
    let is_varied = |line: &&str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let intervals = case["input"]["intervals"].as_array().unwrap();
        assert!(intervals.iter().all(|ends| ends[0].as_i64() < ends[1].as_i64()));
        intervals.iter().collect::<HashSet<_>>().len() > 30
    };
    assert!(ran.out.lines().filter(is_varied).count() >= 6, "{}", ran.out);
}

fn a_sum_is_judged_part_by_part() {
    let folder = Folder::new();
    folder.write("nim.py", format!("{NIM}def moves(heap, player): return range(heap)\n"));
    assert_eq!(folder.pipe("solve --game nim.py", "[600, 300, 884]").exits(0).out, "false\n");
    let ran = folder.pipe("solve --game nim.py --explain", "[3, 5]").exits(0);
    ran.says("3 has 3; 5 has 5. Their XOR is 6").says("5 -> 3");
    folder.write("xor.py", "def wins(heaps): return reduce(xor, heaps) != 0\n");
    let ran = folder.run("check xor.py --game nim.py --profile medium --cases 30 --json").exits(0);
    assert!(ran.column("judges")[0]["grundy"].as_u64() > Some(0));
}

fn a_sum_has_to_be_impartial_and_without_points() {
    for (moves, cause) in [
        ("range(player, heap)", "both players must have the same moves"),
        ("[move(left, points=1) for left in range(heap)]", "neither points nor `again`"),
        ("range(heap)\ndef stuck(heap, player): return 1", "a player with no move loses"),
        ("range(heap)\nENDLESS = 0", "play has to end"),
    ] {
        let folder = Folder::new();
        folder.write("nim.py", format!("{NIM}def moves(heap, player): return {moves}\n"));
        folder.run("gen --game nim.py --seed 1").exits(2).says(cause);
    }
}

fn a_refusal_names_the_way_round() {
    for (moves, advice) in [
        ("return [move(0, points=1)]\nENDLESS = 0", "Keep the points so far in the state"),
        ("return moves(n, player)", "`moves` calls itself without end"),
        ("yield from moves(n, player)", "`moves` calls itself without end"),
    ] {
        let folder = Folder::new();
        let head = "INPUT = {'n': integer(1, 9)}\ndef start(n): return n\n";
        folder.write("rules.py", format!("{head}def moves(n, player): {moves}\n"));
        folder.pipe("solve --game rules.py", "3").exits(2).says(advice);
    }
}

fn the_first_wrong_item_is_named() {
    let folder = Folder::new();
    folder.write("rules.py", "INPUT = {'n': integer(5, 9)}\ndef solve(n): return list(range(n))\n");
    folder.write("wrong.py", "def count(n): return [min(k, 2) for k in range(n)]\n");
    folder.run("check wrong.py --game rules.py").exits(1).says("at index 3: expected 3, but got 2");
}

fn a_deep_game_is_judged() {
    assert_eq!(samples().pipe("solve --game steps.py", "1000000 2\n1 2\n").exits(0).out, "true\n");
}

fn long_lists_of_pairs_stay_varied() {
    let folder = samples();
    let rules = folder.read("banned.py").replace("2 * 10**5", "12_000");
    folder.write(
        "banned.py",
        format!("{}def solve(**_): return 0\n", &rules[..rules.find("def start").unwrap()]),
    );
    let ran = folder.run("gen --game banned.py --profile max --count 4 --seed 1").exits(0);
    let is_varied = |line: &&str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let pairs: Vec<[i64; 2]> = serde_json::from_value(case["input"]["banned"].clone()).unwrap();
        assert!(pairs.len() >= 11_999 && pairs.iter().all(|[x, y]| y <= x), "{}", pairs.len());
        pairs.iter().map(|[x, _]| x).collect::<HashSet<_>>().len() > 1_000
    };
    assert!(ran.out.lines().filter(is_varied).count() >= 2);
}

/// In Kayles, rows of 70 and 11 pins both have the Grundy number 6, and one of 12 has 4.
fn parts_may_be_nested_or_labelled() {
    for after in
        ["parts(i, n - k - i)", "parts(parts(i), n - k - i)", "move(parts(i, n - k - i), label=i)"]
    {
        let folder = Folder::new();
        let moves = format!("[{after} for k in (1, 2) for i in range(n - k + 1)]");
        folder.write("kayles.py", format!("{NIM}def moves(n, player): return {moves}\n"));
        for (rows, wins) in [("[70, 11]", "false\n"), ("[70, 12]", "true\n")] {
            assert_eq!(folder.pipe("solve --game kayles.py", rows).exits(0).out, wins);
        }
    }
}
