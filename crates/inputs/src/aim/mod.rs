//! Inputs that are built around the numbers and strings in a solution's text.

mod pattern;
mod room;

use std::ops::RangeInclusive;

use wording_model::{Constants, Dice, Shape};

use self::pattern::{Pattern, impose};
use crate::bound::{Bound, Scope, saturated};
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::{LONGEST, Resize};
use crate::range::Range;
use crate::schema::NamedKind;

/// Only so many of the most telling numbers and strings are aimed at.
const MOST_CONSTANTS: usize = 32;

#[derive(Clone, Copy)]
enum Target<'a> {
    /// A length or a size, as a function of its axis, is to be this.
    Length(Bound, i64),
    /// The numbers of the parameter with this index are to have a pattern.
    Numbers(usize, Pattern, i64),
    /// The parameter is to contain this.
    Word(usize, &'a str),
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
        parameter: &NamedKind,
        number: i64,
        highest: &[i64],
    ) -> impl Iterator<Item = (Pattern, i64)> {
        let scope = self.scope(highest);
        let integers = parameter.kind.integers(scope);
        let longest = parameter.kind.length().map_or(0, |length| length.range(scope).high);
        let longest = longest.clamp(0, LONGEST as i64) as u64;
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
