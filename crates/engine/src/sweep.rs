//! Runs subjects against the oracle on a source of cases.
//!
//! Cases are taken in rounds of a fraction of a second. A round's *blocks* run in parallel and are
//! then taken in by their order; new failures are investigated, and the run may stop. So what has
//! been covered is always an unbroken range, and a finding stems from a subject's lowest-numbered
//! failure. A block refills the same few positions again and again, and where blocks end depends
//! only on case numbers. So even a fault in refilling shows alike on any number of threads.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::compare::{Judged, compare};
use crate::investigate::{Counterexample, Investigation};
use crate::referee::{Halt, Referee};
use crate::source::{Shard, Source};
use crate::subject::Subject;
use crate::tally::{Coverage, Miss, Tally};

/// Rounds grow until they take about this long. A process gets shorter ones, to keep to its budget.
const ROUND: Duration = Duration::from_millis(200);
const PROCESS_ROUND: Duration = Duration::from_millis(80);
/// Enough cases to pay for a block's buffers. Early blocks are shorter, so that a run of a few
/// large cases still uses every thread.
const LONGEST_BLOCK: u64 = 8_192;
/// A function's batches stay in the processor's cache. A process gets longer ones, to save on pipes.
const BATCH: usize = 16;
const PROCESS_BATCH: usize = 2_048;
/// A batch also ends at this total weight, about that of one full-size case.
const BATCH_WEIGHT: usize = 200_000;
/// Lines are verified on every case above this size, where they are rare, and on a sample
/// of the rest. The sample's step is prime, so that it falls evenly on shards and on shapes.
const LINE_SIZE: usize = 10_000;
const LINE_SAMPLE: u64 = 61;

/// Subjects, and what they are compared with. A process has to be the only subject.
pub struct Sweep<'a, R: Referee> {
    /// The game.
    pub referee: &'a R,
    /// Those on trial.
    pub subjects: &'a [&'a dyn Subject<R::Position>],
    /// The positions that subjects may be shown while shrinking.
    pub admits: &'a (dyn Fn(&R::Position) -> bool + Sync),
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
    /// Asked now and then, with the number done, whether to end the run early.
    pub stop: &'a (dyn Fn(u64) -> bool + Sync),
    /// Whether to end the run once every subject has failed. A process's run always ends then.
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
        stop: &|_| false,
        until_caught: false,
        shrinks: true,
        caught_before: &[],
    };
}

/// News from a run in progress.
pub enum Event<P> {
    /// So many cases are done.
    Progress {
        /// Those done.
        done: u64,
        /// Those that the run would do if nothing stopped it.
        total: u64,
    },
    /// The subject at this index has been caught.
    Caught(usize, Caught<P>),
}

/// How a run went.
pub struct Outcome<P> {
    /// The [`Extent::done`] with which another run would go on.
    pub done: u64,
    /// What the cases of this run were like.
    pub coverage: Coverage,
    /// One for each subject, in order.
    pub records: Vec<Record<P>>,
    /// Why the run could not go on.
    pub halt: Option<Halt>,
}

/// How one subject did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<P> {
    /// The number of positions that it failed on.
    pub failures: u64,
    /// What became of the first.
    pub caught: Option<Caught<P>>,
}

/// A subject's first failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caught<P> {
    /// The number of the case.
    pub case: u64,
    /// Its size.
    pub size: usize,
    /// What it was shrunk to.
    pub counterexample: Counterexample<P>,
}

impl<P> Caught<P> {
    pub(crate) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Caught<Q> {
        Caught {
            case: self.case,
            size: self.size,
            counterexample: self.counterexample.map(convert),
        }
    }
}

