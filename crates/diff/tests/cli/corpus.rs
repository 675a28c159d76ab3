use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{Folder, Ran, known_bad, repo, soundness};

const GOOD: &str = r#"{"format": 1, "game": "pieces", "colors": "AAAABBB", "alice_wins": true}"#;

/// The number of files in the project's corpus.
fn corpus_files() -> usize {
    let entries = walkdir::WalkDir::new(repo("corpus")).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "json")).count()
}

#[test]
fn the_corpus_is_right_and_catches_every_baseline() {
    let ran =
        Ran::from(Folder::new().command("replay --require-caught --json").current_dir(repo("")))
            .exits(0);
    assert_eq!(ran.column("solver").as_array().unwrap().len(), soundness("").len());
    assert_eq!(ran.json()["entries"], json!({"total": corpus_files(), "invalid": 0, "wrong": 0}));
}

#[test]
fn an_escape_fails_only_when_asked() {
    let folder = Folder::new();
    folder.write("corpus/pieces/one.json", GOOD);
    folder.run("replay").exits(0).says("not caught: tie-to-alice (pieces)");
    folder.run("replay corpus --require-caught").exits(1).says("majority (pieces): escaped");
    folder.run("replay --require-caught").exits(1).says("never-z (wording): escaped");
    folder.run("replay --solver never-z").exits(2).says("never-z");
}

#[test]
fn damaged_files_are_named_and_the_rest_replayed() {
    let folder = Folder::new();
    folder.write("c/good.json", GOOD).write("c/lying.json", GOOD.replace("true", "false"));
    folder
        .write("c/cut.json", &GOOD[..GOOD.len() - 1])
        .write("c/future.json", GOOD.replace('1', "2"));
    folder.write("c/empty.json", "").write("c/README.md", "About these.").write("c/.hidden", "?");
    let ran = folder
        .run("replay c --json")
        .exits(2)
        .says("cut.json")
        .says("future.json")
        .says("empty.json");
    assert_eq!(ran.json()["entries"], json!({"total": 2, "invalid": 0, "wrong": 1}));
    assert_eq!(ran.json()["errors"].as_array().unwrap().len(), 3);
}

#[test]
fn an_audit_lists_problems_by_file_and_line() {
    let ran = Ran::from(
        Folder::new()
            .command("replay audit.py")
            .current_dir(repo("crates/diff/tests/samples/pasted")),
    );
    let ran = ran
        .exits(1)
        .says("5 cases read: 2 invalid, 1 wrong answer")
        .says("audit.py:4: wrong answer");
    ran.says("audit.py:5: invalid").says("audit.py:6: invalid").says("not caught: steps-back");
}

#[test]
fn answer_files_are_paired_and_limits_count() {
    let folder = Folder::new();
    for (question, answer) in [
        ("1.in", "1.ans"),
        ("2.in", "2.out"),
        ("t.in.3a", "t.out.3a"),
        ("input4.txt", "output4.txt"),
        ("input/input6.txt", "output/output6.txt"),
        ("in/7.txt", "out/7.txt"),
        ("wording/timeout-8.in", "wording/timeout-8.ans"),
    ] {
        folder
            .write(&format!("t/{question}"), "1 1\na\nc\n")
            .write(&format!("t/{answer}"), "Zoe\r\n");
    }
    folder.write("t/5.in", "A".repeat(100_001)).write("t/5.ans", "true");
    let ran = folder.run("replay t --json").exits(1).says("100001 pieces exceed the limit");
    assert_eq!(ran.json()["entries"], json!({"total": 8, "invalid": 1, "wrong": 7}));
    folder.run("replay t/1.ans t/1.in t/input t/output").exits(1).says("2 cases read");
    folder.run("replay t/1.ans").exits(2).says("no case found");
    folder.write("t/1.ans", "perhaps").run("replay t/1.in").exits(2).says("1.ans");
}

