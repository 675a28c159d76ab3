//! Runs the program and its peers.

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value as Json;
use wording_bench::ratio::timed;

pub const SUBJECT: &str = env!("CARGO_BIN_EXE_bench-subject");
pub const PEER: &str = env!("CARGO_BIN_EXE_bench-peer");

/// The interpreter itself: a version manager's shim in front of it would flatter us.
pub static PYTHON: LazyLock<String> =
    LazyLock::new(|| output("python3", &["-c", "import sys; print(sys.executable, end='')"]));

/// The seconds that a whole command takes, and the first result in its report.
pub fn report(program: &str, command: &str) -> (f64, Json) {
    let args: Vec<&str> = command.split(' ').chain(["--json"]).collect();
    let (time, report) = timed(|| output(program, &args));
    let mut report: Json = serde_json::from_str(&report).expect("a JSON report");
    (time, report["results"][0].take())
}

/// The seconds that a whole command takes for each case of its first solver, which has to pass.
pub fn per_case(program: &str, command: &str) -> f64 {
    let (time, result) = report(program, command);
    assert_eq!(result["verdict"], "pass", "{command}");
    time / result["cases"].as_f64().expect("a number of cases")
}

/// The most bytes that a command holds at once.
pub fn peak(program: &str, args: &[&str]) -> f64 {
    number(&output(PEER, &[&["peak", program], args].concat()))
}

/// What a command prints. It may end in a finding, but not in an error.
pub fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).output();
    let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_finding = output.status.code() == Some(1) && !output.stdout.is_empty();
    assert!(output.status.success() || is_finding, "{program} {args:?}: {errors}");
    String::from_utf8(output.stdout).expect("UTF-8")
}

pub fn number(text: &str) -> f64 {
    text.trim().parse().expect("a number")
}

pub fn argument(path: &Path) -> String {
    path.to_str().expect("a UTF-8 path").to_owned()
}