impl<'a, R: Referee> Sweep<'a, R> {
    /// A sweep of every case.
    pub fn new(referee: &'a R, subjects: &'a [&'a dyn Subject<R::Position>]) -> Self {
        Self { referee, subjects, admits: &|_| true, extent: Extent::ALL }
    }

    /// Runs it, and tells `observe` how it is going.
    pub fn run(
        &self,
        source: &Source<'_, R::Position>,
        mut observe: impl FnMut(Event<R::Position>),
    ) -> Outcome<R::Position> {
        let Extent { limit, shard, done, stop, .. } = self.extent;
        let records = vec![Record { failures: 0, caught: None }; self.subjects.len()];
        let mut outcome = Outcome { done, coverage: Coverage::default(), records, halt: None };
        let (total, mut round) = (source.share(shard, limit), 1_u64);
        let aim = if self.is_process() { PROCESS_ROUND } else { ROUND };
        while outcome.done < total {
            let (first, start) = (outcome.done, Instant::now());
            let blocks = self.blocks(first, first.saturating_add(round), total);
            let run =
                |block: &Range<u64>| self.block(source, block.clone(), first, &outcome.records);
            let tallies: Vec<_> = match blocks.as_slice() {
                [only] => vec![run(only)],
                blocks => blocks.par_iter().with_max_len(1).map(run).collect(),
            };
            match start.elapsed() {
                took if took < aim / 2 => round = round.saturating_mul(2),
                took if took > aim * 2 => round = round.div_ceil(2),
                _ => {}
            }
            for (block, tally) in blocks.iter().zip(tallies) {
                outcome.halt = self.take_in(tally, &mut outcome, &mut observe).err();
                if outcome.halt.is_some() || outcome.done < block.end || self.is_over(&outcome) {
                    break;
                }
            }
            observe(Event::Progress { done: outcome.done, total });
            if outcome.halt.is_some() || self.is_over(&outcome) || stop(outcome.done) {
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
            let end = if self.is_process() { wanted } else { start + length }.min(total);
            blocks.push(start..end);
            start = end;
        }
        blocks
    }

    fn block(
        &self,
        source: &Source<'_, R::Position>,
        block: Range<u64>,
        round_start: u64,
        records: &[Record<R::Position>],
    ) -> Tally<R::Position> {
        let misses = records.iter().map(|_| (0, None)).collect();
        let mut tally =
            Tally { end: block.start, coverage: Coverage::default(), misses, halt: None };
        tally.halt = self.count(source, block.end, round_start, records, &mut tally).err();
        tally
    }

    /// Runs batches until the tally reaches `end`, or the run should stop.
    fn count(
        &self,
        source: &Source<'_, R::Position>,
        end: u64,
        round_start: u64,
        records: &[Record<R::Position>],
        tally: &mut Tally<R::Position>,
    ) -> Result<(), Halt> {
        let Extent { shard, stop, .. } = self.extent;
        let longest = if self.is_process() { PROCESS_BATCH } else { BATCH };
        let stops_at_first = self.ends_when_caught() && self.subjects.len() == 1;
        let (mut buffers, mut judgements, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        // For each position of the batch: its place in the shard, and whether to verify its line.
        let mut places: Vec<(u64, bool)> = Vec::new();
        while tally.end < end && (tally.end == round_start || !stop(tally.end)) {
            let (mut next, mut weight) = (tally.end, 0);
            places.clear();
            while next < end && places.len() < longest && weight < BATCH_WEIGHT {
                if buffers.len() == places.len() {
                    buffers.push(R::Position::default());
                }
                let (case, position) = (source.case(shard, next), &mut buffers[places.len()]);
                if (source.fill)(position, case)? {
                    weight += self.referee.weight(position);
                    let sampled = source.every_line || case.is_multiple_of(LINE_SAMPLE);
                    places.push((next, sampled || self.referee.size(position) > LINE_SIZE));
                }
                next += 1;
            }
            let positions = &buffers[..places.len()];
            judgements.clear();
            self.referee.judge(positions, &mut judgements)?;

            let (judged, mut met) =
                (Judged { positions, judgements: &judgements }, positions.len());
            for ((&subject, record), (count, first)) in
                self.subjects.iter().zip(records).zip(&mut tally.misses)
            {
                let failed = |index: usize, failure| {
                    *count += 1;
                    if first.is_none() && record.caught.is_none() {
                        let case = source.case(shard, places[index].0);
                        *first = Some(Miss { case, position: positions[index].clone(), failure });
                    }
                    if !stops_at_first {
                        return ControlFlow::Continue(());
                    }
                    (met, next) = (index + 1, places[index].0 + 1);
                    ControlFlow::Break(())
                };
                tally.coverage.lines_verified +=
                    compare(subject, &judged, |index| places[index].1, &mut answers, failed)?;
            }
            for (position, judgement) in positions[..met].iter().zip(&judgements) {
                tally.coverage.add(Coverage::of(judgement, self.referee.size(position)));
            }
            tally.end = next;
            if stops_at_first && tally.misses[0].0 > 0 {
                break;
            }
        }
        Ok(())
    }

    /// Adds the next block to the outcome, and investigates each subject's first failure.
    fn take_in(
        &self,
        tally: Tally<R::Position>,
        outcome: &mut Outcome<R::Position>,
        observe: &mut impl FnMut(Event<R::Position>),
    ) -> Result<(), Halt> {
        outcome.done = tally.end;
        outcome.coverage.add(tally.coverage);
        for (index, (count, first)) in tally.misses.into_iter().enumerate() {
            let record = &mut outcome.records[index];
            let is_news = record.caught.is_none() && !self.extent.caught_before.contains(&index);
            if let Some(Miss { case, position, failure }) = first.filter(|_| is_news) {
                let (referee, subject, admits) = (self.referee, self.subjects[index], self.admits);
                let investigation =
                    Investigation { referee, subject, admits, shrinks: self.extent.shrinks };
                let Some(counterexample) = investigation.run(&position, failure)? else { continue };
                let caught = Caught { case, size: referee.size(&position), counterexample };
                observe(Event::Caught(index, record.caught.insert(caught).clone()));
            }
            record.failures += count;
        }
        tally.halt.map_or(Ok(()), Err)
    }

    fn is_process(&self) -> bool {
        self.subjects.iter().any(|subject| subject.is_process())
    }

    fn ends_when_caught(&self) -> bool {
        self.extent.until_caught || self.is_process()
    }

    fn is_over(&self, outcome: &Outcome<R::Position>) -> bool {
        self.ends_when_caught() && outcome.records.iter().all(|record| record.caught.is_some())
    }
}
