//! A whole program runs as a contest's judge would run it.

use std::process::Command;

use libtest_mimic::Trial;
use wording_model::Verdict;
use wording_runner::Request;

use crate::behaviour::tests;
use crate::scratch::Scratch;

tests![
    python_has_no_names_that_it_did_not_import,
    python_recurses_as_deep_as_it_does_alone,
    python_may_raise_its_own_limits,
    large_input_and_output_pass_whole,
    a_flood_is_cut_short,
    bytes_that_are_no_text_are_a_wrong_answer,
];

/// Programs that no judge compiles.
const UNIMPORTED: [(&str, &str, &str); 5] = [
    ("c", "c", "int main() { return INT_MAX; }"),
    ("cpp", "cpp", "int main() { std::vector<int> row; }"),
    ("go", "go", "package main\nfunc main() { fmt.Println() }"),
    ("java", "java", "class Main { public static void main(String[] a) { Scanner s; } }"),
    ("rust", "rs", "fn main() { max(1, 2); }"),
];

pub fn trials() -> Vec<Trial> {
    let trial = |(language, extension, text): (_, &'static str, &'static str)| {
        crate::trial(format!("{language}/a missing import is refused"), language, move || {
            let refusal =
                wording_runner::Executable::build(&request(extension, text).request).err();
            assert!(matches!(refusal, Some(wording_runner::Error::Compile(_))), "{refusal:?}");
        })
    };
    UNIMPORTED.map(trial).into()
}

fn request(extension: &str, text: &str) -> Scratch {
    let mut scratch = Scratch::named(&format!("a.{extension}"), text);
    let Request { problems, entry, .. } = &mut scratch.request;
    problems.truncate(1);
    *entry = Some("main".into());
    scratch
}

fn python_has_no_names_that_it_did_not_import() {
    let mut program = request("py", "print(eval(input()))").build();
    for name in ["deque", "sys", "inf", "List", "xrange"] {
        assert_eq!(program.feed(name).unwrap().unwrap_err().cause.as_str(), "NameError", "{name}");
    }
    assert_eq!(program.feed("__name__").unwrap().unwrap(), "__main__\n");
}

fn python_recurses_as_deep_as_it_does_alone() {
    let text = "import sys
def deepest(depth):
    try: return deepest(depth + 1)
    except RecursionError: return depth
print(deepest(1), sys.getrecursionlimit())
sys.setrecursionlimit(5000)
print(deepest(1), sys.getrecursionlimit())";
    let alone = Command::new("python3").args(["-c", text]).output().unwrap().stdout;
    let mut program = request("py", text).build();
    for _ in 0..2 {
        assert_eq!(program.feed("").unwrap().unwrap(), String::from_utf8_lossy(&alone));
    }
}

fn python_may_raise_its_own_limits() {
    let text = "import sys, threading
def depth(n): return n and depth(n - 1) + 1
sys.setrecursionlimit(int(input()))
threading.stack_size(1 << 27)
threading.Thread(target=lambda: print(depth(50_000))).start()";
    let mut program = request("py", text).build();
    assert_eq!(program.feed("2147483647").unwrap().unwrap(), "50000\n");
    assert_eq!(program.feed("40000").unwrap().unwrap_err().cause.as_str(), "RecursionError");
    assert_eq!(program.feed("10000000000").unwrap().unwrap_err().cause.as_str(), "OverflowError");
}

fn large_input_and_output_pass_whole() {
    let text = "import sys\nif input() == 'echo': sys.stdout.write(sys.stdin.read())";
    let mut program = request("py", text).build();
    let words = "second\n".repeat(4_000_000);
    assert_eq!(program.feed(&format!("ignore\n{words}")).unwrap().unwrap(), "");
    let echoed = program.feed(&format!("echo\n{words}")).unwrap().unwrap();
    assert!(echoed == words, "{} bytes of {}", echoed.len(), words.len());
    assert_eq!(program.feed("echo\nfirst").unwrap().unwrap(), "first");
}

fn a_flood_is_cut_short() {
    let mut program = request("py", "while True: print('y' * 99_999)").build();
    let failure = program.feed("").unwrap().unwrap_err();
    assert_eq!((failure.verdict, &*failure.detail), (Verdict::Output, "printed more than 64 MiB"));
}

fn bytes_that_are_no_text_are_a_wrong_answer() {
    let mut program = request("py", "import os\nos.write(1, b'ok\\xff')").build();
    let failure = program.feed("").unwrap().unwrap_err();
    assert_eq!(failure.verdict, Verdict::WrongAnswer);
    assert_eq!(failure.detail, "byte 3 of its output is 0xff");
}
