//! Runs solvers against the oracle on a source of cases.
//!
//! Cases are taken in rounds of a fraction of a second. Within a round they are judged in parallel
//! and in no order; between rounds new failures are shrunk and reported, and the run may stop. So
//! what has been covered is always an unbroken range of cases, and a solver's finding always stems
//! from its lowest-numbered failure, whatever the threads and the clock did.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use wording_oracle::Method;

use super::{Shard, Solver, Source};
use crate::{Failure, Finding, Game};

/// Rounds grow until they take about this long.
const ROUND: Duration = Duration::from_millis(200);

/// The settings of a run.
pub struct Sweep<'a, G> {
    pub solvers: &'a [Solver<'a, G>],
    pub shard: Shard,
    /// Asked between rounds whether to end the run early.
    pub stop: &'a (dyn Fn() -> bool + Sync),
    /// Whether to end the run once every solver has failed.
    pub until_caught: bool,
    /// The positions that solvers may be shown while shrinking.
    pub admits: &'a (dyn Fn(&G) -> bool + Sync),
}

/// News from a run in progress.
pub enum Event<'a, G> {
    /// This many of the source's cases are done.
    Progress(u64),
    /// The first failure of the solver at this index has been shrunk.
    Caught(usize, &'a Caught<G>),
}

pub struct Outcome<G> {
    /// The number of the source's cases that were done, each in all its spellings.
    pub done: u64,
    pub coverage: Coverage,
    /// One for each solver, in order.
    pub records: Vec<Record<G>>,
}

/// What the positions of a run were like. Every solver met each of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub positions: u64,
    pub alice_wins: u64,
    /// The rest were judged by the game's linear reference.
    pub by_minimax: u64,
    pub lines_verified: u64,
    /// The most words or pieces in a position.
    pub largest: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<G> {
    /// The number of positions that the solver failed on.
    pub failures: u64,
    pub caught: Option<Caught<G>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caught<G> {
    /// The number of the first case that the solver failed on.
    pub case: u64,
    pub finding: Finding<G>,
}

impl<'a, G: Game> Sweep<'a, G> {
    pub fn new(solvers: &'a [Solver<'a, G>]) -> Self {
        Self {
            solvers,
            shard: Shard::WHOLE,
            stop: &|| false,
            until_caught: false,
            admits: &|_| true,
        }
    }

    pub fn run(&self, source: &Source<'_, G>, mut observe: impl FnMut(Event<'_, G>)) -> Outcome<G> {
        let records = vec![Record { failures: 0, caught: None }; self.solvers.len()];
        let mut outcome = Outcome { done: 0, coverage: Coverage::default(), records };
        let (total, mut round) = (source.len_of(self.shard), 1_u64);
        while outcome.done < total {
            let (cases, start) = (round.min(total - outcome.done), Instant::now());
            let tally = self.round(source, outcome.done, cases as usize);
            match start.elapsed() {
                took if took < ROUND / 2 => round = cases * 2,
                took if took > ROUND * 2 => round = cases.div_ceil(2),
                _ => {}
            }
            outcome.done += cases;
            outcome.coverage.add(tally.coverage);
            for (index, misses) in tally.misses.into_iter().enumerate() {
                let (solver, record) = (&self.solvers[index], &mut outcome.records[index]);
                record.failures += misses.count;
                if let (None, Some(first)) = (&record.caught, misses.first) {
                    let caught = record.caught.insert(self.shrink(source, solver, first));
                    observe(Event::Caught(index, caught));
                }
            }
            observe(Event::Progress(outcome.done));
            let all_caught = outcome.records.iter().all(|record| record.caught.is_some());
            if (self.until_caught && all_caught) || (self.stop)() {
                break;
            }
        }
        outcome
    }

    fn round(&self, source: &Source<'_, G>, done: u64, cases: usize) -> Tally {
        let empty = || Tally::new(self.solvers.len());
        (0..cases)
            .into_par_iter()
            // Short jobs, so that no thread waits long for another at the end of the round.
            .with_max_len(cases.div_ceil(64 * rayon::current_num_threads()))
            .fold(
                // Boxed, since a fold moves its state at every step.
                || Box::new((G::default(), empty())),
                |mut state, nth| {
                    let case = self.shard.case(done + nth as u64);
                    self.judge(source, case, &mut state.0, &mut state.1);
                    state
                },
            )
            .map(|state| state.1)
            .reduce(empty, Tally::merge)
    }

    fn judge(&self, source: &Source<'_, G>, case: u64, position: &mut G, tally: &mut Tally) {
        for spelling in 0..source.spellings {
            (source.fill)(position, case, spelling);
            let ruling = position.ruling();
            let by_minimax = ruling.method == Method::Minimax;
            let with_line = by_minimax && source.samples_line(case);
            tally.coverage.add(Coverage {
                positions: 1,
                alice_wins: ruling.alice_wins.into(),
                by_minimax: by_minimax.into(),
                lines_verified: (with_line && self.solvers.iter().any(|s| s.line.is_some())).into(),
                largest: position.size(),
            });
            for (solver, misses) in self.solvers.iter().zip(&mut tally.misses) {
                if let Err(failure) = solver.check(position, ruling.alice_wins, with_line) {
                    misses.count += 1;
                    misses.first.get_or_insert(Miss { case, spelling, failure });
                }
            }
        }
    }

    fn shrink(&self, source: &Source<'_, G>, solver: &Solver<'_, G>, miss: Miss) -> Caught<G> {
        let mut position = G::default();
        (source.fill)(&mut position, miss.case, miss.spelling);
        Caught { case: miss.case, finding: solver.shrink(position, miss.failure, self.admits) }
    }
}

impl Coverage {
    #[inline]
    pub fn add(&mut self, other: Self) {
        self.positions += other.positions;
        self.alice_wins += other.alice_wins;
        self.by_minimax += other.by_minimax;
        self.lines_verified += other.lines_verified;
        self.largest = self.largest.max(other.largest);
    }
}

/// The results for a range of cases.
struct Tally {
    coverage: Coverage,
    misses: Vec<Misses>,
}

#[derive(Clone, Default)]
struct Misses {
    count: u64,
    first: Option<Miss>,
}

#[derive(Clone)]
struct Miss {
    case: u64,
    spelling: u32,
    failure: Failure,
}

impl Tally {
    fn new(solvers: usize) -> Self {
        Self { coverage: Coverage::default(), misses: vec![Misses::default(); solvers] }
    }

    /// Rayon merges neighbouring ranges in order, so `later` holds the higher case numbers.
    fn merge(mut self, later: Self) -> Self {
        self.coverage.add(later.coverage);
        for (misses, later) in self.misses.iter_mut().zip(later.misses) {
            misses.count += later.count;
            misses.first = misses.first.take().or(later.first);
        }
        self
    }
}
