//! `check` of a whole problem package.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

const CHECK: &str = "check package --game three.py --cases 40";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(package:
        each_submission_is_held_to_its_folder,
        an_unknown_folder_excuses_nothing,
        an_unconfirmed_answer_is_counted,
        every_solution_in_a_submitted_file_is_judged,
        a_submission_that_cannot_be_run_is_an_error,
        the_version_decides_what_else_may_fail,
        letter_case_counts_only_if_the_package_says_so,
    ));
    trials.push(trial("package::a_folder_is_linked", &["cc", "python3"], || {
        let folder = samples();
        let main = r#"#include <stdio.h>
int is_won(int); int main(void) { int n; scanf("%d", &n); puts(is_won(n) ? "first" : "second"); }"#;
        folder.write("package/submissions/accepted/two/play.c", main);
        folder.write(
            "package/submissions/accepted/two/rule.c",
            "int is_won(int n) { return n % 4; }",
        );
        folder.run("check package/submissions/accepted/two --game three.py --cases 20").exits(0);
    }));
    trials
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/play"))
}

fn each_submission_is_held_to_its_folder() {
    let folder = samples();
    folder.write("package/submissions/accepted/-draft.py", "print(input())");
    folder.write("package/input_validators/validate.py", "input(); exit(42)");
    let ran = folder.run(&format!("{CHECK} --json")).exits(1);
    assert_eq!(
        ran.column("expected"),
        json!(["accepted", "accepted", "wrong_answer", "wrong_answer"])
    );
    assert_eq!(ran.column("as_expected"), json!([true, true, false, true]));
    assert_eq!(ran.column("counterexample")[2]["input"], json!({"n": 2}));
    folder.run(CHECK).exits(1).says("passes every test of the package");
    folder.write("package/data/secret/4.in", "2\n").write("package/data/secret/4.ans", "first\n");
    folder.run(CHECK).exits(0);
}

fn the_version_decides_what_else_may_fail() {
    let folder = samples();
    let mixed = "n = int(input())\nassert n % 4\nprint('second')\n";
    folder.write("package/submissions/run_time_error/mixed.py", mixed);
    let is_met = || folder.run(&format!("{CHECK} --json")).column("as_expected")[2].clone();
    assert_eq!(is_met(), true);
    folder.write("package/problem.yaml", "problem_format_version: 2025-09\n");
    assert_eq!(is_met(), false);
}

fn letter_case_counts_only_if_the_package_says_so() {
    let folder = samples();
    folder.write("package/data/secret/4.in", "2\n").write("package/data/secret/4.ans", "FIRST\n");
    folder.run("replay package --game three.py").exits(0);
    folder.write("package/problem.yaml", "validator_flags: case_sensitive\n");
    folder.run("replay package --game three.py").exits(1);
    folder.write("package/problem.yaml", "name: Three\n");
    folder.write(
        "package/data/secret/deep/testdata.yaml",
        "output_validator_flags: case_sensitive\n",
    );
    folder.run("replay package --game three.py").exits(1);
}

fn an_unknown_folder_excuses_nothing() {
    let folder = samples();
    let wrong = folder.read("package/submissions/wrong_answer/thirds.py");
    folder.write("package/submissions/acepted/a.py", &wrong);
    folder.write("package/submissions/partially_accepted/a.py", &wrong);
    let ran = folder.run(&format!("{CHECK} --json"));
    assert_eq!(ran.column("as_expected"), json!([true, true, false, true, false, true]));
}

fn an_unconfirmed_answer_is_counted() {
    let folder = samples();
    folder.write("three.py", folder.read("three.py").replace("1000", "10**12"));
    folder.write("package/data/secret/9.in", "400000000000\n");
    folder.write("package/data/secret/9.ans", "second\n");
    folder.run(CHECK).says("1 case with an answer that no judge could confirm");
}

fn a_submission_that_cannot_be_run_is_an_error() {
    let folder = samples();
    folder.write("package/submissions/accepted/README.md", "These are right.\n");
    folder.run(CHECK).exits(1);
    folder.write(
        "package/submissions/accepted/x.rb",
        "puts gets.to_i % 4 > 0 ? 'first' : 'second'\n",
    );
    folder.run(CHECK).exits(2).says("x.rb: error");
}

fn every_solution_in_a_submitted_file_is_judged() {
    let folder = samples();
    let wrong = folder.read("package/submissions/wrong_answer/thirds.py");
    let right = "print('first' if int(input()) % 4 else 'second')";
    let rows = [&*wrong, right].map(|code| format!("{}\n", json!({"solution": code})));
    folder.write("package/submissions/accepted/many.jsonl", rows.concat());
    let ran = folder.run("check package/submissions/accepted --game three.py --cases 20").exits(1);
    ran.says("many.jsonl:1: wrong-answer");
}
