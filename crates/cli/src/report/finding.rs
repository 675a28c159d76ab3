//! A counterexample, told so that a newcomer can act on it.

use wording_engine::{Case, Counterexample, Standing};
use wording_model::explanation::{clip, count};
use wording_model::{Cause, Form, Speaker, Utterance, Verdict};

use super::row::{Found, Row};
use crate::explain::explain;
use crate::layout::{indent, plain, stack, table, wrap};
use crate::output::{BAD, BOLD, GOOD, paint};
use crate::report::case::brief;
use crate::shell::{INLINE, pasteable};

const TOO_LONG: &str = "(too long to show: --save or --json gives it in full)";
/// The most lines of an output that are shown.
const OUTPUT_LINES: usize = 20;

/// The lines are indented, except for a whole program's input and output, which are to be pasted.
pub fn finding(row: &Row, found: &Found) -> Vec<String> {
    let counterexample = &found.counterexample;
    let evidence = match row.solver.is_whole {
        true if !counterexample.failure.transcript().is_empty() => {
            of_a_conversation(counterexample)
        }
        true => of_a_program(counterexample),
        false => indent(of_a_function(row, counterexample)).collect(),
    };
    let failed = row.counts.failed.iter().map(|places| {
        format!(
            "It fails {} of {}: {}.",
            places.len(),
            count(row.counts.cases, "case"),
            places.join(", ")
        )
    });
    let remarks = failed
        .chain(together(counterexample))
        .chain(found.remark.iter().map(|remark| remark.in_words(&counterexample.position)));
    let detail = counterexample.failure.detail.lines();
    let reproduce = ["To reproduce:".to_owned(), format!("  {}", found.reproduce)];
    let rest = stack(vec![
        remarks.flat_map(|remark| wrap(&plain(&remark))).collect(),
        detail.map(|line| format!("| {}", plain(line)).trim_end().to_owned()).collect(),
        explain(&counterexample.position)
            .unwrap_or_else(|halt| wrap(&plain(&format!("No game is shown: {halt}")))),
        wrap(&plain(&story(row, found))).into_iter().chain(reproduce).collect(),
    ]);
    stack(vec![evidence, indent(rest).collect()])
}

fn of_a_function(row: &Row, found: &Counterexample<Case>) -> Vec<String> {
    let case = &found.position;
    let input = pasteable(case).unwrap_or_else(|| vec![brief(case, 60), TOO_LONG.to_owned()]);
    let labels = ["input"].into_iter().chain(std::iter::repeat(""));
    let mut facts: Vec<[String; 2]> =
        labels.zip(input).map(|(label, line)| [label.to_owned(), plain(&line)]).collect();
    let expected = found.expected.as_ref().map_or(unknown(found).to_owned(), ToString::to_string);
    facts.push(["expected".to_owned(), paint(GOOD, clip(&expected, INLINE))]);
    facts.push(["actual".to_owned(), paint(BAD, clip(&actual(found), INLINE))]);
    if row.solver.standing == Some(Standing::KnownBad) {
        facts.push(["mistake".to_owned(), row.solver.about.clone()]);
    }
    table(&facts, &[])
}

fn of_a_program(found: &Counterexample<Case>) -> Vec<String> {
    let case = &found.position;
    let stdin = case.write(None, Form::Contest).ok().filter(|stdin| stdin.len() <= INLINE);
    let expected = found
        .expected
        .as_ref()
        .and_then(|truth| case.game().write_answer(truth, Form::Contest).ok());
    let printed = found.failure.output.as_deref().filter(|output| !output.trim().is_empty());
    let mut lines = vec![paint(BOLD, "  standard input:")];
    match stdin {
        Some(stdin) => lines.extend(stdin.lines().map(plain)),
        None => lines.push(plain(&format!("{} {TOO_LONG}", brief(case, 60)))),
    }
    lines.push(paint(BOLD, "  expected output:"));
    lines.extend(
        beginning(expected.as_deref().unwrap_or(unknown(found))).map(|line| paint(GOOD, line)),
    );
    lines.push(paint(BOLD, "  actual output:"));
    lines.extend(
        beginning(printed.unwrap_or(&format!("({})", actual(found)))).map(|line| paint(BAD, line)),
    );
    lines
}

