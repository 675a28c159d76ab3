//! Draws a test of each profile.

use std::ops::RangeInclusive;
use std::time::Duration;

use wording_engine::Halt;
use wording_inputs::{Description, Grows, Hack, Input};
use wording_model::{Constants, Dice};

use super::peak::peaks;
use super::point::Point;
use super::profile::Scale;
use super::reach::LEVELS;
use super::{limits, sample};
use crate::cases::Generator;
use crate::judges::SLOW_MOVE;
use crate::position::Test;

/// The moves that an input of `deepest` should take.
const DEEPEST: u64 = 150_000;
/// Deepening cases begin at the first cost, grow by the factor, and level off at the last.
const DEEPENING: RangeInclusive<f64> = 30_000.0..=3_000_000.0;
const DEEPENING_FACTOR: f64 = 1.2;
/// Beyond the levels, an input gets so many times the moves that it should take.
const MARGIN: u64 = 3;
/// An input of a size that the user names gets this part of what one that they give does.
const SIZED_SHARE: usize = 10;
/// The time of a brute force for an input between the levels and the limits.
const HURRY: Duration = Duration::from_millis(500);

fn share(dice: &mut Dice) -> f64 {
    f64::from(dice.bits()) / f64::from(u32::MAX)
}

/// A corner, or a point between two.
fn among(corners: &[Point], dice: &mut Dice) -> Point {
    let from = &corners[dice.below(corners.len())];
    let to = &corners[dice.below(corners.len())];
    from.towards(to, share(dice))
}

fn is_count(description: &Description, axis: usize) -> bool {
    description.axes()[axis].grows == Grows::Count
}

impl Generator {
    pub fn draw(
        &self,
        profile: Scale,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        if let Some(level) = LEVELS.iter().position(|level| level.profile == profile) {
            return self.draw_in_level(level, description, dice);
        }
        match profile {
            Scale::Deepest => self.draw_costing(DEEPEST, description, dice),
            Scale::Large => self.draw_large(description, dice),
            _ => self.draw_at_peak(&self.peak(dice)?, description, dice),
        }
    }

    pub fn draw_in_level(
        &self,
        level: usize,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let mut point = among(&self.effort.reach()?.corners(level)?, dice);
        // The first level also has all that lies below it, and most of its lists are short.
        let is_full = level > 0 || dice.one_in(4);
        if !is_full && dice.one_in(2) {
            let shorter = Point::modest(description, 1).towards(&point, share(dice));
            for axis in (0..point.0.len()).filter(|&axis| is_count(description, axis)) {
                point.0[axis] = point.0[axis].min(shorter.0[axis]);
            }
        }
        let ranges = point.ranges(description, |axis| {
            if is_count(description, axis) {
                is_full && !dice.one_in(6)
            } else {
                is_full && dice.one_in(2)
            }
        });
        let input = self.draw_valid(description, &ranges, dice)?;
        let may_be_too_large = level > 0 && !self.judges.has_minimax();
        Ok(Test { input, budget: self.effort.budget(LEVELS[level].budget, may_be_too_large)? })
    }

    pub fn draw_deepening(
        &self,
        number: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let cost = DEEPENING.start() * DEEPENING_FACTOR.powf(number as f64);
        self.draw_costing(cost.min(*DEEPENING.end()) as u64, description, dice)
    }

    fn draw_costing(
        &self,
        cost: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let point = among(&self.effort.reach()?.corners_at(cost)?, dice);
        let ranges =
            point.ranges(description, |axis| is_count(description, axis) || !dice.one_in(3));
        let input = self.draw_valid(description, &ranges, dice)?;
        let test = Test { input, budget: self.effort.budget(MARGIN * cost, true)? };
        Ok(self.hurried(test, SLOW_MOVE.mul_f64(cost as f64)))
    }

    /// Each axis lies anywhere between the levels and the limits, and often where types and buffers end.
    fn draw_large(&self, description: &Description, dice: &mut Dice) -> Result<Test, Halt> {
        let from = among(&self.effort.reach()?.corners(1)?, dice);
        let peak = self.peak(dice)?;
        let mut point = from.towards(&peak, share(dice));
        for axis in 0..point.0.len() {
            if dice.one_in(3) {
                point.0[axis] = from.towards(&peak, share(dice)).0[axis];
            }
            if dice.one_in(4) {
                let size = usize::try_from(point.0[axis]).unwrap_or(usize::MAX);
                point.0[axis] = (dice.boundary(size) as u64).min(peak.0[axis]);
            }
        }
        Ok(self.hurried(self.draw_at_peak(&point, description, dice)?, HURRY))
    }

    /// Its lengths are those of the point, or now and then one less, and so mostly are its numbers.
    pub fn draw_at_peak(
        &self,
        point: &Point,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let slack = u64::from(dice.one_in(4));
        let has_lists = (0..point.0.len()).any(|axis| is_count(description, axis));
        let is_pressed = |axis| !has_lists || is_count(description, axis) || !dice.one_in(4);
        let ranges = point.ranges_with(description, is_pressed, |_| slack);
        self.effort.large_test(self.draw_valid(description, &ranges, dice)?)
    }

