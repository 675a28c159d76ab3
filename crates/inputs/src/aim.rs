//! Inputs that are built around the numbers and strings in a solution's text.

use std::ops::RangeInclusive;

use wording_call::Constants;
use wording_dice::Dice;

use crate::axis::Grows;
use crate::bound::{Bound, Scope, saturated};
use crate::description::{Description, Parameter};
use crate::draw::ROOM;
use crate::input::{Draft, Input};
use crate::layout::Shape;
use crate::range::{Range, shuffle};
use crate::shrink::Resize;

/// Only so many of the most telling numbers and strings are aimed at.
const MOST_CONSTANTS: usize = 32;
/// The lengths that a target does not concern stay about this short.
const SHORT: u64 = 8;

#[derive(Clone, Copy)]
enum Target<'a> {
    /// A length or a size, as a function of its axis, is to be this.
    Length(Bound, i64),
    /// The numbers of the parameter with this index are to have a pattern.
    Numbers(usize, Pattern, i64),
    /// The parameter is to contain this.
    Word(usize, &'a str),
}

#[derive(Clone, Copy)]
enum Pattern {
    Value,
    /// So many integers or letters that are the same.
    Count,
    Sum,
    /// Two integers that are so far apart.
    Difference,
}

impl Description {
    /// The number of turns after which [`aim`](Self::aim) has had each target once.
    pub fn targets(&self, constants: &Constants) -> usize {
        self.list_targets(constants).len()
    }

    /// A valid input that has one of the constants, or in later rounds its neighbour, as a length,
    /// a value, a count, a sum, a difference or a substring. It keeps to the ranges' upper ends.
    pub fn aim(
        &self,
        constants: &Constants,
        turn: u64,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Input {
        let targets = self.list_targets(constants);
        let Some(round) = turn.checked_div(targets.len() as u64) else {
            return self.draw(ranges, dice);
        };
        let nudge = [0, 1, 0, -1][round as usize % 4];
        let target = match targets[(turn % targets.len() as u64) as usize] {
            Target::Length(bound, length) => Target::Length(bound, length.saturating_add(nudge)),
            Target::Numbers(index, pattern, number) => {
                Target::Numbers(index, pattern, number.saturating_add(nudge))
            }
            word @ Target::Word(..) => word,
        };
        let drawn = self.draw_draft(&self.ranges_for(target, ranges, dice), dice);
        let most = self.upper_ends(ranges);
        let scope = Scope::new(&drawn.sizes, &most);
        let struck = self.strike(&drawn, target, scope, dice);
        self.input(struck.unwrap_or(drawn))
    }

    fn list_targets<'a>(&self, constants: &'a Constants) -> Vec<Target<'a>> {
        let highest: Vec<i64> = self.most.iter().map(|&most| saturated(most)).collect();
        let mut lengths: Vec<Bound> = (0..self.schema.sizes.len()).map(Bound::of_size).collect();
        for dimension in &self.schema.dimensions {
            if dimension.length.size.is_some() && !lengths.contains(&dimension.length) {
                lengths.push(dimension.length);
            }
        }
        let mut targets = Vec::new();
        for &number in constants.numbers.iter().take(MOST_CONSTANTS) {
            let is_length = |length: &&Bound| (0..=length.at(&highest)).contains(&number);
            targets.extend(lengths.iter().filter(is_length).map(|&by| Target::Length(by, number)));
            for (index, parameter) in self.schema.parameters.iter().enumerate() {
                let patterns = self.patterns(parameter, number, &highest);
                targets.extend(patterns.map(|(kind, number)| Target::Numbers(index, kind, number)));
            }
        }
        for (index, parameter) in self.schema.parameters.iter().enumerate() {
            let words = constants.strings.iter().filter(|text| parameter.kind.spells(text));
            targets.extend(words.take(MOST_CONSTANTS).map(|text| Target::Word(index, text)));
        }
        targets
    }

    /// The patterns with this number that a parameter has room for.
    fn patterns(
        &self,
        parameter: &Parameter,
        number: i64,
        highest: &[i64],
    ) -> impl Iterator<Item = (Pattern, i64)> {
        let scope = self.scope(highest);
        let integers = parameter.kind.integers(scope);
        let longest = parameter.kind.length().map_or(0, |length| length.range(scope).high);
        let longest = longest.clamp(0, ROOM as i64) as u64;
        let is_value = |value: i64| {
            integers.is_some_and(|range| range.nearest(value.into()).abs_diff(value) <= 1)
        };
        let is_sum =
            |range: Range| number.unsigned_abs() <= range.magnitude().saturating_mul(longest);
        let has_pair = parameter.shape != Shape::Number || self.schema.parameters.len() > 1;
        let is_gap = |range: Range| has_pair && number.unsigned_abs() < range.count();
        let opposite = number.saturating_neg();
        let options = [
            (Pattern::Value, number, is_value(number)),
            (Pattern::Value, opposite, number > 1 && is_value(opposite)),
            (Pattern::Count, number, number > 2 && number as u64 <= longest),
            (Pattern::Sum, number, longest > 0 && integers.is_some_and(is_sum)),
            (Pattern::Difference, number, integers.is_some_and(is_gap)),
        ];
        options.into_iter().filter_map(|(pattern, number, fits)| fits.then_some((pattern, number)))
    }

    /// Ranges that make an input as large as the target needs, and otherwise small.
    fn ranges_for(
        &self,
        target: Target<'_>,
        allowed: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Vec<RangeInclusive<u64>> {
        let mut ranges = allowed.to_vec();
        for (range, axis) in ranges.iter_mut().zip(&self.axes) {
            if axis.grows == Grows::Count {
                let short = axis.least.max(*range.start()).saturating_add(SHORT);
                *range = *range.start()..=short.min(*range.end());
            }
        }
        let mut reach = |bound: Bound, number: i64, slack: u64| {
            let Some(axis) = bound.size else { return };
            let end = *allowed[axis].end();
            let start = end.min(bound.size_above(number).max(0) as u64);
            ranges[axis] = start..=end.min(start.saturating_add(slack));
        };
        let (index, needed) = match target {
            Target::Length(bound, length) => {
                reach(bound, length, 0);
                // Whatever bounds it has to grow with it, and gives way by itself only downwards.
                self.make_room(bound, &mut ranges, allowed);
                return ranges;
            }
            Target::Word(index, text) => (index, text.chars().count() as u64),
            Target::Numbers(index, Pattern::Count, count) => (index, count.max(0) as u64),
            Target::Numbers(index, Pattern::Sum, sum) => {
                let axis = self.schema.parameters[index].magnitude;
                let most = axis.map_or(1, |axis| self.most[axis].min(*allowed[axis].end()));
                (index, sum.unsigned_abs().div_ceil(most.max(1)))
            }
            Target::Numbers(index, _, number) => {
                for &ceiling in &self.schema.parameters[index].ceilings {
                    reach(ceiling, number, SHORT);
                }
                return ranges;
            }
        };
        if let Some(length) = self.schema.parameters[index].kind.length() {
            let slack = dice.pick(&[1, 4, needed.saturating_add(1)]);
            reach(length.axis.map_or(length.low, Bound::of_size), saturated(needed), slack);
            if length.axis.is_some() {
                reach(length.high, saturated(needed), slack);
            }
        }
        ranges
    }

    /// If the sizes are tied to each other, lets the others grow as far as this one.
    fn make_room(
        &self,
        length: Bound,
        ranges: &mut [RangeInclusive<u64>],
        allowed: &[RangeInclusive<u64>],
    ) {
        let Some(axis) = length.size else { return };
        let wanted = *ranges[axis].end();
        let needed: Vec<u64> = match self.size_limits.get(axis) {
            Some(limit) => {
                let value = limit.nearest(wanted.into());
                let sizes = self.search().nearest(axis, value, &self.schema.least);
                sizes.into_iter().map(|size| size as u64).collect()
            }
            None => (0..self.size_limits.len())
                .map(|size| if self.schema.is_length(size) { 0 } else { wanted })
                .collect(),
        };
        for (size, needed) in needed.into_iter().enumerate() {
            if size != axis && needed > *ranges[size].start() {
                let end = *allowed[size].end();
                ranges[size] = needed.min(end)..=needed.saturating_add(SHORT).min(end);
            }
        }
    }

    /// Changes a random input so that it has the target, if it stays valid.
    fn strike(
        &self,
        drawn: &Draft,
        target: Target<'_>,
        scope: Scope<'_>,
        dice: &mut Dice,
    ) -> Option<Draft> {
        let (Target::Numbers(index, ..) | Target::Word(index, _)) = target else { return None };
        let parameter = &self.schema.parameters[index];
        let mut draft = drawn.clone();
        let value = &mut draft.values[index];
        if let Target::Word(_, text) = target {
            parameter.kind.plant(value, text, scope, dice);
        } else if let Target::Numbers(_, pattern, number) = target {
            let mut numbers = parameter.numbers(value, scope);
            let other = if numbers.len() > 1 { index } else { dice.below(drawn.values.len()) };
            let others = self.schema.parameters[other].numbers(&drawn.values[other], scope);
            let base = others.get(dice.below(others.len())).map_or(0, |&(_, base)| base);
            impose(pattern, number, base, &mut numbers, dice);
            let mut numbers = numbers.into_iter().map(|(_, number)| number);
            parameter.kind.renumber(value, scope, &mut |_, old| numbers.next().unwrap_or(old));
        }
        parameter.kind.fit(value, &mut Resize::none(scope.sizes));
        parameter.kind.check(value, scope).is_ok().then_some(draft)
    }
}

