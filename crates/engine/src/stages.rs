//! Takes a solution through the stages of a check.
//!
//! Small cases come first, since they fail fastest and explain best. A check that is bound by time
//! goes through the stages in rounds, with a growing part of each one's slice, so that cases of every
//! size have been seen early on. What a stage does not need goes to the others.

use std::iter;
use std::time::{Duration, Instant};

use crate::Witness;
use crate::case::{AnyGame, Case, Order, Subjects};
use crate::cases::{Cases, Stage, StageKind};
use crate::coverage::Coverage;
use crate::outcome::Caught;
use crate::subject::Program;
use crate::sweep::Extent;
use crate::sweepable::Halt;

/// The time of a default check, which leaves room for loading and for a last case.
const DEFAULT_TIME: Duration = Duration::from_secs(9);
/// The part of its slice that a stage has had after each of the first rounds.
const FIRST_ROUNDS: [f64; 3] = [0.15, 0.5, 1.0];
/// Each further round adds this much.
const GROWTH: f64 = 1.2;
/// A case may be begun that will overrun the time by this part of it.
const OVERRUN: u32 = 10;
/// A solution that sleeps uses no processor time, so this part of the time on the clock counts in any
/// case. That is far less than a busy machine explains.
const LEAST_SHARE: u32 = 12;

/// How much to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Budget {
    /// What each stage asks for.
    Default,
    /// So many cases in all, however long they take.
    Cases(u64),
    /// This long on the clock.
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
    /// The processor time so far of this process and all that it drives.
    pub processor_time: fn() -> Duration,
}

/// The index of the stage in which a solution has failed, and how.
type Fall = Option<(usize, Caught<Case>)>;

