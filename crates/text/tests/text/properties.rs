use std::collections::BTreeSet;

use fastrand::Rng;
use wording_game::{Pieces, Position, Wording};
use wording_text::{Form, read, read_all, write, write_answer};

const FORMS: [Form; 3] = [Form::Jsonl, Form::Leetcode, Form::Contest];

/// A small position, whose words are often those that mean something outside a list.
fn position(rng: &mut Rng) -> Position {
    const WORDS: [&str; 14] = [
        "a", "b", "ab", "assert", "colors", "example", "false", "input", "leona", "new", "output",
        "s", "true", "zoe",
    ];
    if rng.u8(..3) == 0 {
        let colors: String =
            (0..rng.u8(1..6)).map(|_| if rng.bool() { 'A' } else { 'B' }).collect();
        return Pieces::new(colors).unwrap().into();
    }
    loop {
        let words: BTreeSet<_> = (0..rng.u8(2..7)).filter_map(|_| rng.choice(WORDS)).collect();
        let (a, b): (Vec<_>, Vec<_>) = words.into_iter().partition(|_| rng.bool());
        if let Ok(position) = Wording::new(a, b) {
            return position.into();
        }
    }
}

#[test]
fn written_cases_read_back_with_their_answers() {
    let mut rng = Rng::with_seed(1);
    for form in FORMS.into_iter().cycle().take(3000) {
        let cases: Vec<_> = (0..rng.u8(1..5)).map(|_| (position(&mut rng), rng.bool())).collect();
        // A contest's last word `output` before an answer is refused, as it could be a label.
        let ambiguous =
            cases.iter().any(|(position, _)| format!("{position:?}").ends_with(r#""output"]"#));
        let answered = form == Form::Jsonl || rng.bool() && !ambiguous;
        let mut text = String::new();
        for (position, wins) in &cases {
            text += &write(position, *wins, form);
            if answered && form != Form::Jsonl {
                text.extend([write_answer(position.game(), *wins, form), "\n"]);
            }
        }
        let entries = read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text}{error}"));
        let found: Vec<_> =
            entries.into_iter().map(|entry| (entry.stated(), entry.strict())).collect();
        let expected: Vec<_> = cases
            .into_iter()
            .map(|(position, wins)| (answered.then_some(wins), Ok(position)))
            .collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn a_stray_sign_never_changes_a_list_in_silence() {
    let mut rng = Rng::with_seed(2);
    for form in FORMS.into_iter().cycle().take(20_000) {
        let position = position(&mut rng);
        let mut text = write(&position, true, form);
        text.insert(
            rng.usize(..text.len()),
            rng.choice("\"',.[]{}()<&=:;/é…".chars().collect::<Vec<_>>()).unwrap(),
        );
        if let Position::Wording(_) = position
            && let Ok(entries) = read(text.as_bytes(), None)
        {
            for found in entries.into_iter().filter_map(|entry| entry.strict().ok()) {
                assert_eq!(found, position, "{text}");
            }
        }
    }
}

/// Quadratic time or recursion would keep this test from ending.
#[test]
fn floods_are_refused() {
    let units = [
        "[",
        "(",
        "{",
        "<",
        "&",
        "&amp;",
        "\\",
        "\"",
        "' ",
        "[/*",
        "{\"x\":",
        "{\"input\":[\n",
        "1 ",
        "\u{200b}",
        "x[",
        "# [x\n",
        "){#",
        "> \n",
    ];
    for unit in units {
        let results = read_all(unit.repeat(200_000 / unit.len()).as_bytes(), None);
        assert!(
            results.into_iter().all(|result| result.and_then(|entry| entry.strict()).is_err()),
            "{unit}"
        );
    }
}
