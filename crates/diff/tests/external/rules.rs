//! Games from rules files, through every command.

use std::fs;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::support::{Folder, Ran, signal, wait_until, with_game};
use crate::{in_python, trial};

pub fn trials() -> Vec<Trial> {
    let python = in_python![rules:
        both_built_in_games_agree_with_their_rules,
        shrinking_keeps_to_valid,
        wrong_rules_are_never_blamed_on_a_solution,
        rules_that_every_solution_fails_are_doubted,
        solve_is_on_trial_in_a_sweep,
        solve_judges_only_if_it_agrees_with_minimax,
        the_share_of_true_answers_leaves_out_what_solve_judged,
        move_is_a_type,
        depth_has_no_limit,
        cases_are_read_in_every_form,
        a_suite_beats_wrong_solutions_and_reads_back,
        an_interrupt_leaves_nothing_behind,
    ];
    let languages = DUELS.map(|(file, tools, code)| {
        trial(format!("rules::{file}"), tools, move || a_tie_is_found(file, code))
    });
    python.into_iter().chain(languages).collect()
}

/// One, two or three stones are taken from a pile, and `more` is the rest of the file.
fn pile(more: &str) -> Folder {
    let rules = "FUNCTION = 'wins'\nINPUT = {'n': integer(1, 10**9)}\nstart = lambda n: n\n\
                 def moves(n, player): return [n - k for k in (1, 2, 3) if k <= n]\n";
    let folder = Folder::new();
    folder
        .write("pile.py", format!("{rules}{more}\n"))
        .write("s.py", "wins = lambda n: n % 4 != 0");
    folder
}

/// A solution to `duel.py` that takes items in the order of `key`.
fn duel(key: &str) -> String {
    format!(
        "def duel(a, b):\n  items = sorted(zip(a, b), key={key}, reverse=True)\n  \
         lead = sum(x for x, _ in items[::2]) - sum(y for _, y in items[1::2])\n  \
         return 'Alice' if lead > 0 else 'Bob' if lead < 0 else 'Tie'\n"
    )
}

