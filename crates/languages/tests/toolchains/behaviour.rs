//! What is the same in every language: choosing the entry, batches, and blame.

use std::time::Duration;

use wording_discover::Solution;
use wording_model::Value::{Bool, Integer};
use wording_model::{Type, Verdict};
use wording_runner::{Error, Executable};

use crate::cases::{self, Case, PIECES, row};
use crate::scratch::Scratch;

macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        pub const TESTS: &[crate::Test] = &[$((stringify!($test), $test)),*];
    };
}
pub(crate) use tests;

tests![
    a_failure_in_a_batch_is_pinned_on_its_case,
    the_clock_restarts_for_each_case,
    an_answer_in_overtime_is_still_late,
    output_is_counted_for_each_case,
    restarting_forgets_earlier_cases,
    prints_belong_to_their_case,
    any_file_name_and_line_end_will_do,
    flags_break_ties,
    each_version_runs_with_its_own_helpers,
    answers_take_the_type_that_is_wanted,
    a_wrong_list_says_what_was_wanted,
    constants_come_from_code_alone,
    a_missing_library_is_no_crash,
    a_hang_at_load_is_bounded,
    a_command_is_a_whole_program,
];

/// A long batch with one odd row in it.
pub fn batch_with_b_at(index: usize) -> Vec<Case> {
    (0..2 * index).map(|at| row(if at == index { "B" } else { "A" })).collect()
}

/// A statement that takes so many seconds of CPU time.
pub fn spin(seconds: f64) -> String {
    format!("end = time.process_time() + {seconds}\n    while time.process_time() < end: pass")
}

fn a_failure_in_a_batch_is_pinned_on_its_case() {
    for (statement, kind, cause) in [
        ("{}[s]", Verdict::Crash, "KeyError"),
        ("os.kill(os.getpid(), 11)", Verdict::Crash, "SIGSEGV"),
        ("os._exit(3)", Verdict::Crash, "exit status 3"),
        ("return None", Verdict::WrongAnswer, "returned None"),
        ("return 'true'", Verdict::WrongAnswer, "returned a string"),
        ("time.sleep(600)", Verdict::Timeout, "time limit"),
        ("print(s * 20_000)", Verdict::Output, "output limit"),
    ] {
        let mut scratch =
            Scratch::with_body(&[&format!("if s == 'B': {statement}"), "return True"]);
        scratch.request.containment.output = 10_000;
        if kind == Verdict::Timeout {
            scratch.request.containment.time = Duration::from_millis(300);
        }
        let mut program = scratch.build();
        let run = program.call(&batch_with_b_at(3000)).unwrap();
        let failure = run.failure.unwrap();
        assert_eq!(
            (run.answers.len(), failure.verdict, failure.cause.as_str()),
            (3000, kind, cause)
        );
        assert_eq!(program.call(&[row("A")]).unwrap().answers, [Bool(true)], "after {cause}");
    }
}

fn the_clock_restarts_for_each_case() {
    let mut scratch = Scratch::with_body(&[&spin(0.02), "return True"]);
    scratch.request.containment.time = Duration::from_millis(300);
    assert_eq!(scratch.build().call(&vec![row("A"); 30]).unwrap().failure, None);
}

fn an_answer_in_overtime_is_still_late() {
    let mut scratch =
        Scratch::with_body(&["kept.append(s * (10 << 20))", &spin(0.6), "return True"]);
    // So small a limit makes that look like a heap that is filling up.
    scratch.request.containment.memory = 0;
    scratch.request.containment.time = Duration::from_millis(100);
    let run = scratch.build().call(&[row("A")]).unwrap();
    assert_eq!((run.answers.len(), run.failure.unwrap().verdict), (0, Verdict::Timeout));
}

fn output_is_counted_for_each_case() {
    let mut scratch = Scratch::with_body(&["print(s * 900)", "return True"]);
    scratch.request.containment.output = 1000;
    let run = scratch.build().call(&vec![row("A"); 200]).unwrap();
    assert_eq!((run.answers.len(), run.failure), (200, None));
}

fn restarting_forgets_earlier_cases() {
    let mut program = Scratch::with_body(&["kept.append(s)", "return len(kept) == 1"]).build();
    assert_eq!(program.call(&[row("A"), row("A")]).unwrap().answers, [Bool(true), Bool(false)]);
    program.restart();
    assert_eq!(program.call(&[row("A")]).unwrap().answers, [Bool(true)]);
}

fn prints_belong_to_their_case() {
    let body = ["print('out', s)", "print('err', s, file=sys.stderr)", "return False"];
    let mut program = Scratch::with_body(&body).build();
    for colors in ["A", "BB"] {
        program.call(&[row(colors)]).unwrap();
        assert_eq!(program.printed(), format!("out {colors}\nerr {colors}\n"));
    }
}

fn any_file_name_and_line_end_will_do() {
    let name = "-2038. It's \"$(x)\" $1.PY";
    let text = "\u{feff}# é\r\ndef winnerOfGame(s):\r\n    return s[9]\r\n";
    let scratch = Scratch::named(name, text);
    let detail = scratch.build().call(&[row("A")]).unwrap().failure.unwrap().detail;
    assert!(detail.contains(&format!("{name}\", line 3")), "{detail}");
}

