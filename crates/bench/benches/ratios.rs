//! The speed and memory targets. In each result, `time` is how many times as fast the first-named
//! is as the second, with its confidence interval.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use criterion::Criterion;
use wording_bench::peer;
use wording_bench::ratio::{Ratio, compare, seconds};
use wording_game::{Pieces, Player, Wording};
use wording_gen::Dice;
use wording_harness::engine::BuiltIn;
use wording_text::Form;

const SUBJECT: &str = env!("CARGO_BIN_EXE_bench-subject");
const PEER: &str = env!("CARGO_BIN_EXE_bench-peer");

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let mut criterion = Criterion::default()
        .with_measurement(Ratio)
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(25))
        // Criterion would call a higher ratio than last time a regression.
        .output_directory(folder.path())
        .configure_from_args();
    sweeps(&mut criterion);
    solvers(&mut criterion);
    reading(&mut criterion, folder.path());
    checking(&mut criterion);
}

fn sweeps(criterion: &mut Criterion<Ratio>) {
    let small = |threads: u32| {
        per_case(&format!(
            "sweep --game wording --solver core --profile small --cases 1500000 --threads {threads}"
        ))
    };
    let proptest = || seconds(1, || peer::proptest(50_000)) / 50_000.0;
    compare(criterion, "small sweep : proptest", proptest, || small(1));
    compare(criterion, "two threads : one", || small(1), || small(2));
    let exhaust = || per_case("exhaust --game wording --solver core --size 8 --threads 1");
    compare(criterion, "exhaust : small sweep", || small(1), exhaust);
}

fn solvers(criterion: &mut Criterion<Ratio>) {
    fn core_against<G: BuiltIn>(criterion: &mut Criterion<Ratio>, name: &str, position: &G) {
        let time = |name: &str, repeats: u32| {
            let solver =
                G::roster().into_iter().find(|solver| solver.name == name).expect("a solver");
            seconds(repeats, || (solver.solve)(black_box(position)))
        };
        compare(
            criterion,
            &format!("{} core : {name}", G::KIND),
            || time(name, 20),
            || time("core", 2_000),
        );
    }
    core_against(criterion, "two-pointer", &through_all_letters(200_000));
    let mut dice = Dice::new(1, 0);
    let colors: String = (0..100_000).map(|_| dice.pick(&['A', 'B'])).collect();
    core_against(criterion, "window", &Pieces::new(colors).expect("a row"));
}

/// `solve` on ten times the contest limits.
fn reading(criterion: &mut Criterion<Ratio>, folder: &Path) {
    let position = through_all_letters(2_000_000).into();
    let files = [Form::Jsonl, Form::Leetcode, Form::Contest].map(|form| {
        let path = folder.join(format!("{form:?}"));
        fs::write(&path, wording_text::write(&position, false, form)).expect("a writable folder");
        (form, path.to_str().expect("a UTF-8 path").to_owned())
    });
    let serde = || seconds(1, || output(PEER, &["serde", &files[0].1]));
    for (form, file) in &files {
        let solve = || seconds(1, || output(SUBJECT, &["solve", file]));
        compare(criterion, &format!("solve {form:?} : serde_json"), serde, solve);
        let size = fs::metadata(file).expect("a file").len() as f64;
        let peak = number(&output(PEER, &["peak", SUBJECT, "solve", file]));
        println!("peak memory of solve {form:?} : file size    {:.2} x\n", peak / size);
    }
}

/// `check` on a correct Python solution, start-up included.
fn checking(criterion: &mut Criterion<Ratio>) {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).expect("the package's folder");
    let solution = "../../docs/examples/right.py";
    // The interpreter itself: a version manager's shim in front of it would flatter us.
    let python = output("python3", &["-c", "import sys; print(sys.executable, end='')"]);
    let check = || per_case(&format!("check {solution} --profile small --cases 200000"));
    let hypothesis = || number(&output(&python, &["peers/with_hypothesis.py", solution, "500"]));
    compare(criterion, "check : Hypothesis", hypothesis, check);
    let process = || {
        seconds(20, || output(&python, &["peers/one_case.py", solution, "2", "a", "c", "aa", "b"]))
    };
    compare(criterion, "check : a process per case", process, check);
}

/// Five-letter words, spread evenly over the alphabet and dealt in turn, so that all are played.
fn through_all_letters(words: usize) -> Wording {
    let mut position = Wording::default();
    let filled = position.refill(|list| {
        (0..words).try_for_each(|index| {
            let number = index * 26_usize.pow(5) / words;
            let word =
                [4, 3, 2, 1, 0].map(|place| b'a' + (number / 26_usize.pow(place) % 26) as u8);
            list.push(Player::BOTH[index % 2], word)
        })
    });
    filled.expect("the words ascend");
    position
}

/// The seconds that the whole command takes for each case that it reports.
fn per_case(command: &str) -> f64 {
    let args: Vec<&str> = command.split(' ').chain(["--json"]).collect();
    let mut report = String::new();
    let time = seconds(1, || report = output(SUBJECT, &args));
    let report: serde_json::Value = serde_json::from_str(&report).expect("a JSON report");
    time / report["results"][0]["cases"].as_f64().expect("a number of cases")
}

fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program)
        .args(args)
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(
        output.status.success(),
        "{program} {args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn number(text: &str) -> f64 {
    text.trim().parse().expect("a number")
}
