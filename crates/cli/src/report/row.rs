//! One solver's part of a report.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use wording_engine::{Case, Counterexample, Coverage, Extremes, Facts, Standing};
use wording_model::{Refusal, RefusalKind, Verdict};

use super::examination::Examination;
use super::provenance::Provenance;
use super::remark::Remark;
use crate::shell::Invocation;

/// How one solver did.
#[derive(Clone, Default)]
pub struct Row {
    pub solver: Identity,
    pub counts: Counts,
    pub ending: Ending,
    /// For a solution that was built.
    pub examination: Option<Examination>,
    /// For a submission of a problem package.
    pub expectation: Option<Expectation>,
    pub time: Duration,
}

/// What a submission is meant to do, against what it does.
#[derive(Clone)]
pub struct Expectation {
    /// Such as `wrong_answer`.
    pub folder: String,
    /// Each way in which it fails some test of the package.
    pub verdicts: Vec<Verdict>,
    pub is_met: bool,
}

/// Who was run.
#[derive(Clone, Default)]
pub struct Identity {
    pub name: String,
    /// Unknown for a file that could not be built.
    pub game: Option<String>,
    /// What a row of JSON Lines calls itself.
    pub id: Option<serde_json::Value>,
    /// For a game's own solver.
    pub standing: Option<Standing>,
    /// Such a solver's idea or mistake, or what is called in a file.
    pub about: String,
    pub role: Role,
    /// Whether it is a program that reads standard input, and not a function.
    pub is_whole: bool,
    /// The earlier solution that has the same text, and was judged in its place.
    pub same_as: Option<String>,
}

/// What it has met.
#[derive(Clone, Default)]
pub struct Counts {
    /// The cases whose answers were compared.
    pub cases: u64,
    /// Those that were run without an answer to compare with, in a game that can have any.
    pub unjudged: Option<u64>,
    /// How many of the true answers each kind of judge supplied, in such a game.
    pub judges: Option<ByJudge>,
    /// Unknown if the run ends at the first.
    pub failures: Option<u64>,
    /// With `--keep-going`, the place of each case that it fails.
    pub failed: Option<Vec<String>>,
    pub shapes: Option<u64>,
    pub extremes: Extremes,
}

/// What came of it.
#[derive(Clone)]
pub enum Ending {
    /// In a check, with the command that runs exactly its cases again.
    Passed(Option<Invocation>),
    Failed(Box<Found>),
    /// It has answered every case, and no judge could follow any.
    NothingJudged,
    NotRun(Refusal),
}

impl Default for Ending {
    fn default() -> Self {
        Self::Passed(None)
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct ByJudge {
    minimax: u64,
    grundy: u64,
    solve: u64,
    reference: u64,
}

/// What is asked of a solver.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// Failing is a finding.
    #[default]
    OnTrial,
    /// Passing is a finding.
    MustBeCaught,
    /// Neither is.
    MayEscape,
}

/// A counterexample, and how to come by it again.
#[derive(Clone)]
pub struct Found {
    pub counterexample: Counterexample<Case>,
    pub origin: Provenance,
    pub reproduce: Invocation,
    pub saved: Option<PathBuf>,
    pub remark: Option<Remark>,
}

impl Role {
    /// The role of known-bad solvers, given whether they were `named` and whether an escape counts.
    pub fn of_known_bad(named: &[String], must_be_caught: bool) -> Self {
        match (named, must_be_caught) {
            ([_, ..], _) => Self::OnTrial,
            ([], true) => Self::MustBeCaught,
            ([], false) => Self::MayEscape,
        }
    }
}

impl Counts {
    /// Takes them from the cases that were met.
    pub fn update(&mut self, coverage: &Coverage, facts: &Facts) {
        self.cases = coverage.compared;
        self.extremes.clone_from(&coverage.extremes);
        self.unjudged = facts.oracles.leaves_unjudged.then_some(coverage.unjudged);
        self.judges = facts.oracles.leaves_unjudged.then(|| ByJudge {
            minimax: coverage.by_minimax,
            grundy: coverage.by_grundy,
            solve: coverage.by_solve,
            reference: coverage.by_reference(),
        });
    }
}

impl Row {
    pub fn found(&self) -> Option<&Found> {
        match &self.ending {
            Ending::Failed(finding) => Some(finding),
            _ => None,
        }
    }

    pub fn error(&self) -> Option<Refusal> {
        match &self.ending {
            Ending::NotRun(refusal) => Some(refusal.clone()),
            Ending::NothingJudged => {
                Some(Refusal::new(RefusalKind::Oracle, "every case was too large to judge"))
            }
            _ => None,
        }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self.ending, Ending::Passed(_))
    }

    /// Whether nothing speaks against it.
    pub fn is_unrefuted(&self) -> bool {
        matches!(self.ending, Ending::Passed(_) | Ending::NothingJudged)
    }

    /// The command that runs exactly the cases of a pass again.
    pub(super) fn repeat(&self) -> Option<&Invocation> {
        match &self.ending {
            Ending::Passed(repeat) => repeat.as_ref(),
            _ => None,
        }
    }

    /// The verdict, and after a pass how far it reaches.
    pub(super) fn verdict_with_reach(&self) -> String {
        self.reach().map_or_else(|| self.verdict().to_owned(), |reach| format!("pass {reach}"))
    }

    pub(super) fn verdict(&self) -> &'static str {
        match self.found() {
            Some(found) => found.counterexample.failure.verdict.name(),
            None if self.error().is_some() => "error",
            None => "pass",
        }
    }

    /// The verdict, except that a known-bad solver's pass is called an escape.
    pub(super) fn outcome(&self) -> &'static str {
        if self.escaped() { "escaped" } else { self.verdict() }
    }

    /// The failure, if the solver was on trial.
    pub(super) fn finding(&self) -> Option<&Found> {
        self.found().filter(|_| self.solver.role == Role::OnTrial)
    }

    pub(super) fn escaped(&self) -> bool {
        self.solver.role != Role::OnTrial && self.found().is_none()
    }

    pub(super) fn is_finding(&self) -> bool {
        if let Some(expectation) = &self.expectation {
            return !expectation.is_met && self.error().is_none();
        }
        self.finding().is_some() || (self.escaped() && self.solver.role == Role::MustBeCaught)
    }

    /// `core (wording)`, or a file's path and a row's id.
    pub fn title(&self) -> String {
        match (self.solver.standing, &self.solver.game, &self.solver.id) {
            (Some(_), Some(game), _) => format!("{} ({game})", self.solver.name),
            (_, _, Some(serde_json::Value::String(id))) => format!("{} ({id})", self.solver.name),
            (_, _, Some(id)) => format!("{} ({id})", self.solver.name),
            _ => self.solver.name.clone(),
        }
    }
}
