//! `check`, with real toolchains. How files are built and contained is tested in the runner crate;
//! these tests are about verdicts.

use std::fs;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::in_python;
use crate::support::{Folder, Ran, repo, signal, wait_until};
use crate::tools::{LANGUAGES, trial};

pub fn trials() -> Vec<Trial> {
    let languages = LANGUAGES
        .map(|(name, tools)| trial(format!("check::{name}"), tools, move || language(name)));
    let python = in_python![check:
        the_default_budget_finds_a_narrow_counter,
        the_default_budget_finds_a_fault_under_one_crowded_letter,
        limits_and_case_counts_are_kept,
        a_crash_shows_the_users_own_line,
        state_and_chance_are_unstable,
        slow_is_told_from_stuck,
        saved_cases_come_first,
        one_bad_file_does_not_stop_the_others,
        any_command_can_be_judged,
        names_and_output_stay_text,
        ctrl_c_reports_and_leaves_nothing_behind,
    ];
    languages.into_iter().chain(python).collect()
}

fn language(name: &str) {
    let fixtures = fs::read_dir(repo("crates/languages/tests/fixtures").join(name)).unwrap();
    let fixtures: Vec<_> = fixtures.map(|entry| entry.unwrap().path()).collect();
    let named = |prefix| {
        fixtures
            .iter()
            .find(|path| path.file_name().unwrap().to_string_lossy().starts_with(prefix))
            .unwrap()
    };
    let folder = Folder::new();
    let mut command = folder.command("check --cases 600 --seed 1 --timeout 20s --json");
    let ran = Ran::from(command.args(["pass_leetcode", "wrong_"].map(named))).exits(1);
    assert_eq!(ran.column("verdict"), json!(["pass", "wrong-answer"]));
    assert_eq!(ran.column("locally_minimal")[1], true);
}

/// A solution to pieces that runs `fault` once it has counted `alice` and `bob`.
pub fn pieces(fault: &str) -> String {
    let count = |color| format!("sum(len(run) - 2 for run in re.findall('{color}{{3,}}', colors))");
    format!(
        "seen = []\ndef winnerOfGame(colors):\n  alice, bob = {}, {}\n  {fault}\n  return alice > bob\n",
        count('A'),
        count('B')
    )
}

fn check(source: &str, args: &str) -> (Folder, Ran) {
    let folder = Folder::new();
    let ran = folder.write("s.py", source).run(&format!("check s.py --seed 1 {args}"));
    (folder, ran)
}

fn first(ran: &Ran, key: &str) -> Value {
    ran.column(key)[0].clone()
}

fn reproduces(folder: &Folder, ran: &Ran) {
    let verdict = first(ran, "verdict");
    folder
        .shell(first(ran, "reproduce").as_str().unwrap())
        .exits(1)
        .says(verdict.as_str().unwrap());
}

fn the_default_budget_finds_a_narrow_counter() {
    let (folder, ran) = check(&pieces("alice = (alice + 2**15) % 2**16 - 2**15"), "--json");
    assert_eq!(first(&ran, "counterexample")["colors"], "A".repeat(32_770));
    reproduces(&folder, &ran);
}

fn the_default_budget_finds_a_fault_under_one_crowded_letter() {
    let right = fs::read_to_string(repo("docs/examples/right.py")).unwrap();
    let keeps_255 =
        "b = [w for _, ws in groupby(b, lambda w: w[0]) for w in list(ws)[:255]]; hands =";
    let (folder, ran) = check(&right.replace("hands =", keeps_255), "--json");
    let case = first(&ran, "counterexample");
    assert_eq!(["a", "b"].map(|list| case[list].as_array().unwrap().len()), [1, 256]);
    reproduces(&folder, &ran);
}

fn limits_and_case_counts_are_kept() {
    for cases in [1, 40, 3_000] {
        let (_, ran) = check(
            &pieces("assert len(colors) <= 9"),
            &format!("--json --max-words 9 --cases {cases}"),
        );
        assert_eq!(first(&ran.exits(0), "cases"), cases);
    }
    check(&pieces("pass"), "--cases 200 --verbose")
        .1
        .exits(0)
        .says("full-size cases")
        .says("had 100,000 pieces");
    check(&pieces("pass"), "--time 100ms --verbose").1.exits(0).says("full-size cases");
}

