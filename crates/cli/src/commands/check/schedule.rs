//! Takes a solution through the stages, in batches and against the clock.

use std::time::{Duration, Instant};

use anyhow::Result;
use wording_game::GameKind;
use wording_harness::Finding;
use wording_harness::engine::BuiltIn;

use super::bench::Bench;
use super::stages::{Cases, Stage};
use crate::args::Check;
use crate::layout::{count, items};

/// What the time slices of all stages add up to, roughly.
const DEFAULT_TIME: Duration = Duration::from_secs(5);
/// Batches grow for as long as they take less than this.
const BATCH_TIME: Duration = Duration::from_millis(40);

/// The first case that a solution fails on.
pub struct Failed<'a, G> {
    pub stage: &'a Stage<'a, G>,
    pub index: u64,
    pub suspect: Finding<G>,
}

/// The cases that were compared, by the name of their stage.
#[derive(Default)]
pub struct Progress {
    counts: Vec<(&'static str, u64)>,
    largest: usize,
}

/// Runs the stages until the solution fails. With `--time`, their slices are scaled down to it, or
/// the generated ones come round again with new cases until it is up. With `--cases`, they make up
/// for any that were beyond the limits.
pub fn run<'a, G: BuiltIn>(
    bench: &mut Bench,
    stages: &'a [Stage<'a, G>],
    seed: u64,
    &Check { time, cases, .. }: &Check,
    progress: &mut Progress,
    show: impl Fn(&str),
) -> Result<Option<Failed<'a, G>>> {
    let scale = time.map_or(1.0, |time| time.div_duration_f64(DEFAULT_TIME).min(1.0));
    let end = Instant::now() + time.unwrap_or_default();
    let mut cursors = vec![0; stages.len()];
    for turn in 0.. {
        let (stage, next) = (&stages[turn % stages.len()], &mut cursors[turn % stages.len()]);
        let (mut least, mut most) = (stage.least, stage.most);
        let mut deadline = Instant::now() + stage.slice.mul_f64(scale);
        if turn >= stages.len() {
            let missing = cases.unwrap_or(0).saturating_sub(progress.cases());
            if missing == 0 && Instant::now() >= end {
                break;
            }
            if let Cases::Drawn(..) | Cases::Sized(_) = stage.cases {
                least = *next + missing;
                (most, deadline) = (least + stage.most, deadline.min(end));
            }
        }
        show(&format!("{}s", stage.name));
        let mut batch = 1;
        while *next < most && (*next < least || Instant::now() < deadline) {
            let start = Instant::now();
            let stop = if start < deadline { most } else { least.min(most) };
            let (indices, positions) = stage.take(seed, next, stop, batch);
            let (passed, failed) = bench.run(&positions)?;
            progress.add(stage.name, &positions[..passed + usize::from(failed.is_some())]);
            if let Some(suspect) = failed {
                return Ok(Some(Failed { stage, index: indices[passed], suspect }));
            }
            if start.elapsed() < BATCH_TIME {
                batch = batch.saturating_mul(2);
            }
        }
    }
    Ok(None)
}

impl Progress {
    pub fn cases(&self) -> u64 {
        self.counts.iter().map(|&(_, count)| count).sum()
    }

    pub fn describe(&self, game: GameKind) -> String {
        let counts: Vec<String> = self.counts.iter().map(|&(name, n)| count(n, name)).collect();
        match counts.as_slice() {
            [] => "no cases".to_owned(),
            _ => format!("{}, of up to {}", counts.join(", "), items(game, self.largest)),
        }
    }

    fn add<G: BuiltIn>(&mut self, name: &'static str, positions: &[G]) {
        self.largest = positions.iter().map(G::size).fold(self.largest, usize::max);
        match self.counts.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += positions.len() as u64,
            None if positions.is_empty() => {}
            None => self.counts.push((name, positions.len() as u64)),
        }
    }
}