    /// The limits take turns. The other axes stay small, so that a judge can follow.
    pub fn draw_at_one_limit(
        &self,
        number: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let limits = limits(&self.book, description);
        let chosen = number as usize % limits.0.len().max(1);
        let modest = Point::modest(description, 1 + number / limits.0.len().max(1) as u64);
        let point =
            Point::of(
                description,
                |axis, _| if axis == chosen { limits.0[axis] } else { modest.0[axis] },
            );
        let ranges = point.ranges_with(description, |axis| axis == chosen, |_| 0);
        self.effort.limit_test(self.draw_valid(description, &ranges, dice)?)
    }

    /// Short lists of numbers of any size, which a fast judge of the user's own answers at once.
    pub fn draw_wide(&self, description: &Description, dice: &mut Dice) -> Result<Test, Halt> {
        let short = Point::modest(description, dice.any_magnitude(8) as u64 - 1);
        let point = Point::of(description, |index, axis| {
            if axis.grows == Grows::Count { short.0[index] } else { axis.most }
        });
        let input = self.draw_valid(description, &point.ranges(description, |_| false), dice)?;
        Ok(self.hurried(self.effort.large_test(input)?, HURRY))
    }

    pub fn draw_hack(
        &self,
        hack: Hack,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Option<Test>, Halt> {
        let ranges =
            self.peak(dice)?.ranges_with(description, |axis| is_count(description, axis), |_| 0);
        let input = self.book.valid_among(vec![description.draw_hack(hack, &ranges, dice)])?.pop();
        input.map(|input| self.effort.large_test(input)).transpose()
    }

    /// What `generate` makes, and every other time a mutant of that.
    pub fn draw_generated(
        &self,
        number: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Option<Test>, Halt> {
        let mut input = self.book.generate(dice.bits())?;
        if description.breach(&input).is_some() {
            return Ok(None);
        }
        if number % 2 == 1 {
            let ranges = Point(description.measure(&input)).ranges(description, |_| false);
            let mutant = description.mutate(&input, &ranges, dice);
            input = self.book.valid_among(mutant.into_iter().collect())?.pop().unwrap_or(input);
        }
        self.effort.large_test(input).map(Some)
    }

    pub fn peak(&self, dice: &mut Dice) -> Result<Point, Halt> {
        let start = Point(self.book.description.measure(&self.effort.surveyed[0]));
        let peaks = self.peaks.get(|| peaks(&self.book, &start))?;
        Ok(peaks[dice.below(peaks.len())].clone())
    }

    /// An input whose lists have this length, or if it has none, whose integers are about so great.
    pub fn draw_sized(
        &self,
        size: usize,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Test, Halt> {
        let corners = self.effort.reach()?.corners(0)?;
        let has_lists = description.axes().iter().any(|axis| axis.grows == Grows::Count);
        let point = Point::of(description, |index, axis| {
            let is_free =
                has_lists && axis.grows == Grows::Magnitude && corners[0].0[index] >= axis.most;
            if is_free { axis.most } else { size as u64 }
        });
        let pressed = dice.below(point.0.len());
        let is_pressed =
            |axis| if has_lists { is_count(description, axis) } else { axis == pressed };
        let input =
            self.draw_valid(description, &point.ranges_with(description, is_pressed, |_| 0), dice)?;
        self.effort.given_test(input, SIZED_SHARE)
    }

    /// Every constant is aimed at within the first judge's reach, and then once beyond it.
    pub fn draw_aimed(
        &self,
        constants: &Constants,
        turn: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<Option<Test>, Halt> {
        let targets = description.targets(constants) as u64;
        let Some(round) = turn.checked_div(targets) else { return Ok(None) };
        let is_beyond = round % 4 == 1;
        let point = if is_beyond {
            self.peak(dice)?
        } else {
            among(&self.effort.reach()?.corners(1)?, dice)
        };
        let ranges = point.ranges(description, |_| false);
        let Some(input) =
            sample::find(&self.book, || description.aim(constants, turn, &ranges, dice))?
        else {
            return Ok(None);
        };
        if is_beyond {
            return Ok(Some(self.hurried(self.effort.large_test(input)?, HURRY)));
        }
        Ok(Some(Test { input, budget: self.effort.budget(LEVELS[1].budget, true)? }))
    }

    /// A judge that is the only one may well be a brute force, which must not be waited for each time.
    fn hurried(&self, mut test: Test, time: Duration) -> Test {
        if !self.judges.has_minimax() && !test.budget.own.is_zero() {
            test.budget.own = time;
        }
        test
    }

    /// Where `valid` admits nothing in the ranges, wider and then lower ones have to do.
    fn draw_valid(
        &self,
        description: &Description,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Result<Input, Halt> {
        let mut ranges = ranges.to_vec();
        for attempt in 0..5 {
            if let Some(input) = sample::draw(&self.book, description, &ranges, dice)? {
                return Ok(input);
            }
            for (range, axis) in ranges.iter_mut().zip(description.axes()) {
                let (least, most) = range.clone().into_inner();
                let (least, most) = match (attempt, axis.grows) {
                    (0, Grows::Count) => (least.min(most.saturating_sub(1)), most),
                    (1, Grows::Count) => (least - least.div_ceil(64), most),
                    (..=2, _) => (0, most),
                    _ => (0, (most.isqrt() + 3).min(most)),
                };
                *range = least.max(axis.least)..=most.max(axis.least);
            }
        }
        let known: Vec<&Input> = self
            .effort
            .surveyed
            .iter()
            .filter(|input| description.breach(input).is_none())
            .collect();
        let input = known.get(dice.below(known.len())).copied().cloned();
        input.ok_or_else(|| Halt::Game("the rules admit no input within these limits".into()))
    }
}
