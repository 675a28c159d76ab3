//! The hardest inputs so far: one for each measure, size, cost and winner.
//!
//! A single best input would only grow. One for each size lets a bound such as 2n be beaten at a
//! small n, where a trial is cheap and a counterexample can be read. One for each cost keeps
//! the inputs alive that are quick to try, such as a maze in which one player is walled in.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use wording_engine::Measure;
use wording_inputs::Input;
use wording_model::{Dice, Value};

use super::study::Hardness;

/// A parent is the best of so many.
const TOURNAMENT: usize = 5;
/// Inputs are compared by their measure divided by their size to this power. It is above 1, since
/// otherwise those would win that are only long.
const FOR_ITS_SIZE: f64 = 1.3;
/// Slow endings are a sum over all states, so they grow faster.
const SLOW_FOR_ITS_SIZE: f64 = 1.75;
/// Up to this, every size has a place of its own.
const EXACT_SIZES: u64 = 16;

/// The moves of the cheapest class of inputs, and the factor to each next class.
pub const CHEAP: u64 = 2_000;
pub const COST_STEP: u64 = 4;

/// The size of an input, roughly, its class of cost, and how its score compares with 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Niche {
    size: u64,
    cost: Option<u32>,
    outcome: Ordering,
}

struct Elite {
    input: Input,
    value: f64,
    moves: u64,
    outcome: Ordering,
}

#[derive(Default)]
struct Ranking {
    places: BTreeMap<Niche, usize>,
    elites: Vec<Elite>,
    /// Whether two inputs have ever differed in it.
    varies: bool,
}

/// What an input has come to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placing {
    Dropped,
    /// It has taken the place of one that is as hard, which lets a hunt cross a plateau.
    Tie,
    Record,
}

#[derive(Default)]
pub struct Archive(BTreeMap<Measure, Ranking>);

impl Archive {
    pub fn offer(&mut self, input: &Input, hardness: &Hardness) -> Placing {
        let Hardness { moves, outcome, .. } = *hardness;
        let (size, cost) = (rough_size(input), (moves / CHEAP).checked_ilog(COST_STEP));
        let placings = hardness.extremes.0.iter().map(|(measure, &value)| {
            let outcome = if *measure == Measure::SlowEndings { Ordering::Equal } else { outcome };
            let niche = Niche { size, cost, outcome };
            let elite = Elite { input: input.clone(), value, moves, outcome };
            self.0.entry(measure.clone()).or_default().offer(niche, elite)
        });
        placings.max().unwrap_or(Placing::Dropped)
    }

    /// An input to mutate, if there is any. It takes no more than so many moves. `interest` is the
    /// weight of a measure, and a patient hunt does not mind how large an input is.
    pub fn parent(
        &self,
        interest: impl Fn(&Measure) -> usize,
        is_patient: bool,
        moves: u64,
        dice: &mut Dice,
    ) -> Option<&Input> {
        let varying = self.0.iter().filter(|(_, ranking)| ranking.varies);
        let weights: Vec<_> = varying.map(|(measure, _)| (interest(measure), measure)).collect();
        let measure = (!weights.is_empty()).then(|| dice.weighted(&weights))?;
        let affordable = self.0[measure].elites.iter().filter(|elite| elite.moves <= moves);
        let elites: Vec<&Elite> = affordable.collect();
        let is_absolute = match measure {
            _ if is_patient => true,
            Measure::GrundyNumber => true,
            Measure::LongestGame | Measure::SlowEndings => dice.one_in(16),
            _ => dice.one_in(2),
        };
        let power = match measure {
            _ if is_absolute => 0.0,
            Measure::SlowEndings => SLOW_FOR_ITS_SIZE,
            _ => FOR_ITS_SIZE,
        };
        // Only the few largest inputs can be the best outright, so that takes more entrants.
        let entrants = (0..if is_absolute { 4 * TOURNAMENT } else { TOURNAMENT })
            .filter_map(|_| elites.get(dice.below(elites.len())));
        entrants
            .max_by(|one, other| one.merit(power).total_cmp(&other.merit(power)))
            .map(|elite| &elite.input)
    }

    /// For each measure and winner the hardest input and the hardest for its size, then the next.
    pub fn hardest(&self, count: usize) -> Vec<Input> {
        let any_varies = self.0.values().any(|ranking| ranking.varies);
        let mut lists = Vec::new();
        for ranking in self.0.values().filter(|ranking| ranking.varies || !any_varies) {
            for power in [0.0, FOR_ITS_SIZE] {
                let outcomes = [Ordering::Greater, Ordering::Less, Ordering::Equal];
                lists.extend(outcomes.map(|outcome| ranking.best_first(outcome, power)));
            }
        }
        let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
        let mut hardest = Vec::new();
        for &input in
            (0..longest).flat_map(|rank| lists.iter().filter_map(move |list| list.get(rank)))
        {
            if hardest.len() < count && !hardest.contains(input) {
                hardest.push(input.clone());
            }
        }
        hardest
    }
}

impl Ranking {
    fn offer(&mut self, niche: Niche, elite: Elite) -> Placing {
        self.varies |= self.elites.first().is_some_and(|first| first.value != elite.value);
        let place = *self.places.entry(niche).or_insert(self.elites.len());
        let Some(holder) = self.elites.get_mut(place) else {
            self.elites.push(elite);
            return Placing::Record;
        };
        let placing = match elite.value.total_cmp(&holder.value) {
            Ordering::Less => return Placing::Dropped,
            Ordering::Equal => Placing::Tie,
            Ordering::Greater => Placing::Record,
        };
        *holder = elite;
        if self.varies { placing } else { Placing::Dropped }
    }

    fn best_first(&self, outcome: Ordering, power: f64) -> Vec<&Input> {
        let mut elites: Vec<&Elite> =
            self.elites.iter().filter(|elite| elite.outcome == outcome).collect();
        elites.sort_by(|one, other| {
            other
                .merit(power)
                .total_cmp(&one.merit(power))
                .then_with(|| one.input.cmp(&other.input))
        });
        elites.into_iter().map(|elite| &elite.input).collect()
    }
}

impl Elite {
    fn merit(&self, power: f64) -> f64 {
        self.value / (size(&self.input).max(1) as f64).powf(power)
    }
}

/// Beyond the exact ones, five sizes for each doubling.
fn rough_size(input: &Input) -> u64 {
    let size = size(input) as u64;
    let doublings = (size as f64 / EXACT_SIZES as f64).log2().max(0.0);
    size.min(EXACT_SIZES) + (5.0 * doublings) as u64
}

/// A grid is as large as it has cells, though it is a short list.
fn size(input: &Input) -> usize {
    let letters = |row: &Value| if let Value::Text(text) = row { text.len() } else { 0 };
    let cells = input.values().iter().map(|value| value.items().iter().map(letters).sum());
    cells.fold(input.size(), usize::max)
}
