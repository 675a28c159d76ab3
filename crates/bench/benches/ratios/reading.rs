//! `solve` on ten times the contest limits.

use std::cell::LazyCell;
use std::fs;
use std::path::Path;

use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;
use wording_text::Form;

use crate::command::{PEER, SUBJECT, argument, output, peak};
use crate::solvers::through_all_letters;

pub fn measure(rows: &mut Rows, folder: &Path) {
    let position = LazyCell::new(|| through_all_letters(2_000_000).into());
    let write = |form| {
        let path = folder.join(format!("{form:?}"));
        fs::write(&path, wording_text::write(&position, false, form)).expect("a writable folder");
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
}

fn time(program: &str, args: &[&str]) -> f64 {
    seconds(1, || output(program, args))
}
