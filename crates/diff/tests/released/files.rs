//! The cases that a seed stands for, and the files that they are kept in.

use crate::pins::{assert_digests, data, files, with_corpus};
use crate::support::Folder;

/// The names and contents of the files that a command writes to `out`.
fn written(args: &str) -> Vec<u8> {
    let folder = with_corpus();
    folder.run(args).exits(0);
    let files = files(&folder.path("out")).into_iter();
    files.flat_map(|(name, content)| [(name + "\n").into_bytes(), content].concat()).collect()
}

#[test]
fn gen_prints_the_same_cases() {
    let folder = Folder::new();
    assert_digests("gen.txt", |args| folder.run(args).exits(0).out.into_bytes());
}

#[test]
fn gen_and_seed_fuzzer_write_the_same_files() {
    assert_digests("folders.txt", written);
}

/// A suite has a case against each known-bad solver, so whoever adds one renews its game's digests.
#[test]
fn suites_are_the_same() {
    assert_digests("wording-suites.txt", written);
    assert_digests("pieces-suites.txt", written);
}

#[test]
fn stored_cases_are_read_with_their_answers() {
    let report = with_corpus().run("replay --solver core --json").exits(0).json();
    assert_eq!(report["entries"]["total"], 22);
    assert_eq!(report["unanswered"], 0);
}

#[test]
fn save_writes_the_same_names_and_bytes() {
    let folder = with_corpus();
    folder.write("row.txt", "AAAAAAABBBBBB\n");
    for args in [
        "shrink row.txt --solver short-runs",
        "shrink corpus/wording/004-a-c-vs-aa-b-52a4412a.json --solver greedy-largest",
        "sweep --seed 7 --cases 20000 --solver byte-counters --solver twenty-letters",
        "replay row.txt --solver short-runs",
    ] {
        folder.run(&format!("{args} --save saved")).exits(1);
    }
    let [saved, released] = [folder.path("saved"), data("saved")].map(|root| {
        let files = files(&root).into_iter();
        files.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect::<Vec<_>>()
    });
    assert_eq!(saved, released);
}
