//! Random inputs. Uniform values hardly ever tie, so most draws are of what breaks solutions to
//! games: few distinct values, small ones, the bounds, runs, and lists of one length.

use std::ops::RangeInclusive;

use wording_model::{Dice, Shape, Value};

use crate::axis::Axis;
use crate::bound::{Scope, saturated};
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::{Hack, Resize, Spread, Wish, length, nudge};
use crate::range::{Range, shuffle, up_to};
use crate::rows::{Table, rows};

/// The lists inside a list share about so many integers and letters, unless they must have more.
const ROOM: usize = 4_000_000;

impl Description {
    /// A valid input whose measure on each axis is in that axis's range, or as near as can be.
    ///
    /// # Panics
    /// If there are fewer ranges than axes.
    pub fn draw(&self, ranges: &[RangeInclusive<u64>], dice: &mut Dice) -> Input {
        self.input(self.draw_draft(ranges, dice))
    }

    /// The same, with every list of integers aimed at a hash table.
    pub fn draw_hack(&self, hack: Hack, ranges: &[RangeInclusive<u64>], dice: &mut Dice) -> Input {
        let sizes = self.draw_sizes(ranges, dice);
        self.input(self.draw_with(sizes, Some(hack), ranges, dice))
    }

    /// So many unrelated rows from anywhere in the ranges, or as many as an input has in the table.
    pub fn spare_rows(
        &self,
        input: &Input,
        table: &Table,
        count: usize,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Vec<Vec<Value>> {
        let most = self.upper_ends(ranges);
        let spread = dice.pick(&[Spread::Uniform, Spread::Uniform, Spread::AnyMagnitude]);
        let length = length(&input.values()[table.parameters[0]]);
        let wish = Wish {
            spread,
            length,
            loose_items: Some(count),
            ..self.wish(input.sizes(), &most, ranges)
        };
        let lists: Vec<Value> = table
            .parameters
            .iter()
            .map(|&index| self.schema.parameters[index].kind.draw(wish, dice))
            .collect();
        rows(lists.iter())
    }

    pub(crate) fn draw_draft(&self, ranges: &[RangeInclusive<u64>], dice: &mut Dice) -> Draft {
        self.draw_with(self.draw_sizes(ranges, dice), None, ranges, dice)
    }

    pub(crate) fn wish<'a>(
        &'a self,
        sizes: &'a [i64],
        most: &'a [u64],
        ranges: &'a [RangeInclusive<u64>],
    ) -> Wish<'a> {
        Wish {
            limits: self.scope(sizes),
            scope: Scope::new(sizes, most),
            axes: &self.axes,
            ranges,
            is_pressed: true,
            spread: Spread::Motley,
            room: ROOM,
            length: None,
            closeness: None,
            hack: None,
            loose_items: None,
        }
    }

    fn draw_with(
        &self,
        sizes: Vec<i64>,
        hack: Option<Hack>,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Draft {
        let most = self.upper_ends(ranges);
        // Now and then all parameters take their integers from one place.
        let spread = if dice.one_in(4) { Spread::any(dice) } else { Spread::Motley };
        let mut wish = Wish { hack, spread, ..self.wish(&sizes, &most, ranges) };
        let mut values = Vec::with_capacity(self.schema.parameters.len());
        for parameter in &self.schema.parameters {
            let value = parameter.kind.draw(wish, dice);
            if let Some(length) = length(&value) {
                wish.length = match dice.below(9) {
                    0 => Some((length + dice.below(3)).saturating_sub(1)),
                    1 | 2 => None,
                    _ => Some(length),
                };
            }
            values.push(value);
        }
        if values.len() > 1 && hack.is_none() {
            (0..values.len()).for_each(|index| self.relate(&mut values, index, wish, dice));
        }
        Draft { values, sizes }
    }

    pub(crate) fn upper_ends(&self, ranges: &[RangeInclusive<u64>]) -> Vec<u64> {
        let end = |(index, axis): (usize, &Axis)| axis.most.min(*ranges[index].end());
        self.axes.iter().enumerate().map(end).collect()
    }

    fn draw_sizes(&self, ranges: &[RangeInclusive<u64>], dice: &mut Dice) -> Vec<i64> {
        let window = |(limit, range): (&Range, &RangeInclusive<u64>)| {
            let high = limit.nearest((*range.end()).into());
            Range { low: limit.nearest((*range.start()).into()).min(high), high }
        };
        let windows: Vec<Range> = self.size_limits.iter().zip(ranges).map(window).collect();
        self.search().draw(&windows, dice).unwrap_or_else(|| self.schema.least.clone())
    }

    /// Now and then, makes a parameter have to do with another.
    fn relate(&self, values: &mut [Value], index: usize, wish: Wish<'_>, dice: &mut Dice) {
        let other = (index + dice.between(1, values.len() - 1)) % values.len();
        let parameter = &self.schema.parameters[index];
        let model = &self.schema.parameters[other];
        let floor = wish.floor(parameter.magnitude);
        let numbers = || model.numbers(&values[other], wish.scope);
        let is_twin = other < index && parameter.shape == model.shape;
        let mut models = if parameter.shape == Shape::Number && dice.one_in(4) {
            let sum: i128 = numbers().iter().map(|&(_, number)| i128::from(number)).sum();
            vec![Some(related(saturated(sum), length(&values[other]), dice))].into_iter()
        } else if is_twin && dice.one_in(6) {
            // Two players' lists are most evenly matched when they are nearly the same.
            let copy = |(_, number): (Range, i64)| (!dice.one_in(4)).then_some(number.into());
            numbers().into_iter().map(copy).collect::<Vec<_>>().into_iter()
        } else if is_twin && parameter.shape != Shape::Number && dice.one_in(4) {
            // Long lists that are drawn apart differ so much in their sums that nothing else matters.
            let mut copies: Vec<_> =
                numbers().iter().map(|&(_, number)| Some(number.into())).collect();
            shuffle(&mut copies, dice);
            copies.into_iter()
        } else {
            return;
        };
        let mut value = values[index].clone();
        parameter.kind.renumber(&mut value, wish.scope, &mut |range, old| {
            let new = models.next().flatten().map_or(old, |model| range.nearest(model));
            if new.unsigned_abs() < floor && old.unsigned_abs() >= floor { old } else { new }
        });
        parameter.kind.fit(&mut value, &mut Resize::none(wish.scope.sizes));
        if parameter.kind.check(&value, wish.scope).is_ok() {
            values[index] = value;
        }
    }
}

/// A number that is to do with another parameter: its value or sum, its length, or a part of them.
fn related(sum: i64, length: Option<usize>, dice: &mut Dice) -> i128 {
    let sum = i128::from(sum);
    let whole = match length {
        Some(length) => dice.pick(&[length as i128, length as i128, sum]),
        None => dice.pick(&[sum, sum, 2 * sum, sum * (sum + 1) / 2]),
    };
    match dice.below(4) {
        0 => whole / 2 + nudge(dice),
        1 => up_to(saturated(whole).unsigned_abs(), dice).into(),
        _ => whole + nudge(dice),
    }
}
