//! With no flag, exit 0 means that it was compared, and nothing is lost.

use libtest_mimic::Trial;
use serde_json::json;

use crate::in_python;
use crate::support::{Folder, repo};
use crate::tools::trial;

const EXACT: &str = "def firstWins(n): return n % 4 != 0\n";

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from(in_python!(defaults:
        a_folder_is_searched_for_every_game,
        a_hidden_folder_is_counted,
        a_pass_states_its_reach,
        solutions_judge_each_other,
        only_the_wrong_one_is_blamed_once_a_judge_can_follow,
        answers_that_are_both_accepted_are_no_disagreement,
        an_answer_that_no_judge_can_confirm_leaves_the_audit_incomplete,
        a_program_that_writes_a_file_is_told_so,
        gen_leaves_no_old_tests_among_new_ones,
    ));
    trials.push(trial("defaults::a_whole_program_gets_no_includes", &["c++", "python3"], || {
        let ran = samples().run("check no_include.cpp --game cses-nim-game-i --json").exits(2);
        assert_eq!(ran.column("error_kind"), json!(["compile"]));
    }));
    trials
}

fn samples() -> Folder {
    Folder::copy_of(&repo("crates/diff/tests/samples/defaults"))
}

fn a_folder_is_searched_for_every_game() {
    let ran = samples().run("check mixed --cases 20 --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["wrong-answer", "pass"]));
}

fn a_hidden_folder_is_counted() {
    let folder = samples();
    folder.run("check hidden --cases 20").exits(0).says("ok: no findings; 1 hidden folder skipped");
    let ran = folder.run("check hidden --cases 20 --json");
    assert_eq!(ran.json()["hidden_folders"], json!(["hidden/.drafts"]));
}

fn a_pass_states_its_reach() {
    let ran = samples().run("check beyond/exact.py --game heap.py --cases 100").exits(0);
    let ran =
        ran.says("pass up to n = ").says("of 1,000,000,000,000,000").says("cases not compared");
    let lines = ran.out.lines().filter(|line| !line.is_empty()).count();
    assert!(lines <= 6 && !ran.out.contains("--counts"), "{}", ran.out);
}

fn solutions_judge_each_other() {
    let folder = samples();
    folder.write("beyond/same.py", folder.read("beyond/exact.py"));
    let ran = folder.run("check beyond --game heap.py --cases 200 --json").exits(1);
    assert_eq!(ran.column("verdict"), json!(["disagreement", "disagreement", "disagreement"]));
    assert_eq!(ran.column("answer"), json!([true, false, true]));
    assert_eq!(ran.column("counterexample")[0]["answer"], json!(null));
    folder.shell(ran.column("reproduce")[0].as_str().unwrap()).exits(1).says("disagreement");
}

fn only_the_wrong_one_is_blamed_once_a_judge_can_follow() {
    let folder = samples();
    folder.write("a.py", EXACT).write("b.py", "def firstWins(n): return n % 4 != 0 or n > 70\n");
    let ran = folder.pipe("check a.py b.py --game heap.py --input - --json", "5\n400000000000\n");
    assert_eq!(ran.exits(1).column("verdict"), json!(["pass", "wrong-answer"]));
}

fn answers_that_are_both_accepted_are_no_disagreement() {
    let folder = samples();
    let rules =
        folder.read("heap.py") + "def answer(score, n): return 'yes' if score > 0 else 'no'\n";
    folder.write("case.py", rules.clone() + "IGNORE_CASE = True\n");
    folder.write(
        "any.py",
        rules + "def accept(words, expected, n): return next(words)[0] == expected[0]\n",
    );
    let says = |yes, no| format!("def firstWins(n): return {yes:?} if n % 4 else {no:?}\n");
    folder
        .write("a.py", says("yes", "no"))
        .write("b.py", says("YES", "NO"))
        .write("c.py", says("y", "n"));
    folder.write("d.py", "def firstWins(n): return 'y' if n % 4 or n > 10**11 else 'n'\n");
    let check = |args: &str| folder.pipe(&format!("check {args} --input -"), "5\n400000000000\n");
    check("a.py b.py --game case.py").exits(0);
    check("a.py c.py --game any.py").exits(0);
    check("a.py d.py --game any.py").exits(1).says("d.py: disagreement");
}

fn an_answer_that_no_judge_can_confirm_leaves_the_audit_incomplete() {
    let folder = samples();
    folder.run("replay too_large.jsonl --game heap.py").exits(2).says("too_large.jsonl:2");
    folder.write("exact.py", EXACT);
    folder.run("replay too_large.jsonl --game heap.py --reference exact.py").exits(1);
    folder.pipe("replay - --game heap.py", "5 -> true\n400000000000\n").exits(0);
}

fn a_program_that_writes_a_file_is_told_so() {
    let folder = samples();
    folder.write("out.py", "n = int(input())\nprint(n % 4 != 0, file=open('nim.out', 'w'))\n");
    folder.write("both.py", "n = int(open('nim.in').read())\nopen('nim.out', 'w').write('True')\n");
    for file in ["out.py", "both.py"] {
        folder.run(&format!("check {file} --game heap.py")).exits(2).says("it writes to a file");
    }
}

fn gen_leaves_no_old_tests_among_new_ones() {
    let folder = Folder::new();
    let export = |args: &str| {
        folder.run(&format!("gen --game pieces --format contest --out t --force {args}"))
    };
    export("--count 5 --seed 1").exits(0);
    let first = folder.read("t/00.in");
    export("--count 3 --seed 2").exits(2).says("03.ans would stay");
    assert_eq!(folder.read("t/00.in"), first);
    export("--count 6 --seed 2 --shard 1/2").exits(0);
    export("--count 6 --seed 2 --shard 2/2").exits(0);
}