impl Schedule<'_> {
    /// Runs the stages until the solution fails, and returns the stage's index and the failure.
    /// `show` is told of each stage as it starts.
    pub fn run(&self, progress: &mut Progress, show: impl Fn(&Stage)) -> Result<Fall, Halt> {
        progress.counts = vec![0; self.stages.len()];
        progress.coverage = vec![Coverage::default(); self.stages.len()];
        let start = Instant::now();
        let worked = (self.processor_time)();
        // A busy machine thins no default check.
        let work = || {
            ((self.processor_time)() - worked).clamp(start.elapsed() / LEAST_SHARE, start.elapsed())
        };
        match *self.budget {
            Budget::Default => self.in_rounds(DEFAULT_TIME, &work, progress, show),
            Budget::Time(time) => self.in_rounds(time, &|| start.elapsed(), progress, show),
            Budget::Counts(ref counts) => self.counted(counts, progress, &show),
            Budget::Cases(total) => self.in_all(total, progress, show),
        }
    }

    fn in_rounds(
        &self,
        time: Duration,
        clock: &(dyn Fn() -> Duration + Sync),
        progress: &mut Progress,
        show: impl Fn(&Stage),
    ) -> Result<Fall, Halt> {
        let planned: Duration =
            self.stages.iter().filter(|stage| stage.most > 0).map(|stage| stage.slice).sum();
        let scale = time.div_duration_f64(planned).min(1.0);
        let mut accounts: Vec<Account> = self.stages.iter().map(Account::open).collect();
        let later_rounds = iter::successors(Some(GROWTH), |share| Some(share * GROWTH));
        for share in FIRST_ROUNDS.into_iter().chain(later_rounds) {
            for (index, (stage, account)) in self.stages.iter().zip(&mut accounts).enumerate() {
                let done = progress.counts[index];
                let wanted = self.wanted(stage, share);
                let begin = clock();
                let is_due = done == 0 && self.must_begin(stage, progress);
                let is_late = begin >= time || begin + account.case_time > time + time / OVERRUN;
                account.is_closed |= done >= wanted || is_late && !is_due;
                let allowed = stage.slice.mul_f64(share * scale).saturating_sub(account.spent);
                // A stage saves up for a long case, so that the others have had their turn before.
                let is_saving =
                    !stage.slice.is_zero() && share < 1.0 && allowed < account.case_time / 4;
                if account.is_closed || is_saving || allowed.is_zero() && done > 0 {
                    continue;
                }
                show(stage);
                let is_up = || !stage.slice.is_zero() && clock() >= time.min(begin + allowed);
                if let Some(caught) = self.sweep(index, wanted, &is_up, progress)? {
                    return Ok(Some((index, caught)));
                }
                account.charge(clock().saturating_sub(begin), progress.counts[index] - done);
            }
            if accounts.iter().all(|account| account.is_closed) {
                break;
            }
        }
        Ok(None)
    }

    /// Whether a stage gets its first turn however late it is.
    fn must_begin(&self, stage: &Stage, progress: &Progress) -> bool {
        let is_usual = *self.budget == Budget::Default
            && (stage.case_time.is_zero() || stage.kind == StageKind::FullSize);
        stage.slice.is_zero() || is_usual || progress.total().compared == 0
    }

    /// The cases that a stage goes up to in the round that gives it this share of its slice.
    fn wanted(&self, stage: &Stage, share: f64) -> u64 {
        match self.budget {
            _ if share <= 1.0 && *self.budget == Budget::Default => stage.most,
            Budget::Default => stage.least,
            _ if stage.cases.are_random() && stage.most > 0 => u64::MAX,
            _ => stage.most,
        }
    }

    /// Takes each stage on to its count.
    fn counted(
        &self,
        counts: &[u64],
        progress: &mut Progress,
        show: &impl Fn(&Stage),
    ) -> Result<Fall, Halt> {
        for (index, (stage, &count)) in self.stages.iter().zip(counts).enumerate() {
            if progress.counts[index] < count {
                show(stage);
                if let Some(caught) = self.sweep(index, count, &|| false, progress)? {
                    return Ok(Some((index, caught)));
                }
            }
        }
        Ok(None)
    }

    /// Drawn cases make up for those that were passed over.
    fn in_all(
        &self,
        total: u64,
        progress: &mut Progress,
        show: impl Fn(&Stage),
    ) -> Result<Fall, Halt> {
        let mut stages = self.stages.to_vec();
        let slack = share_out(&mut stages, total);
        let mut counts: Vec<u64> = stages.iter().map(|stage| stage.most).collect();
        loop {
            let fall = self.counted(&counts, progress, &show)?;
            let missing = total.saturating_sub(progress.total().positions());
            match slack.filter(|&slack| {
                fall.is_none() && missing > 0 && progress.counts[slack] == counts[slack]
            }) {
                Some(slack) => counts[slack] += missing.div_ceil(stages[slack].tests),
                None => return Ok(fall),
            }
        }
    }

    /// Takes the stage with this index on from where it stands.
    fn sweep(
        &self,
        index: usize,
        limit: u64,
        is_up: &(dyn Fn() -> bool + Sync),
        progress: &mut Progress,
    ) -> Result<Option<Caught<Case>>, Halt> {
        let extent = Extent {
            limit,
            done: progress.counts[index],
            stop: is_up,
            until_caught: true,
            ..Extent::ALL
        };
        let order = Order { cases: &self.stages[index].cases, ..self.order };
        let subject = Subjects::Other(self.subject, self.witness);
        let mut outcome = self.game.sweep(subject, order, extent, &mut |_| ())?;
        progress.counts[index] = outcome.done;
        progress.coverage[index].add(&outcome.coverage);
        match outcome.records.remove(0).caught {
            Some(caught) => Ok(Some(caught)),
            None => outcome.halt.map_or(Ok(None), Err),
        }
    }
}

/// The time that one stage has had.
struct Account {
    spent: Duration,
    /// What its next case is expected to take.
    case_time: Duration,
    is_closed: bool,
}

impl Account {
    fn open(stage: &Stage) -> Self {
        Self { spent: Duration::ZERO, case_time: stage.case_time, is_closed: false }
    }

    /// A turn with no cases shows that there are no more.
    fn charge(&mut self, time: Duration, cases: u64) {
        self.spent += time;
        self.case_time = time.div_f64(cases.max(1) as f64);
        self.is_closed = cases == 0;
    }
}

/// Makes the stages run `total` cases, or with several tests in an input at least so many. Stored cases
/// all stay, and the longest stage of drawn ones takes up the slack. Returns its index.
fn share_out(stages: &mut [Stage], total: u64) -> Option<usize> {
    let tests = |stage: &Stage| stage.most * stage.tests;
    let planned: u64 = stages.iter().map(tests).sum();
    let drawn =
        (0..stages.len()).filter(|&index| matches!(stages[index].cases, Cases::Drawn { .. }));
    let slack = drawn
        .max_by_key(|&index| (stages[index].kind != StageKind::Hard, tests(&stages[index])))?;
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
    Some(slack)
}
