//! One solver's part of a report.

use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use wording_engine::{Case, Counterexample, Coverage, Facts, Standing};
use wording_model::Refusal;

use super::examination::Examination;
use crate::shell::Invocation;

/// How one solver did.
#[derive(Clone, Default)]
pub struct Row {
    /// Unknown for a file that could not be built.
    pub game: Option<String>,
    pub solver: String,
    /// What a row of JSON Lines calls itself.
    pub id: Option<serde_json::Value>,
    /// For a game's own solver.
    pub standing: Option<Standing>,
    /// Such a solver's idea or mistake, or what is called in a file.
    pub about: String,
    pub role: Role,
    /// The cases whose answers were compared.
    pub cases: u64,
    /// Those that were run without an answer to compare with, in a game that can have any.
    pub unjudged: Option<u64>,
    /// How many of the true answers each kind of judge supplied, in such a game.
    pub judges: Option<Judges>,
    /// Whether it is a program that reads standard input, and not a function.
    pub is_whole: bool,
    /// Unknown if the run ends at the first.
    pub failures: Option<u64>,
    /// With `--keep-going`, the place of each case that it fails.
    pub failed: Option<Vec<String>>,
    pub shapes: Option<u64>,
    pub time: Duration,
    /// For a solution that was built.
    pub examination: Option<Examination>,
    pub found: Option<Found>,
    /// For a solution that passes, the command that runs exactly its cases again.
    pub repeat: Option<Invocation>,
    /// The earlier solution that has the same text, and was judged in its place.
    pub same_as: Option<String>,
    pub error: Option<Refusal>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Judges {
    minimax: u64,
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

#[derive(Clone)]
pub struct Found {
    pub counterexample: Counterexample<Case>,
    /// The case that it was shrunk from.
    pub origin: String,
    pub reproduce: Invocation,
    pub saved: Option<PathBuf>,
    /// What else the reader should know.
    pub remark: Option<String>,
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

impl Row {
    /// Takes its counts from the cases that it has met.
    pub fn count(&mut self, coverage: &Coverage, facts: &Facts) {
        self.cases = coverage.compared;
        self.unjudged = facts.leaves_unjudged.then_some(coverage.unjudged);
        self.judges = facts.leaves_unjudged.then(|| Judges {
            minimax: coverage.by_minimax,
            solve: coverage.by_solve,
            reference: coverage.by_reference(),
        });
    }

    /// Takes a pass back.
    pub fn overturn(&mut self, found: Found) {
        self.found = Some(found);
        self.error = None;
        self.repeat = None;
        self.failed = None;
    }

    pub fn has_passed(&self) -> bool {
        self.found.is_none() && self.error.is_none()
    }

    /// The verdict, and after a pass how far it reaches.
    pub(super) fn verdict_with_reach(&self) -> String {
        self.reach().map_or_else(|| self.verdict().to_owned(), |reach| format!("pass {reach}"))
    }

    pub(super) fn verdict(&self) -> &'static str {
        match &self.found {
            Some(found) => found.counterexample.failure.verdict.name(),
            None if self.error.is_some() => "error",
            None => "pass",
        }
    }

    /// The verdict, except that a known-bad solver's pass is called an escape.
    pub(super) fn outcome(&self) -> &'static str {
        if self.escaped() { "escaped" } else { self.verdict() }
    }

    /// The failure, if the solver was on trial.
    pub(super) fn finding(&self) -> Option<&Found> {
        self.found.as_ref().filter(|_| self.role == Role::OnTrial)
    }

    pub(super) fn escaped(&self) -> bool {
        self.role != Role::OnTrial && self.found.is_none()
    }

    pub(super) fn is_finding(&self) -> bool {
        self.finding().is_some() || (self.escaped() && self.role == Role::MustBeCaught)
    }

    /// `core (wording)`, or a file's path and a row's id.
    pub fn title(&self) -> String {
        match (self.standing, &self.game, &self.id) {
            (Some(_), Some(game), _) => format!("{} ({game})", self.solver),
            (_, _, Some(serde_json::Value::String(id))) => format!("{} ({id})", self.solver),
            (_, _, Some(id)) => format!("{} ({id})", self.solver),
            _ => self.solver.clone(),
        }
    }
}
