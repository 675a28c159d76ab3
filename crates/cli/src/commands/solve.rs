//! `solve`: the oracle's answer for one position.

use std::slice;

use anyhow::{Context, Result, bail};
use wording_engine::{Answer, Case, Cases, Extent, Halt, Label, Order, Standing, Subjects};
use wording_model::Value;

use crate::args::SolveArgs;
use crate::explain::explain;
use crate::file::{self, STDIN};
use crate::games::{Games, solver_sets};
use crate::input::Reader;
use crate::interrupt::Interrupt;
use crate::layout::{plain, stack, wrap};
use crate::output::{self, BAD, GOOD, paint};

pub fn run(games: &Games, args: &SolveArgs, interrupt: &Interrupt) -> Result<()> {
    solver_sets(&games.all(), &args.solvers)?;
    let path = args.file.clone().unwrap_or(STDIN.into());
    let reader = Reader::new(games).with_artifacts(args.artifact);
    let name = file::name(&path);
    let mut read = interrupt.watch(move |send| _ = send(reader.read_repaired(&path)));
    let mut cases = read.next().ok_or(Halt::Interrupted)??;
    let count = cases.len();
    if cases.iter().flatten().count() > 1 {
        bail!("{name} holds {count} cases, and this command takes one; `replay` judges them all");
    }
    cases.sort_by_key(Result::is_ok);
    let stored = cases.into_iter().next().with_context(|| format!("{name}: no case found"))??;
    let case = stored.valid()?;
    if let Some(cause) = &stored.unread_answer {
        output::note(&format!("the answer in the text cannot be read: {cause}"));
    }
    if args.solvers.is_empty() {
        case.game().test_judges()?;
    }
    let truth = &case
        .truth()?
        .filter(Answer::is_whole)
        .context("this position is too large for the oracle")?;
    if let Some((wrong, _)) = stored.wrong_answer(case)? {
        output::note(&format!("the text states {wrong}, which is wrong: the answer is {truth}"));
    }
    let mut opinions = Vec::new();
    if !args.solvers.is_empty() {
        for label in solver_sets(&[case.game()], &args.solvers)?.remove(0).solvers {
            opinions.push(opinion(label, case, truth)?);
        }
    }
    let answer = lines(truth);
    if args.explain {
        let opinions = opinions.iter().flat_map(|opinion| wrap(opinion)).collect();
        return Ok(output::print(&stack(vec![answer, explain(case)?, opinions]))?);
    }
    for opinion in opinions {
        output::note(&anstream::adapter::strip_str(&opinion).to_string());
    }
    if args.json {
        let mut solved = crate::report::case::object(case, Some(truth))?;
        solved.insert("line".to_owned(), serde_json::to_value(case.line()?)?);
        return Ok(output::print_json(&solved)?);
    }
    Ok(output::print(&answer)?)
}

/// Strings go without their quotes, and each test has a line.
fn lines(answer: &Answer) -> Vec<String> {
    match answer {
        Answer::Played => unreachable!("only a program plays"),
        Answer::Value(Value::Text(text)) => vec![plain(text)],
        Answer::Value(value) => vec![value.to_string()],
        Answer::Printed(output) => output.trim().lines().map(plain).collect(),
        Answer::Each(answers) => answers.iter().flatten().flat_map(lines).collect(),
    }
}

/// A sentence with a solver's answer beside the truth.
fn opinion(label: Label, case: &Case, truth: &Answer) -> Result<String> {
    let order = Order { cases: &Cases::Stored, stored: slice::from_ref(case), seed: 0, caps: None };
    let extent = Extent { shrinks: false, ..Extent::ALL };
    let mut outcome = case.game().sweep(Subjects::Own(&[label]), order, extent, &mut |_| ())?;
    outcome.halt.map_or(Ok(()), Err)?;
    let failure = outcome.records.remove(0).caught.map(|caught| caught.counterexample.failure);
    let says = match failure.as_ref().map(|failure| (failure, &failure.answer)) {
        None => format!("says {}, which is right", paint(GOOD, truth)),
        Some((failure, Some(answer))) if *answer == truth.to_value() => {
            format!("says {truth}, but {}", paint(BAD, plain(&failure.detail)))
        }
        Some((_, Some(answer))) => format!("says {}, but the truth is {truth}", paint(BAD, answer)),
        Some((failure, None)) => {
            format!("ends in a {}, and the truth is {truth}", paint(BAD, failure.verdict.name()))
        }
    };
    let kind = if label.standing == Standing::KnownBad { "Its mistake" } else { "Its idea" };
    Ok(format!("{} {says}. {kind}: {}.", label.name, label.about))
}
