//! The ways in which numbers can have a constant in them.

use wording_model::Dice;

use crate::range::{Range, shuffle};

#[derive(Clone, Copy)]
pub enum Pattern {
    Value,
    /// So many integers or letters that are the same.
    Count,
    Sum,
    /// Two integers that are so far apart.
    Difference,
}

/// Gives numbers a pattern, as nearly as their ranges allow. `base` is one that is in the input.
pub fn impose(
    pattern: Pattern,
    wanted: i64,
    base: i64,
    numbers: &mut [(Range, i64)],
    dice: &mut Dice,
) {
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
