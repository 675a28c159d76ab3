//! Runs subjects against the oracle on a source of cases.
//!
//! Cases are taken in rounds of a fraction of a second. A round is cut into *blocks*, which run in
//! parallel and are then taken in by their order; new failures are investigated, and the run may stop.
//! So what has been covered is always an unbroken range, and a finding stems from a subject's
//! lowest-numbered failure. A block refills the same few positions again and again, and where blocks
//! end depends only on case numbers. So even a fault in refilling shows alike on any number of threads.
//! A subject that has to meet its cases in order gets each round as one block.

use std::ops::{ControlFlow, Range};
use std::panic::resume_unwind;
use std::time::{Duration, Instant};
use std::{mem, thread};

use rayon::prelude::*;
use wording_model::Failure;

use crate::answer::Answer;
use crate::batch::{Batch, Supply};
use crate::compare::Judged;
use crate::coverage::Coverage;
use crate::investigate::Investigation;
use crate::outcome::{Caught, Event, Outcome, Record};
use crate::source::{Shard, Source};
use crate::subject::{Pace, Subject};
use crate::sweepable::{Halt, Sweepable};

/// Rounds grow until they take about this long.
const ROUND: Duration = Duration::from_millis(120);
/// Enough cases to pay for a block's buffers. Early blocks are shorter, so that a run of a few
/// large cases still uses every thread.
const LONGEST_BLOCK: u64 = 8_192;

/// Subjects, and what they are compared with. They all go at the first one's pace.
pub struct Sweep<'a, G: Sweepable> {
    /// The game.
    pub game: &'a G,
    /// Those on trial.
    pub subjects: &'a [&'a dyn Subject<G::Position>],
    /// The positions that subjects may be shown while shrinking.
    pub admits: &'a (dyn Fn(&G::Position) -> bool + Sync),
    /// How far to go.
    pub extent: Extent<'a>,
}

/// Which of a source's cases a sweep runs, and how far it follows a failure.
#[derive(Clone, Copy)]
pub struct Extent<'a> {
    /// Only the cases with a number below this.
    pub limit: u64,
    /// Only this shard's.
    pub shard: Shard,
    /// So many of them are done already.
    pub done: u64,
    /// Asked now and then whether to end the run early.
    pub stop: &'a (dyn Fn() -> bool + Sync),
    /// Whether to end the run once every subject has failed.
    pub until_caught: bool,
    /// Whether failures are shrunk.
    pub shrinks: bool,
    /// The indices of subjects that an earlier run has caught. Their failures are only counted.
    pub caught_before: &'a [usize],
}

impl Extent<'_> {
    /// Every case, with every first failure shrunk.
    pub const ALL: Self = Self {
        limit: u64::MAX,
        shard: Shard::WHOLE,
        done: 0,
        stop: &|| false,
        until_caught: false,
        shrinks: true,
        caught_before: &[],
    };
}

/// The results for one block of cases.
struct BlockTally<P> {
    /// Where the cases that are done end, which may be before the block does.
    end: u64,
    coverage: Coverage,
    /// For each subject, its number of failures and the first of them.
    misses: Vec<(u64, Option<Miss<P>>)>,
    halt: Option<Halt>,
}

struct Miss<P> {
    case: u64,
    position: P,
    failure: Failure,
}

