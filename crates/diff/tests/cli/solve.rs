use std::io::{self, Read};

use serde_json::{Value, json};

use crate::support::{Folder, Ran, repo};

#[test]
fn the_samples_are_solved_or_refused() {
    let solve = |file| {
        Ran::from(
            Folder::new().command("solve").arg(repo("crates/diff/tests/samples/pasted").join(file)),
        )
    };
    for (files, answer) in [
        (
            "statement.txt single-quotes.txt b-first.txt curly-quotes.txt call.txt object.json",
            "true\n",
        ),
        ("pieces-scraped.txt utf16.txt", "true\n"),
        ("two-lines.txt markdown.md braces.txt contest-windows.in", "false\n"),
    ] {
        for ran in files.split(' ').map(solve) {
            assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, answer, ""));
        }
    }
    assert_eq!(solve("unsorted-capitals.txt").exits(0).says("note: sorted list a").out, "true\n");
    assert_eq!(solve("pieces-bare.txt").exits(0).says("note:").out, "false\n");
    solve("bad-shared-word.txt").exits(2).says("line 1, column").says("\"fir\"");
    solve("bad-accent.txt").exits(2).says("café").says("'é'");
    solve("bad-short-contest.in").exits(2).says("the input ends before b is complete");
    solve("audit.py").exits(2).says("holds 5 cases");
}

#[test]
fn a_wrong_stated_answer_is_pointed_out() {
    let ran = Folder::new().pipe("solve", "a = [aa, ab], b = [ba, bb]\nOutput: true");
    assert_eq!(ran.exits(0).says("states true, which is wrong").out, "false\n");
}

#[test]
fn json_has_the_line() {
    let solve = |text| {
        serde_json::from_str::<Value>(&Folder::new().pipe("solve --json", text).exits(0).out)
            .unwrap()
    };
    assert_eq!(
        solve("AAAABBB"),
        json!({"game": "pieces", "colors": "AAAABBB", "alice_wins": true, "line": [1, 4, 1]})
    );
    assert_eq!(solve("[a, c] [aa, b]")["line"], json!(["a", "aa"]));
}

#[test]
fn explanations_fit_80_columns_and_stay_short() {
    let folder = Folder::new();
    for options in [
        "wording --profile max",
        "wording --profile long-words",
        "wording --profile chain",
        "pieces --profile max",
        "pieces --size 20",
    ] {
        for case in 0..3 {
            folder.write(
                "case",
                folder.run(&format!("gen --seed 1 --case {case} --game {options}")).exits(0).out,
            );
            let ran = folder.run("solve case --explain --solver core").exits(0).says("(stuck)");
            assert!(
                ran.out.lines().count() < 64 && ran.out.lines().all(|line| line.len() <= 78),
                "{}",
                ran.out
            );
        }
    }
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let folder = Folder::new();
    folder.write("case", "AAA");
    let colored = |vars: &[&str]| {
        Ran::from(folder.command("solve case --explain").envs(vars.iter().map(|var| (var, "1"))))
            .out
            .contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(colored),
        [false, true, false]
    );
}

#[test]
fn an_endless_pipe_is_refused() {
    let folder = Folder::new();
    let mut child = folder.command("solve").spawn().unwrap();
    assert!(io::copy(&mut io::repeat(b'A'), &mut child.stdin.take().unwrap()).is_err());
    Ran::of(child).exits(2).says("larger than the limit");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly_and_keeps_its_verdict() {
    let folder = Folder::new();
    let mut child =
        folder.command("gen --game pieces --seed 1 --count 99999999999").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(Ran::of(child).exits(0).err, "");

    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(
        Ran::from(folder.command("--seed 1 --cases 99 --solver majority").stdout(writer))
            .exits(1)
            .err,
        ""
    );
}
