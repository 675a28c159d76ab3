//! Which constants a turn uses, and how.

use std::collections::HashSet;

use wording_game::{Limits, Player};
use wording_model::Constants;

use super::sketch::{Sketch, telling};
use crate::Dice;

/// Up to about this size a case costs a solution little more than the call itself.
const CHEAP: usize = 4_000;
/// Every program holds the numbers below this, and any small position tries them.
const TRIVIAL: usize = 4;
/// A string of more words than this is a message or a comment.
const MOST_WORDS: usize = 8;
/// Only so many of the most telling numbers are paired off in order, as pairs soon grow many.
const PAIRED: usize = 4;

pub(super) fn aimed<S: Sketch>(
    dice: &mut Dice,
    constants: &Constants,
    turn: u64,
    limits: Limits,
) -> S::Position {
    let usable = Usable::among(constants, S::allows);
    // Each use takes four steps in a row: for either side, with either winner.
    let step = (turn - turn / 4) as usize;
    if let Some((constant, way)) = usable.in_order::<S>().nth(step / 4).filter(|_| turn % 4 != 3) {
        let mut sketch = S::new(dice.fork(), Player::BOTH[step % 2], &usable.texts);
        constant.put(&mut sketch, way, Player::BOTH[step / 2 % 2]);
        return sketch.finish(limits);
    }
    // The examples have far fewer neighbours than there are pairs of uses.
    if dice.one_in(4) {
        return S::varied_example(dice, &usable.texts, limits);
    }
    let mut sketch = S::new(dice.fork(), dice.pick(&Player::BOTH), &usable.texts);
    for constant in usable.some(dice) {
        let ways: Vec<usize> = constant.ways::<S>().collect();
        // Half of the time the commonest use, or no one pair of them would come up often.
        if let Some(&way) = ways.get(dice.below(2) * dice.below(ways.len())) {
            constant.put(&mut sketch, way, dice.pick(&Player::BOTH));
        }
    }
    sketch.finish(limits)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Constant<'a> {
    Number(usize),
    /// A number for each side.
    Pair(usize, usize),
    Text(&'a str),
}

impl Constant<'_> {
    /// The indices of the uses that have room for it.
    fn ways<S: Sketch>(self) -> impl Iterator<Item = usize> {
        let (count, greatest) = match self {
            Self::Number(number) => (S::NUMBER_USES.len(), Some(number)),
            Self::Pair(own, other) => (S::NUMBER_USES.len(), Some(own.max(other))),
            Self::Text(_) => (S::TEXT_USES.len(), None),
        };
        (0..count).filter(move |&way| greatest.is_none_or(|n| n <= S::NUMBER_USES[way].0))
    }

    fn put<S: Sketch>(self, sketch: &mut S, way: usize, side: Player) {
        match self {
            Self::Number(number) => S::NUMBER_USES[way].1(sketch, side, number),
            Self::Pair(own, other) => {
                Self::Number(own).put(sketch, way, side);
                Self::Number(other).put(sketch, way, side.opponent());
            }
            Self::Text(text) => S::TEXT_USES[way](sketch, side, text),
        }
    }
}

/// The constants that a position can hold, the most telling first.
struct Usable<'a> {
    numbers: Vec<usize>,
    texts: Vec<&'a str>,
}

impl<'a> Usable<'a> {
    fn among(constants: &'a Constants, allows: fn(char) -> bool) -> Self {
        // A string may be a list of words, or a pattern such as `A{50}`.
        let words =
            |text: &'a String| text.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty());
        let short = constants.strings.iter().filter(|text| words(text).nth(MOST_WORDS).is_none());
        let words = short.flat_map(words);
        let written = words.clone().filter_map(|word| word.parse().ok());
        let sizes = constants.numbers.iter().map(|number| number.unsigned_abs()).chain(written);
        let sizes = sizes.filter_map(|size| usize::try_from(size).ok());
        Self {
            numbers: sizes.filter(|size| (TRIVIAL..=Limits::LETTERS).contains(size)).collect(),
            texts: words.filter(|word| word.chars().all(allows)).collect(),
        }
    }

    /// The uses of all constants, in the order that covers the most in any time: a constant comes
    /// later for being less telling, for being only a neighbour, and for making costly positions.
    fn in_order<S: Sketch>(&self) -> impl Iterator<Item = (Constant<'a>, usize)> {
        // Ranks start at 4, so that the next few constants come before the first one's neighbours.
        let delay = |rank: usize, size: usize| (4 + rank) * (1 + size / CHEAP);
        let texts = self.texts.iter().enumerate();
        let mut queue: Vec<_> =
            texts.map(|(rank, t)| (delay(rank, 0), Constant::Text(t))).collect();
        for (rank, &number) in self.numbers.iter().enumerate() {
            let neighbours = (1..).zip([number, number + 1, number - 1]);
            queue.extend(neighbours.map(|(late, n)| (late * delay(rank, n), Constant::Number(n))));
            for &other in self.numbers[..rank].iter().filter(|_| rank < PAIRED) {
                // The sum is also one round of a modulus and a remainder.
                let both = [Constant::Pair(other, number), Constant::Number(other + number)];
                queue.extend(both.map(|both| (delay(4 * rank, other + number), both)));
            }
        }
        queue.sort_by_key(|&(delay, _)| delay);
        let mut seen = HashSet::new();
        let distinct =
            queue.into_iter().map(|(_, constant)| constant).filter(move |&c| seen.insert(c));
        distinct.flat_map(|constant| constant.ways::<S>().map(move |way| (constant, way)))
    }

    /// Constants to be used together. Single ones have had their turn, and few faults need three.
    fn some(&self, dice: &mut Dice) -> Vec<Constant<'a>> {
        let count = dice.weighted(&[(2, 1), (5, 2), (1, 3)]);
        let (mut numbers, mut texts) = (self.numbers.clone(), self.texts.clone());
        let any = |_| {
            // A lone letter is less often what a fault turns on than a number or a word is.
            let odds = texts.iter().map(|text| text.len().min(3)).sum::<usize>().min(9);
            if dice.below(odds + 3 * numbers.len().min(3)) < odds {
                return Constant::Text(texts.remove(telling(dice, texts.len())));
            }
            let small = dice.between(1, 12);
            if numbers.is_empty() {
                return Constant::Number(small);
            }
            let other = self.numbers[telling(dice, self.numbers.len())];
            let number = numbers.remove(telling(dice, numbers.len()));
            // A number that stands alone is mostly changed, as it has been tried as it is.
            let number = dice.weighted(&[
                (if count == 1 { 1 } else { 24 }, number),
                (3, number + 1),
                (1, number + small),
                (1, number * (2 + small % 3)),
                // One or more rounds of a modulus, and a remainder.
                (2, number * (1 + small % 3) + other % number),
            ]);
            // The costlier, the rarer, so that each size takes about the same time.
            Constant::Number(if dice.below(number) < CHEAP {
                number.min(Limits::LETTERS)
            } else {
                small
            })
        };
        (0..count).map(any).collect()
    }
}
