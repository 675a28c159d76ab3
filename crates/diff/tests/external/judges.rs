//! The judges of a rules file: how far they reach, and what happens when they are at fault.

use libtest_mimic::Trial;
use serde_json::json;

use crate::support::{Folder, repo, with_game};
use crate::{in_python, trial};

pub fn trials() -> Vec<Trial> {
    let python = in_python![judges:
        the_searches_agree_on_random_games,
        a_reference_judges_beyond_minimax,
        a_brute_force_is_enough,
        a_faulty_reference_is_never_blamed_on_a_solution,
        state_that_leaks_is_a_fault_in_the_rules,
        rules_that_eat_memory_are_stopped,
        one_memo_serves_every_input,
        sorted_distinct_words_are_shrunk,
        examples_test_the_rules,
    ];
    let others = [
        trial("judges::a_short_key_is_caught", &["python3", "c++"], a_short_key_is_caught),
        trial(
            "judges::rounding_is_not_javascripts_fault",
            &["python3", "node"],
            rounding_is_not_javascripts_fault,
        ),
    ];
    python.into_iter().chain(others).collect()
}

const HEAP: &str = "FUNCTION = 'wins'\nINPUT = {'n': integer(1, 10**9)}\n";
const MOVES: &str =
    "start = lambda n: n\nmoves = lambda n, player: [n - k for k in (1, 2, 3) if k <= n]\n";

fn the_searches_agree_on_random_games() {
    let mut python = Folder::new().program("python3");
    python.args(["-B", "-m", "unittest", "discover"]).current_dir(repo("crates/rules/tests"));
    crate::support::Ran::from(python.env("PYTHONPATH", repo("crates/rules/python")))
        .exits(0)
        .says("OK");
}

fn a_reference_judges_beyond_minimax() {
    let folder = Folder::new();
    folder
        .write("heap.py", [HEAP, MOVES].concat())
        .write("function.py", "wins = lambda n: n % 4 != 0")
        .write("whole.py", "print(int(input()) % 4 != 0)")
        .write("s.py", "wins = lambda n: n % 4 != 0 and n < 10**8");
    let check = "check s.py --game heap.py --profile max --cases 20 --seed 1 --json";
    folder.run(check).exits(2).says("too large to judge");
    for reference in ["function.py", "whole.py"] {
        let ran = folder.run(&format!("{check} --reference {reference}")).exits(1);
        assert_eq!(ran.column("counterexample")[0]["input"]["n"], 100_000_001);
        assert!(ran.column("judges")[0]["reference"].as_u64() > Some(0));
        folder.shell(ran.column("reproduce")[0].as_str().unwrap()).exits(1).says(reference);
    }
}

fn a_brute_force_is_enough() {
    let folder = Folder::new();
    folder
        .write("heap.py", HEAP)
        .write("brute.py", "def wins(n): return any(not wins(n - k) for k in (1, 2, 3) if k <= n)")
        .write("right.py", "wins = lambda n: n % 4 != 0")
        .write("wrong.py", "wins = lambda n: n % 4 != 0 or n == 12");
    folder.run("check right.py --game heap.py").exits(2).says("nothing in it can judge");
    let check = |file| {
        folder
            .run(&format!("check {file} --game heap.py --reference brute.py --cases 200 --verbose"))
    };
    check("wrong.py").exits(1).says("input 12 expected false").says("either may be wrong");
    check("right.py")
        .exits(0)
        .says("The only judge is the reference brute.py")
        .says("went unjudged");
}

