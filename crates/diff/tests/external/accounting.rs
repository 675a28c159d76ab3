//! The right function is judged, and no definition of a game's function is passed over in silence.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::in_python;
use crate::support::{Folder, Ran, signal, wait_until};
use crate::tools::trial;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python![accounting:
        code_between_tags_is_judged,
        a_definition_that_cannot_be_run_is_listed,
        every_report_lists_what_was_not_judged,
        a_rows_final_answer_is_judged,
        a_row_accounts_for_its_prose_and_its_other_keys,
        a_notebook_is_judged_as_it_would_run,
        a_wrapper_does_not_stand_in_for_a_solver,
        another_problems_solution_is_not_blamed,
        a_long_page_is_read_and_can_be_interrupted,
    ]);
    let name = "accounting::the_last_of_two_nested_classes_is_judged".to_owned();
    trials.push(trial(name, &["javac"], the_last_of_two_nested_classes_is_judged));
    trials
}

const RIGHT: &str = "sum((s[i:i+3] == 'AAA') - (s[i:i+3] == 'BBB') for i in range(len(s))) > 0";
const WRONG: &str = "'AAA' in s";

fn define(name: &str, answer: &str) -> String {
    format!("def {name}(s):\n    return {answer}\n")
}

fn solution(answer: &str) -> String {
    define("winnerOfGame", answer)
}

fn fenced(code: &str) -> String {
    format!("```python\n{code}```\n")
}

fn check(folder: &Folder, arguments: &str) -> Ran {
    folder.run(&format!("check {arguments} --cases 200 --max-words 20 --seed 1 --json"))
}

fn check_one(name: &str, content: impl ToString) -> Ran {
    check(Folder::new().write(name, content.to_string()), name)
}

/// The place of each thing that was not judged, and whether it fails the run.
fn not_judged(ran: &Ran) -> Value {
    let report = ran.json();
    let entries = report["not_judged"].as_array().unwrap().iter();
    entries.map(|entry| json!([entry["solver"], entry["fails_run"]])).collect()
}

fn code_between_tags_is_judged() {
    let page = [
        format!("<pre><code>{}</code></pre>\n", solution(&RIGHT.replace('>', "&gt;"))),
        format!("{{% highlight python %}}\n{}{{% endhighlight %}}\n", solution(WRONG)),
        format!("```Python3.11\n{}```\n", solution("False")),
    ];
    let ran = check_one("p.md", page.join("\n")).exits(1);
    assert_eq!(ran.column("solver"), json!(["p.md:1", "p.md:5", "p.md:10"]));
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer", "wrong-answer"]));
    assert_eq!(not_judged(&ran), json!([]));
}

fn a_definition_that_cannot_be_run_is_listed() {
    let wrong = solution(WRONG);
    let kotlin = "fun winnerOfGame(s: String): Boolean { return true }";
    for (name, text, line, fails_run) in [
        ("b.md", format!("Mine:\n\n{wrong}"), 3, true),
        ("b.md", format!("```snake\n{wrong}```"), 2, true),
        ("b.md", format!("```kotlin\n{kotlin}\n```"), 2, false),
        ("b.md", "> def winnerOfGame(s):\n>     return False".into(), 1, true),
        ("b.md", "winnerOfGame = lambda s: False".into(), 1, true),
        ("b.jsonl", json!([wrong]).to_string(), 1, true),
        (
            "b.py",
            format!(
                "class Solution:\n def winnerOfGame(_, s): return {RIGHT}\ndef canAliceWin(a, b): 1"
            ),
            3,
            true,
        ),
        ("b.html", format!("<p>Mine</p>\n<pre>{wrong}</pre>"), 2, true),
        ("b.cs", "static bool WinnerOfGame(string s) { return true; }".into(), 1, false),
        ("b.cpp", "struct S { int winnerOfGame(int n, int m) { return 1; } };".into(), 1, true),
        ("b.py", "def outer():\n  def winner_of_game(s): return True".into(), 2, true),
        ("b.py", wrong.clone() + &solution(RIGHT), 1, false),
    ] {
        let folder = Folder::new();
        folder.write("all/a.py", solution(RIGHT)).write(&format!("all/{name}"), &text);
        let ran = check(&folder, "all").exits(if fails_run { 2 } else { 0 });
        assert_eq!(not_judged(&ran), json!([[format!("all/{name}:{line}"), fails_run]]), "{text}");
    }
}

