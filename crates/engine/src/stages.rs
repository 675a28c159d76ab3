//! Takes a solution through the stages of a check.
//!
//! Small cases come first, since they fail fastest and explain best. By default each stage has a
//! slice of time as well as a number of cases, so that a slow program still gets to the limits within
//! a few seconds. A slice is the solution's own processor time, so a busy machine thins no stage.
//! The oracle has a slice of its own, so that costly rules do not stretch a check.

use std::time::{Duration, Instant};

use crate::Witness;
use crate::case::{AnyGame, Case, Order, Subjects};
use crate::cases::{Cases, Stage};
use crate::coverage::Coverage;
use crate::outcome::Caught;
use crate::subject::Program;
use crate::sweep::Extent;
use crate::sweepable::Halt;

/// A solution that sleeps uses no processor time, so a stage also ends after this many slices on the
/// clock. That is far more than a busy machine explains.
const WALL_SLICES: u32 = 25;
/// However costly the oracle, so many cases of a stage are run: full-size ones come in three kinds.
const FEWEST: u64 = 3;

/// How much to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Budget {
    /// What each stage asks for.
    Default,
    /// So many cases in all, however long they take.
    Cases(u64),
    /// About this long: slices are scaled down, or the stages come round again and go further.
    Time(Duration),
    /// The [`Progress::counts`] of an earlier run, to repeat exactly its cases.
    Counts(Vec<u64>),
}

/// What a solution has met so far.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// For each stage, how far its cases have been gone through.
    pub counts: Vec<u64>,
    /// For each stage, what the cases that were run were like.
    pub coverage: Vec<Coverage>,
}

impl Progress {
    /// The coverage of all stages together.
    pub fn total(&self) -> Coverage {
        let mut total = Coverage::default();
        self.coverage.iter().for_each(|stage| total.add(stage));
        total
    }
}

/// A solution's way through its stages.
pub struct Schedule<'a> {
    /// The game.
    pub game: &'a dyn AnyGame,
    /// The solution.
    pub subject: &'a dyn Program,
    /// Who hears of its unjudged answers.
    pub witness: Witness<'a>,
    /// The stages, in order.
    pub stages: &'a [Stage],
    /// What all of them have in common. Its `cases` are not looked at.
    pub order: Order<'a>,
    /// How much to run.
    pub budget: &'a Budget,
}

