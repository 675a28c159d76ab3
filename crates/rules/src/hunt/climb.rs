//! One hunt, a generation at a time. Its seed decides every trial.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use wording_engine::{Halt, Measure};
use wording_inputs::{Description, Grows, Input};
use wording_model::Dice;

use super::archive::{Archive, CHEAP, COST_STEP, Placing};
use super::study::{Hardness, Students};
use crate::cache::digest;
use crate::cases::{Effort, Point, draw, limits};

/// The trials that are made from one state of the archive, and measured together.
const GENERATION: u64 = 32;
/// The first trials are all drawn afresh, and then one in so many.
const DRAWN: (u64, usize) = (192, 24);
/// In a large sum of games, a mutant is less likely to have the rare winner than a fresh input is.
const DRAWN_IN_A_SUM: (u64, usize) = (384, 2);
/// Fresh inputs have lists of up to about this length.
const FRESH_LENGTH: usize = 16;
/// No trial may take more moves than these at first. That grows with the number of trials.
const FIRST_MOVES: u64 = 1_500;
const MOST_MOVES: u64 = 100_000;
/// A sum of games has them from the start, since great Grundy numbers need many parts.
const SUM_MOVES: u64 = 200_000;
/// An input has at most so many integers and letters for each of those moves.
const MOVES_AN_ITEM: u64 = 8;
/// One trial in so many is a hard input that has been grown to the limits.
const GROWN_SHARE: u64 = 1_000;
/// One tie in so many is a case, among the first trials. Records always are.
const TIE_SHARE: u64 = 8;
/// So is a large sum with the rarer winner, and one in so many of the others.
const SUM_SHARE: u64 = 4;
const LAST_TIE: u64 = 100_000;
/// A short hunt seeks inputs that are hard for their size. After so many trials, half its effort goes
/// to the hardest outright.
const PATIENCE: usize = 20_000;
/// The mutations that are tried for one that makes a new input.
const ATTEMPTS: usize = 20;

/// A trial that solutions are to meet.
#[derive(Clone)]
pub struct Catch {
    pub input: Input,
    /// One that was grown has not been measured.
    pub hardness: Option<Hardness>,
    pub is_record: bool,
}

pub struct Climb {
    description: Description,
    seed: u64,
    /// The inputs of the first trials.
    starts: Vec<Input>,
    /// Where new values are drawn from.
    widest: Point,
    /// For a sum of games, the largest inputs that can be followed.
    largest: Option<Point>,
    seen: HashSet<u64>,
    outcomes: HashMap<Ordering, u64>,
    pub archive: Archive,
    pub trials: u64,
    /// By the number of their trial.
    pub catches: HashMap<u64, Catch>,
}

impl Climb {
    pub fn new(
        effort: &Effort,
        description: Description,
        seed: u64,
        examples: &[Input],
    ) -> Result<Self, Halt> {
        // Numbers that make work start small, and others have their whole range.
        let corners = effort.reach()?.corners(0)?;
        let widest = Point::of(&description, |index, axis| match axis.grows {
            Grows::Count => FRESH_LENGTH as u64,
            Grows::Magnitude => corners.iter().map(|corner| corner.0[index]).max().unwrap_or(0),
        });
        let limits = limits(&effort.book, &description);
        let largest = match effort.draws_large_sums() {
            true if effort.reach()?.covers(&limits.0, SUM_MOVES)? => Some(limits),
            true => effort.reach()?.corners_at(SUM_MOVES / 8)?.pop(),
            false => None,
        };
        let starts =
            examples.iter().filter(|input| description.breach(input).is_none()).cloned().collect();
        Ok(Self {
            description,
            seed,
            starts,
            widest,
            largest,
            seen: HashSet::new(),
            outcomes: HashMap::new(),
            archive: Archive::default(),
            trials: 0,
            catches: HashMap::new(),
        })
    }

    pub fn advance(&mut self, effort: &Effort, students: &Students) -> Result<(), Halt> {
        let mut numbers = Vec::new();
        let mut inputs = Vec::new();
        for trial in self.trials..self.trials + GENERATION {
            let dice = &mut Dice::new(self.seed, trial);
            let moves = self.moves(dice);
            if trial % GROWN_SHARE == GROWN_SHARE - 1 {
                self.grow(effort, trial, dice)?;
            } else if let Some(input) = self.candidate(effort, trial, moves, dice)? {
                numbers.push(trial);
                inputs.push((input, moves));
            }
        }
        let studied = students.study(&inputs)?;
        for ((trial, (input, _)), hardness) in numbers.into_iter().zip(inputs).zip(studied) {
            let Some(hardness) = hardness else { continue };
            let placing = self.archive.offer(&input, &hardness);
            let is_record = placing == Placing::Record;
            let is_sampled = placing == Placing::Tie && trial % TIE_SHARE == 0;
            let is_large_sum = self.largest.is_some()
                && (self.is_rare(hardness.outcome) || trial % SUM_SHARE == 0);
            if is_record || (is_sampled || is_large_sum) && trial < LAST_TIE {
                self.catches.insert(trial, Catch { input, hardness: Some(hardness), is_record });
            }
        }
        self.trials += GENERATION;
        Ok(())
    }

