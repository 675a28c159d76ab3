//! How far the first judge can follow.
//!
//! Work depends on values as well as on lengths, so this is found by trying. Each axis climbs on its
//! own while the others stay modest, and then they all climb together. Where the climbs end are the
//! *corners* of a level, and inputs are drawn between them. Three levels are measured, each only once it
//! is needed, and greater costs are extrapolated from them.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use wording_engine::Halt;
use wording_inputs::{Grows, Input};
use wording_model::Dice;

use super::point::Point;
use super::profile::Scale;
use super::sample;
use crate::cache::{Lazy, lock};
use crate::judges::Meter;
use crate::rulebook::Rulebook;

/// Inputs of about one cost.
pub struct CostLevel {
    pub profile: Scale,
    /// A point is within it if its samples take no more moves than this on average, and have no more
    /// items.
    pub cost: u64,
    samples: u64,
    /// The moves that one of its inputs gets.
    pub budget: u64,
}

pub const LEVELS: [CostLevel; 3] = [
    CostLevel { profile: Scale::Small, cost: 120, samples: 8, budget: 5_000 },
    CostLevel { profile: Scale::Medium, cost: 1_500, samples: 5, budget: 20_000 },
    CostLevel { profile: Scale::Deep, cost: 15_000, samples: 2, budget: 80_000 },
];

/// How far above its least an axis stays while another grows.
const MODEST: u64 = 2;
/// A climb ends once it knows its top to this part of it.
const PRECISION: u64 = 6;
/// If the least input costs more than this, trying others would take too long.
const COSTLIEST_START: u64 = 100_000;
/// With rules so slow that the probes take this long, all climbs end where they are.
const MOST_TIME: Duration = Duration::from_millis(1_500);
/// The shares of the way between two corners at which an input is compared with them.
const SHARES: [f64; 6] = [0.0, 0.17, 0.33, 0.5, 0.67, 0.83];

/// One way to climb.
struct Direction {
    growing: Vec<usize>,
    /// These have their whole range, and all others stay modest.
    wide: Vec<usize>,
}

/// For each direction the last step that is within a level, if the first is.
type Tops = Vec<Option<u64>>;

pub struct Reach {
    book: Arc<Rulebook>,
    meter: Arc<dyn Meter>,
    /// The least valid input: where it lies, its cost and its weight.
    start: Point,
    least_cost: u64,
    least_weight: u64,
    /// The time that the probes have taken.
    time: Mutex<Duration>,
    directions: Lazy<Vec<Direction>>,
    tops: [Lazy<Tops>; LEVELS.len()],
}

impl Reach {
    pub fn new(
        book: &Arc<Rulebook>,
        meter: Arc<dyn Meter>,
        least: &Input,
        least_cost: u64,
    ) -> Self {
        Self {
            book: Arc::clone(book),
            meter,
            start: Point(book.description.measure(least)),
            least_cost,
            least_weight: least.weight() as u64,
            time: Mutex::default(),
            directions: Lazy::default(),
            tops: Default::default(),
        }
    }

    /// The corners of a level. There is at least one.
    pub fn corners(&self, level: usize) -> Result<Vec<Point>, Halt> {
        self.points(self.tops(level)?)
    }

    /// The corners at which inputs should take about so many moves, beyond the last level.
    pub fn corners_at(&self, cost: u64) -> Result<Vec<Point>, Halt> {
        let decades = (cost as f64 / LEVELS[2].cost as f64).log10().max(0.0);
        let levels = self.tops(0)?.iter().zip(self.tops(1)?).zip(self.tops(2)?);
        let further = levels.map(|((&first, &second), &third)| {
            Some(extrapolate([first.or(second).or(third)?, second.or(third)?, third?], decades))
        });
        self.points(&further.collect::<Vec<_>>())
    }

    /// Whether an input with these measures should take no more than about so many moves.
    pub fn covers(&self, measures: &[u64], cost: u64) -> Result<bool, Halt> {
        for (index, level) in LEVELS.iter().enumerate() {
            if lies_within(&self.corners(index)?, measures) {
                return Ok(true);
            }
            if level.cost >= cost {
                return Ok(false);
            }
        }
        Ok(lies_within(&self.corners_at(cost)?, measures))
    }

    fn points(&self, tops: &[Option<u64>]) -> Result<Vec<Point>, Halt> {
        let climbs = self.directions()?.iter().zip(tops);
        let points = climbs.filter_map(|(direction, top)| Some(self.point(direction, (*top)?)));
        let points: Vec<Point> = points.collect();
        Ok(if points.is_empty() { vec![self.start.clone()] } else { points })
    }

    /// The integers of some parameters make no work as they grow: a stone's worth, unlike a pile's
    /// size. Those are drawn from their whole range at any length.
    fn directions(&self) -> Result<&Vec<Direction>, Halt> {
        self.directions.get(|| {
            let axes = self.book.description.axes();
            let all: Vec<usize> =
                (0..axes.len()).filter(|&index| axes[index].least < axes[index].most).collect();
            let mut free = Vec::new();
            let mut costly = Vec::new();
            for &axis in &all {
                let is_free = axes[axis].grows == Grows::Magnitude && self.makes_no_work(axis)?;
                if is_free { free.push(axis) } else { costly.push(axis) }
            }
            let mut growing: Vec<Vec<usize>> = costly.iter().map(|&axis| vec![axis]).collect();
            growing.extend([costly, all]);
            growing.retain(|axes| !axes.is_empty());
            growing.dedup();
            Ok(growing
                .into_iter()
                .map(|growing| Direction { growing, wide: free.clone() })
                .collect())
        })
    }

