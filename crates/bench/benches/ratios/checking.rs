//! `check` on Python solutions of the built-in games, start-up included.

use std::fs;
use std::path::Path;

use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;

use crate::command::{PYTHON, SUBJECT, argument, number, output, peak, per_case};

const RIGHT: &str = "../../docs/examples/right.py";

pub fn measure(rows: &mut Rows, folder: &Path) {
    one_solution(rows);
    many_solutions(rows, folder);
}

fn one_solution(rows: &mut Rows) {
    let check = || per_case(SUBJECT, &format!("check {RIGHT} --profile small --cases 200000"));
    let hypothesis = || number(&output(&PYTHON, &["peers/with_hypothesis.py", RIGHT, "500"]));
    let one_case = ["peers/one_case.py", RIGHT, "2", "a", "c", "aa", "b"];
    let process = || seconds(20, || output(&PYTHON, &one_case));
    rows.slow(
        "checking/one solution, time for a case",
        5,
        &[("check", &check), ("Hypothesis", &hypothesis), ("a process a case", &process)],
    );
}

fn many_solutions(rows: &mut Rows, folder: &Path) {
    let check = ["check", "--seed", "1", "--cases", "2000", "--max-words", "1000", "--threads"];
    let time = |threads| {
        let file = collection(100, folder);
        seconds(1, || output(SUBJECT, &[&check[..], &[threads, &file]].concat()))
    };
    rows.slow(
        "checking/100 solutions",
        3,
        &[("two threads", &|| time("2")), ("one thread", &|| time("1"))],
    );
    let memory = |count| peak(SUBJECT, &[&check[..], &["2", &collection(count, folder)]].concat());
    rows.once("checking/peak memory, 200 solutions : 20", || memory(200) / memory(20));
}

/// Writes JSON Lines of small solutions that all differ. One in four is wrong.
fn collection(count: usize, folder: &Path) -> String {
    let windows = |of| format!("sum(s[i:i + 3] == '{of}' for i in range(len(s)))");
    let alice = windows("AAA");
    let bob = windows("BBB");
    let row = |index: usize| {
        let beats = if index % 4 == 3 { ">=" } else { ">" };
        let code = format!("# {index}\ndef winnerOfGame(s): return {alice} {beats} {bob}");
        format!("{}\n", serde_json::json!({ "solution": code }))
    };
    let path = folder.join("solutions.jsonl");
    fs::write(&path, (0..count).map(row).collect::<String>()).expect("a writable folder");
    argument(&path)
}
