//! What a run has covered as a whole, a paragraph each.

use std::fmt;

use wording_engine::{Case, Coverage, Facts};
use wording_model::Type;
use wording_model::explanation::{count, number};

use super::case::brief;
use super::coverage;
use super::row::Row;

pub enum Covered {
    /// A game's own solvers have met some cases.
    Sweep {
        facts: Box<Facts>,
        cases: Swept,
        coverage: Box<Coverage>,
    },
    /// `solve` had only itself to be compared with.
    BeyondMinimax {
        game: String,
        cases: u64,
    },
    NothingToShrink {
        solver: String,
        cases: u64,
    },
    Audit {
        total: usize,
        invalid: usize,
        wrong: usize,
    },
    /// The tests in the audited cases that have several.
    Tests(usize),
    /// No solution passes, and `most` of `all` fail on one case.
    Doubt {
        rules: String,
        most: usize,
        all: usize,
        case: Case,
    },
}

/// The cases of a sweep.
pub enum Swept {
    Random { profile: &'static str, examples: u64 },
    Shapes { done: u64, all: u64, size: u32 },
    Stored(u64),
}

impl Covered {
    /// If no solution passes, and most of them fail on one case, the rules are the likelier mistake.
    pub fn doubt(rules: &str, rows: &[Row]) -> Option<Self> {
        let judged = rows.iter().filter(|row| row.error().is_none());
        let cases = judged.map(|row| Some(&row.found()?.counterexample.position));
        let cases: Vec<&Case> = cases.collect::<Option<_>>()?;
        let failing = |case: &Case| cases.iter().filter(|&&other| other == case).count();
        let case = *cases.iter().max_by_key(|case| failing(case))?;
        let most = failing(case);
        let all = cases.len();
        (most > 1 && 2 * most >= all).then(|| Self::Doubt {
            rules: rules.to_owned(),
            most,
            all,
            case: case.clone(),
        })
    }
}

impl fmt::Display for Covered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sweep { facts, cases, coverage } => {
                write!(f, "{}: {}. ", facts.name(), cases.in_words(facts, coverage))?;
                if facts.problem.signature.answer == Type::Bool && coverage.compared > 0 {
                    let percent = (200 * coverage.true_answers / coverage.compared).div_ceil(2);
                    write!(f, "The answer is true in {percent}% of the judged cases. ")?;
                }
                f.write_str(&coverage::judges(facts, coverage))
            }
            Self::BeyondMinimax { game, cases } => {
                let cases = count(*cases, "valid case");
                write!(
                    f,
                    "{game}: {cases}. Minimax can follow none, so `solve` was not put on trial."
                )
            }
            Self::NothingToShrink { solver, cases } => {
                write!(f, "There is nothing to shrink: {solver} passes {}.", count(*cases, "case"))
            }
            Self::Audit { total, invalid, wrong } => {
                let wrong = count(*wrong, "wrong answer");
                write!(f, "{} read: {invalid} invalid, {wrong}.", count(*total, "case"))
            }
            Self::Tests(tests) => {
                write!(f, "The cases with several tests hold {} together.", count(*tests, "test"))
            }
            Self::Doubt { rules, most, all, case } => write!(
                f,
                "No solution passes, and {most} of {all} fail on the same case, {}. Look at the rules in \
                 {rules}: `replay` of the problem's published examples tests them.",
                brief(case, 40)
            ),
        }
    }
}

impl Swept {
    fn in_words(&self, facts: &Facts, coverage: &Coverage) -> String {
        match *self {
            Self::Random { profile, examples } => {
                let random =
                    format!("{} (--profile {profile})", count(coverage.positions(), "random case"));
                match examples {
                    0 => random,
                    _ => format!("{} and {random}", count(examples, "published example")),
                }
            }
            Self::Shapes { done, all, size } => {
                let part =
                    if done == all { "all".to_owned() } else { format!("{} of", number(done)) };
                // A shape that has one spelling is simply a case.
                let all = count(all, if facts.space.spellings == 1 { "case" } else { "shape" });
                format!("{part} {all} up to size {size}{}", facts.glossary.spelled)
            }
            Self::Stored(cases) => count(cases, "valid case"),
        }
    }
}