fn a_faulty_reference_is_never_blamed_on_a_solution() {
    let folder = Folder::new();
    folder.write("heap.py", [HEAP, MOVES].concat()).write("s.py", "wins = lambda n: n % 4 != 0");
    for (reference, message) in [
        (
            "wins = lambda n: n % 4 != 0 or n == 8",
            "the reference r.py says true, but minimax says false",
        ),
        ("wins = lambda n: 1 // (n - 5) < 9 and n % 4 != 0", "the reference r.py fails"),
        ("def wins(n):\n  while True: pass", "the least input is too much for the reference"),
        ("def wins(:", "the reference r.py cannot be run"),
    ] {
        let check = "check s.py --game heap.py --reference r.py --cases 100 --json";
        folder.write("r.py", reference).run(check).exits(2).says(message).json();
    }
}

fn state_that_leaks_is_a_fault_in_the_rules() {
    let folder = with_game("global_state.py");
    let hidden =
        folder.read("global_state.py").replace("global K", "pass").replace("K = k", "K[0] = k");
    folder.write("in_a_list.py", hidden.replace("min(K,", "min(K[0],") + "K = [0]\n");
    let cached = "from functools import cache\nINPUT = {'n': integer(1, 30), 'k': integer(1, 5)}\nseen = {}\n\
                  def solve(n, k): return seen.setdefault(n, n % (k + 1) != 0)\n";
    folder.write("cached.py", cached);
    for rules in ["global_state.py", "in_a_list.py", "cached.py"] {
        let ran = folder.run(&format!("gen --game {rules} --seed 1")).exits(2);
        assert_eq!(ran.says("state leaks from one case into the next").out, "");
    }
}

fn rules_that_eat_memory_are_stopped() {
    let folder = Folder::new();
    let moves = "start = lambda n: n\ndef moves(n, player):\n  kept = []\n  while True: kept.append(b'x' * 10**7)\n";
    let hoard = "kept = []\ndef stuck(n, player):\n  kept.append(b'x' * 10**8)\n  return -1\n";
    folder.write("hoard.py", [HEAP, MOVES, hoard].concat());
    folder.run("gen --game hoard.py").exits(2).says("memory");
    folder
        .write("heap.py", [HEAP, moves].concat())
        .run("gen --game heap.py")
        .exits(2)
        .says("memory");
}

fn one_memo_serves_every_input() {
    let cases =
        "{\"n\": 40, \"m\": 39, \"answer\": \"A\"}\n{\"n\": 1, \"m\": 1, \"answer\": \"A\"}\n";
    let ran = with_game("saw.py").pipe("replay - --game saw.py --require-answers", cases);
    ran.exits(1).says("2 cases read: 0 invalid").says(r#"1 1 is "B", not "A""#);
}

fn sorted_distinct_words_are_shrunk() {
    let folder = with_game("words.py");
    folder
        .write("s.py", "lastWord = lambda words: sum(map(len, words)) % 2 == 1 and len(words) < 5");
    let ran = folder.run("check s.py --game words.py --seed 1 --json").exits(1);
    assert_eq!(ran.column("counterexample")[0]["input"]["words"].as_array().unwrap().len(), 5);
}

fn examples_test_the_rules() {
    let folder = Folder::new();
    let examples = "EXAMPLES = [example(4, answer=False), example(8, answer=True)]\n";
    folder
        .write("heap.py", [HEAP, MOVES, examples].concat())
        .write("s.py", "wins = lambda n: n % 4 != 0");
    folder.run("check s.py --game heap.py").exits(2).says("heap.py:5: the example says true");
}

fn a_short_key_is_caught() {
    let folder = with_game("total.py");
    folder.write("s.cpp", include_str!("../games/short_key.cpp"));
    let ran = folder.run("check s.cpp --game total.py --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["wrong-answer"]));
    assert!(ran.column("counterexample")[0]["input"]["maxChoosableInteger"].as_u64() >= Some(17));
}

fn rounding_is_not_javascripts_fault() {
    let folder = with_game("huge_heap.py");
    folder.write("s.js", "var wins = function(n) { return n % 4 != 0; };");
    let ran = folder.run("check s.js --game huge_heap.py --profile max --cases 40").exits(0);
    ran.says("integers were kept to 9,007,199,254,740,991");
}
