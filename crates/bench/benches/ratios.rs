//! Speed and memory. In each result, `time` is how many times as fast the first-named
//! is as the second, with its confidence interval.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use criterion::Criterion;
use wording_baselines::{Baseline, PIECES, WORDING};
use wording_bench::peer;
use wording_bench::ratio::{Ratio, compare, seconds};
use wording_core::wording::alice_wins_sorted;
use wording_game::{Pieces, Player, Wording};
use wording_gen::Dice;
use wording_harness::BuiltIn;
use wording_text::Form;

const SUBJECT: &str = env!("CARGO_BIN_EXE_bench-subject");
const PEER: &str = env!("CARGO_BIN_EXE_bench-peer");

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).expect("the package's folder");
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
    rules(&mut criterion);
    collections(&mut criterion, folder.path());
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
    fn named<G>(baselines: &[Baseline<G>], name: &str) -> fn(&G) -> bool {
        baselines.iter().find(|baseline| baseline.name == name).expect("a baseline").solve
    }
    let (position, two_pointer) = (through_all_letters(200_000), named(WORDING, "two-pointer"));
    let peer = || seconds(20, || two_pointer(black_box(&position)));
    let core = || seconds(2_000, || black_box(&position).core());
    compare(criterion, "wording core : two-pointer", peer, core);

    // Building the position is core's linear pass, since that is when the index is made.
    let (a, b) = (position.a().to_vec(), position.b().to_vec());
    let built = || Wording::new(black_box(&a), black_box(&b)).expect("a position");
    let peer = || seconds(20, || peer::two_pointers(black_box([&a, &b])));
    compare(criterion, "wording core : two pointers, from raw lists", peer, || {
        seconds(20, || built().core())
    });
    let sorted = || seconds(2_000, || alice_wins_sorted(black_box(&a), black_box(&b)));
    compare(criterion, "wording core-sorted : two pointers, from raw lists", peer, sorted);

    let mut dice = Dice::new(1, 0);
    let colors: String = (0..100_000).map(|_| dice.pick(&['A', 'B'])).collect();
    let (row, window) = (Pieces::new(colors).expect("a row"), named(PIECES, "window"));
    let peer = || seconds(20, || window(black_box(&row)));
    compare(criterion, "pieces core : window", peer, || seconds(2_000, || black_box(&row).core()));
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
    let solution = "../../docs/examples/right.py";
    let python = python();
    let check = || per_case(&format!("check {solution} --profile small --cases 200000"));
    let hypothesis = || number(&output(&python, &["peers/with_hypothesis.py", solution, "500"]));
    compare(criterion, "check : Hypothesis", hypothesis, check);
    let process = || {
        seconds(20, || output(&python, &["peers/one_case.py", solution, "2", "a", "c", "aa", "b"]))
    };
    compare(criterion, "check : a process per case", process, check);
}

/// `check` on a game from a rules file: its speed on a right solution, start-up included, and the time
/// to the final counterexample of some wrong ones.
fn rules(criterion: &mut Criterion<Ratio>) {
    let (python, game) = (python(), "../../docs/examples/either_end");
    let (rules, right) = (format!("{game}.py"), format!("{game}/right.py"));
    let hypothesis = |solution: &str, cases: &str, stones: &str| {
        let (args, mut printed) =
            (["peers/rules_with_hypothesis.py", &rules, solution, cases, stones], String::new());
        let time = seconds(1, || printed = output(&python, &args));
        let (cases, stones) = printed.split_once(' ').expect("two numbers");
        (time, number(cases), number(stones))
    };
    let check =
        format!("check {right} --game {rules} --profile small --max-words 10 --cases 50000");
    let peer = || {
        let (time, cases, _) = hypothesis(&right, "2000", "10");
        time / cases
    };
    compare(criterion, "check with rules : Hypothesis", peer, || per_case(&check));

    for wrong in [&format!("{game}/greedy.py"), "peers/wrong/one_key.py", "peers/wrong/sixteen.py"]
    {
        let runs = [(); 5].map(|()| {
            let mut report = String::new();
            let time = seconds(1, || {
                report = output(SUBJECT, &["check", wrong, "--game", &rules, "--json"])
            });
            let report: serde_json::Value = serde_json::from_str(&report).expect("a JSON report");
            let stones = report["results"][0]["counterexample"]["input"]["stones"].as_array();
            let (peer_time, _, peer_stones) = hypothesis(wrong, "10000", "100");
            [time, stones.map_or(0, Vec::len) as f64, peer_time, peer_stones]
        });
        let [time, stones, peer_time, peer_stones] = [0, 1, 2, 3].map(|column| {
            let mut values = runs.map(|run| run[column]);
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        });
        println!(
            "{wrong}: {stones} stones in {time:.1} s; Hypothesis {peer_stones} in {peer_time:.1} s"
        );
    }
}

/// `check` on JSON Lines of small Python solutions that all differ. One in four is wrong.
fn collections(criterion: &mut Criterion<Ratio>, folder: &Path) {
    let [few, many] = [20, 200].map(|count| {
        let row = |index: usize| {
            let beats = if index % 4 == 3 { ">=" } else { ">" };
            let windows = |of| format!("sum(s[i:i + 3] == '{of}' for i in range(len(s)))");
            let (alice, bob) = (windows("AAA"), windows("BBB"));
            let code = format!("# {index}\ndef winnerOfGame(s): return {alice} {beats} {bob}");
            format!("{}\n", serde_json::json!({ "solution": code }))
        };
        let path = folder.join(format!("{count}.jsonl"));
        fs::write(&path, (0..count).map(row).collect::<String>()).expect("a writable folder");
        path.to_str().expect("a UTF-8 path").to_owned()
    });
    let check = ["check", "--seed", "1", "--cases", "2000", "--max-words", "1000", "--threads"];
    let time =
        |threads: &str| seconds(1, || output(SUBJECT, &[&check[..], &[threads, &many]].concat()));
    compare(criterion, "200 solutions, two threads : one", || time("1"), || time("2"));
    let [few, many] = [&few, &many].map(|file| {
        number(&output(PEER, &[&["peak", SUBJECT], &check[..], &["2", file]].concat()))
    });
    println!("peak memory of check, 200 solutions : 20    {:.2} x\n", many / few);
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

/// The interpreter itself: a version manager's shim in front of it would flatter us.
fn python() -> String {
    output("python3", &["-c", "import sys; print(sys.executable, end='')"])
}

fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program)
        .args(args)
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{program} {args:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn number(text: &str) -> f64 {
    text.trim().parse().expect("a number")
}
