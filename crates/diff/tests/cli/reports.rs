use crate::support::{Folder, Ran, known_bad, signal, soundness, wait_until};

/// The numbers of test cases, failures, errors and skips.
fn tally(xml: &str) -> [usize; 4] {
    let document = roxmltree::Document::parse(xml).unwrap();
    // As Jenkins's schema has it.
    assert!(!document.root_element().has_attribute("skipped"));
    let mut timed = document.descendants().filter(|n| n.tag_name().name().starts_with("test"));
    assert!(timed.all(|n| n.attribute("time").is_some_and(|it| it.parse::<f64>().is_ok())));
    ["testcase", "failure", "error", "skipped"]
        .map(|tag| document.descendants().filter(|n| n.has_tag_name(tag)).count())
}

#[test]
fn junit_fails_exactly_when_the_run_does() {
    let folder = Folder::new();
    folder.write("case", "AAAABBB");
    let (all, pieces) = (soundness("").len(), soundness("pieces").len());
    let wrong_on_it = wording_baselines::PIECES.iter();
    let row = wording_game::Pieces::new("AAAABBB").unwrap();
    let escaped = known_bad("pieces") - wrong_on_it.filter(|it| !(it.solve)(&row)).count();
    for (args, code, expected) in [
        ("sweep --cases 20000", 0, [all, 0, 0, 0]),
        ("replay case", 0, [pieces, 0, 0, escaped]),
        ("replay case --require-caught", 1, [pieces, escaped, 0, 0]),
        ("shrink case --solver disjoint-triples", 1, [1, 1, 0, 0]),
        ("replay missing", 2, [1, 0, 1, 0]),
        ("check missing.py", 2, [1, 0, 1, 0]),
    ] {
        folder.run(&format!("{args} --junit out/r.xml --markdown out/r.md")).exits(code);
        assert_eq!(tally(&folder.read("out/r.xml")), expected, "{args}");
        assert!(
            folder.read("out/r.md").contains(["ok: ", "FAILED: ", "INCOMPLETE: "][code as usize])
        );
    }
}

#[test]
fn a_report_that_cannot_be_written_stops_the_run_at_once() {
    let folder = Folder::new();
    folder.write("file", "");
    for flag in ["--junit", "--markdown", "--save"] {
        folder.run(&format!("--time 1h {flag} file/inside")).exits(2).says("file/inside");
    }
}

#[cfg(unix)]
#[test]
fn names_stay_text() {
    let (folder, name) = (Folder::new(), "<b>|[x](y)\x1b[2J\n```&.py");
    folder.write(name, "colors = \"A\x1bB\"");
    for (command, code) in [("replay", 1), ("check", 2)] {
        let mut command = folder.command(&format!("{command} --junit r.xml --markdown r.md"));
        let ran = Ran::from(command.arg(name).env("CLICOLOR_FORCE", "1"))
            .exits(code)
            .says(r"\u{1b}[2J\n");
        let (xml, markdown) = (folder.read("r.xml"), folder.read("r.md"));
        assert!(![&ran.out, &ran.err, &xml, &markdown].iter().any(|text| text.contains("\x1b[2J")));
        assert_eq!(tally(&xml)[0], 1);
        let outside_fences = markdown.split("\n```").step_by(2).collect::<String>();
        assert!(!outside_fences.contains("<b>") && !outside_fences.contains("[x]"), "{markdown}");
    }
}

#[test]
fn a_report_never_overwrites_an_input() {
    let folder = Folder::new();
    folder.write("mine.py", "assert f('AAA')");
    for args in ["replay mine.py --markdown ./mine.py", "check mine.py --junit mine.py"] {
        folder.run(args).exits(2).says("is an input");
        assert_eq!(folder.read("mine.py"), "assert f('AAA')");
    }
}

#[test]
fn a_report_never_overwrites_a_solution_or_cases() {
    let folder = Folder::new();
    let solution = "def winnerOfGame(colors): return True\n";
    folder.write("b.py", solution);
    for (name, content) in [
        ("a.py", solution),
        ("a.rb", "puts true\n"),
        ("page.md", &format!("# Mine\n```python\n{solution}```\n")),
        ("cases.txt", "AAA true\n"),
        ("nim.md", "```python\ndef canWinNim(n): return n % 4\n```\n"),
        ("nim.txt", "n = 4 -> false\n"),
        ("notes.md", "## wording-diff notes\n\n    def canWinNim(n): return n % 4\n"),
        ("more.md", "## wording-diff check\n\nok: no findings\n\n```c\nint nim(int n);\n```\n"),
        ("more.txt", "## wording-diff check\n\nok: no findings\n\n4 false\n"),
        ("01", "1 1\na\nc\n"),
        ("answers.txt", "Leona\n"),
        ("case.json", r#"{"format": 1, "game": "pieces", "colors": "A", "alice_wins": false}"#),
    ] {
        folder.write(name, content);
        for command in ["check b.py --junit", "sweep --time 1h --markdown"] {
            folder.run(&format!("{command} {name}")).exits(2).says(name).says("overwrite");
            assert_eq!(folder.read(name), content);
        }
    }
}

#[test]
fn a_report_replaces_an_earlier_one_and_has_a_path_of_its_own() {
    let folder = Folder::new();
    for seed in [1, 2] {
        let args = format!("--cases 99 --solver majority --seed {seed} --junit a.py --markdown b");
        folder.run(&args).exits(1);
        assert!(folder.read("b").contains(&format!("seed {seed}")));
    }
    for paths in ["r --markdown r", "r --markdown ./x/../r", "b --markdown ./b"] {
        folder.run(&format!("--time 1h --junit {paths}")).exits(2).says("both reports");
    }
    assert_eq!(folder.list(""), ["a.py", "b"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_export_leaves_no_file() {
    let folder = Folder::new();
    let child = folder.spawn("gen --game pieces --profile small --count 1000000000 --out tests");
    wait_until(|| !folder.list("tests").is_empty());
    signal(&child, "INT");
    Ran::of(child).exits(130);
    assert_eq!(folder.list("tests"), [""; 0]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_while_reading_leaves_a_report() {
    let folder = Folder::new();
    let mut child = folder.spawn("replay - --json --junit r.xml --markdown r.md");
    let _still_open = child.stdin.take();
    wait_until(|| folder.path("r.md").exists());
    signal(&child, "INT");
    assert_eq!(Ran::of(child).exits(130).json()["interrupted"], true);
    assert_eq!(tally(&folder.read("r.xml")), [1, 0, 1, 0]);
    assert!(folder.read("r.md").contains("INTERRUPTED"));
}
