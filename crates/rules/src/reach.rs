//! How far the oracle can follow. Work depends on values as well as on lengths, so this is found by
//! trying. It is counted in moves from an empty memo, and so is the same in every run.

use std::iter;
use std::sync::{Arc, Mutex};

use wording_dice::Dice;
use wording_engine::Halt;

use crate::cache::lock;
use crate::draw::{LONGEST, Scale, draw};
use crate::input::Input;
use crate::minimax::{MOST_MOVES, Minimax};
use crate::rulebook::Rulebook;
use crate::{sample, shapes};

/// Inputs of about one cost. Each tier goes on climbing where the one before it stopped.
pub struct Tier {
    pub profile: &'static str,
    /// A rung is within reach if half of its samples take no more moves than this.
    cost: u64,
    budget: u64,
    samples: u64,
}

pub const TIERS: [Tier; 4] = [
    Tier { profile: "small", cost: 120, budget: 10_000, samples: 8 },
    Tier { profile: "medium", cost: 1_500, budget: 20_000, samples: 6 },
    Tier { profile: "deep", cost: 15_000, budget: 60_000, samples: 2 },
    Tier { profile: "deepest", cost: 200_000, budget: 250_000, samples: 1 },
];

/// What stays short or small while something else grows.
const MODEST: u64 = 3;
/// The smallest inputs end at so many, or when they have taken so many moves.
const MOST_SHAPES: u64 = 10_000;
const SHAPE_MOVES: u64 = 300_000;
pub const SHAPE_BUDGET: u64 = 100_000;

/// What grows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Lengths,
    /// The integers of one parameter.
    Values(usize),
    Both,
}

/// The part of the climb that falls to one tier.
pub struct Ladder {
    /// Never empty.
    pub rungs: Vec<Scale>,
    /// The last step in each direction.
    tops: Vec<(Direction, u64)>,
    pub budget: u64,
    pub mean_cost: u64,
}

/// Worked out by the first thread that asks.
pub struct Lazy<T>(Mutex<Option<Arc<T>>>);

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T> Lazy<T> {
    pub fn get(&self, work: impl FnOnce() -> Result<T, Halt>) -> Result<Arc<T>, Halt> {
        match &mut *lock(&self.0) {
            Some(known) => Ok(Arc::clone(known)),
            unknown => Ok(Arc::clone(unknown.insert(Arc::new(work()?)))),
        }
    }
}

pub struct Reach {
    book: Arc<Rulebook>,
    minimax: Arc<Minimax>,
    /// The cost of the least input.
    pub least_cost: u64,
    costly: Lazy<Vec<usize>>,
    ladders: [Lazy<Ladder>; TIERS.len()],
    shapes: Lazy<usize>,
}

/// `first`, and then a third more each time, ending with `last`.
fn steps(first: u64, last: u64) -> impl Iterator<Item = u64> {
    let next = move |&it: &u64| (it < last).then(|| it.saturating_add((it / 3).max(1)).min(last));
    iter::successors(Some(first), next)
}

impl Ladder {
    /// The greatest length that it reaches.
    pub fn length(&self) -> usize {
        self.rungs.iter().map(|rung| rung.lengths.1).max().unwrap_or(0)
    }

    /// The greatest size that it reaches.
    pub fn size(&self) -> usize {
        self.tops.iter().map(|&(_, top)| top.try_into().unwrap_or(usize::MAX)).max().unwrap_or(0)
    }

    /// The greatest span that it reaches in a parameter.
    pub fn span(&self, parameter: usize) -> u64 {
        self.rungs.iter().map(|rung| rung.spans[parameter]).max().unwrap_or(0)
    }
}

impl Reach {
    pub fn new(book: Arc<Rulebook>, minimax: Arc<Minimax>, least_cost: u64) -> Self {
        let (costly, ladders, shapes) = Default::default();
        Self { book, minimax, least_cost, costly, ladders, shapes }
    }

    /// The greatest length that a list is drawn with, or 0 if there is no list.
    pub fn longest(&self) -> usize {
        let lists = self.book.domains.iter().filter_map(|domain| domain.list());
        lists.map(|list| list.longest.min(LONGEST)).max().unwrap_or(0)
    }

    /// The parameters whose integers make more work as they grow, as a pile's size does. The
    /// integers of the others, such as a stone's worth, are drawn from their whole range at any size.
    pub fn costly(&self) -> Result<Arc<Vec<usize>>, Halt> {
        self.costly.get(|| {
            let domains = &self.book.domains;
            let all: Vec<_> =
                (0..domains.len()).filter(|&at| domains[at].holds_integers()).collect();
            let mut costly = Vec::new();
            for &at in &all {
                let direction = Direction::Values(at);
                if self.climb(&all, &[(direction, 1)], &TIERS[1])?.tops[0].1 < self.end(direction) {
                    costly.push(at);
                }
            }
            Ok(costly)
        })
    }

