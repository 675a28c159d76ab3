use std::fs;
use std::path::Path;

use wording_text::{Entry, Error, read};

use crate::check;

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

fn repaired(name: &str) -> Result<String, Error> {
    let (position, repairs) = read(&sample(name), None)?.remove(0).repaired()?;
    Ok(repairs.iter().fold(format!("{position:?}"), |text, repair| format!("{text}; {repair}")))
}

#[test]
fn sound_samples() {
    let (fig, kale) = ("fig fir/fin hop", "kale kiwi melon/kelp lemon nut");
    let table = [
        ("b-first.txt", fig),
        ("braces.txt", kale),
        ("call.txt", "fig fir/fin hop=true"),
        ("contest-windows.in", kale),
        ("curly-quotes.txt", fig),
        ("markdown.md", kale),
        ("object.json", fig),
        ("pieces-scraped.txt", "BAAAABBB=true"),
        ("single-quotes.txt", fig),
        ("statement.txt", "fig fir/fin hop=true"),
        ("two-lines.txt", kale),
        ("utf16.txt", fig),
    ];
    check(table.map(|(name, outline)| (sample(name), outline)));
}

#[test]
fn samples_that_need_repair() {
    assert_eq!(
        repaired("pieces-bare.txt").unwrap(),
        r#"colors = "ABBBAAA"; put the row in upper case"#
    );
    assert_eq!(
        repaired("unsorted-capitals.txt").unwrap(),
        "a = [\"fig\", \"fir\"], b = [\"fin\", \"hop\"]; put list a in lower case; sorted list a; \
         put list b in lower case; sorted list b"
    );
}

#[test]
fn samples_beyond_repair() {
    let table = [
        (
            "bad-accent.txt",
            r#"word 1 of list a, "café", contains 'é', which is not a letter from a to z"#,
        ),
        ("bad-shared-word.txt", r#"word 1 of list b, "fir", is in both lists"#),
        ("bad-short-contest.in", "5 words announced, 4 found"),
    ];
    for (name, cause) in table {
        assert_eq!(repaired(name).unwrap_err().cause(), cause);
    }
}

#[test]
fn an_audit_sees_every_line_as_written() {
    let text = sample("audit.py");
    let lines: Vec<_> = read(&text, None).unwrap().iter().map(Entry::line).collect();
    assert_eq!(lines, [2, 3, 4, 5, 6]);
    check([(
        text,
        "fig fir/fin hop=true; yam/zest=false; oak olive/pear plum=true; invalid=false; invalid=false",
    )]);
}
