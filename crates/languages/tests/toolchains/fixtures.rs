//! Each file in `fixtures/<language>/` must earn the verdict that starts its name. Where a line
//! says `fails here`, the message must point at it. Those that start with `echo` solve
//! [`cases::echo`], and the rest one of [`cases::games`].

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use libtest_mimic::Trial;
use wording_model::{Value, Verdict};
use wording_runner::{Error, Executable, Replies, Request};

use crate::cases::{self, Case};
use crate::scratch::Scratch;
use crate::tools;

pub fn trials() -> Vec<Trial> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut trials = Vec::new();
    for folder in entries(&root) {
        let language = name(&folder).to_owned();
        for path in entries(&folder) {
            let test = format!("{language}/{}", name(&path));
            if test.contains("deep_recursion") {
                let (name, test) = (format!("{test} with a small stack"), test.clone());
                trials.push(crate::trial(name, &language, move || with_small_stack(&test)));
            }
            let measures_memory = name(&path).starts_with("memory");
            let trial = crate::trial(test, &language, move || check(&path));
            trials.push(if measures_memory { tools::needing_proc(trial) } else { trial });
        }
    }
    trials
}

/// Runs a test again in a process whose hard limit on the stack is 8 MiB.
fn with_small_stack(test: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -s 8192 && exec "$0" --exact "$1""#]);
    let output = shell.arg(env::current_exe().unwrap()).arg(test).output().unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    assert!(stdout.contains("ok. 1 passed"), "{stdout}");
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
    let text = fs::read_to_string(path).unwrap();
    let mut scratch = Scratch::named(name, &text);
    match expected {
        "timeout" => scratch.request.containment.time = Duration::from_millis(300),
        "output" => scratch.request.containment.output = 1 << 20,
        "echo" => scratch.request.problems = vec![cases::echo().0],
        _ => {}
    }
    let (verdict, message) = judge(&scratch.request);
    let expected = expected.replace("echo", "pass");
    assert_eq!(verdict, expected, "{message}");

    for noise in ["wording-", "submission", "driver", "Driver", "judge_", "Shadow bytes"] {
        assert!(!message.contains(noise), "{noise:?} in {message}");
    }
    if name.contains("endless_recursion") {
        let named = ["RecursionError", "StackOverflowError", "stack overflow", "stack-overflow"];
        assert!(named.iter().any(|cause| message.starts_with(cause)), "{message}");
    }
    if let Some(line) = text.lines().position(|line| line.contains("fails here")) {
        let places = [":", "(", "\", line "].map(|joint| format!("{name}{joint}{}", line + 1));
        assert!(places.iter().any(|place| message.contains(place)), "{message}");
    }
}

fn judge(request: &Request) -> (&'static str, String) {
    let mut program = match Executable::build(request) {
        Ok(program) => program,
        Err(error @ Error::MissingTool { .. }) => panic!("{error}"),
        Err(error) => return ("error", error.to_string()),
    };
    let (cases, answers): (Vec<_>, Vec<_>) = match request.problems.len() {
        1 => cases::echo().1.into_iter().unzip(),
        _ => cases::of_game(program.problem(), program.longest_text()).into_iter().unzip(),
    };
    let replies =
        if program.is_whole() { feed(&mut program, &cases) } else { program.call(&cases).unwrap() };
    let Some(failure) = replies.failure else {
        let verdict = if replies.answers == answers { "pass" } else { "wrong" };
        return (verdict, format!("{:?}", replies.answers));
    };
    let verdict =
        if failure.verdict == Verdict::WrongAnswer { "no answer" } else { failure.verdict.name() };
    (verdict, format!("{}\n{}\n{}", failure.cause.as_str(), failure.detail, program.printed()))
}

fn feed(program: &mut Executable, cases: &[Case]) -> Replies {
    let mut answers = Vec::new();
    let failure = cases.iter().find_map(|case| {
        let stdout = program.feed(&cases::contest_form(case)).unwrap();
        let read = |stdout: String| match &*stdout.trim().to_lowercase() {
            "leona" | "true" | "1" => Value::Bool(true),
            "zoe" | "false" | "0" => Value::Bool(false),
            _ => Value::Text(stdout),
        };
        stdout.map(|stdout| answers.push(read(stdout))).err()
    });
    Replies { answers, failure }
}