impl Schedule<'_> {
    /// Runs the stages until the solution fails, and returns the stage's index and the failure.
    /// `show` is told of each stage as it starts.
    pub fn run(
        &self,
        progress: &mut Progress,
        show: impl Fn(&Stage),
    ) -> Result<Option<(usize, Caught<Case>)>, Halt> {
        let stages = self.fitted();
        let start = Instant::now();
        progress.counts = vec![0; stages.len()];
        progress.coverage = vec![Coverage::default(); stages.len()];
        let has_no_end = stages.iter().any(|stage| stage.cases.are_random());
        for (turn, (index, stage)) in stages.iter().enumerate().cycle().enumerate() {
            let done = progress.counts[index];
            let mut stage = stage.clone();
            let mut deadline = Instant::now() + stage.slice * WALL_SLICES;
            if turn >= stages.len() {
                match *self.budget {
                    Budget::Time(time) if has_no_end && start.elapsed() < time => {
                        deadline = start + time;
                        stage.least = 0;
                        stage.most += if stage.cases.are_random() { done } else { 0 };
                    }
                    // Cases beyond the caps were passed over.
                    Budget::Cases(all) if has_no_end && progress.total().positions() < all => {
                        let missing = all - progress.total().positions();
                        let is_slack = matches!(stage.cases, Cases::Drawn { .. });
                        stage.most =
                            done + if is_slack { missing.div_ceil(stage.tests) } else { 0 };
                        stage.least = stage.most;
                    }
                    _ => break,
                }
            }
            if done >= stage.most {
                continue;
            }
            show(&stage);
            if let Some(caught) = self.sweep(&stage, deadline, index, progress)? {
                return Ok(Some((index, caught)));
            }
        }
        Ok(None)
    }

    /// Takes the stage with this index on from where it stands.
    fn sweep(
        &self,
        stage: &Stage,
        deadline: Instant,
        index: usize,
        progress: &mut Progress,
    ) -> Result<Option<Caught<Case>>, Halt> {
        let allowed = self.subject.cpu_time() + stage.slice;
        let stop = |done, oracle_time: Duration| {
            let is_spent = self.subject.cpu_time() >= allowed
                || oracle_time >= stage.oracle_slice
                || Instant::now() > deadline;
            let is_overspent = oracle_time * 2 / 3 >= stage.oracle_slice;
            done >= stage.least && is_spent || done >= stage.least.min(FEWEST) && is_overspent
        };
        let extent = Extent {
            limit: stage.most,
            done: progress.counts[index],
            stop: &stop,
            until_caught: true,
            ..Extent::ALL
        };
        let order = Order { cases: &stage.cases, ..self.order };
        let mut outcome = self.game.sweep(
            Subjects::Other(self.subject, self.witness),
            order,
            extent,
            &mut |_| (),
        )?;
        progress.counts[index] = outcome.done;
        progress.coverage[index].add(&outcome.coverage);
        match outcome.records.remove(0).caught {
            Some(caught) => Ok(Some(caught)),
            None => outcome.halt.map_or(Ok(None), Err),
        }
    }

    /// The stages as the budget has them.
    fn fitted(&self) -> Vec<Stage> {
        let mut stages = self.stages.to_vec();
        match self.budget {
            Budget::Default => return stages,
            Budget::Time(time) => {
                scale_down(&mut stages, *time);
                return stages;
            }
            Budget::Cases(total) => share_out(&mut stages, *total),
            Budget::Counts(counts) => {
                stages.iter_mut().zip(counts).for_each(|(stage, &count)| stage.most = count);
            }
        }
        for stage in &mut stages {
            stage.least = stage.most;
            stage.oracle_slice = Duration::MAX;
        }
        stages
    }
}

/// Makes the slices add up to no more than `time`.
fn scale_down(stages: &mut [Stage], time: Duration) {
    let is_rationed = |stage: &Stage| stage.oracle_slice < Duration::MAX;
    let rationed = stages.iter().filter(|stage| is_rationed(stage));
    let planned = stages.iter().map(|stage| stage.slice).sum::<Duration>()
        + rationed.map(|stage| stage.oracle_slice).sum();
    let scale = time.div_duration_f64(planned).min(1.0);
    for stage in stages {
        stage.slice = stage.slice.mul_f64(scale);
        if is_rationed(stage) {
            stage.oracle_slice = stage.oracle_slice.mul_f64(scale);
        }
    }
}

/// Makes the stages run `total` cases, or with several tests in an input at least so many. Stored cases
/// all stay, and the longest stage of drawn ones takes up the slack.
fn share_out(stages: &mut [Stage], total: u64) {
    let tests = |stage: &Stage| stage.most * stage.tests;
    let planned: u64 = stages.iter().map(tests).sum();
    let drawn =
        (0..stages.len()).filter(|&index| matches!(stages[index].cases, Cases::Drawn { .. }));
    let Some(slack) = drawn.max_by_key(|&index| tests(&stages[index])) else { return };
    let (stored, mut others): (Vec<_>, Vec<_>) = (0..stages.len())
        .rev()
        .filter(|&index| index != slack)
        .partition(|&index| stages[index].cases == Cases::Stored);
    // The examples, then the largest cases, are the last to be given up.
    others.sort_by_key(|&index| stages[index].cases != Cases::Examples);
    let mut left = total.saturating_sub(stored.iter().map(|&index| stages[index].most).sum());
    for index in others {
        let stage = &mut stages[index];
        let share = stage.most * total.min(planned) / planned;
        let least = stage.least.min(total / 20 / stage.tests + 1);
        stage.most = share.max(least).min(stage.most).min(left.div_ceil(stage.tests));
        left = left.saturating_sub(tests(stage));
    }
    stages[slack].most = left.div_ceil(stages[slack].tests);
}