    fn makes_no_work(&self, axis: usize) -> Result<bool, Halt> {
        let alone = Direction { growing: vec![axis], wide: Vec::new() };
        let (mut step, last) = self.ends(&alone);
        step = step.saturating_add(MODEST);
        let Some(modest) = self.mean_cost(&alone, step, LEVELS[1].cost, 4)? else {
            return Ok(false);
        };
        while step < last {
            step = step.saturating_mul(if step < 1_000 { 4 } else { 32 }).min(last);
            if self.mean_cost(&alone, step, 2 * modest + 20, 4)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn tops(&self, level: usize) -> Result<&Tops, Halt> {
        self.tops[level].get(|| {
            let below = level.checked_sub(1).map(|below| self.tops(below)).transpose()?;
            let climb = |(index, direction)| {
                self.climb(direction, below.and_then(|tops| tops[index]), &LEVELS[level])
            };
            self.directions()?.iter().enumerate().map(climb).collect()
        })
    }

    /// Goes up by halves of the way so far, so that no probe is far too large, and then bisects.
    fn climb(
        &self,
        direction: &Direction,
        from: Option<u64>,
        level: &CostLevel,
    ) -> Result<Option<u64>, Halt> {
        let (first, last) = self.ends(direction);
        let is_within =
            |step| Ok(self.mean_cost(direction, step, level.cost, level.samples)?.is_some());
        if from.is_none() && !is_within(first)? {
            return Ok(None);
        }
        let mut within = from.unwrap_or(first);
        let mut beyond = None;
        loop {
            let step = match beyond {
                None if within < last => within.saturating_add(within.div_ceil(2)).min(last),
                Some(beyond) if beyond - within > 1 + within / PRECISION => within.midpoint(beyond),
                _ => return Ok(Some(within)),
            };
            if is_within(step)? { within = step } else { beyond = Some(step) }
        }
    }

    /// The first step in a direction, and the last.
    fn ends(&self, direction: &Direction) -> (u64, u64) {
        let axes = self.book.description.axes();
        let first = direction.growing.iter().map(|&axis| self.start.0[axis].max(1)).min();
        let last = direction.growing.iter().map(|&axis| axes[axis].most).max();
        (first.unwrap_or(1), last.unwrap_or(1))
    }

    fn point(&self, direction: &Direction, step: u64) -> Point {
        Point::of(&self.book.description, |index, axis| {
            if direction.growing.contains(&index) {
                step.max(self.start.0[index])
            } else if direction.wide.contains(&index) {
                axis.most
            } else {
                self.start.0[index].max(1).saturating_add(MODEST)
            }
        })
    }

    /// The mean cost of some samples at a step, unless it is above `most` or `valid` admits none.
    fn mean_cost(
        &self,
        direction: &Direction,
        step: u64,
        most: u64,
        samples: u64,
    ) -> Result<Option<u64>, Halt> {
        if self.least_cost > COSTLIEST_START || *lock(&self.time) > MOST_TIME {
            return Ok(None);
        }
        let description = &self.book.description;
        let is_count = |axis: usize| description.axes()[axis].grows == Grows::Count;
        let is_pressed = |axis| direction.growing.contains(&axis) || is_count(axis);
        let ranges = self.point(direction, step).ranges(description, is_pressed);
        let heaviest = most.max(LEVELS[0].cost).max(2 * self.least_weight);
        let samples = (samples * most / most.max(2 * self.least_cost)).max(1);
        let allowed = samples * most.max(2 * self.least_cost);
        // A size may stand for no item, as do the nodes of a graph with no edges.
        let is_too_great = |axis: usize| {
            is_count(axis) && *ranges[axis].start() > heaviest.max(self.start.0[axis])
        };
        if (0..ranges.len()).any(is_too_great) {
            return Ok(None);
        }
        let mut spent = 0;
        for case in 0..samples {
            let dice = &mut Dice::new(step, case);
            let start = Instant::now();
            let drawn = sample::draw(&self.book, description, &ranges, dice)?;
            *lock(&self.time) += start.elapsed();
            let input = match drawn {
                Some(input) if input.weight() as u64 <= heaviest => input,
                None if case > 0 => return Ok(Some(spent / case)),
                _ => return Ok(None),
            };
            let cost = self.meter.cost(&input, allowed - spent)?;
            *lock(&self.time) += cost.time;
            match cost.moves {
                Some(cost) if spent + cost <= allowed => spent += cost,
                _ => return Ok(None),
            }
        }
        Ok(Some(spent / samples))
    }
}

/// Where a climb would be after so many more tenfold costs. If work is a power of the size, each gain
/// is a multiple of the last. If it is exponential, all gains are the same.
fn extrapolate(tops: [u64; 3], decades: f64) -> u64 {
    let [first, second, third] = tops.map(|top| top as f64);
    let gain = third - second;
    let ratio = (gain / (second - first).max(1.0)).min(third / second).clamp(1.001, 10.0);
    let further = gain * ratio * (ratio.powf(decades) - 1.0) / (ratio - 1.0);
    tops[2].saturating_add(further as u64)
}

fn lies_within(corners: &[Point], measures: &[u64]) -> bool {
    let pairs = || corners.iter().flat_map(|from| corners.iter().map(move |to| (from, to)));
    corners.iter().any(|corner| corner.covers(measures))
        || pairs()
            .any(|(from, to)| SHARES.iter().any(|&share| from.towards(to, share).covers(measures)))
}

#[cfg(test)]
mod tests {
    use super::extrapolate;

    #[test]
    fn climbs_go_on_as_they_began() {
        assert_eq!(extrapolate([120, 1_200, 12_000], 1.0), 120_000);
        assert_eq!(extrapolate([10, 30, 90], 2.0), 810);
        assert_eq!(extrapolate([7, 10, 13], 2.0), 19);
        assert_eq!(extrapolate([9, 9, 9], 3.0), 9);
    }
}