    pub fn ladder(&self, tier: usize) -> Result<Arc<Ladder>, Halt> {
        self.ladders[tier].get(|| {
            let costly = self.costly()?;
            if let Some(below) = tier.checked_sub(1) {
                return self.climb(&costly, &self.ladder(below)?.tops, &TIERS[tier]);
            }
            let lists = self.book.domains.iter().filter_map(|domain| domain.list());
            let shortest = lists.map(|list| list.shortest.max(1) as u64).min();
            // Two integers that are cheap alone may be costly together.
            let growing =
                (0..self.book.domains.len()).filter(|at| shortest.is_none() || costly.contains(at));
            let mut starts: Vec<_> = growing.map(|at| (Direction::Values(at), 1)).collect();
            starts.extend(shortest.map(|shortest| (Direction::Lengths, shortest)));
            if starts.len() > 1 && !costly.is_empty() {
                starts.push((Direction::Both, 1));
            }
            self.climb(&costly, &starts, &TIERS[0])
        })
    }

    /// The size up to which a check runs every input. Their answers are kept for it.
    pub fn shapes(&self) -> Result<usize, Halt> {
        let size = self.shapes.get(|| {
            let (domains, mut spent, mut reached) = (&self.book.domains, 0, 1);
            for size in steps(2, MOST_SHAPES).map(|size| size as usize) {
                let count = shapes::count(domains, size);
                if count > MOST_SHAPES || count == shapes::count(domains, reached) && size > 16 {
                    break;
                }
                let shape = |index| Input::new(shapes::nth(domains, size, index), SHAPE_BUDGET);
                for inputs in self.book.admit(domains, (0..count).map(shape).collect())?.chunks(16)
                {
                    spent += self.minimax.judge(inputs)?.iter().map(|it| it.cost).sum::<u64>();
                    if spent > SHAPE_MOVES {
                        return Ok(reached);
                    }
                }
                // The next size takes in these inputs again, and so counts their moves again.
                (spent, reached) = (0, size);
            }
            Ok(reached)
        });
        size.map(|size| *size)
    }

    fn end(&self, direction: Direction) -> u64 {
        let span = |at: usize| self.book.domains[at].range().span();
        match direction {
            Direction::Lengths => self.longest() as u64,
            Direction::Values(at) => span(at),
            Direction::Both => {
                (0..self.book.domains.len()).map(span).fold(self.longest() as u64, u64::max)
            }
        }
    }

    fn scale(&self, costly: &[usize], direction: Direction, step: u64) -> Scale {
        let span = |at| match direction {
            _ if direction == Direction::Values(at) => step,
            _ if !costly.contains(&at) => u64::MAX,
            Direction::Both => step,
            _ => MODEST,
        };
        let (lengths, pressed) = match (direction, step.min(self.longest() as u64) as usize) {
            (Direction::Values(at), _) => ((1, MODEST as usize), Some(at)),
            (Direction::Both, length) => {
                ((length - length.div_ceil(4), length), costly.first().copied())
            }
            (Direction::Lengths, length) => ((length - length.div_ceil(4), length), None),
        };
        Scale { lengths, spans: (0..self.book.domains.len()).map(span).collect(), pressed }
    }

    fn climb(
        &self,
        costly: &[usize],
        starts: &[(Direction, u64)],
        tier: &Tier,
    ) -> Result<Ladder, Halt> {
        let (book, domains) = (&self.book, &self.book.domains);
        let share = if tier.samples > 1 { 1 } else { starts.len() as u64 };
        let most = (tier.cost / share).max(2 * self.least_cost);
        let budget = (tier.budget / share).max(4 * self.least_cost).min(MOST_MOVES);
        let (mut rungs, mut tops, mut costs) = (Vec::new(), starts.to_vec(), Vec::new());
        for (direction, top) in &mut tops {
            let (before, mut barren) = (rungs.len(), 0);
            for step in steps(*top, self.end(*direction)) {
                let (scale, mut samples) = (self.scale(costly, *direction, step), Vec::new());
                for case in 0..tier.samples {
                    let dice = &mut Dice::new(step, case);
                    samples.extend(sample::find(book, domains, budget, || {
                        draw(domains, &scale, dice)
                    })?);
                }
                let searches = self.minimax.measure(&samples)?;
                let cheap = searches.iter().filter(|it| it.answer.is_some() && it.cost <= most);
                let is_beyond = 2 * cheap.count() < samples.len();
                // `valid` may refuse all of one length, or all beyond one.
                barren = if samples.is_empty() && rungs.len() > before { barren + 1 } else { 0 };
                if !samples.is_empty() && (!is_beyond || rungs.len() == before) {
                    costs.extend(searches.iter().map(|search| search.cost));
                    rungs.push(scale);
                    *top = step;
                }
                if is_beyond || barren == 3 {
                    break;
                }
            }
        }
        if rungs.is_empty() {
            rungs.push(self.scale(costly, starts[0].0, starts[0].1));
        }
        let mean_cost = costs.iter().sum::<u64>() / costs.len().max(1) as u64;
        Ok(Ladder { rungs, tops, budget, mean_cost })
    }
}