fn every_report_lists_what_was_not_judged() {
    let folder = Folder::new();
    folder.write("p.md", fenced(&solution(RIGHT)) + &solution(WRONG));
    let entry = "p.md:5: winnerOfGame is outside any code block";
    // The second run replaces the reports of the first.
    for _ in 0..2 {
        folder.run("check p.md --cases 9 --junit r.xml --markdown r.md").exits(2).says(entry);
    }
    assert!(folder.read("r.md").contains(entry));
    assert!(folder.read("r.xml").contains(r#"type="not-judged""#));
    assert_eq!(not_judged(&check(&folder, "p.md:1").exits(0)), json!([]));
}

fn a_rows_final_answer_is_judged() {
    let answer = |draft, last| {
        let text = format!("{}Final: {}", fenced(&solution(draft)), fenced(&solution(last)));
        json!({"completion": text})
    };
    assert_eq!(
        check_one("r.jsonl", answer(RIGHT, WRONG)).column("verdict"),
        json!(["wrong-answer"])
    );
    let folder = Folder::new();
    folder.write("r.jsonl", answer(WRONG, RIGHT).to_string());
    assert_eq!(not_judged(&check(&folder, "r.jsonl").exits(0)), json!([["r.jsonl:1", false]]));
    assert_eq!(not_judged(&check(&folder, "r.jsonl --all-versions").exits(1)), json!([]));

    let prompt = define("wins", RIGHT) + "def winnerOfGame(s):\n    '''Who wins?'''\n";
    let ran = check_one("r.jsonl", json!({"prompt": prompt, "completion": solution("wins(s)")}));
    assert_eq!(not_judged(&ran.exits(0)), json!([]));
}

fn a_row_accounts_for_its_prose_and_its_other_keys() {
    let right = fenced(&solution(RIGHT));
    let wrong = solution(WRONG);
    let ran =
        check_one("r.jsonl", json!({"code": format!("{right}No, rather:\n{wrong}")})).exits(2);
    assert_eq!(ran.column("verdict"), json!(["error"]));
    assert_eq!(not_judged(&ran), json!([["r.jsonl:1", false], ["r.jsonl:1", true]]));
    let usage = fenced(&define("show", "print('AAA', winnerOfGame(s))"));
    check_one("r.jsonl", json!({"code": right.clone() + &usage})).exits(0);
    for (row, fails_run) in [
        (json!({"code": format!("{wrong}No, rather:\n{right}")}), false),
        (json!({"code": right, "retry": [wrong]}), true),
        (json!({"code": right, "prompt": format!("Mend this:\n{wrong}")}), false),
    ] {
        let ran = check_one("r.jsonl", &row).exits(if fails_run { 2 } else { 0 });
        assert_eq!(not_judged(&ran), json!([["r.jsonl:1", fails_run]]), "{row}");
    }
}

fn a_notebook_is_judged_as_it_would_run() {
    let notebook = |cells: [String; 2]| json!({"cells": cells.map(|source| json!({"cell_type": "code", "source": source}))});
    let timed = notebook([solution(WRONG), format!("%%timeit\n{}", solution(RIGHT))]);
    assert_eq!(not_judged(&check_one("n.ipynb", timed).exits(1)), json!([["n.ipynb:1", false]]));
    check_one("n.ipynb", notebook(["files = !ls".into(), solution(RIGHT)])).exits(0);
}

fn a_wrapper_does_not_stand_in_for_a_solver() {
    for (solver, parameter) in [("alice_wins", "s"), ("_wins", "s"), ("mine", "x")] {
        let text = format!(
            "def {solver}({parameter}): return False\n\
             def compare(s):\n    print({solver}(s))\n    return {RIGHT}\n"
        );
        let ran = check_one("s.py", text).exits(2);
        ran.says(&format!("more than one function could be the solution: {solver}, compare"));
    }
    let solver = define("alice_wins", RIGHT);
    check_one("s.py", solver.clone() + "def main(argv=None):\n    alice_wins('A')\n").exits(0);
    check_one("s.py", solver + &define("solve", "alice_wins(s)")).exits(0);
    check_one("s.py", define("lead", RIGHT) + &define("alice_wins", "lead(s) > 0")).exits(0);
}

fn another_problems_solution_is_not_blamed() {
    let method =
        |name| format!("class Solution:\n def {name}(self, s: str) -> bool: return s < 'A'");
    let others = [method("isValid"), method("isGood"), define("is_palindrome", "s == s[::-1]")];
    let rows =
        others.iter().cloned().chain([define("winnerOfGame", RIGHT), "I cannot.".to_owned()]);
    let rows: String = rows.map(|code| format!("{}\n", json!({"code": code}))).collect();
    let ran = check_one("r.jsonl", rows).exits(2).says("Skipped 3 rows for other problems");
    assert_eq!(ran.column("verdict"), json!(["pass", "error"]));

    let folder = Folder::new();
    folder.write("all/a.py", define("mine", RIGHT)).write("all/b.py", &others[2]);
    assert_eq!(not_judged(&check(&folder, "all").exits(0)), json!([["all/b.py:1", false]]));
    check(&folder, "all/b.py --game pieces").exits(1);
    folder.write("all/b.py", define("solve", "len(s) > 2"));
    assert_eq!(not_judged(&check(&folder, "all").exits(2)), json!([["all/b.py:1", true]]));
    check(&folder, "all --game pieces").exits(1);
}

fn a_long_page_is_read_and_can_be_interrupted() {
    let folder = Folder::new();
    let blocks = |count| "```python\nx = 1\n```\n\n".repeat(count) + &fenced(&solution(WRONG));
    folder.write("p.md", blocks(10_000)).write("endless.md", blocks(200_000));
    assert_eq!(check(&folder, "p.md").exits(1).column("solver"), json!(["p.md:40001"]));
    let child = folder.spawn("check endless.md --json --junit r.xml");
    wait_until(|| folder.path("r.xml").exists());
    signal(&child, "INT");
    assert_eq!(Ran::of(child).exits(130).column("error_kind"), json!(["interrupted"]));
}

fn the_last_of_two_nested_classes_is_judged() {
    let text = "public class Pieces {
        static class First { public boolean winnerOfGame(String s) { return true; } }
        class Second { public boolean winnerOfGame(String s) {
            int lead = 0;
            for (int i = 0; i < s.length(); i++)
                lead += s.startsWith(\"AAA\", i) ? 1 : s.startsWith(\"BBB\", i) ? -1 : 0;
            return lead > 0;
        } }
    }";
    let ran = check_one("Pieces.java", text).exits(0);
    assert_eq!(not_judged(&ran), json!([["Pieces.java:2", false]]));
}
