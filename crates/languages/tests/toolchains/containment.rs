//! Memory, stray processes and stray files, which take Linux's `/proc` to watch.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{fs, thread};

use wording_model::Value::Bool;
use wording_model::Verdict;
use wording_runner::Error;

use crate::behaviour::{batch_with_b_at, tests};
use crate::cases::row;
use crate::scratch::Scratch;

tests![
    a_memory_spike_is_pinned_on_its_case,
    memory_that_builds_across_cases_is_no_fault,
    children_count_towards_memory,
    no_daemon_survives,
    an_interrupt_ends_a_case,
    no_file_is_left,
    a_program_outlives_the_thread_that_built_it,
];

fn with_little_memory(body: &[&str]) -> Scratch {
    let mut scratch = Scratch::with_body(body);
    scratch.request.containment.memory = 32 << 20;
    scratch
}

fn a_memory_spike_is_pinned_on_its_case() {
    let scratch = with_little_memory(&["if s == 'B': s * (100 << 20)", "return True"]);
    let run = scratch.build().call(&batch_with_b_at(500)).unwrap();
    assert_eq!((run.answers.len(), run.failure.unwrap().verdict), (500, Verdict::Memory));
}

fn memory_that_builds_across_cases_is_no_fault() {
    let scratch = with_little_memory(&["kept.append(s * (4 << 20))", "return len(kept) == 1"]);
    let run = scratch.build().call(&vec![row("A"); 60]).unwrap();
    assert_eq!((run.answers.len(), run.failure), (60, None));
    assert!(run.answers[1..].contains(&Bool(true)), "the process was never restarted");
}

fn children_count_towards_memory() {
    let body =
        ["if os.fork() and os.fork(): os.wait()", "kept.append(s * (40 << 20))", "time.sleep(600)"];
    let run = with_little_memory(&body).build().call(&[row("A")]).unwrap();
    assert_eq!(run.failure.unwrap().verdict, Verdict::Memory);
}

/// A solution that leaves a daemon's process id in the file `pid`, and then does as told.
fn daemonizing(then: &str) -> (Scratch, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pid");
    let scratch = Scratch::with_body(&[
        "if os.fork() == 0:",
        "    os.setsid()",
        "    if os.fork(): os._exit(0)",
        &format!("    os.symlink(f'/proc/{{os.getpid()}}', {path:?})"),
        "    os.execve('/bin/sleep', ['sleep', '600'], {})",
        &format!("while not os.path.islink({path:?}): time.sleep(0.001)"),
        then,
    ]);
    (scratch, folder)
}

fn is_gone(folder: &Path) -> bool {
    !fs::read_link(folder.join("pid")).unwrap().exists()
}

fn no_daemon_survives() {
    let (scratch, folder) = daemonizing("return True");
    let mut program = scratch.build();
    program.call(&[row("A")]).unwrap();
    assert!(!is_gone(folder.path()));
    drop(program);
    assert!(is_gone(folder.path()), "after a drop");

    for (then, kind) in [("os._exit(1)", Verdict::Crash), ("time.sleep(600)", Verdict::Timeout)] {
        let (mut scratch, folder) = daemonizing(then);
        scratch.request.containment.time = Duration::from_millis(500);
        let mut program = scratch.build();
        assert_eq!(program.call(&[row("A")]).unwrap().failure.unwrap().verdict, kind);
        assert!(is_gone(folder.path()), "after {kind:?}");
    }
}

fn an_interrupt_ends_a_case() {
    let (scratch, folder) = daemonizing("time.sleep(600)");
    let mut program = scratch.build();
    thread::scope(|scope| {
        let run = scope.spawn(|| program.call(&[row("A")]));
        while !run.is_finished() && !folder.path().join("pid").is_symlink() {
            thread::sleep(Duration::from_millis(1));
        }
        scratch.request.interrupt.store(true, Ordering::Relaxed);
        assert!(matches!(run.join().unwrap(), Err(Error::Interrupted)));
    });
    assert!(is_gone(folder.path()));
}

fn no_file_is_left() {
    let scratch = Scratch::with_body(&[
        "import tempfile, neighbour",
        "open('litter', 'w').close()",
        "print(tempfile.mkstemp()[1].replace('/', '|'), end='')",
        "return True",
    ]);
    fs::write(scratch.folder.path().join("neighbour.py"), "").unwrap();
    let mut program = scratch.build();
    program.call(&[row("A")]).unwrap();
    // With slashes, the runner would take its own folder out of what was printed.
    let litter = program.printed().replace('|', "/");
    assert!(Path::new(&litter).exists(), "{litter}");
    drop(program);
    assert!(!Path::new(&litter).ancestors().nth(2).unwrap().exists());
    assert_eq!(fs::read_dir(scratch.folder.path()).unwrap().count(), 1);
}

fn a_program_outlives_the_thread_that_built_it() {
    let mut program =
        thread::spawn(|| Scratch::with_body(&["return True"]).build()).join().unwrap();
    assert_eq!(program.call(&[row("A")]).unwrap().answers, [Bool(true)]);
}