#[test]
fn saving_adds_no_duplicates_even_from_racing_runs() {
    let folder = Folder::new();
    let runs = [1, 2, 3].map(|seed| {
        folder.command(&format!("--cases 20000 --save s --seed {seed}")).spawn().unwrap()
    });
    runs.into_iter().for_each(|run| _ = Ran::of(run).exits(0));
    folder.run("--cases 20000 --save alone --seed 4").exits(0);
    for game in ["wording", "pieces"] {
        assert_eq!(folder.list(&format!("s/{game}")), folder.list(&format!("alone/{game}")));
    }
    folder.run("replay s --require-caught").exits(0);
}

#[test]
fn saving_keeps_whatever_is_there() {
    let folder = Folder::new();
    let shrink = || folder.pipe("shrink - --solver majority --save s", "AABBA").exits(1);
    shrink();
    let name = format!("s/pieces/{}", folder.list("s/pieces")[0]);
    let saved: Value = serde_json::from_str(&folder.read(&name)).unwrap();
    assert_eq!(
        [&saved["format"], &saved["colors"], &saved["alice_wins"]],
        [&json!(1), &json!("A"), &json!(false)]
    );

    std::fs::rename(folder.path(&name), folder.path("s/pieces/renamed.json")).unwrap();
    shrink().says("renamed.json");
    assert_eq!(folder.list("s/pieces"), ["renamed.json"]);

    folder.write(&name, GOOD).write("s/pieces/renamed.json", "damaged");
    shrink();
    assert_eq!((folder.read(&name).as_str(), folder.list("s/pieces").len()), (GOOD, 3));
}

#[test]
fn shrink_passes_a_case_that_does_not_fail() {
    let ran = Folder::new().pipe("shrink - --solver window --json", GOOD).exits(0);
    assert_eq!(ran.column("verdict"), json!(["pass"]));
}

#[test]
fn only_a_name_or_a_flag_makes_an_artifact() {
    let folder = Folder::new();
    for name in ["pieces/crash-1", "pieces/other", "elsewhere/oom-1"] {
        folder.write(name, b"\x81\x03\x82");
    }
    folder.run("replay pieces/other").exits(2);
    folder.run("replay elsewhere/oom-1").exits(2).says("--game");
    for args in ["pieces/crash-1", "pieces/other --artifact", "elsewhere/oom-1 --game pieces"] {
        folder.run(&format!("replay {args} --save s")).exits(0);
        folder
            .run(&format!("shrink {args} --solver disjoint-triples"))
            .exits(1)
            .says("\"AAAABBB\"");
    }
    let [saved] = folder.list("s/pieces").try_into().unwrap();
    assert!(folder.read(&format!("s/pieces/{saved}")).contains("\"BBAAAABBB\""));
}

#[test]
fn every_name_that_libfuzzer_gives_is_an_artifact() {
    let folder = Folder::new();
    for name in ["crash", "timeout", "oom", "leak", "slow-unit", "minimized-from"] {
        let file = format!("pieces/{name}-da39a3ee");
        let ran = folder.write(&file, b"\x81\x03\x82").run(&format!("solve {file} --json"));
        ran.exits(0).says("\"BBAAAABBB\"");
    }
}

#[test]
fn fuzzer_seeds_decode_to_the_corpus() {
    let folder = Folder::new();
    for _ in 0..2 {
        Ran::from(folder.command("seed-fuzzer --out seeds").arg(repo("corpus")))
            .exits(0)
            .says(" fuzzer inputs");
    }
    // Two files of the corpus may hold one position, so positions are compared and not counted.
    folder
        .run("replay seeds --artifact --require-caught --save decoded")
        .exits(0)
        .says(&format!("{0} of {0} known-bad", known_bad("")));
    let cases = |path: PathBuf| -> BTreeSet<String> {
        let ran = Ran::from(folder.command("gen --from").arg(path)).exits(0);
        ran.out.lines().map(str::to_owned).collect()
    };
    assert_eq!(cases(folder.path("decoded")), cases(repo("corpus")));
}

#[test]
fn the_last_line_counts_the_answers_that_were_not_checked() {
    let (folder, cases) = (Folder::new(), "AAA true\nAA\nB");
    folder
        .pipe("replay -", cases)
        .exits(0)
        .says("ok: no findings; 2 cases with no answer to check");
    assert_eq!(folder.pipe("replay - --json", cases).json()["unanswered"], 2);
}