impl<'a, G: Sweepable> Sweep<'a, G> {
    /// A sweep of every case.
    pub fn new(game: &'a G, subjects: &'a [&'a dyn Subject<G::Position>]) -> Self {
        Self { game, subjects, admits: &|_| true, extent: Extent::ALL }
    }

    /// Runs it, and tells `observe` how it is going.
    pub fn run(
        &self,
        source: &Source<'_, G::Position>,
        mut observe: impl FnMut(Event<G::Position>),
    ) -> Outcome<G::Position> {
        let Extent { limit, shard, done, stop, .. } = self.extent;
        let records = vec![Record { failures: 0, caught: None }; self.subjects.len()];
        let mut outcome = Outcome { done, coverage: Coverage::default(), records, halt: None };
        let total = source.share(shard, limit);
        let mut round = 1_u64;
        while outcome.done < total {
            let start = Instant::now();
            let blocks = self.blocks(outcome.done, outcome.done.saturating_add(round), total);
            let run = |block: &Range<u64>| self.block(source, block.clone(), &outcome);
            let tallies: Vec<_> = match blocks.as_slice() {
                [only] => vec![run(only)],
                blocks => blocks.par_iter().with_max_len(1).map(run).collect(),
            };
            // Judgements that come from a cache take no time now, and the next ones will.
            let oracle_time = tallies.iter().map(|tally| tally.coverage.oracle_time).sum();
            round = next_round(round, start.elapsed().max(oracle_time));
            for (block, tally) in blocks.iter().zip(tallies) {
                outcome.halt = self.take_in(tally, &mut outcome, &mut observe).err();
                if outcome.done < block.end || self.is_over(&outcome) {
                    break;
                }
            }
            observe(Event::Progress { done: outcome.done, total });
            if self.is_over(&outcome) || stop() {
                break;
            }
        }
        outcome
    }

    /// Blocks that begin at `start`, and reach at least to `wanted` but not beyond `total`.
    fn blocks(&self, mut start: u64, wanted: u64, total: u64) -> Vec<Range<u64>> {
        let mut blocks = Vec::new();
        while start < wanted.min(total) {
            let length = (start / 64).clamp(1, LONGEST_BLOCK);
            let end = if self.pace().is_parallel { start + length } else { wanted };
            blocks.push(start..end.min(total));
            start = end;
        }
        blocks
    }

    fn block(
        &self,
        source: &Source<'_, G::Position>,
        block: Range<u64>,
        before: &Outcome<G::Position>,
    ) -> BlockTally<G::Position> {
        let misses = before.records.iter().map(|_| (0, None)).collect();
        let mut tally =
            BlockTally { end: block.start, coverage: Coverage::default(), misses, halt: None };
        tally.halt = self.count(source, block.end, before, &mut tally).err();
        tally
    }

    /// Runs batches until the tally reaches `end`, or the run should stop.
    fn count(
        &self,
        source: &Source<'_, G::Position>,
        end: u64,
        before: &Outcome<G::Position>,
        tally: &mut BlockTally<G::Position>,
    ) -> Result<(), Halt> {
        let is_done = |tally: &BlockTally<_>| {
            // A round's first batch always runs, so that every round gets somewhere.
            tally.end >= end
                || self.stops_at_first() && tally.misses[0].0 > 0
                || tally.end > before.done && (self.extent.stop)()
        };
        let supply = Supply {
            game: self.game,
            source,
            shard: self.extent.shard,
            longest: self.pace().batch,
        };
        let mut batch = Batch::default();
        let mut next = Batch::default();
        let mut answers = Vec::new();
        let mut gathered_ahead = None;
        while !is_done(tally) {
            match gathered_ahead.take() {
                Some(gathered) => Result::map(gathered, |()| mem::swap(&mut batch, &mut next))?,
                None => batch.gather(&supply, tally.end..end)?,
            }
            let mut compare = || self.compare(&batch, source, before, tally, &mut answers);
            if self.pace().is_parallel || batch.end == end {
                compare()?;
                continue;
            }
            // A process answers one batch while the oracle judges the next.
            gathered_ahead = thread::scope(|scope| {
                let gathering = scope.spawn(|| next.gather(&supply, batch.end..end));
                compare()
                    .map(|()| Some(gathering.join().unwrap_or_else(|panic| resume_unwind(panic))))
            })?;
        }
        Ok(())
    }

    /// Has each subject answer a batch, and adds that to the tally.
    #[inline]
    fn compare(
        &self,
        batch: &Batch<G::Position>,
        source: &Source<'_, G::Position>,
        before: &Outcome<G::Position>,
        tally: &mut BlockTally<G::Position>,
        answers: &mut Vec<Answer>,
    ) -> Result<(), Halt> {
        let Batch { places, judgements, .. } = batch;
        let positions = batch.positions();
        let judged = Judged { game: self.game, positions, judgements };
        let mut met = positions.len();
        let mut end = batch.end;
        for ((&subject, record), (count, first)) in
            self.subjects.iter().zip(&before.records).zip(&mut tally.misses)
        {
            let failed = |index: usize, failure| {
                *count += 1;
                if first.is_none() && record.caught.is_none() {
                    let case = source.case(self.extent.shard, places[index].in_shard);
                    *first = Some(Miss { case, position: positions[index].clone(), failure });
                }
                if !self.stops_at_first() {
                    return ControlFlow::Continue(());
                }
                met = index + 1;
                end = places[index].in_shard + 1;
                ControlFlow::Break(())
            };
            tally.coverage.lines_verified +=
                judged.compare(subject, |index| places[index].with_line, answers, failed)?;
        }
        for (position, judgement) in positions[..met].iter().zip(judgements) {
            self.game.cover(position, judgement, &mut tally.coverage);
        }
        tally.coverage.oracle_time += batch.oracle_time;
        tally.end = end;
        Ok(())
    }

    /// Adds the next block to the outcome, and investigates each subject's first failure.
    fn take_in(
        &self,
        tally: BlockTally<G::Position>,
        outcome: &mut Outcome<G::Position>,
        observe: &mut impl FnMut(Event<G::Position>),
    ) -> Result<(), Halt> {
        outcome.done = tally.end;
        outcome.coverage.add(&tally.coverage);
        for (index, (count, first)) in tally.misses.into_iter().enumerate() {
            let record = &mut outcome.records[index];
            let is_news = record.caught.is_none() && !self.extent.caught_before.contains(&index);
            if let Some(Miss { case, position, failure }) = first.filter(|_| is_news) {
                let investigation = Investigation {
                    game: self.game,
                    subject: self.subjects[index],
                    admits: self.admits,
                    shrinks: self.extent.shrinks,
                };
                let Some(counterexample) = investigation.run(&position, failure)? else { continue };
                let caught = Caught { case, original: position, counterexample };
                observe(Event::Caught(index, record.caught.insert(caught).clone()));
            }
            record.failures += count;
        }
        tally.halt.map_or(Ok(()), Err)
    }

    fn stops_at_first(&self) -> bool {
        self.extent.until_caught && self.subjects.len() == 1
    }

    fn pace(&self) -> Pace {
        self.subjects.first().map_or(Pace::FUNCTION, |subject| subject.pace())
    }

    fn is_over(&self, outcome: &Outcome<G::Position>) -> bool {
        let all_caught = || outcome.records.iter().all(|record| record.caught.is_some());
        outcome.halt.is_some() || self.extent.until_caught && all_caught()
    }
}

/// The number of cases that should take about [`ROUND`]. It at most doubles, since later cases may be
/// costlier.
fn next_round(cases: u64, took: Duration) -> u64 {
    let factor = ROUND.div_duration_f64(took).min(2.0);
    ((cases as f64 * factor) as u64).max(1)
}