/// Solutions that never say "Tie", and are right on the cases before the first one.
const DUELS: [(&str, &[&str], &str); 7] = [
    ("s.c", &["cc"], r#"char* duel(int* a, int aSize, int* b, int bSize) { return "Alice"; }"#),
    (
        "s.cpp",
        &["c++"],
        r#"struct Solution { string duel(vector<int>& a, vector<int>& b) { return "Alice"; } };"#,
    ),
    (
        "whole.cpp",
        &["c++"],
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << \"ALICE\"; }",
    ),
    (
        "S.java",
        &["javac"],
        r#"class Solution { public String duel(int[] a, int[] b) { return "Alice"; } }"#,
    ),
    ("s.js", &["node"], r#"var duel = function(a, b) { return "Alice"; };"#),
    ("s.go", &["go"], r#"func duel(a []int, b []int) string { return "Alice" }"#),
    (
        "s.rs",
        &["rustc"],
        r#"impl Solution { pub fn duel(a: Vec<i32>, b: Vec<i32>) -> String { "Alice".into() } }"#,
    ),
];

fn a_tie_is_found(file: &str, code: &str) {
    let folder = with_game("duel.py");
    let ran = folder.write(file, code).run(&format!("check {file} --game duel.py --json")).exits(1);
    let tie = json!({"game": "duel", "input": {"ours": [1, 1], "theirs": [1, 1]}, "answer": "Tie"});
    assert_eq!(ran.column("verdict"), json!(["wrong-answer"]));
    assert_eq!(ran.column("counterexample"), json!([tie]));
}

fn both_built_in_games_agree_with_their_rules() {
    for game in ["wording", "pieces"] {
        let folder = with_game(&format!("{game}.py"));
        let draw = "--seed 1 --count 600 --profile small --max-words 16";
        let ours = folder.run(&format!("gen --game {game} {draw}")).exits(0).out;
        let theirs = folder.run(&format!("gen --game {game}.py {draw}")).exits(0).out;
        let flattened = theirs.lines().map(|line| {
            let mut case: Value = serde_json::from_str(line).unwrap();
            case["input"]["alice_wins"] = case["answer"].clone();
            format!("{}\n", case["input"])
        });
        for (judge, cases) in [(".py", ours), ("", flattened.collect())] {
            assert!(cases.contains("true") && cases.contains("false"));
            let replay = format!("replay - --require-answers --game {game}{judge}");
            folder.pipe(&replay, &cases).exits(0).says("600 cases read: 0 invalid, 0 wrong");
        }
    }
}

fn shrinking_keeps_to_valid() {
    let folder = with_game("duel.py");
    let fault =
        "\nright = duel\nduel = lambda a, b: 'Bob' if len(a) > 4 and max(b) > 40 else right(a, b)";
    folder.write("s.py", duel("sum") + fault);
    let check = "check s.py --game duel.py --entry duel --seed 1 --save found --json";
    let ran = folder.run(check).exits(1);
    let input = &ran.column("counterexample")[0]["input"];
    let sum =
        |list: &str| input[list].as_array().unwrap().iter().flat_map(Value::as_i64).sum::<i64>();
    assert_eq!((sum("ours"), sum("theirs")), (6, 46), "{input}");
    folder.shell(ran.column("reproduce")[0].as_str().unwrap()).exits(1).says("Perfect play");

    let stored = folder.read(&format!("found/duel/{}", folder.list("found/duel")[0]));
    assert_eq!(serde_json::from_str::<Value>(&stored).unwrap()["format"], 2);
    folder.run("replay found --game duel.py").exits(0).says("1 case read");
    folder.run("replay found").exits(2).says("need --game FILE.py");
}

fn wrong_rules_are_never_blamed_on_a_solution() {
    for (more, message) in [
        ("del moves", "does not define `moves`"),
        ("def moves(:", "pile.py:5: SyntaxError"),
        ("def stuck(n, player): return 1 // n", "pile.py:5: ZeroDivisionError"),
        ("def answer(score, n): return [score > 0][n // 700]", "index out of range input: n = 700"),
        ("def moves(n, player):\n  yield [n]", "pile.py:6: the state [1] cannot be hashed"),
        ("def moves(n, player):\n  yield n", "pile.py:5: the state 1 can come round again"),
        ("def answer(score, n): return score / 2", "must return a bool"),
        ("def answer(score, n): return 'x' if n > 50 else score > 0", "must keep to one type"),
        ("def valid(n): return n == 7", "pile.py:5: `valid` admits 1 of"),
    ] {
        let ran = pile(more).run("check s.py --game pile.py --json").exits(2).says(message);
        assert!(ran.column("verdict").as_array().unwrap().iter().all(|it| it == "error"), "{more}");
    }
}

fn rules_that_every_solution_fails_are_doubted() {
    let folder = pile("def stuck(n, player): return 1");
    folder.write("t.py", "wins = lambda n: n & 3 > 0");
    folder.run("check s.py t.py --game pile.py").exits(1).says("Look at the rules in pile.py");
    assert!(!folder.run("check s.py --game pile.py").exits(1).out.contains("Look at"));
}

fn solve_is_on_trial_in_a_sweep() {
    for command in
        ["sweep --seed 1 --cases 3000", "exhaust --size 50", "exhaust --size 50 --shard 1/3"]
    {
        let run = |more| pile(more).run(&format!("{command} --game pile.py --json"));
        run("").exits(2).says("no `solve`");
        run("solve = lambda n: n % 4 != 0").exits(0);
        let wrong = run("solve = lambda n: n % 4 != 0 or n > 39").exits(1);
        assert_eq!(wrong.column("counterexample")[0]["input"]["n"], 40);
    }
}

fn solve_judges_only_if_it_agrees_with_minimax() {
    let check = |solve: &str| {
        let folder = pile(solve);
        folder.write("s.py", "wins = lambda n: n % 4 != 0 and n < 10**8");
        folder.run("check s.py --game pile.py --cases 400 --seed 1 --json")
    };
    let judged = check("solve = lambda n: n % 4 != 0").exits(1);
    assert_eq!(judged.column("counterexample")[0]["input"]["n"], 100_000_001);
    let ran = check("").exits(0).says("went unjudged").says("--reference");
    let [cases, unjudged] = ["cases", "unjudged"].map(|key| ran.column(key)[0].as_u64().unwrap());
    assert!(unjudged > 0 && cases + unjudged == 400, "{cases} and {unjudged}");
    let wrong = check("solve = lambda n: n % 2 != 0").exits(2).says("`solve` is wrong");
    assert_eq!(wrong.column("verdict"), json!(["error"]));
}

fn the_share_of_true_answers_leaves_out_what_solve_judged() {
    let cases = "[{\"n\": 4}, {\"n\": 5}, {\"n\": 999999998}, {\"n\": 999999999}]";
    let ran = pile("solve = lambda n: n % 4 != 0").pipe("replay - --game pile.py", cases);
    ran.exits(0).says("true in 50%");
}

/// Annotations such as `move | int` need that as well, but only from Python 3.10 on.
fn move_is_a_type() {
    let folder = pile(
        "plain = moves\n\
         def moves(n, player): return [it for it in map(move, plain(n, player)) if isinstance(it, move)]",
    );
    for (case, answer) in [("n = 8", "false"), ("n = 9", "true")] {
        assert_eq!(folder.pipe("solve --game pile.py", case).exits(0).out.trim(), answer);
    }
}

fn depth_has_no_limit() {
    let folder = pile("def moves(n, player): return [n - 1][:n]");
    assert_eq!(folder.pipe("solve --game pile.py", "200001").exits(0).out, "true\n");
    folder.pipe("solve --game pile.py", "1000000000").exits(2).says("too large");
}

fn cases_are_read_in_every_form() {
    let folder = with_game("duel.py");
    let replay = |text: &str| folder.pipe("replay - --game duel.py --require-answers", text);
    for form in [
        r#"{"game": "duel", "input": {"ours": [3, 1], "theirs": [1, 2]}, "answer": "@"}"#,
        r#"[{"theirs": [1, 2], "ours": [3, 1], "expected": "@"}]"#,
        "```text\n// Exported\n[3,1] [1,2] \"@\"\n```",
        "[3,1]\r\n[1,2]\r\n\"@\"\r\n\r\n",
        "A title\n\nExample 1:\n**Input:** theirs = [1,2], ours = [3,1]\n**Output:** @\nExplanation: [3]",
    ] {
        replay(&form.replace('@', "Alice")).exits(0).says("1 case read");
        replay(&form.replace('@', "Tie")).exits(1).says(r#"is "Alice", not "Tie""#);
    }
    replay("[1,101] [1,1] \"Tie\"").exits(1).says("ours[1] is 101, and must be from 1 to 100");
    replay("[1] [1] \"Tie\"").exits(1).says("`valid` in duel.py refuses it");
    replay("[1,1] [1,1] \"Tie\"\n[1,1]\nOutput: Tie")
        .exits(2)
        .says("line 2, column 1: this case has no theirs");
    replay("[1,1] [1,1]\nsorted([2,1])")
        .exits(2)
        .says("line 2, column 1: expected ours as an array");
    replay("[1,1]\n[1,\n1,] \"Tie\"").exits(0).says("1 case read");
    folder.pipe("replay - --game duel.py", "[1,1] [1,1]").exits(0).says("1: no answer to check");
    replay("[1,1] [1,1]").exits(2).says("no answer was found");
}

fn a_suite_beats_wrong_solutions_and_reads_back() {
    let folder = with_game("duel.py");
    folder.write("wrong/s.py", duel("lambda it: sum(it) % 200")).write("right.py", duel("sum"));
    let export = "--seed 1 --max-words 4 --against wrong --format contest --out tests";
    folder.run(&format!("gen --game duel.py --suite {export}")).exits(0);
    assert_eq!(
        [folder.read("tests/01.in"), folder.read("tests/01.ans")],
        ["2\n1 1\n1 1\n", "TIE\n"]
    );
    folder.run("replay tests --game duel.py --require-answers").exits(0);
    let check = "check right.py wrong --game duel.py --input tests --keep-going --json";
    let ran = folder.run(check).exits(1);
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer"]));
    assert!(ran.column("failed")[1][0].as_str().unwrap().ends_with(".in:1"));
    let converted = folder.run("gen --game duel.py --from tests/01.in --format leetcode").exits(0);
    assert_eq!(converted.out, "[1,1]\n[1,1]\n");
}

fn an_interrupt_leaves_nothing_behind() {
    for command in ["check s.py", "gen --count 1000000000"] {
        let folder =
            pile("import os; print(os.getpid(), file=open(__file__ + '.pid', 'w'), flush=True)");
        let mut command =
            folder.write("tmp/keep", "").command(&format!("{command} --game pile.py"));
        let child = command.env("TMPDIR", folder.path("tmp")).spawn().unwrap();
        let pid = || fs::read_to_string(folder.path("pile.py.pid")).unwrap_or_default();
        wait_until(|| pid().ends_with('\n'));
        signal(&child, "INT");
        Ran::of(child).exits(130);
        assert_eq!(folder.list("tmp"), ["keep"]);
        folder.shell(&format!("kill -0 {}", pid())).exits(1);
    }
}
