//! Says how far answers were compared, and never more. Every size in here is that of a real case.

use wording_engine::{AxisLimit, Cases, Coverage, Facts, Region, Stage};
use wording_model::explanation::{count, number};

use crate::report::case::noun;

/// A case has reached a limit if it is within this part of it. Drawn values seldom hit it exactly.
const NEAR: u64 = 10;
/// A run that gets to less than this part of a limit has stayed far below it.
const FAR: u64 = 2;

const AIMED: &str = " Aimed cases are built around the numbers and strings in its source.";
const UNDECIDED: &str = "But some went unjudged because the output differs from the expected one, and \
    `accept` asks for scores that minimax cannot reach. Only an `accept` that does without them helps \
    there.";

/// What follows the word "pass": nothing, or `up to n = 513 of 1,000`.
pub fn reach(facts: &Facts, coverage: &Coverage) -> Option<String> {
    let Region { largest, greatest, .. } = coverage.compared_region();
    // Limits may rule each other out. If all was judged, it is enough that some case reached each.
    let reached = if coverage.unjudged == 0 { &greatest } else { &largest };
    let is_short = |((axis, _), reached): &((&AxisLimit, &u64), &u64)| {
        axis.least < axis.most && **reached < axis.most - axis.most / NEAR
    };
    let short = facts.space.axes.iter().zip(&largest).zip(reached).filter(is_short);
    let short: Vec<String> =
        short.map(|((axis, &measure), _)| against_limit(axis, measure)).collect();
    match (&short[..], coverage.unjudged) {
        ([], 0) => None,
        ([], unjudged) => Some(format!("with {} unjudged", number(unjudged))),
        _ => Some(format!("up to {}", short.join(", "))),
    }
}

/// A note that names the limits which even the unjudged cases have stayed far below.
pub fn shortfall(facts: &Facts, coverage: &Coverage) -> Option<String> {
    let all = coverage.within_minimax.and(&coverage.beyond_minimax).and(&coverage.beyond_judges);
    let short = varying(facts, &all.greatest).filter(|(axis, measure)| *measure < axis.most / FAR);
    let short: Vec<String> = short.map(|(axis, measure)| against_limit(axis, measure)).collect();
    (!short.is_empty()).then(|| format!("the cases stayed far below a limit: {}", short.join(", ")))
}

/// How many cases of each kind a solution has met.
pub fn stages(met: &[(Stage, u64)], has_failed: bool) -> String {
    let mut kinds: Vec<(&Stage, u64)> = Vec::new();
    for (stage, cases) in met.iter().filter(|(_, cases)| *cases > 0) {
        match kinds.iter_mut().find(|(kind, _)| kind.kind == stage.kind) {
            Some((_, all)) => *all += cases,
            None => kinds.push((stage, *cases)),
        }
    }
    if kinds.is_empty() {
        return "no cases.".to_owned();
    }
    let is_aimed = kinds.iter().any(|(stage, _)| matches!(stage.cases, Cases::Aimed(_)));
    let aimed = if is_aimed { AIMED } else { "" };
    let in_words = |(stage, cases): (&Stage, u64)| match stage.cases {
        Cases::All(all) if cases == all as u64 => format!("all {}", count(all, noun(stage.kind))),
        Cases::All(all) => format!("{} of the {}", number(cases), count(all, noun(stage.kind))),
        _ => count(cases, noun(stage.kind)),
    };
    let kinds: Vec<String> = kinds.into_iter().map(in_words).collect();
    let ending = if has_failed { " until it failed" } else { "" };
    format!("ran {}{ending}.{aimed}", kinds.join(", "))
}

/// Sentences that say who judged some cases, and how large those were.
pub fn judges(facts: &Facts, coverage: &Coverage) -> String {
    if facts.oracles.leaves_unjudged {
        of_rules(facts, coverage)
    } else {
        of_built_in(facts, coverage)
    }
}

fn of_built_in(facts: &Facts, coverage: &Coverage) -> String {
    let largest = count(coverage.largest, facts.glossary.unit);
    let mut text = format!("The largest had {largest}. Minimax, which tries every move, judged ");
    text += &match (coverage.by_reference(), &facts.oracles.faster) {
        (larger @ 1.., Some(method)) => format!(
            "{}. For {} it gave way to a faster method that is tested against it: {method}.",
            number(coverage.by_minimax),
            count(larger, "larger case"),
        ),
        _ => "them all.".to_owned(),
    };
    if coverage.lines_verified > 0 {
        let games = count(coverage.lines_verified, "game");
        text += &format!(
            " The optimal solver, core, also played {games} to the end, and every move was checked."
        );
    }
    text
}

fn of_rules(facts: &Facts, coverage: &Coverage) -> String {
    let judged = |cases: u64, region: &Region| {
        format!("{}{}", count(cases, "case"), sizes(facts, "largest", &region.largest))
    };
    let mut sentences = Vec::new();
    let searched = coverage.by_minimax + coverage.by_grundy;
    if searched > 0 {
        let cases = judged(searched, &coverage.within_minimax);
        let judges = if coverage.by_grundy > 0 { "Minimax and Grundy numbers" } else { "Minimax" };
        sentences.push(format!("{judges} judged {cases}."));
    }
    if let (others @ 1.., Some(judge)) = (coverage.compared - searched, &facts.oracles.faster) {
        let cases = judged(others, &coverage.beyond_minimax);
        sentences.push(match facts.oracles.has_minimax {
            true => format!("Beyond that, {judge} judged {cases}."),
            false => format!("The only judge is {judge}, which judged {cases}."),
        });
    }
    if coverage.unjudged > 0 {
        let cases = count(coverage.unjudged, "case");
        let smallest = sizes(facts, "smallest", &coverage.beyond_judges.smallest);
        let faster = if facts.oracles.faster.is_some() { "faster " } else { "" };
        sentences.push(format!(
            "{cases} went unjudged{smallest}. Those only ran for crashes and time. With --reference \
             FILE, a {faster}solution that you trust would judge them."
        ));
    }
    if coverage.undecided > 0 {
        sentences.push(UNDECIDED.to_owned());
    }
    if coverage.most_tests > 1 {
        sentences.push(format!("One input held up to {}.", count(coverage.most_tests, "test")));
    }
    let extremes: Vec<String> = super::extremes::in_words(&coverage.extremes).collect();
    if !extremes.is_empty() {
        sentences.push(format!("The extremes were {}.", extremes.join(", ")));
    }
    sentences.join(" ")
}

/// `, the largest with n = 20 of 1,000`.
fn sizes(facts: &Facts, which: &str, measures: &[u64]) -> String {
    let sizes = varying(facts, measures).map(|(axis, measure)| against_limit(axis, measure));
    let sizes: Vec<String> = sizes.collect();
    if sizes.is_empty() {
        String::new()
    } else {
        format!(", the {which} with {}", sizes.join(" and "))
    }
}

fn varying<'a>(
    facts: &'a Facts,
    measures: &'a [u64],
) -> impl Iterator<Item = (&'a AxisLimit, u64)> {
    facts.space.axes.iter().zip(measures.iter().copied()).filter(|(axis, _)| axis.least < axis.most)
}

fn against_limit(axis: &AxisLimit, measure: u64) -> String {
    format!("{} = {} of {}", axis.name, number(measure), number(axis.most))
}
