//! `check` on many solutions at once, and `gen` against them.

use std::io::{BufRead, BufReader};

use libtest_mimic::Trial;
use serde_json::json;

use crate::check::pieces;
use crate::in_python;
use crate::support::{Folder, Ran, signal};

pub fn trials() -> Vec<Trial> {
    in_python![collections:
        each_container_gives_its_solutions,
        a_message_has_the_line_of_the_users_file,
        each_version_is_judged,
        a_verdict_is_shown_at_once_and_an_interrupt_is_told_apart,
        a_pass_can_be_repeated_exactly,
        a_constant_in_the_source_is_aimed_at,
        a_bare_function_is_no_contest_program,
        a_suite_gets_a_case_against_each_wrong_solution,
    ]
    .into()
}

const QUICK: &str = "--cases 60 --max-words 50 --seed 1 --json";

fn each_container_gives_its_solutions() {
    let (folder, right, wrong) = (Folder::new(), pieces("pass"), pieces("bob = 0"));
    let indented = wrong.replace('\n', "\n   ");
    let rows = [
        json!({"task_id": "t1", "completion": format!("Here it is:\n```python\n{right}```\nDone.")}),
        json!({"id": 2, "code": wrong}),
        json!({"id": 3, "solution": "def winnerOfGame(:"}),
    ];
    let cell = json!({"cell_type": "code", "source": [format!("%time\n{right}")]});
    folder
        .write(
            "all/a.md",
            format!("```Python3 []\n{right}```\n1. Or:\n   ~~~\n   {indented}~~~\n```\nAAB\n```"),
        )
        .write("all/b.jsonl", rows.map(|row| format!("{row}\n")).concat())
        .write("all/c.ipynb", json!({"cells": [cell], "metadata": {}}).to_string())
        .write("all/d.txt", &right);
    let ran = folder.run(&format!("check all {QUICK}")).exits(2);
    let names = ["a.md:1", "a.md:9", "b.jsonl:1", "b.jsonl:2", "b.jsonl:3", "c.ipynb"];
    assert_eq!(ran.column("solver"), json!(names.map(|name| format!("all/{name}"))));
    assert_eq!(ran.column("id"), json!([null, null, "t1", 2, 3, null]));
    assert_eq!(ran.column("same_as")[2], "all/a.md:1");
    assert_eq!(ran.column("error_kind")[4], "compile");
    assert_eq!(ran.json()["totals"], json!({"pass": 3, "wrong-answer": 2, "error": 1}));
    assert_eq!(ran.json()["skipped"], 1);
    folder.shell(ran.column("reproduce")[1].as_str().unwrap()).exits(1).says("FAILED: 1 finding");
    folder.run(&format!("check all/d.txt --language python {QUICK}")).exits(0);
    folder.run(&format!("check all/b.jsonl --field code {QUICK}")).exits(2).says("wrong-answer");
}

fn a_message_has_the_line_of_the_users_file() {
    let folder = Folder::new();
    folder.write("page.md", format!("# Title\n\n```py\n{}```\n", pieces("[0][bob]")));
    folder.run("check page.md").exits(1).says(r#"File "page.md", line 7"#);
}

fn each_version_is_judged() {
    let folder = Folder::new();
    folder.write("s.py", pieces("bob = 0") + &pieces("pass"));
    folder.run(&format!("check s.py {QUICK}")).exits(0);
    let ran = folder.run(&format!("check s.py --all-versions {QUICK}")).exits(1);
    assert_eq!(ran.column("solver"), json!(["s.py:2", "s.py:7"]));
    assert_eq!(ran.column("verdict"), json!(["wrong-answer", "pass"]));
}

fn a_verdict_is_shown_at_once_and_an_interrupt_is_told_apart() {
    let folder = Folder::new();
    folder.write("a.py", "def winnerOfGame(:").write("c.py", pieces("pass"));
    folder.write("b.py", pieces("import time; time.sleep(600)"));
    let mut child = folder.spawn("check . --threads 1 --timeout 10m --json");
    let (mut first, mut messages) = (String::new(), BufReader::new(child.stderr.take().unwrap()));
    messages.read_line(&mut first).unwrap();
    assert!(first.contains("a.py"), "{first}");
    signal(&child, "INT");
    let kinds = Ran::of(child).exits(130).column("error_kind");
    assert_eq!(kinds, json!(["compile", "interrupted", "interrupted"]));
}

fn a_pass_can_be_repeated_exactly() {
    let folder = Folder::new();
    let logs = format!("print(colors, file=open({:?}, 'a'))", folder.path("log"));
    let ran =
        folder.write("s.py", pieces(&logs)).run("check s.py --time 500ms --max-words 99 --json");
    // Timed stages take turns, so only the order differs.
    let met = || {
        let mut cases: Vec<String> = folder.read("log").lines().map(str::to_owned).collect();
        cases.sort();
        cases
    };
    let first = met();
    folder.write("log", "").shell(ran.exits(0).column("repeat")[0].as_str().unwrap()).exits(0);
    assert!(first.len() > 10 && first == met());
}

fn a_constant_in_the_source_is_aimed_at() {
    for (fault, length) in
        [("bob += alice * (len(colors) == 7321)", 7321), ("alice *= alice - bob != 1357", 1359)]
    {
        let ran = Folder::new().write("s.py", pieces(fault)).run("check s.py --seed 1 --json");
        let case = &ran.exits(1).column("counterexample")[0];
        assert_eq!(case["colors"].as_str().unwrap().len(), length);
    }
}

fn a_bare_function_is_no_contest_program() {
    let folder = Folder::new();
    folder.write("s.sh", "winnerOfGame() { echo true; }");
    folder.run("check s.sh --game pieces --cmd bash").exits(2).says("--cmd is for whole programs");
}

fn a_suite_gets_a_case_against_each_wrong_solution() {
    let folder = Folder::new();
    folder.write("mine/a.py", pieces("alice *= bob != 37")).write("mine/b.py", pieces("pass"));
    let export = "gen --game pieces --suite --seed 1 --max-words 200 --format contest --out";
    let check = |tests| folder.run(&format!("check mine --input {tests} --keep-going --json"));
    folder.run(&format!("{export} plain")).exits(0);
    check("plain").exits(0);
    let ran = folder.run(&format!("{export} tests --against mine")).exits(0);
    ran.says("a.py: added case").says("b.py: could not be beaten");
    let last = format!("tests/{}:1", folder.list("tests").last().unwrap());
    assert_eq!(check("tests").exits(1).column("failed"), json!([[last], []]));
}
