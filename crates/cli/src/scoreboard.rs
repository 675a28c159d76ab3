//! Sweeps a game's own solvers, and keeps their rows of the report.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use wording_engine::explanation::number;
use wording_engine::{
    Case, Caught, Coverage, Event, Extent, Halt, Order, Shard, Standing, Subjects,
};
use wording_model::{Refusal, Type, Verdict};

use crate::games::Lineup;
use crate::report::{Found, Role, Row, coverage};
use crate::session::Session;
use crate::shell::Invocation;

const UNSTABLE: &str = "It failed on this case during the run, and passed it on a position that was \
    built afresh. So something is left over from earlier cases, in the solver or in a position's \
    buffers. The command below runs those cases again.";

pub struct Scoreboard<'a> {
    pub lineup: Lineup<'a>,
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
    pub origin: &'a dyn Fn(u64) -> String,
    /// A command that runs a solver on that case again, and on those that led up to it.
    pub again: &'a dyn Fn(u64) -> Invocation,
}

impl<'a> Scoreboard<'a> {
    /// `known_bad` is what is asked of known-bad solvers. Sound ones are always on trial.
    pub fn new(lineup: Lineup<'a>, known_bad: Role) -> Self {
        let rows = lineup.solvers.iter().map(|label| Row {
            game: Some(lineup.game.facts().name().to_owned()),
            solver: label.name.to_owned(),
            standing: Some(label.standing),
            about: label.about.to_owned(),
            role: if label.standing == Standing::Sound { Role::OnTrial } else { known_bad },
            failures: Some(0),
            ..Row::default()
        });
        Self { rows: rows.collect(), lineup, coverage: Coverage::default(), done: 0, halted: false }
    }

    /// Runs a round, and adds it to the rows.
    pub fn sweep(&mut self, session: &Session<'_>, round: &Round<'_>) {
        if self.halted {
            return;
        }
        let (game, start, interrupt) = (self.lineup.game, Instant::now(), session.interrupt);
        let Round { order, limit, shard, time, .. } = *round;
        let stop = |_, _| interrupt.is_set() || time.is_some_and(|time| start.elapsed() >= time);
        let caught_before: Vec<usize> =
            (0..self.rows.len()).filter(|&index| self.rows[index].found.is_some()).collect();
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
                self.rows[index].found = Some(found(session, round, &self.rows[index], caught));
            }
        };
        let outcome = game.sweep(Subjects::Own(&self.lineup.solvers), order, extent, &mut observe);
        bar.finish_and_clear();
        let halt = outcome.map_or_else(Some, |outcome| {
            self.done += outcome.done;
            self.coverage.add(&outcome.coverage.without_solve());
            for (row, record) in self.rows.iter_mut().zip(outcome.records) {
                row.failures = row.failures.map(|earlier| earlier + record.failures);
                row.count(&self.coverage, game.facts());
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
        for row in self.rows.iter_mut().filter(|row| row.found.is_none()) {
            match row.role {
                Role::OnTrial => row.error = Some(refusal.clone()),
                _ => row.role = Role::MayEscape,
            }
        }
    }

    /// Puts the rows in the report, and what they covered. `what` names the cases.
    pub fn finish(self, session: &Session<'_>, what: &str) {
        let mut report = session.report();
        if self.coverage.positions() > 0 {
            report.covered.push(self.describe(what));
        }
        report.rows.extend(self.rows);
    }

    fn describe(&self, what: &str) -> String {
        let Coverage { compared, true_answers, .. } = self.coverage;
        let game = self.lineup.game;
        let mut text = format!("{}: {what}", game.facts().name());
        if game.facts().problem.signature.answer == Type::Bool && compared > 0 {
            text += &format!(
                ". The answer is true in {}% of the judged cases",
                (200 * true_answers / compared).div_ceil(2)
            );
        }
        format!("{text}. {}", coverage::judges(game.facts(), &self.coverage))
    }
}

fn found(session: &Session<'_>, round: &Round<'_>, row: &Row, caught: Caught<Case>) -> Found {
    let (counterexample, origin) = (caught.counterexample, (round.origin)(caught.case));
    let case = &counterexample.position;
    let saved = (round.save_all || row.role == Role::OnTrial)
        .then(|| session.save(case, &format!("{} fails here; shrunk from {origin}", row.solver)))
        .flatten();
    let is_unstable = counterexample.failure.verdict == Verdict::Unstable;
    let replay =
        || Invocation::new("replay").game_if_needed(case.game()).option("--solver", &row.solver);
    let alone =
        || (replay().flag("-").fed_with(case)).or_else(|| Some(replay().path(saved.as_ref()?)));
    let again = || (round.again)(caught.case).game(case.game()).option("--solver", &row.solver);
    let reproduce = alone().filter(|_| !is_unstable).unwrap_or_else(again);
    let remark = is_unstable.then(|| UNSTABLE.to_owned());
    Found { counterexample, origin, reproduce, saved, remark }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix:8} {bar:30} {percent:>3}%  {msg} done, {eta} left");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}