/// Gives numbers a pattern, as nearly as their ranges allow. `base` is one that is in the input.
fn impose(pattern: Pattern, wanted: i64, base: i64, numbers: &mut [(Range, i64)], dice: &mut Dice) {
    let mut places: Vec<usize> = (0..numbers.len()).collect();
    shuffle(&mut places, dice);
    let mut set = |value: i64, times: usize| {
        let fitting: Vec<usize> =
            places.iter().copied().filter(|&place| numbers[place].0.contains(value)).collect();
        fitting.iter().take(times).for_each(|&place| numbers[place].1 = value);
        !fitting.is_empty()
    };
    match pattern {
        Pattern::Value => _ = set(wanted, dice.pick(&[1, 1, 2, 3])),
        Pattern::Difference => {
            let gap = if dice.one_in(2) { wanted } else { wanted.saturating_neg() };
            if !set(base.saturating_add(gap), 1) {
                set(base.saturating_sub(gap), 1);
            }
        }
        Pattern::Count => {
            if dice.one_in(2) {
                places.sort_unstable();
                places.rotate_left(dice.below(numbers.len().saturating_sub(wanted as usize) + 1));
            }
            for (order, place) in (0..).zip(places) {
                let (range, number) = &mut numbers[place];
                if order < wanted {
                    *number = range.nearest(base.into());
                } else if *number == base {
                    *number = range.after(base).unwrap_or(range.plainest());
                }
            }
        }
        Pattern::Sum => {
            let sum: i128 = numbers.iter().map(|&(_, number)| i128::from(number)).sum();
            let mut missing = i128::from(wanted) - sum;
            for place in places {
                let (range, number) = &mut numbers[place];
                let moved = range.nearest(i128::from(*number) + missing);
                missing -= i128::from(moved) - i128::from(*number);
                *number = moved;
            }
        }
    }
}
