//! Time limits, which take Linux's `/proc` to count fairly.

use std::time::Duration;

use wording_model::{Value, Verdict};

use crate::behaviour::{spin, tests};
use crate::cases::row;
use crate::scratch::Scratch;

tests![a_stall_is_not_charged, threads_beside_the_solution_are_not_charged, cpu_time_adds_up];

/// The answers to one case, with a limit of 300 ms.
fn hurried(mut scratch: Scratch) -> Vec<Value> {
    scratch.request.containment.time = Duration::from_millis(300);
    scratch.build().call(&[row("A")]).unwrap().answers
}

fn a_stall_is_not_charged() {
    let stall = "os.system(f'kill -STOP {os.getpid()}; sleep 1.6; kill -CONT {os.getpid()}')";
    assert_eq!(hurried(Scratch::with_body(&[stall, "return True"])), [Value::Bool(true)]);
}

fn threads_beside_the_solution_are_not_charged() {
    let text = "import threading, time
def work():
    while time.thread_time() < 0.15: pass
def winnerOfGame(s):
    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads: thread.start()
    for thread in threads: thread.join()
    return True";
    assert_eq!(hurried(Scratch::named("a.py", text)), [Value::Bool(true)]);
}

fn cpu_time_adds_up() {
    let mut program = Scratch::with_body(&[&spin(0.1), "time.sleep(0.5)", "os._exit(1)"]).build();
    for _ in 0..2 {
        assert_eq!(program.call(&[row("A")]).unwrap().failure.unwrap().verdict, Verdict::Crash);
    }
    assert!((200..1000).contains(&program.cpu_time().as_millis()), "{:?}", program.cpu_time());
}
