//! Random inputs. Uniform values hardly ever tie, so most draws are of what breaks solutions to
//! games: few distinct values, small ones, the bounds, runs, and lists of one length.

use std::collections::HashSet;
use std::iter;

use wording_dice::Dice;

use crate::domain::{Datum, Domain, List, Range};

/// No list is drawn with more integers or letters than this, unless it must have them.
pub const LONGEST: usize = 1_000_000;

/// How large an input is to be, as far as its domains allow.
#[derive(Clone, Debug)]
pub struct Scale {
    /// The least and the greatest length of its lists.
    pub lengths: (usize, usize),
    /// For each parameter, how far its integers may be from the plainest one.
    pub spans: Vec<u64>,
    /// A parameter that is to have an integer near the end of its span.
    pub pressed: Option<usize>,
}

/// Where in a range numbers come from.
#[derive(Clone, Copy)]
enum Spread {
    /// So many of the plainest.
    Plain(u64),
    Uniform,
    AnyMagnitude,
    Bounds,
    FarEnd,
    /// Next to a power of two or ten.
    Round,
    Around(i64),
    /// Another for each number.
    Motley,
}

pub fn draw(domains: &[Domain], scale: &Scale, dice: &mut Dice) -> Vec<Datum> {
    let (shortest, longest) = scale.lengths;
    let common = dice.between(shortest, longest);
    let are_equal = !dice.one_in(3);
    let mut data = vec![Datum::Number(0); domains.len()];
    // Lists come first, so that an integer can be drawn with an eye on them.
    let mut order: Vec<usize> = (0..domains.len()).collect();
    order.sort_by_key(|&at| domains[at].list().is_none());
    for (turn, &at) in order.iter().enumerate() {
        let (domain, is_pressed) = (&domains[at], scale.pressed == Some(at));
        let range = domain.range().within(scale.spans[at]);
        let earlier = (turn > 0).then(|| dice.pick(&order[..turn]));
        data[at] = match (domain, earlier) {
            (Domain::Range(_), _) if is_pressed => {
                Datum::Number(number(range, Spread::FarEnd, dice))
            }
            (Domain::Range(_), Some(other)) if dice.one_in(3) => {
                Datum::Number(range.clamp(related(&data[other], dice)))
            }
            (Domain::Range(_), _) => Datum::Number(number(range, Spread::Motley, dice)),
            (Domain::List(list), _) => {
                let length = match dice.below(3) {
                    _ if are_equal || turn == 0 => common,
                    0 => (common + dice.below(3)).saturating_sub(1),
                    _ => dice.between(0, longest),
                };
                let mut items = items(list, range, length, is_pressed, dice);
                // Two players' lists are most evenly matched when they are nearly the same.
                let is_twin = |&other: &usize| domains[other] == *domain && !is_pressed;
                if let Some(twin) = earlier.filter(is_twin).filter(|_| dice.one_in(6)) {
                    let pairs = items.iter_mut().zip(data[twin].items());
                    pairs.filter(|_| !dice.one_in(4)).for_each(|(it, model)| it.clone_from(model));
                }
                mend(list, &mut items);
                Datum::List(items)
            }
        };
    }
    data
}

/// Makes the items sorted and distinct, if they have to be.
pub fn mend(list: &List, items: &mut [Datum]) {
    if list.distinct {
        let (mut seen, mut ranks) = (HashSet::new(), 0..list.item.count());
        for item in items.iter_mut() {
            while !seen.insert(item.clone()) {
                let Some(rank) = ranks.next() else { break };
                *item = list.item.nth(rank);
            }
        }
    }
    if list.sorted {
        list.sort(items);
    }
}

/// A number that is to do with another parameter: its value or sum, its length, or a part of them.
fn related(other: &Datum, dice: &mut Dice) -> i128 {
    let sum: i128 = other.numbers().map(i128::from).sum();
    let whole = match other {
        Datum::List(items) => dice.pick(&[items.len() as i128, items.len() as i128, sum]),
        Datum::Number(_) => dice.pick(&[sum, sum, 2 * sum, sum * (sum + 1) / 2]),
    };
    match dice.below(4) {
        0 => whole / 2 + nudge(dice),
        1 => up_to(whole.unsigned_abs() as u64, dice).into(),
        _ => whole + nudge(dice),
    }
}

