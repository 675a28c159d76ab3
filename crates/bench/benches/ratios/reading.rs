//! `solve` on ten times the contest limits.

use std::cell::LazyCell;
use std::fs;
use std::path::Path;

use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;
use wording_diff::Roster;
use wording_engine::Case;
use wording_model::Form;
use wording_text::TextKind;

use crate::command::{PEER, SUBJECT, argument, output, peak};
use crate::solvers::through_all_letters;

pub fn measure(rows: &mut Rows, folder: &Path) {
    let position =
        LazyCell::new(|| Case::new(&Roster::default().wording, through_all_letters(2_000_000)));
    let write = |form| {
        let path = folder.join(format!("{form:?}"));
        fs::write(&path, position.write(Some(&false.into()), form).expect("a form"))
            .expect("a writable folder");
        argument(&path)
    };
    let json = LazyCell::new(|| write(Form::Jsonl));
    let serde = || time(PEER, &["serde", &json]);
    for form in [Form::Jsonl, Form::Leetcode, Form::Contest] {
        let file = LazyCell::new(|| write(form));
        let solve = || time(SUBJECT, &["solve", &file]);
        rows.quick(&format!("reading/{form:?} : serde_json"), solve, serde);
        rows.once(&format!("reading/{form:?}, peak memory : file size"), || {
            let size = fs::metadata(&*file).expect("a file").len();
            peak(SUBJECT, &["solve", &file]) / size as f64
        });
    }
    many_lines(rows);
}

/// JSON Lines of many small cases, read and no more.
fn many_lines(rows: &mut Rows) {
    let roster = Roster::default();
    let games = roster.games();
    let notations: Vec<_> = games.iter().map(|game| game.notation()).collect();
    let line = r#"{"game":"wording","a":["fig","fir","gnu"],"b":["fin","hop"],"alice_wins":true}"#;
    // The program reads such a file in parts of this size.
    let part = format!("{line}\n").repeat(3_000);
    let ours = || seconds(20, || wording_text::read_any(&notations, &part, TextKind::Any));
    let parse =
        || part.lines().map(serde_json::from_str).collect::<Result<Vec<serde_json::Value>, _>>();
    rows.quick("reading/many lines : serde_json", ours, || seconds(20, parse));
}

fn time(program: &str, args: &[&str]) -> f64 {
    seconds(1, || output(program, args))
}
