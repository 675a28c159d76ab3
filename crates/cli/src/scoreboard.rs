//! Sweeps a game's own solvers, and keeps their rows of the report.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use wording_engine::{
    Case, Caught, Counterexample, Coverage, Event, Extent, Halt, Order, Shard, Standing, Subjects,
};
use wording_model::explanation::number;
use wording_model::{Refusal, Verdict};

use crate::games::GameSolvers;
use crate::report::{Counts, Covered, Ending, Identity, Provenance, Remark, Role, Row, Swept};
use crate::session::Session;
use crate::shell::Invocation;

pub struct Scoreboard<'a> {
    pub solver_set: GameSolvers<'a>,
    pub rows: Vec<Row>,
    pub coverage: Coverage,
    /// How many cases have been gone through, whether they were valid or not.
    pub done: u64,
    halted: bool,
}

/// The cases of one sweep, and what to say of them.
pub struct Round<'a> {
    pub order: Order<'a>,
    pub limit: u64,
    pub shard: Shard,
    pub time: Option<Duration>,
    /// Whether to save the counterexamples of solvers that are not on trial.
    pub save_all: bool,
    /// Says where the case with a given number came from.
    pub origin: &'a dyn Fn(u64) -> Provenance,
    /// A command that runs a solver on that case again, and on those that led up to it.
    pub again: &'a dyn Fn(u64) -> Invocation,
}

impl<'a> Scoreboard<'a> {
    /// `known_bad` is what is asked of known-bad solvers. Sound ones are always on trial.
    pub fn new(solver_set: GameSolvers<'a>, known_bad: Role) -> Self {
        let rows = solver_set.solvers.iter().map(|label| Row {
            solver: Identity {
                name: label.name.to_owned(),
                game: Some(solver_set.game.facts().name().to_owned()),
                standing: Some(label.standing),
                about: label.about.to_owned(),
                role: if label.standing == Standing::Sound { Role::OnTrial } else { known_bad },
                ..Identity::default()
            },
            counts: Counts { failures: Some(0), ..Counts::default() },
            ..Row::default()
        });
        Self {
            rows: rows.collect(),
            solver_set,
            coverage: Coverage::default(),
            done: 0,
            halted: false,
        }
    }

    /// Runs a round, and adds it to the rows.
    pub fn sweep(&mut self, session: &Session<'_>, round: &Round<'_>) {
        if self.halted {
            return;
        }
        let (game, start, interrupt) = (self.solver_set.game, Instant::now(), session.interrupt);
        let Round { order, limit, shard, time, .. } = *round;
        let stop = || interrupt.is_set() || time.is_some_and(|time| start.elapsed() >= time);
        let caught_before: Vec<usize> =
            (0..self.rows.len()).filter(|&index| self.rows[index].found().is_some()).collect();
        let extent =
            Extent { limit, shard, stop: &stop, caught_before: &caught_before, ..Extent::ALL };
        let bar = progress_bar().with_prefix(crate::layout::plain(game.facts().name()));
        let mut observe = |event| match event {
            Event::Progress { done, total } => {
                bar.set_length(time.map_or(total, |time| time.as_millis() as u64));
                bar.set_position(time.map_or(done, |_| start.elapsed().as_millis() as u64));
                bar.set_message(number(done));
            }
            Event::Caught(index, caught) => {
                self.rows[index].ending = blame(session, round, &self.rows[index].solver, caught);
            }
        };
        let outcome =
            game.sweep(Subjects::Own(&self.solver_set.solvers), order, extent, &mut observe);
        bar.finish_and_clear();
        let halt = outcome.map_or_else(Some, |outcome| {
            self.done += outcome.done;
            self.coverage.add(&outcome.coverage.without_solve());
            for (row, record) in self.rows.iter_mut().zip(outcome.records) {
                row.counts.failures = row.counts.failures.map(|earlier| earlier + record.failures);
                row.counts.update(&self.coverage, game.facts());
                row.time += start.elapsed();
            }
            outcome.halt
        });
        if let Some(halt) = halt.filter(|halt| !matches!(halt, Halt::Interrupted)) {
            self.halt(session, halt.into());
        }
    }

    pub fn was_started(&self) -> bool {
        self.done > 0 || self.halted
    }

    /// Nobody passes a run that could not go on, and nobody has escaped it.
    fn halt(&mut self, session: &Session<'_>, refusal: Refusal) {
        self.halted = true;
        session.report().error(&anyhow::anyhow!("{}", refusal.message));
        let refusal = Refusal::new(refusal.kind, format!("not judged: {}", refusal.message));
        for row in self.rows.iter_mut().filter(|row| row.found().is_none()) {
            match row.solver.role {
                Role::OnTrial => row.ending = Ending::NotRun(refusal.clone()),
                _ => row.solver.role = Role::MayEscape,
            }
        }
    }

    /// Puts the rows in the report, and what they covered.
    pub fn finish(self, session: &Session<'_>, cases: Swept) {
        let mut report = session.report();
        if self.coverage.positions() > 0 {
            let facts = Box::new(self.solver_set.game.facts().clone());
            report.covered.push(Covered::Sweep { facts, cases, coverage: Box::new(self.coverage) });
        }
        report.rows.extend(self.rows);
    }
}

fn blame(
    session: &Session<'_>,
    round: &Round<'_>,
    solver: &Identity,
    caught: Caught<Case>,
) -> Ending {
    let name = solver.name.as_str();
    let is_unstable = caught.counterexample.failure.verdict == Verdict::Unstable;
    let reproduce = |found: &Counterexample<Case>, saved: Option<&Path>| {
        let case = &found.position;
        let replay = Invocation::new("replay").game_if_needed(case.game()).option("--solver", name);
        let alone = replay.clone().flag("-").fed_with(case).or(saved.map(|file| replay.path(file)));
        let again = || (round.again)(caught.case).game(case.game()).option("--solver", name);
        alone.filter(|_| !is_unstable).unwrap_or_else(again)
    };
    let is_saved = round.save_all || solver.role == Role::OnTrial;
    let origin = (round.origin)(caught.case);
    let remark = is_unstable.then_some(Remark::LeftOver);
    session.finding(is_saved.then_some(name), caught.counterexample, origin, remark, reproduce)
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix:8} {bar:30} {percent:>3}%  {msg} done, {eta} left");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}
