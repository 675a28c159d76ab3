use crate::support::{Folder, Ran};

/// The numbers of test cases, failures, errors and skips.
fn tally(xml: &str) -> [usize; 4] {
    let document = roxmltree::Document::parse(xml).unwrap();
    ["testcase", "failure", "error", "skipped"]
        .map(|tag| document.descendants().filter(|n| n.has_tag_name(tag)).count())
}

#[test]
fn junit_fails_exactly_when_the_run_does() {
    let folder = Folder::new();
    folder.write("case", "AAAABBB");
    for (args, code, expected) in [
        ("sweep --cases 20000", 0, [17, 0, 0, 0]),
        ("exhaust --size 3 --game pieces", 0, [7, 0, 0, 3]),
        ("replay case --require-caught", 1, [7, 4, 0, 0]),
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
