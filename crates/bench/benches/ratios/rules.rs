//! `check` on a game from a rules file, start-up included.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use wording_bench::ratio::timed;
use wording_bench::rows::Rows;

use crate::command::{PYTHON, SUBJECT, number, output, per_case, report};

const RULES: &str = "../../docs/examples/either_end.py";
const RIGHT: &str = "../../docs/examples/either_end/right.py";
const WRONG: [(&str, &str); 3] = [
    ("greedy", "../../docs/examples/either_end/greedy.py"),
    ("one_key", "peers/wrong/one_key.py"),
    ("sixteen", "peers/wrong/sixteen.py"),
];

/// What one tool did with one solution.
struct Run {
    seconds: f64,
    cases: f64,
    /// The size of the final counterexample, or 0.
    stones: usize,
}

pub fn measure(rows: &mut Rows) {
    right_solution(rows);
    for (name, solution) in WRONG {
        wrong_solution(rows, &format!("rules/time to a counterexample, {name}"), solution);
    }
}

fn right_solution(rows: &mut Rows) {
    let command = format!("check {RIGHT} --game {RULES} --profile small --max-words 10");
    let check = || per_case(SUBJECT, &format!("{command} --cases 50000"));
    let peer = || {
        let run = hypothesis(RIGHT, "2000", "10");
        run.seconds / run.cases
    };
    rows.slow("rules/time for a case", 5, &[("check", &check), ("Hypothesis", &peer)]);
}

fn wrong_solution(rows: &mut Rows, name: &str, solution: &str) {
    if !rows.wants(name) {
        return;
    }
    let sizes = RefCell::new(BTreeMap::<_, BTreeSet<_>>::new());
    let noted = |tool: &'static str, run: Run| {
        sizes.borrow_mut().entry(tool).or_default().insert(run.stones);
        run.seconds
    };
    let ours = || noted("check", check(solution));
    let peer = || noted("Hypothesis", hypothesis(solution, "10000", "100"));
    rows.slow(name, 5, &[("check", &ours), ("Hypothesis", &peer)]);
    println!("    stones in the counterexamples, or 0 for none: {:?}\n", sizes.borrow());
}

fn check(solution: &str) -> Run {
    let (seconds, result) = report(SUBJECT, &format!("check {solution} --game {RULES}"));
    let cases = result["cases"].as_f64().expect("a number of cases");
    let stones = result["counterexample"]["input"]["stones"].as_array().map_or(0, Vec::len);
    Run { seconds, cases, stones }
}

fn hypothesis(solution: &str, cases: &str, most_stones: &str) -> Run {
    let args = ["peers/rules_with_hypothesis.py", RULES, solution, cases, most_stones];
    let (seconds, printed) = timed(|| output(&PYTHON, &args));
    let (cases, stones) = printed.split_once(' ').expect("two numbers");
    Run { seconds, cases: number(cases), stones: number(stones) as usize }
}
