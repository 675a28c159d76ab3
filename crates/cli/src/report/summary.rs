//! The result of a command that judges, and what it adds up to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use wording_engine::explanation::count;

use super::audit::{Entries, Flaw};
use super::not_judged::NotJudged;
use super::row::{Role, Row};
use crate::exit::Exit;
use crate::output;

/// Text in here is raw. Each writer makes it safe for its own medium.
#[derive(Default)]
pub struct Report {
    pub command: &'static str,
    pub seed: Option<u64>,
    pub rows: Vec<Row>,
    /// What was covered, a paragraph each.
    pub covered: Vec<String>,
    pub entries: Option<Entries>,
    pub problems: Vec<Flaw>,
    pub errors: Vec<String>,
    pub saved: BTreeSet<PathBuf>,
    pub interrupted: bool,
    pub time: Duration,
    /// The files of a folder that held no solution.
    pub skipped: Option<usize>,
    pub not_judged: Vec<NotJudged>,
    /// Whether it ends with a table by game.
    pub is_by_game: bool,
}

impl Report {
    pub fn new(command: &'static str) -> Self {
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
        (self.command == "check").then_some(totals)
    }

    /// The same and the share that passed, if there is more than one solution.
    pub(super) fn totals_in_words(&self) -> Option<String> {
        let (totals, all) = (self.totals()?, self.rows.len());
        let counts: Vec<String> =
            totals.iter().map(|(verdict, n)| format!("{n} {verdict}")).collect();
        let passed = totals.get("pass").copied().unwrap_or(0);
        // Rounded down, so that 100% means all.
        let share = (1_000 * passed).checked_div(all)? as f64 / 10.0;
        let (solutions, counts) = (count(all, "solution"), counts.join(", "));
        (all > 1).then(|| format!("{passed} of {solutions} passed ({share}%): {counts}."))
    }

    fn findings(&self) -> usize {
        self.rows.iter().filter(|row| row.is_finding()).count() + self.problems.len()
    }

    fn failures_to_run(&self) -> usize {
        let missed = self.not_judged.iter().filter(|entry| entry.is_error).count();
        self.rows.iter().filter(|row| row.error.is_some()).count() + self.errors.len() + missed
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
            tally(|r| r.role == Role::OnTrial),
            tally(|r| r.role != Role::OnTrial && !r.escaped()),
        );
        let known_bad = match self.rows.len() - on_trial {
            0 => String::new(),
            all => format!("; {caught} of {} caught", count(all, "known-bad solver")),
        };
        let unchecked = match self.entries.as_ref().map_or(0, |entries| entries.unanswered.len()) {
            0 => String::new(),
            cases => format!("; no answer was found for {}", count(cases, "case")),
        };
        let unchecked = match self.not_judged.len() {
            0 => unchecked,
            entries => format!("{unchecked}; {entries} not judged"),
        };
        let findings = count(self.findings(), "finding");
        let seed = self.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
        match self.exit() {
            Exit::Clean => format!("ok: no findings{unchecked}{known_bad}{seed}"),
            Exit::Finding => format!("FAILED: {findings}{unchecked}{known_bad}{seed}"),
            Exit::Error => {
                format!("INCOMPLETE: {}, {findings}{seed}", count(self.failures_to_run(), "error"))
            }
            Exit::Interrupted => format!("INTERRUPTED: {findings} so far{seed}"),
        }
    }
}