fn a_crash_shows_the_users_own_line() {
    let ran = check(&pieces("[0, 0][bob]"), "").1.exits(1);
    ran.says("input \"BBBB\"").says("crash: IndexError").says("line 4").says("Bob wins");
}

fn state_and_chance_are_unstable() {
    for fault in
        ["seen.append(0); alice += len(seen) > 50", "import os; alice += os.urandom(1)[0] < 9"]
    {
        let (folder, ran) = check(&pieces(fault), "--json");
        assert_eq!(first(&ran, "verdict"), "unstable");
        reproduces(&folder, &ran);
    }
}

fn slow_is_told_from_stuck() {
    let sleeps = |when| {
        check(&pieces(&format!("import time; time.sleep(60 * ({when}))")), "--timeout 1s")
            .1
            .exits(1)
    };
    sleeps("len(colors) > 5000").says("timeout").says("right on the").says("too slow");
    sleeps("colors == 'AA'").says("on a tiny case (2 pieces)");
}

fn saved_cases_come_first() {
    let (folder, ran) = check(&pieces("alice += bob == 5"), "--save found --json");
    assert!(first(&ran.exits(1), "cases").as_u64() > Some(100));
    assert_eq!(first(&folder.run("check s.py --save found --json").exits(1), "cases"), 1);
    assert_eq!(folder.list("found/pieces").len(), 1);
}

fn one_bad_file_does_not_stop_the_others() {
    let folder = Folder::new();
    folder
        .write("bad.py", "def winnerOfGame(:")
        .write("x.zig", "")
        .write("wrong.py", pieces("bob = 0"));
    let ran =
        folder.run("check bad.py x.zig gone.py ./wrong.py --json").exits(2).says("SyntaxError");
    assert_eq!(ran.column("solver"), json!(["bad.py", "x.zig", "gone.py", "./wrong.py"]));
    assert_eq!(ran.column("verdict"), json!(["error", "error", "error", "wrong-answer"]));
    Ran::from(folder.command("check wrong.py").env("PATH", "")).exits(2).says("install");
}

fn any_command_can_be_judged() {
    let folder = Folder::new();
    folder.write("any.sh", "read -r row; case $row in *AAA*) echo true;; *) echo false;; esac");
    let ran = Ran::from(folder.command("check any.sh --game pieces --json --cmd").arg("bash -e"))
        .exits(1);
    assert_eq!(first(&ran, "counterexample")["colors"], "AAABBB");
    reproduces(&folder, &ran);
}

fn names_and_output_stay_text() {
    let (folder, name) = (Folder::new(), "-it's $(touch x) \x1b[2J.py");
    folder.write(name, pieces(r"print('\x1b[2J\n```\n<script>'); bob = 0"));
    let run = |flags| {
        Ran::from(folder.command(&format!("check {flags} --")).arg(name).env("CLICOLOR_FORCE", "1"))
            .exits(1)
    };
    assert!(!run("--markdown r.md").says("<script>").out.contains("\x1b[2J"));
    assert!(folder.read("r.md").contains("\n````text\n"));
    reproduces(&folder, &run("--json"));
    assert_eq!(folder.list(""), [name, "r.md"]);
}

fn ctrl_c_reports_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let hang = format!(
        "import os, time; print(os.getpid(), file=open({:?}, 'w'), flush=True); time.sleep(600)",
        folder.path("pid")
    );
    folder
        .write("wrong.py", pieces("bob = 0"))
        .write("hangs.py", pieces(&hang))
        .write("tmp/keep", "");
    let child = folder
        .command("check wrong.py hangs.py --threads 1 --timeout 10m --json")
        .env("TMPDIR", folder.path("tmp"))
        .spawn()
        .unwrap();
    wait_until(|| fs::read_to_string(folder.path("pid")).is_ok_and(|pid| pid.ends_with('\n')));
    signal(&child, "INT");
    assert_eq!(first(&Ran::of(child).exits(130), "verdict"), "wrong-answer");
    assert_eq!(folder.list("tmp"), ["keep"]);
    folder.shell(&format!("kill -0 {}", folder.read("pid"))).exits(1);
}
