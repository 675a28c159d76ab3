//! The result of a command that judges, and the four ways to write it down.

mod audit;
mod json;
mod junit;
mod markdown;
mod row;
mod text;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use wording_game::GameKind;
use wording_harness::engine::Coverage;

pub use self::audit::{Entries, Problem, ProblemKind};
pub use self::row::{Found, Role, Row};
use crate::args::Outputs;
use crate::layout::{count, items};
use crate::{Exit, output};

/// Text in here is raw. Each writer makes it safe for its own medium.
#[derive(Default)]
pub struct Report {
    pub command: &'static str,
    pub seed: Option<u64>,
    pub rows: Vec<Row>,
    /// What was covered, a paragraph each.
    pub covered: Vec<String>,
    pub entries: Option<Entries>,
    pub problems: Vec<Problem>,
    pub errors: Vec<String>,
    pub saved: BTreeSet<PathBuf>,
    pub interrupted: bool,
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

    /// Records what a run of built-in solvers covered. `what` names its cases.
    pub fn cover(&mut self, game: GameKind, what: &str, coverage: &Coverage) {
        let Coverage { positions, alice_wins, by_minimax, lines_verified, largest } = *coverage;
        if positions == 0 {
            return;
        }
        let linear = match game {
            GameKind::Wording => "backward induction",
            GameKind::Pieces => "playout",
        };
        self.covered.push(format!(
            "{game}: {what}, of up to {}; Alice wins {}%. Minimax judged {} and {linear} {}; {} verified.",
            items(game, largest),
            (200 * alice_wins / positions).div_ceil(2),
            indicatif::HumanCount(by_minimax),
            indicatif::HumanCount(positions - by_minimax),
            count(lines_verified, "line"),
        ));
    }

    fn findings(&self) -> usize {
        self.rows.iter().filter(|row| row.is_finding()).count() + self.problems.len()
    }

    fn failures_to_run(&self) -> usize {
        self.rows.iter().filter(|row| row.error.is_some()).count() + self.errors.len()
    }

    fn exit(&self) -> Exit {
        match (self.interrupted, self.failures_to_run(), self.findings()) {
            (true, _, _) => Exit::Interrupted,
            (_, 1.., _) => Exit::Error,
            (_, _, 1..) => Exit::Finding,
            _ => Exit::Clean,
        }
    }

    /// The last line of a report.
    fn conclusion(&self) -> String {
        let tally = |wanted: fn(&Row) -> bool| self.rows.iter().filter(|row| wanted(row)).count();
        let (on_trial, caught) = (
            tally(|r| r.role == Role::OnTrial),
            tally(|r| r.role != Role::OnTrial && !r.escaped()),
        );
        let known_bad = match self.rows.len() - on_trial {
            0 => String::new(),
            all => format!("; {caught} of {} caught", count(all, "known-bad solver")),
        };
        let unchecked = match self.entries.map_or(0, |entries| entries.unanswered) {
            0 => String::new(),
            cases => format!("; no answer was found for {}", count(cases, "case")),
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

    /// Writes the report everywhere it was asked for.
    pub fn emit(mut self, outputs: &Outputs) -> Exit {
        let idle = self.rows.iter().find(|row| row.cases == 0 && row.found.is_none());
        if self.exit() == Exit::Clean && (self.rows.is_empty() || idle.is_some()) {
            let whom = idle.map(|row| format!(" for {}", row.title())).unwrap_or_default();
            self.error(&anyhow!("no case was compared{whom}"));
        }
        type Writer = fn(&Report) -> anyhow::Result<String>;
        let files: [(&Option<PathBuf>, Writer); 2] = [
            (&outputs.junit, junit::render),
            (&outputs.markdown, |report| Ok(markdown::render(report))),
        ];
        for (file, render) in
            files.into_iter().filter_map(|(file, render)| Some((file.as_ref()?, render)))
        {
            let written = render(&self).and_then(|text| Ok(fs::write(file, text)?));
            if let Err(error) = written.with_context(|| format!("cannot write {}", file.display()))
            {
                self.error(&error);
            }
        }
        let printed = match outputs.json {
            true => output::print_json(&json::Json::of(&self)),
            false if self.rows.is_empty() && self.problems.is_empty() => Ok(()),
            false => output::print(&text::render(&self)),
        };
        // A reader that leaves early does not change the verdict.
        if let Some(error) =
            printed.context("cannot print the report").err().filter(|e| !output::is_closed_pipe(e))
        {
            self.error(&error);
        }
        self.exit()
    }
}
