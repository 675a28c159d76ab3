//! Takes a solution through the stages of a check.
//!
//! Small cases come first, since they fail fastest and explain best. By default each stage has a
//! slice of time as well as a number of cases, so that a slow program still gets to the limits within
//! a few seconds. A slice is the solution's own processor time, so a busy machine thins no stage.

use std::time::{Duration, Instant};

use crate::any::{AnyGame, Case, Order, Subjects};
use crate::cases::{Cases, Stage};
use crate::referee::Halt;
use crate::subject::Subject;
use crate::sweep::{Caught, Extent};
use crate::tally::Coverage;

/// A solution that sleeps uses no processor time, so a stage also ends after this many slices on the
/// clock. That is far more than a busy machine explains.
const WALL_SLICES: u32 = 25;

/// How much to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Budget {
    /// What each stage asks for.
    Default,
    /// So many cases in all, however long they take.
    Cases(u64),
    /// About this long: slices are scaled down, or the random stages come round again.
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
        self.coverage.iter().for_each(|&stage| total.add(stage));
        total
    }
}

/// A solution's way through its stages.
pub struct Schedule<'a> {
    /// The game.
    pub game: &'a dyn AnyGame,
    /// The solution.
    pub subject: &'a dyn Subject<Case>,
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
        let (stages, start) = (self.fitted(), Instant::now());
        progress.counts = vec![0; stages.len()];
        progress.coverage = vec![Coverage::default(); stages.len()];
        for (turn, (index, stage)) in stages.iter().enumerate().cycle().enumerate() {
            let (done, mut stage) = (progress.counts[index], stage.clone());
            let mut deadline = Instant::now() + stage.slice * WALL_SLICES;
            if turn >= stages.len() {
                // Cases beyond the caps were passed over, or there is time left.
                let missing = match *self.budget {
                    Budget::Cases(all) => all.saturating_sub(progress.total().positions()),
                    _ => 0,
                };
                match *self.budget {
                    Budget::Time(time) if start.elapsed() < time => deadline = start + time,
                    _ if missing == 0 || !stages.iter().any(|it| it.cases.are_random()) => break,
                    _ => stage.most = missing,
                }
                if !stage.cases.are_random() {
                    continue;
                }
                (stage.least, stage.most) = (done + missing, done + stage.most);
            }
            show(&stage);
            let spent = || self.subject.cpu_time().unwrap_or_default();
            let allowed = spent() + stage.slice;
            let stop =
                |done| done >= stage.least && (spent() >= allowed || Instant::now() > deadline);
            let extent = Extent { limit: stage.most, done, stop: &stop, ..Extent::ALL };
            let order = Order { cases: &stage.cases, ..self.order };
            let mut outcome =
                self.game.sweep(Subjects::Other(self.subject), order, extent, &mut |_| ())?;
            progress.counts[index] = outcome.done;
            progress.coverage[index].add(outcome.coverage);
            if let Some(caught) = outcome.records.remove(0).caught {
                return Ok(Some((index, caught)));
            }
            outcome.halt.map_or(Ok(()), Err)?;
        }
        Ok(None)
    }

    /// The stages as the budget has them.
    fn fitted(&self) -> Vec<Stage> {
        let mut stages = self.stages.to_vec();
        match self.budget {
            Budget::Default => return stages,
            Budget::Time(time) => {
                let planned: Duration = stages.iter().map(|stage| stage.slice).sum();
                let scale = time.div_duration_f64(planned).min(1.0);
                stages.iter_mut().for_each(|stage| stage.slice = stage.slice.mul_f64(scale));
                return stages;
            }
            Budget::Cases(total) => share_out(&mut stages, *total),
            Budget::Counts(counts) => {
                stages.iter_mut().zip(counts).for_each(|(stage, &count)| stage.most = count);
            }
        }
        stages.iter_mut().for_each(|stage| stage.least = stage.most);
        stages
    }
}

/// Makes the stages run `total` cases. Stored cases all stay, and the first stage of drawn ones takes
/// up the slack.
fn share_out(stages: &mut [Stage], total: u64) {
    let planned: u64 = stages.iter().map(|stage| stage.most).sum();
    let Some(slack) = stages.iter().position(|stage| matches!(stage.cases, Cases::Drawn { .. }))
    else {
        return;
    };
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
        stage.most = share.max(stage.least.min(total / 20 + 1)).min(stage.most).min(left);
        left -= stage.most;
    }
    stages[slack].most = left;
}