    /// What a trial may take. Each class of cost gets about the same time, and so the cheap inputs
    /// get most of the trials.
    fn moves(&self, dice: &mut Dice) -> u64 {
        if self.largest.is_some() {
            return SUM_MOVES;
        }
        let mut moves = CHEAP;
        while moves < MOST_MOVES && dice.one_in(COST_STEP as usize) {
            moves *= COST_STEP;
        }
        moves.min(FIRST_MOVES + self.trials / 6).min(MOST_MOVES)
    }

    /// An input that has not been tried yet.
    fn candidate(
        &mut self,
        effort: &Effort,
        trial: u64,
        moves: u64,
        dice: &mut Dice,
    ) -> Result<Option<Input>, Halt> {
        let (first_drawn, drawn_share) =
            if self.largest.is_some() { DRAWN_IN_A_SUM } else { DRAWN };
        let is_drawn = trial < first_drawn || dice.one_in(drawn_share);
        let Some(parent) = self.parent(effort, moves, dice).filter(|_| !is_drawn) else {
            return Ok(self.fresh(effort, trial, dice)?.filter(|input| self.is_new(input)));
        };
        let heaviest = parent.weight().max((moves / MOVES_AN_ITEM) as usize);
        let ranges = self.ranges(&parent);
        let mutant = |_| {
            self.description.mutate(&parent, &ranges, dice).filter(|mutant| {
                mutant.weight() <= heaviest && !self.seen.contains(&digest(mutant))
            })
        };
        Ok((0..ATTEMPTS).find_map(mutant).filter(|mutant| self.is_new(mutant)))
    }

    fn fresh(&self, effort: &Effort, trial: u64, dice: &mut Dice) -> Result<Option<Input>, Halt> {
        if let Some(start) = self.starts.get(trial as usize) {
            return Ok(Some(start.clone()));
        }
        if effort.book.defines("generate") && dice.one_in(2) {
            let input = effort.book.generate(dice.bits())?;
            return Ok(Some(input).filter(|input| self.description.breach(input).is_none()));
        }
        let is_count = |axis: usize| self.description.axes()[axis].grows == Grows::Count;
        if let Some(largest) = self.largest.as_ref().filter(|_| !dice.one_in(16)) {
            let ranges = largest.ranges_with(&self.description, is_count, |_| 0);
            let input = draw(&effort.book, &self.description, &ranges, dice)?;
            return Ok(input.filter(|input| !self.description.is_flat(input)));
        }
        let length = dice.between(1, FRESH_LENGTH);
        // A second length, such as the edges of a graph, may well be twice the first.
        let lengths: Vec<usize> = (0..self.widest.0.len())
            .map(|axis| length + dice.between(0, length * axis.min(1)))
            .collect();
        let point = Point::of(&self.description, |index, axis| match axis.grows {
            Grows::Count => lengths[index] as u64,
            Grows::Magnitude => self.widest.0[index],
        });
        draw(&effort.book, &self.description, &point.ranges(&self.description, is_count), dice)
    }

    fn grow(&mut self, effort: &Effort, trial: u64, dice: &mut Dice) -> Result<(), Halt> {
        let grown = self
            .parent(effort, u64::MAX, dice)
            .and_then(|parent| self.description.grow(&parent, dice));
        if let Some(input) = effort.book.valid_among(grown.into_iter().collect())?.pop() {
            self.catches.insert(trial, Catch { input, hardness: None, is_record: true });
        }
        Ok(())
    }

    fn parent(&self, effort: &Effort, moves: u64, dice: &mut Dice) -> Option<Input> {
        let is_patient = dice.below(self.trials as usize + PATIENCE) >= PATIENCE;
        // Only where states can repeat may a game be much longer than it looks.
        let can_repeat = effort.book.settings.endless.is_some();
        let interest = |measure: &Measure| match measure {
            Measure::SlowEndings if can_repeat => 48,
            Measure::LongestGame if can_repeat && is_patient => 144,
            Measure::LongestGame if can_repeat => 12,
            Measure::Target(_) => 32,
            Measure::GrundyNumber => 8,
            Measure::GreatestScore | Measure::GreatestDeficit if !can_repeat => 4,
            _ => 1,
        };

        self.archive.parent(interest, is_patient, moves, dice).cloned()
    }

    /// New values may be as large as those that a parent has.
    fn ranges(&self, parent: &Input) -> Vec<RangeInclusive<u64>> {
        let measures = self.description.measure(parent);
        let point = Point::of(&self.description, |axis, _| measures[axis].max(self.widest.0[axis]));
        point.ranges(&self.description, |_| false)
    }

    /// Counts a trial's outcome, and returns whether most trials have had another.
    fn is_rare(&mut self, outcome: Ordering) -> bool {
        *self.outcomes.entry(outcome).or_default() += 1;
        2 * self.outcomes[&outcome] <= self.outcomes.values().sum()
    }

    fn is_new(&mut self, input: &Input) -> bool {
        self.seen.insert(digest(input))
    }
}
