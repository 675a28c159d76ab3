//! Which constants a turn uses, and how.

use std::collections::HashSet;

use wording_call::Constants;
use wording_game::{Limits, Player};

use crate::Dice;

/// The greatest number that a use has room for, and how it puts one on a player's side.
pub(super) type NumberUse<S> = (usize, fn(&mut S, Player, usize));
/// How to put a string on a player's side.
pub(super) type TextUse<S> = fn(&mut S, Player, &str);

/// Up to about this size a case costs a solution little more than the call itself.
const CHEAP: usize = 4_000;
/// Every program holds the numbers below this, and any small position tries them.
const TRIVIAL: usize = 4;
/// A string of more words than this is a message or a comment.
const MOST_WORDS: usize = 8;

/// A position in the making.
pub(super) trait Sketch: Sized + 'static {
    type Position;
    /// In both tables, the commonest use comes first.
    const NUMBER_USES: &[NumberUse<Self>];
    const TEXT_USES: &[TextUse<Self>];

    /// Whether a position can hold this character.
    fn allows(character: char) -> bool;

    /// A small position that `winner` wins as narrowly as can be. It may draw on `texts`.
    fn new(dice: Dice, winner: Player, texts: &[&str]) -> Self;

    fn finish(self, limits: Limits) -> Self::Position;

    /// A published example with a few changes, which may draw on `texts`.
    fn varied_example(dice: &mut Dice, texts: &[&str], limits: Limits) -> Self::Position;

    fn aimed(dice: &mut Dice, constants: &Constants, turn: u64, limits: Limits) -> Self::Position {
        let usable = Usable::among(constants, Self::allows);
        let mut sketch;
        // Each use takes four steps in a row: for either side, with either winner.
        let step = (turn - turn / 4) as usize;
        if let Some((constant, way)) = usable.nth_use::<Self>(step / 4).filter(|_| turn % 4 != 3) {
            sketch = Self::new(dice.fork(), Player::BOTH[step % 2], &usable.texts);
            constant.put(&mut sketch, way, Player::BOTH[step / 2 % 2]);
        } else if dice.one_in(4) {
            // The examples have far fewer neighbours than there are pairs of uses.
            return Self::varied_example(dice, &usable.texts, limits);
        } else {
            sketch = Self::new(dice.fork(), dice.pick(&Player::BOTH), &usable.texts);
            let mut side = dice.pick(&Player::BOTH);
            for constant in usable.some(dice) {
                let ways: Vec<usize> = constant.ways::<Self>().collect();
                // Half of the time the commonest use, or no one pair would come up often.
                let way = dice.below(2) * dice.below(ways.len());
                if let Some(&way) = ways.get(way) {
                    constant.put(&mut sketch, way, side);
                }
                side = dice.pick(&[side, side.opponent(), side.opponent()]);
            }
        }
        sketch.finish(limits)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Constant<'a> {
    Number(usize),
    Text(&'a str),
}

impl Constant<'_> {
    /// The indices of the uses that have room for it.
    fn ways<S: Sketch>(self) -> impl Iterator<Item = usize> {
        (0..S::NUMBER_USES.len().max(S::TEXT_USES.len())).filter(move |&way| match self {
            Self::Number(n) => S::NUMBER_USES.get(way).is_some_and(|(most, _)| n <= *most),
            Self::Text(_) => way < S::TEXT_USES.len(),
        })
    }

    fn put<S: Sketch>(self, sketch: &mut S, way: usize, side: Player) {
        match self {
            Self::Number(number) => S::NUMBER_USES[way].1(sketch, side, number.max(1)),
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
    fn nth_use<S: Sketch>(&self, index: usize) -> Option<(Constant<'a>, usize)> {
        let texts = (4..).zip(&self.texts).map(|(rank, text)| (rank, Constant::Text(text)));
        let numbers = (4..).zip(&self.numbers).flat_map(|(rank, &number)| {
            let delay = rank * (1 + number / CHEAP).ilog2().max(1) as usize;
            [(1, number), (2, number + 1), (3, number - 1)]
                .map(|(factor, number)| (factor * delay, Constant::Number(number)))
        });
        let mut queue: Vec<_> = numbers.chain(texts).collect();
        queue.sort_by_key(|&(delay, _)| delay);
        let mut seen = HashSet::new();
        let distinct = queue.into_iter().map(|(_, constant)| constant).filter(|&c| seen.insert(c));
        distinct.flat_map(|c| c.ways::<S>().map(move |way| (c, way))).nth(index)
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

/// An index below `count`. The lesser of two rolls favours the more telling constants.
fn telling(dice: &mut Dice, count: usize) -> usize {
    dice.below(count).min(dice.below(count))
}
