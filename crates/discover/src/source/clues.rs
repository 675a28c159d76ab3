//! Telling which problem some code solves, where no function's name does.

use std::collections::HashSet;
use std::fs;

use regex_lite::Regex;
use wording_model::Problem;

use crate::source::entry::NoSolution;

pub fn matches(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("a clue is a valid pattern").is_match(text)
}

/// Whether code, without its comments, holds all the answers of a problem's contest.
pub fn holds_answers(code: &str, problem: &Problem) -> bool {
    let holds = |answer: &&str| matches(&format!(r"(?i)\b{}\b", regex_lite::escape(answer)), code);
    !problem.clues.answers.is_empty() && problem.clues.answers.iter().all(holds)
}

/// Whether code holds what leaves no doubt that it is about a problem.
pub fn is_sure(code: &str, problem: &Problem) -> bool {
    holds_answers(code, problem) || problem.clues.sure.is_some_and(|sign| matches(sign, code))
}

/// How many different weak signs of a problem code holds. The kind of quotes makes no difference.
pub fn weak_signs(code: &str, problem: &Problem) -> usize {
    let Some([sign, _]) = problem.clues.weak else { return 0 };
    let sign = Regex::new(sign).expect("a clue is a valid pattern");
    let found = sign.find_iter(code).map(|found| found.as_str().trim_matches(['"', '\'']));
    found.collect::<HashSet<_>>().len()
}

/// The only problem there is, or else the one that the first telling text leaves no doubt about.
pub fn problem_of(
    texts: impl IntoIterator<Item: AsRef<str>>,
    problems: &[Problem],
) -> Result<usize, NoSolution> {
    let found = match problems {
        [_] => Some(0),
        _ => texts.into_iter().find_map(|text| evident_problem(text.as_ref(), problems)),
    };
    let flags =
        || problems.iter().map(|problem| format!("--game {}", problem.name)).collect::<Vec<_>>();
    let index = found.ok_or_else(|| {
        NoSolution(format!(
            "cannot tell which game this program plays; pass {}. `games` lists more names, and --game \
             FILE.py takes a rules file of your own",
            flags().join(" or ")
        ))
    })?;
    if problems[index].has_contest_form {
        Ok(index)
    } else {
        let name = &problems[index].name;
        Err(NoSolution(format!(
            "{name} has no form for standard input, so a whole program cannot play it"
        )))
    }
}

/// What to tell the author of a program that [`writes_a_file`] and gives no answer.
pub const WRITES_A_FILE: &str = "it writes to a file. A whole program has to read standard input and \
    print its answer to standard output, so take out the lines that open files";

/// Whether code opens a file to write to, as the programs of some contests do.
pub fn writes_a_file(code: &str) -> bool {
    regex!(
        r#"(?x) \b(f|fre)?open \s* \( [^;\n]* , \s* (mode\s*=\s*)? ["'][wa][bt+]*["'] | \bofstream\b
        | \b(FileWriter|FileOutputStream|PrintWriter|PrintStream) \s* \( \s* ("|new\ File\b)
        | \b(writeFileSync|createWriteStream) \s* \( \s* ["'`][^/]
        | \bos\.(Create|WriteFile)\b | \bFile::create\b | \bfs::write\b | \.write_text\b"#
    )
    .is_match(code)
}

/// Those of a command's arguments that may be scripts, and so hold clues.
pub fn scripts(argv: &[String]) -> impl Iterator<Item = String> {
    let is_small = |path: &&String| {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 20)
    };
    argv.iter().filter(is_small).filter_map(|path| fs::read_to_string(path).ok())
}

fn evident_problem(code: &str, problems: &[Problem]) -> Option<usize> {
    let those = |sign: &dyn Fn(&Problem) -> bool| -> Vec<_> {
        (0..problems.len()).filter(|&index| sign(&problems[index])).collect()
    };
    let mut found = those(&|problem| is_sure(code, problem));
    if found.is_empty() {
        let stands = |[sign, cancel]: [&str; 2]| matches(sign, code) && !matches(cancel, code);
        found = those(&|problem| problem.clues.weak.is_some_and(stands));
    }
    found.pop().filter(|_| found.is_empty())
}
