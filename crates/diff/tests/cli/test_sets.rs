//! `replay` on other people's test sets, and `gen --from`.

use std::fs;

use serde_json::json;

use crate::support::{Folder, Ran, repo};

#[test]
fn each_sample_has_its_exit_code() {
    let samples = repo("crates/diff/tests/test-sets");
    let table = fs::read_to_string(samples.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, code, why] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let ran =
            Ran::from(Folder::new().command("replay --require-answers").arg(samples.join(file)));
        assert_eq!(ran.code.to_string(), code, "{file}: {why}: {ran:?}");
    }
}

/// A package with three tests, of which one has a wrong answer.
fn package() -> Folder {
    let folder = Folder::new();
    for (name, answer) in
        [("sample/1", "true"), ("secret/bad/2", "true"), ("secret/license", "false")]
    {
        folder.write(&format!("p/data/{name}.in"), "AAA\n");
        folder.write(&format!("p/data/{name}.ans"), answer);
    }
    for name in [
        "problem.yaml",
        "submissions/accepted/a.py",
        "input_validators/validate.py",
        "generators/manual/1.in",
        "data/gen.py",
        "data/generators/seeds.txt",
        "data/invalid_input/letter.in",
        "data/invalid_output/1.in",
        "data/valid_output/1.in",
        "data/sample/1.in.statement",
        "data/sample/1.files/board.txt",
        "data/sample/1.out",
        "data/secret/Makefile",
        "data/secret/README.md",
        "data/secret/testdata.yaml",
    ] {
        folder.write(&format!("p/{name}"), "colors = 'AXB'\n");
    }
    folder
}

#[test]
fn exactly_the_tests_of_a_package_are_read() {
    let folder = package();
    for (path, total) in [("p", 3), ("p/data", 3), ("p/data/secret", 2)] {
        let ran = folder.run(&format!("replay {path} --require-answers --json")).exits(1);
        assert_eq!(
            ran.json()["entries"],
            json!({"total": total, "invalid": 0, "wrong": 1}),
            "{path}"
        );
    }
    let unread = "not read as tests: p/data/gen.py, p/data/secret/Makefile, p/generators\n";
    folder.run("replay p").says(unread);
    folder.run("replay p/data/invalid_input").exits(1).says("letter.in:1: invalid");
    folder.write("p/data/secret/lost.ans", "true\n").run("replay p").exits(2).says("lost.ans");
}

#[test]
fn a_case_may_be_named_like_a_read_me_file() {
    let folder = Folder::new();
    folder.write("t/readme_case.in", "AAB\n").write("t/readme_case.out", "true\n");
    folder.write("t/LICENSE.in", "AAB\n").write("t/LICENSE.ans", "true\n");
    folder.write("t/readme_examples/1.txt", "AAB true\n");
    folder.write("t/readme.jsonl", r#"{"colors": "AAB", "alice_wins": true}"#);
    folder.write("t/README.md", "Tests.").write("t/LICENSES/MIT.txt", "Permission is granted.");
    folder.write("t/readme_en.txt", "Tests.");
    let ran = folder.run("replay t --json").exits(1).says("not read as tests: t/readme_en.txt\n");
    assert_eq!(ran.json()["entries"], json!({"total": 4, "invalid": 0, "wrong": 4}));
}

#[test]
fn a_case_without_an_answer_is_listed_and_can_be_refused() {
    let folder = Folder::new();
    folder.write("t.txt", "\"AAA\" true\n\"AAB\"\n");
    folder.run("replay t.txt").exits(0).says("t.txt:2: no answer to check");
    let ran = folder.run("replay t.txt --require-answers --json").exits(2);
    assert_eq!(ran.json()["unanswered_at"], json!(["t.txt:2"]));
}

#[test]
fn headers_that_leave_a_doubt_are_named() {
    let ran = Folder::new().pipe("replay -", "colors,p,q\nAAA,true,false\n");
    ran.exits(2).says(r#"the answer may be under "p" or "q""#);
}

#[test]
fn json_lines_keep_their_line_numbers_from_part_to_part() {
    let rows = "{\"colors\": \"AAA\", \"alice_wins\": true}\n".repeat(20_000);
    let text = format!("{rows}{{\"colors\": \"B\", \"alice_wins\": true}}\n{rows}{{\"colors\": \n");
    let ran = Folder::new().write("t.jsonl", text).run("replay t.jsonl --json").exits(2);
    assert_eq!(ran.json()["entries"], json!({"total": 40_001, "invalid": 0, "wrong": 1}));
    assert_eq!(ran.json()["problems"][0]["line"], 20_001);
    ran.says("t.jsonl: line 4000");
}

#[test]
fn stored_cases_are_converted_with_their_true_answers() {
    let folder = Folder::new();
    folder.write("t.py", "assert f(['a'], ['c']) == False\nassert not f(['a'], ['b'])");
    folder
        .run("gen --from t.py --format contest --out t")
        .exits(0)
        .says("t.py:1: its answer is wrong");
    let files = folder.list("t").into_iter().map(|name| folder.read(&format!("t/{name}")));
    assert_eq!(files.collect::<Vec<_>>(), ["Leona\n", "1 1\na\nc\n", "Zoe\n", "1 1\na\nb\n"]);
    folder.pipe("gen --from - --out u", "[b, a] [c]").exits(2).says("out of order");
    assert_eq!(folder.list("u"), [""; 0]);
}
