//! The positions that are judged and answered together.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::judge::Judgement;
use crate::source::{Shard, Source};
use crate::sweepable::{Halt, Sweepable};

/// Besides its length, a batch ends at this total weight, about that of one full-size case, or once the oracle has
/// spent this long on it.
const BATCH_WEIGHT: usize = 200_000;
const BATCH_TIME: Duration = Duration::from_millis(8);
/// Lines are verified on every case above this size, where they are rare, and on a sample
/// of the rest. The sample's step is prime, so that it falls evenly on shards and on shapes.
const LINE_SIZE: usize = 10_000;
const LINE_SAMPLE: u64 = 61;

/// Where batches come from.
pub(crate) struct Supply<'a, G: Sweepable> {
    pub game: &'a G,
    pub source: &'a Source<'a, G::Position>,
    pub shard: Shard,
    /// The most positions in one.
    pub longest: usize,
}

/// Its buffers are refilled.
#[derive(Default)]
pub(crate) struct Batch<P> {
    buffers: Vec<P>,
    pub places: Vec<Numbered>,
    pub judgements: Vec<Judgement>,
    weight: usize,
    pub oracle_time: Duration,
    /// The first place in the shard that is left for the next batch.
    pub end: u64,
}

/// Where a position comes from, and whether its line is to be verified.
pub(crate) struct Numbered {
    pub in_shard: u64,
    pub with_line: bool,
}

impl<P: Default> Batch<P> {
    pub fn positions(&self) -> &[P] {
        &self.buffers[..self.places.len()]
    }

    /// Makes and judges positions from the start of these places in the shard.
    #[inline]
    pub fn gather<G: Sweepable<Position = P>>(
        &mut self,
        supply: &Supply<'_, G>,
        Range { start, end }: Range<u64>,
    ) -> Result<(), Halt> {
        self.places.clear();
        self.judgements.clear();
        self.weight = 0;
        self.oracle_time = Duration::ZERO;
        self.end = start;
        let begun = (supply.source.at_a_time == 1).then(Instant::now);
        while self.has_room(supply.longest, end) && self.oracle_time < BATCH_TIME {
            let judged = self.places.len();
            let length = supply.longest.min(judged + supply.source.at_a_time);
            while self.has_room(length, end) {
                self.add_next(supply)?;
            }
            let fresh = &self.buffers[judged..self.places.len()];
            self.oracle_time += supply.game.judge(fresh, &mut self.judgements)?;
            if begun.is_some_and(|begun| begun.elapsed() > BATCH_TIME) {
                break;
            }
        }
        Ok(())
    }

    #[inline]
    fn has_room(&self, length: usize, end: u64) -> bool {
        self.end < end && self.places.len() < length && self.weight < BATCH_WEIGHT
    }

    /// The source may pass the place over.
    #[inline]
    fn add_next<G: Sweepable<Position = P>>(&mut self, supply: &Supply<'_, G>) -> Result<(), Halt> {
        let Supply { game, source, shard, .. } = *supply;
        if self.buffers.len() == self.places.len() {
            self.buffers.push(P::default());
        }
        let case = source.case(shard, self.end);
        let position = &mut self.buffers[self.places.len()];
        if (source.fill)(position, case)? {
            self.weight += game.weight(position);
            let is_sampled = source.every_line || case.is_multiple_of(LINE_SAMPLE);
            let with_line = is_sampled || game.size(position) > LINE_SIZE;
            self.places.push(Numbered { in_shard: self.end, with_line });
        }
        self.end += 1;
        Ok(())
    }
}