fn items(
    list: &List,
    range: Range,
    length: usize,
    is_pressed: bool,
    dice: &mut Dice,
) -> Vec<Datum> {
    let length = match length {
        // A rule about even or odd lengths needs a choice of two.
        _ if length < list.shortest => list.shortest + dice.below(2),
        _ if length > list.longest => list.longest.saturating_sub(dice.below(3) / 2),
        _ => length,
    };
    let length = length.min(list.longest).max(list.shortest);
    let spread = match list.alphabet {
        Some(_) => dice.weighted(&[(5, Spread::Uniform), (1, Spread::Bounds)]),
        None if is_pressed && dice.one_in(2) => Spread::FarEnd,
        None => spread(range, dice),
    };
    let word = list.item.list().map(|word| {
        let longest = dice.any_magnitude(word.longest.min(LONGEST / length.max(1)));
        (word, longest, word.item.range().within(dice.pick(&[1, 2, u64::MAX])))
    });
    let fresh = |spread, dice: &mut Dice| match word {
        Some((word, longest, letters)) => {
            Datum::List(self::items(word, letters, dice.between(0, longest), false, dice))
        }
        None => Datum::Number(number(range, spread, dice)),
    };
    let palette: Vec<Datum> = (0..dice.between(1, 4)).map(|_| fresh(spread, dice)).collect();
    let paint = |dice: &mut Dice| palette[dice.below(palette.len())].clone();
    let mut items: Vec<Datum> = match dice.below(12) {
        0..=4 => (0..length).map(|_| fresh(spread, dice)).collect(),
        5 | 6 => (0..length).map(|_| paint(dice)).collect(),
        7 | 8 => {
            let longest = dice.any_magnitude(length) + 1;
            let run = || iter::repeat_n(fresh(spread, dice), dice.between(1, longest));
            iter::repeat_with(run).flatten().take(length).collect()
        }
        9 => palette.iter().cycle().take(length).cloned().collect(),
        _ => {
            // One value has a share of its own, from a few items to all but a few.
            let favourite = fresh(dice.pick(&[spread, Spread::Bounds]), dice);
            let (odds, is_rare) = (dice.any_magnitude(length) + 1, dice.one_in(2));
            let item = |_| match dice.one_in(odds) == is_rare {
                true => favourite.clone(),
                false => fresh(spread, dice),
            };
            (0..length).map(item).collect()
        }
    };
    match dice.below(16) {
        0 => items.sort_unstable(),
        1 => items.sort_unstable_by(|x, y| y.cmp(x)),
        2 => (0..length / 2).for_each(|at| items[length - 1 - at] = items[at].clone()),
        _ => {}
    }
    if is_pressed && length > 0 {
        items[dice.below(length)] = fresh(Spread::FarEnd, dice);
    }
    items
}

fn spread(range: Range, dice: &mut Dice) -> Spread {
    let plain = Spread::Plain(dice.pick(&[2, 3, 3, 4, 5, 6, 8, 10, 10, 20, 40, 100]));
    let around = Spread::Around(number(range, Spread::AnyMagnitude, dice));
    dice.weighted(&[
        (8, plain),
        (3, Spread::Uniform),
        (2, Spread::AnyMagnitude),
        (1, Spread::Bounds),
        (1, Spread::FarEnd),
        (1, Spread::Round),
        (1, around),
        (2, Spread::Motley),
    ])
}

fn number(range: Range, spread: Spread, dice: &mut Dice) -> i64 {
    let (last, span) = (range.high.abs_diff(range.low), range.span());
    let (low, high) = (i128::from(range.low), i128::from(range.high));
    let magnitude =
        |most: u64, dice: &mut Dice| most >> dice.between(0, most.max(1).ilog2() as usize);
    match spread {
        Spread::Plain(count) => range.nth(up_to(last.min(count - 1), dice)),
        Spread::Uniform => range.nth(up_to(last, dice)),
        Spread::AnyMagnitude => range.nth(up_to(magnitude(last, dice), dice)),
        Spread::Bounds => range.clamp(dice.pick(&[low, high]) + nudge(dice)),
        Spread::FarEnd => {
            let slack = dice.pick(&[0, 0, 8, span / 4]).min(span / 2);
            range.nth(last - up_to(slack, dice))
        }
        Spread::Round => {
            let near = magnitude(low.abs().max(high.abs()) as u64, dice).max(1);
            let round = dice.pick(&[1 << near.ilog2(), 10_i128.pow(near.ilog10())]);
            let sign = if high <= 0 || low < 0 && dice.one_in(2) { -1 } else { 1 };
            range.clamp(sign * round + nudge(dice))
        }
        Spread::Around(centre) => range.clamp(i128::from(centre) + dice.below(5) as i128 - 2),
        Spread::Motley => number(range, self::spread(range, dice), dice),
    }
}

fn nudge(dice: &mut Dice) -> i128 {
    dice.pick(&[-1, 0, 0, 1])
}

/// A number from 0 to `most`, both included.
pub fn up_to(most: u64, dice: &mut Dice) -> u64 {
    let bits = u128::from(dice.bits()) << 32 | u128::from(dice.bits());
    ((bits * (u128::from(most) + 1)) >> 64) as u64
}