fn flags_break_ties() {
    let text = "
class Solution:
    def winnerOfGame(self, s): pass
    def canAliceWin(self, a, b): pass
class Other:
    def winnerOfGame(self, s): pass
    def solve(self, x, y): pass
    def winnerOfGame2(self, s): pass
";
    let mut scratch = Scratch::named("both.py", text);
    let tie = Executable::build(&scratch.request).err().unwrap().to_string();
    assert!(tie.contains("Solution.canAliceWin") && tie.contains("--game"), "{tie}");

    scratch.request.problems.remove(0);
    let program = scratch.build();
    assert_eq!(program.description(), "Python, Solution.winnerOfGame");
    let unjudged = "not Other.winnerOfGame, Other.winnerOfGame2";
    assert!(program.notes()[0].contains(unjudged), "{:?}", program.notes());

    scratch.request.problems = cases::games();
    for (entry, game) in [("Other.winnerOfGame", PIECES), ("solve", 0)] {
        scratch.request.entry = Some(entry.into());
        let program = scratch.build();
        assert!(program.description().ends_with(entry));
        assert_eq!(program.problem(), game);
    }
    scratch.request.entry = Some("absent".into());
    assert!(matches!(Executable::build(&scratch.request), Err(Error::NoSolution(_))));
}

fn each_version_runs_with_its_own_helpers() {
    let text = "
def base(): return 10
class Solution:
    def winnerOfGame(self, s): return base() + 1
    def winnerOfGame2(self, s): return 2
def base(): return 20
class Solution:
    @staticmethod
    def winnerOfGame(s, memo=None): return base() + 3
";
    let mut scratch = Scratch::named("a.py", text);
    scratch.request.problems[PIECES].signature.answer = Type::Integer(wording_model::Width::Bits64);
    for (version, answer) in [(Some(4), 11), (Some(5), 2), (Some(7), 23), (None, 23)] {
        scratch.request.version = version;
        assert_eq!(scratch.build().call(&[row("A")]).unwrap().answers, [Integer(answer)]);
    }
}

fn answers_take_the_type_that_is_wanted() {
    let mut scratch = Scratch::with_body(&["return eval(s)"]);
    scratch.request.problems[PIECES].signature.answer = Type::Integer(wording_model::Width::Bits64);
    let mut program = scratch.build();
    for (returned, answer) in [
        ("3.0", Some(3)),
        ("-2**63", Some(i64::MIN)),
        ("2**63", None),
        ("3.5", None),
        ("inf", None),
        ("True", None),
        ("'3'", None),
    ] {
        let replies = program.call(&[row(returned)]).unwrap();
        assert_eq!(replies.answers, Vec::from_iter(answer.map(Integer)), "{returned}");
        assert_eq!(replies.failure.is_some(), answer.is_none());
    }
}

fn a_wrong_list_says_what_was_wanted() {
    let mut program = crate::types::build("py", "s -> [[i]]", "def f(s): return eval(s)").unwrap();
    for (returned, shown) in [("[1]", "[1]"), ("[[None]]", "[[None]]"), ("[{1}]", "[{1}]")] {
        let failure = program.call(&[row(returned)]).unwrap().failure.unwrap();
        let detail = format!("returned {shown}, which is no list of lists of 64-bit integers");
        assert_eq!((failure.verdict, failure.detail), (Verdict::WrongAnswer, detail));
    }
}

fn constants_come_from_code_alone() {
    let program = Scratch::with_body(&[
        "\"\"\"Up to 555 'pieces'.\"\"\"",
        "x = [0, 1e5, 1_000, 0x1F, 1 << 8, 10**9 + 7, 'z']  # 666",
        "return len(s) == 300 or x[1] < -40 or s == 'none'",
    ])
    .build();
    let constants = program.constants();
    assert_eq!(constants.numbers[..8], [300, -40, 40, 100_000, 1000, 31, 256, 1_000_000_007]);
    assert!(constants.numbers.last().is_some_and(|last| (0..=2).contains(last)));
    assert!(!constants.numbers.iter().any(|number| [555, 666].contains(number)));
    assert_eq!(constants.strings, ["none", "z"]);
}

fn a_missing_library_is_no_crash() {
    let text = "import no_such_library as lib\ndef winnerOfGame(s): return lib.solve(s)\n";
    let error = Scratch::named("solution.py", text).build().call(&[row("A")]).unwrap_err();
    assert_eq!(error.to_string(), "cannot be loaded:\nNo module named 'no_such_library'");
}

fn a_hang_at_load_is_bounded() {
    let mut scratch =
        Scratch::named("solution.py", "def winnerOfGame(s): pass\nwhile True: pass\n");
    scratch.request.containment.compile_time = Duration::from_millis(300);
    assert!(matches!(Executable::build(&scratch.request), Err(Error::Load(_))));
}

fn a_command_is_a_whole_program() {
    let mut scratch = Scratch::named("unused.py", "");
    let script = "read -r row; echo $row$row; [ $row = A ]";
    scratch.request.solution = Solution::Command(["sh", "-c", script].map(String::from).into());
    assert!(matches!(Executable::build(&scratch.request), Err(Error::NoSolution(_))));

    scratch.request.problems.remove(0);
    let mut program = scratch.build();
    assert_eq!(program.feed("A\n").unwrap().unwrap(), "AA\n");
    assert_eq!(program.feed("B\n").unwrap().unwrap_err().cause.as_str(), "exit status 1");
    assert_eq!(program.printed(), "BB\n");
}
