//! One solver's part of a report.

use std::path::PathBuf;

use wording_game::{GameKind, Position};
use wording_harness::Finding;
use wording_harness::engine::{BuiltIn, Solver, Standing};

use crate::shell::Invocation;

/// How one solver did.
pub struct Row {
    /// Unknown for a file that could not be built.
    pub game: Option<GameKind>,
    pub solver: String,
    /// For a built-in solver.
    pub standing: Option<Standing>,
    /// A built-in solver's idea or mistake, or what is called in a file.
    pub about: String,
    pub role: Role,
    pub cases: u64,
    /// Unknown if the run ends at the first.
    pub failures: Option<u64>,
    pub shapes: Option<u64>,
    pub found: Option<Found>,
    /// Why it could not be judged.
    pub error: Option<String>,
}

/// What is asked of a solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Failing is a finding.
    OnTrial,
    /// Passing is a finding.
    MustBeCaught,
    /// Neither is.
    MayEscape,
}

pub struct Found {
    pub finding: Finding<Position>,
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
    pub fn new(solver: String) -> Self {
        let (about, role) = (String::new(), Role::OnTrial);
        Self {
            game: None,
            solver,
            standing: None,
            about,
            role,
            cases: 0,
            failures: None,
            shapes: None,
            found: None,
            error: None,
        }
    }

    pub fn built_in<G: BuiltIn>(solver: &Solver<'_, G>, role: Role) -> Self {
        let (game, standing) = (Some(G::KIND), Some(solver.standing));
        Self {
            game,
            standing,
            about: solver.about.to_owned(),
            role,
            ..Self::new(solver.name.to_owned())
        }
    }

    pub(super) fn verdict(&self) -> &'static str {
        match &self.found {
            Some(found) => found.finding.failure.verdict.name(),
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

    /// `core (wording)`, or a file's path.
    pub(super) fn title(&self) -> String {
        match (self.standing, self.game) {
            (Some(_), Some(game)) => format!("{} ({game})", self.solver),
            _ => self.solver.clone(),
        }
    }
}
