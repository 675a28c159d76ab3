//! The result of a command that judges, and what it adds up to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use wording_discover::PassedOver;
use wording_model::explanation::count;

use super::audit::{Entries, Flaw};
use super::row::{Role, Row};
use super::{Covered, passed_over};
use crate::exit::Exit;
use crate::output;

/// The commands that judge.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Job {
    #[default]
    Sweep,
    Exhaust,
    Replay,
    Check,
    Shrink,
}

impl Job {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sweep => "sweep",
            Self::Exhaust => "exhaust",
            Self::Replay => "replay",
            Self::Check => "check",
            Self::Shrink => "shrink",
        }
    }
}

/// Text in here is raw. Each writer makes it safe for its own medium.
#[derive(Default)]
pub struct Report {
    pub command: Job,
    pub seed: Option<u64>,
    pub rows: Vec<Row>,
    pub covered: Vec<Covered>,
    pub entries: Option<Entries>,
    /// The stored cases of other games than the chosen one.
    pub left_out: usize,
    /// The tests of a package whose stated answers no judge could confirm.
    pub unconfirmed: usize,
    pub problems: Vec<Flaw>,
    pub errors: Vec<String>,
    pub saved: BTreeSet<PathBuf>,
    pub interrupted: bool,
    pub time: Duration,
    pub passed_over: PassedOver,
    /// Whether a folder was searched for solutions.
    pub has_folders: bool,
    /// Whether people are told all that each solution met.
    pub is_verbose: bool,
    /// Whether it ends with a table by game.
    pub is_by_game: bool,
}

impl Report {
    pub fn new(command: Job) -> Self {
        Self { command, ..Self::default() }
    }

    pub fn error(&mut self, error: &anyhow::Error) {
        let message = format!("{error:#}");
        // A folder that cannot be written to fails alike for every finding.
        if self.errors.last() != Some(&message) {
            output::error(&message);
            self.errors.push(message);
        }
    }

    /// For `check`: how many solutions got each verdict.
    pub(super) fn totals(&self) -> Option<BTreeMap<&'static str, usize>> {
        let mut totals = BTreeMap::new();
        self.rows.iter().for_each(|row| *totals.entry(row.verdict()).or_default() += 1);
        (self.command == Job::Check).then_some(totals)
    }

    /// The same and the share that passed, if there is more than one solution.
    pub(super) fn totals_in_words(&self) -> Option<String> {
        let (totals, all) = (self.totals()?, self.rows.len());
        if self.rows.iter().any(|row| row.expectation.is_some()) {
            return None;
        }
        let counts: Vec<String> =
            totals.iter().map(|(verdict, n)| format!("{n} {verdict}")).collect();
        let passed = totals.get("pass").copied().unwrap_or(0);
        // Rounded down, so that 100% means all.
        let share = (1_000 * passed).checked_div(all)? as f64 / 10.0;
        let (solutions, counts) = (count(all, "solution"), counts.join(", "));
        (all > 1).then(|| format!("{passed} of {solutions} passed ({share}%): {counts}."))
    }

    /// All that was covered, a paragraph each.
    pub(super) fn covered_at_length(&self) -> Vec<String> {
        let rows = self.rows.iter().filter_map(Row::at_length);
        rows.chain(passed_over::in_words(&self.passed_over))
            .chain(self.covered.iter().map(Covered::to_string))
            .collect()
    }

    /// As much of that as people are told.
    pub(super) fn covered_for_people(&self) -> Vec<String> {
        const UNJUDGED: &str =
            "Larger cases only ran for crashes and time; --reference FILE judges them.";
        if self.is_verbose {
            return self.covered_at_length();
        }
        let rows = self.rows.iter().filter_map(|row| row.in_short(self.rows.len() == 1));
        let unjudged =
            (self.command == Job::Check && self.unjudged() > 0).then(|| UNJUDGED.to_owned());
        rows.chain(unjudged).chain(self.covered.iter().map(Covered::to_string)).collect()
    }

    /// The cases that a solver on trial has passed with no answer to compare.
    fn unjudged(&self) -> u64 {
        let passes =
            self.rows.iter().filter(|row| row.has_passed() && row.solver.role == Role::OnTrial);
        passes.filter(|_| self.entries.is_none()).filter_map(|row| row.counts.unjudged).sum()
    }

    /// A few words for each kind of thing that was not compared.
    fn gaps(&self) -> String {
        let unanswered = self.entries.as_ref().map_or(0, |entries| entries.unanswered.len());
        let examinations = self.rows.iter().filter_map(|row| row.examination.as_ref());
        let beyond_limits: usize = examinations.map(|examination| examination.beyond_limits).sum();
        let cases = [
            (self.unjudged(), "not compared"),
            (unanswered as u64, "with no answer to check"),
            (self.unconfirmed as u64, "with an answer that no judge could confirm"),
            (self.left_out as u64, "of other games left out"),
            (beyond_limits as u64, "beyond the limits left out"),
        ];
        let cases = cases.into_iter().filter(|&(n, _)| n > 0);
        let cases = cases.map(|(n, what)| format!("{} {what}", count(n, "case")));
        cases.chain(passed_over::counts(&self.passed_over)).map(|gap| format!("; {gap}")).collect()
    }

    fn findings(&self) -> usize {
        self.rows.iter().filter(|row| row.is_finding()).count() + self.problems.len()
    }

    fn failures_to_run(&self) -> usize {
        let missed = self.passed_over.not_judged.iter().filter(|entry| entry.is_error).count();
        self.rows.iter().filter(|row| row.error().is_some()).count() + self.errors.len() + missed
    }

    pub(super) fn exit(&self) -> Exit {
        match (self.interrupted, self.failures_to_run(), self.findings()) {
            (true, _, _) => Exit::Interrupted,
            (_, 1.., _) => Exit::Error,
            (_, _, 1..) => Exit::Finding,
            _ => Exit::Clean,
        }
    }

    /// The last line of a report.
    pub(super) fn conclusion(&self) -> String {
        let tally = |wanted: fn(&Row) -> bool| self.rows.iter().filter(|row| wanted(row)).count();
        let (on_trial, caught) = (
            tally(|r| r.solver.role == Role::OnTrial),
            tally(|r| r.solver.role != Role::OnTrial && !r.escaped()),
        );
        let known_bad = match self.rows.len() - on_trial {
            0 => String::new(),
            all => format!("; {caught} of {} caught", count(all, "known-bad solver")),
        };
        let unchecked = self.gaps();
        let findings = count(self.findings(), "finding");
        let seed = self.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        match self.exit() {
            Exit::Clean => format!("ok: no findings{unchecked}{known_bad}{seed}"),
            Exit::Finding => format!("FAILED: {findings}{unchecked}{known_bad}{seed}"),
            Exit::Error => {
                let errors = count(self.failures_to_run(), "error");
                format!("INCOMPLETE: {errors}, {findings}{unchecked}{seed}")
            }
            Exit::Interrupted => format!("INTERRUPTED: {findings} so far{seed}"),
        }
    }
}