/// The beginning and the end of it, with a mark on the program's line that is to blame.
fn of_a_conversation(found: &Counterexample<Case>) -> Vec<String> {
    let transcript = found.failure.transcript();
    let line = |said: &Utterance| {
        let from = if said.from == Speaker::Program { "program" } else { "judge" };
        format!("  {from:>9}: {}", plain(&clip(&said.text, 60)))
    };
    let mut lines: Vec<String> = transcript.iter().map(line).collect();
    if lines.len() > 2 * OUTPUT_LINES {
        let left_out = count(lines.len() - 2 * OUTPUT_LINES, "more line");
        lines.splice(OUTPUT_LINES..lines.len() - OUTPUT_LINES, [format!("  ({left_out})")]);
    }
    let fault = paint(BAD, actual(found));
    let is_blamed = transcript.last().is_some_and(|said| said.from == Speaker::Program)
        && found.failure.verdict == Verdict::WrongAnswer;
    match lines.last_mut().filter(|_| is_blamed) {
        Some(last) => *last += &format!("    <- {fault}"),
        None => lines.push(format!("  {fault}")),
    }
    [paint(BOLD, "  conversation:")].into_iter().chain(lines).collect()
}

/// What stands for an expected answer that no judge knows.
fn unknown(found: &Counterexample<Case>) -> &'static str {
    match found.failure.verdict {
        Verdict::Disagreement => "unknown (this case is too large to judge)",
        _ => "an answer (this case is too large to judge)",
    }
}

fn beginning(output: &str) -> impl Iterator<Item = String> {
    let left_out = output.lines().count().saturating_sub(OUTPUT_LINES);
    let more = (left_out > 0).then(|| format!("({})", count(left_out, "more line")));
    output.lines().take(OUTPUT_LINES).map(|line| plain(&clip(line, INLINE))).chain(more)
}

fn actual(found: &Counterexample<Case>) -> String {
    let failure = &found.failure;
    match (&failure.answer, &failure.cause) {
        (Some(answer), _) => answer.to_string(),
        (None, Cause::Plain) => failure.verdict.name().to_owned(),
        (None, cause) if failure.verdict == Verdict::WrongAnswer => plain(cause.as_str()),
        (None, cause) => format!("{}: {}", failure.verdict.name(), plain(cause.as_str())),
    }
}

fn together(found: &Counterexample<Case>) -> Option<String> {
    found.only_together.then(|| {
        "It passes each of these tests alone, so a test fails only after another. Look for \
         something that is not reset between tests, or answers with nothing between them."
            .to_owned()
    })
}

/// Where the case came from, and how far its expected answer can be trusted.
fn story(row: &Row, found: &Found) -> String {
    let counterexample = &found.counterexample;
    let shrunk = match (counterexample.locally_minimal, counterexample.failure.verdict) {
        (true, _) => ", and shrunk until no simpler case that was tried would fail",
        (false, Verdict::Unstable) => "",
        (false, _) if row.counts.failed.is_some() => "",
        (false, _) => ", and shrunk until time ran out, so a simpler case may exist",
    };
    let mut story = format!("Found on {}{shrunk}.", found.origin);
    let facts = counterexample.position.game().facts();
    let is_doubtful = counterexample.expected.is_some() && !counterexample.cross_checked;
    match &facts.oracles.faster {
        Some(judge)
            if !facts.oracles.has_minimax
                && counterexample.failure.verdict == Verdict::WrongAnswer =>
        {
            story +=
                &format!(" The only judge is {judge}. The two disagree, and either may be wrong.");
        }
        Some(judge) if is_doubtful && facts.oracles.has_minimax => {
            story += &format!(
                " The expected answer is from {judge}, with no second opinion at this size."
            );
        }
        _ => {}
    }
    story
}
