//! Each file in `fixtures/<language>/` must earn the verdict that starts its name. Where a line
//! says `fails here`, the message must point at it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use libtest_mimic::Trial;
use wording_runner::{Error, FaultKind, Program, Request, Subject};

use crate::cases;

pub fn trials() -> Vec<Trial> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut trials = Vec::new();
    for folder in entries(&root) {
        let language = name(&folder).to_owned();
        for path in entries(&folder) {
            let test = format!("{language}/{}", name(&path));
            trials.push(crate::trial(test, &language, move || check(&path)));
        }
    }
    trials
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn check(path: &Path) {
    let name = name(path);
    let expected = name.split('_').next().unwrap();
    let mut request = Request::new(Subject::File(path.into()));
    // A busy machine must not turn any other verdict into a timeout.
    request.containment.time =
        Duration::from_millis(if expected == "timeout" { 300 } else { 60_000 });
    let (verdict, message) = judge(&request);
    assert_eq!(verdict, expected, "{message}");

    for noise in ["wording-", "submission", "driver", "Driver", "judge_", "Shadow bytes"] {
        assert!(!message.contains(noise), "{noise:?} in {message}");
    }
    if name.contains("endless_recursion") {
        let named = ["RecursionError", "StackOverflowError", "stack overflow", "stack-overflow"];
        assert!(named.iter().any(|cause| message.starts_with(cause)), "{message}");
    }
    let text = fs::read_to_string(path).unwrap();
    if let Some(line) = text.lines().position(|line| line.contains("fails here")) {
        let places = [":", "(", "\", line "].map(|joint| format!("{name}{joint}{}", line + 1));
        assert!(places.iter().any(|place| message.contains(place)), "{message}");
    }
}

fn judge(request: &Request) -> (&'static str, String) {
    let mut program = match Program::build(request) {
        Ok(program) => program,
        Err(error @ Error::MissingTool { .. }) => panic!("{error}"),
        Err(error) => return ("error", error.to_string()),
    };
    let (cases, answers) = cases::with_answers(program.game(), program.limits());
    let run = program.run(&cases).unwrap();
    let Some(fault) = run.fault else {
        let verdict = if run.answers == answers { "pass" } else { "wrong" };
        return (verdict, format!("{:?}", run.answers));
    };
    let verdict = match fault.kind {
        FaultKind::Crash => "crash",
        FaultKind::Timeout => "timeout",
        FaultKind::Memory => "memory",
        FaultKind::Output => "output",
        FaultKind::NoAnswer => "no answer",
    };
    (verdict, format!("{}\n{}\n{}", fault.cause, fault.detail, run.printed))
}
