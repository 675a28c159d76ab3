//! Inputs that are built around the numbers and strings in a solution's text.

use wording_call::Constants;
use wording_dice::Dice;
use wording_engine::Halt;

use crate::domain::{Datum, Domain, List};
use crate::draw::{LONGEST, Scale, draw, mend, up_to};
use crate::input::Input;
use crate::minimax::MOST_MOVES;
use crate::rules::Rules;
use crate::sample;

/// Only so many of the most telling numbers and strings are aimed at.
const MOST_CONSTANTS: usize = 32;
/// A target beyond the oracle's easy reach gets only so many cases.
const COSTLY_VISITS: u64 = 16;

/// What a parameter is to have.
#[derive(Clone, Copy)]
enum Target<'a> {
    Length(i64),
    /// So many items or letters that are the same.
    Count(i64),
    WordLength(i64),
    Value(i64),
    Sum(i64),
    /// Two integers that are so far apart.
    Difference(i64),
    Word(&'a str),
}

impl Target<'_> {
    fn nudged(self, by: i64) -> Self {
        match self {
            Self::Length(it) => Self::Length(it + by),
            Self::Count(it) => Self::Count(it + by),
            Self::WordLength(it) => Self::WordLength(it + by),
            Self::Value(it) => Self::Value(it.saturating_add(by)),
            Self::Sum(it) => Self::Sum(it.saturating_add(by)),
            Self::Difference(it) => Self::Difference(it.saturating_add(by)),
            Self::Word(_) => self,
        }
    }

    /// The length that a list needs for it.
    fn length(self, domain: &Domain) -> usize {
        match self {
            Self::Length(it) | Self::Count(it) => it.max(0) as usize,
            Self::Sum(it) => {
                let most = if it < 0 { domain.range().low } else { domain.range().high };
                it.unsigned_abs().div_ceil(most.unsigned_abs().max(1)) as usize
            }
            _ => 0,
        }
    }

    /// How large it makes an integer, at most.
    fn magnitude(self) -> u64 {
        match self {
            Self::Value(it) | Self::Sum(it) | Self::Difference(it) => it.unsigned_abs(),
            _ => 0,
        }
    }
}

/// The strings of a parameter, if it is or holds any.
fn words_of(domain: &Domain) -> Option<&List> {
    domain.list().map(|list| list.item.list().unwrap_or(list)).filter(|it| it.alphabet.is_some())
}

fn targets<'a>(domain: &Domain, is_alone: bool, constants: &'a Constants) -> Vec<Target<'a>> {
    let (range, list, mut targets) = (domain.range(), domain.list(), Vec::new());
    let has_room = |list: Option<&List>, length: usize| {
        list.is_some_and(|list| length <= list.longest.min(LONGEST))
    };
    for &number in constants.numbers.iter().take(MOST_CONSTANTS) {
        let (length, is_integer) =
            (number.try_into().unwrap_or(usize::MAX), domain.holds_integers());
        let is_value = |it: i64| is_integer && range.clamp(it.into()).abs_diff(it) <= 1;
        let (opposite, is_pair) = (number.saturating_neg(), list.is_some() || !is_alone);
        let options = [
            (Target::Length(number), has_room(list, length)),
            (Target::Value(number), is_value(number)),
            (Target::Value(opposite), number > 1 && is_value(opposite)),
            (Target::Count(number), length > 2 && has_room(list, length)),
            (Target::WordLength(number), has_room(list.and_then(|it| it.item.list()), length)),
            (Target::Sum(number), is_integer && has_room(list, Target::Sum(number).length(domain))),
            (
                Target::Difference(number),
                is_integer && is_pair && number.unsigned_abs() <= range.high.abs_diff(range.low),
            ),
        ];
        targets.extend(options.into_iter().filter(|it| it.1).map(|it| it.0));
    }
    let is_spelled = |text: &&String| words_of(domain).is_some_and(|it| it.letters(text).is_ok());
    let words = constants.strings.iter().filter(is_spelled).take(MOST_CONSTANTS);
    targets.extend(words.map(|text| Target::Word(text)));
    targets
}

impl Rules {
    pub(crate) fn aimed(
        &self,
        domains: &[Domain],
        constants: &Constants,
        turn: u64,
        dice: &mut Dice,
    ) -> Result<Option<Input>, Halt> {
        let of = |at: usize| {
            targets(&domains[at], domains.len() == 1, constants).into_iter().map(move |it| (at, it))
        };
        let all: Vec<(usize, Target<'_>)> = (0..domains.len()).flat_map(of).collect();
        let Some(visit) = turn.checked_div(all.len() as u64) else { return Ok(None) };
        let (at, target) = all[(turn % all.len() as u64) as usize];
        let target = target.nudged([0, 1, 0, -1][visit as usize % 4]);

        let (small, medium) = (self.reach.ladder(0)?, self.reach.ladder(1)?);
        let is_costly = |&(at, target): &(usize, Target<'_>)| {
            target.length(&domains[at]) > medium.length() || target.magnitude() > medium.span(at)
        };
        let budget = match is_costly(&(at, target)) {
            false => small.budget,
            true if visit >= COSTLY_VISITS => return Ok(None),
            true => {
                MOST_MOVES
                    / all.iter().filter(|it| is_costly(it)).count().max(1) as u64
                    / (visit + 1)
            }
        };
        let budget =
            self.glance(|other| if other == at { target.magnitude() } else { 0 }, budget)?;
        sample::find(&self.book, domains, budget, || {
            let mut scale: Scale = small.rungs[dice.below(small.rungs.len())].clone();
            let needed = target.length(&domains[at]);
            scale.lengths = match target {
                Target::Length(_) => (needed, needed),
                Target::Count(_) => (needed, needed + dice.pick(&[1, 4, needed + 1])),
                _ => (scale.lengths.0.max(needed), scale.lengths.1.max(needed + 1)),
            };
            let mut data = draw(domains, &scale, dice);
            strike(&mut data, at, &domains[at], target, dice);
            if let (Some(list), Some(items)) = (domains[at].list(), data[at].items_mut()) {
                mend(list, items);
            }
            data
        })
    }
}

/// Changes a random input so that a parameter has the target, as nearly as its domain allows.
fn strike(
    data: &mut [Datum],
    at: usize,
    domain: &Domain,
    target: Target<'_>,
    dice: &mut Dice,
) -> Option<()> {
    let (range, count) = (domain.range(), data[at].numbers().count());
    let set = |datum: &mut Datum, place: usize, value: i128| {
        datum.numbers_mut().nth(place).map(|number| *number = range.clamp(value))
    };
    match target {
        Target::Length(_) => {}
        Target::Count(wanted) => {
            let (items, item) = (data[at].items_mut()?, &domain.list()?.item);
            let favourite = items.get(dice.below(items.len()))?.clone();
            for other in items.iter_mut().filter(|it| **it == favourite) {
                let others = (0..8).map(|_| item.nth(up_to(item.count().min(30) - 1, dice)));
                *other = { others }.find(|it| *it != favourite)?;
            }
            let start = dice.between(0, items.len().checked_sub(wanted as usize)?);
            items[start..][..wanted as usize].fill(favourite);
            if dice.one_in(2) {
                (1..items.len()).for_each(|place| items.swap(place, dice.between(0, place)));
            }
        }
        Target::WordLength(length) => {
            let items = data[at].items_mut()?;
            let place = dice.below(items.len());
            let letter = Datum::Number(range.nth(up_to(range.span(), dice)));
            items.get_mut(place)?.items_mut()?.resize(length.try_into().ok()?, letter);
        }
        Target::Value(value) => {
            for _ in 0..dice.pick(&[1, 1, 2, 3]) {
                set(&mut data[at], dice.below(count), value.into());
            }
        }
        Target::Sum(sum) => {
            let mut missing = i128::from(sum) - data[at].numbers().map(i128::from).sum::<i128>();
            let mut numbers: Vec<&mut i64> = data[at].numbers_mut().collect();
            numbers.rotate_left(dice.below(count));
            for number in numbers {
                let moved = range.clamp(i128::from(*number) + missing);
                (missing, *number) = (missing + i128::from(*number) - i128::from(moved), moved);
            }
        }
        Target::Difference(gap) => {
            let other = &data[if count > 1 { at } else { dice.below(data.len()) }];
            let base = other.numbers().nth(dice.below(other.numbers().count()))?;
            let mut ends = [gap.into(), -i128::from(gap)].map(|gap: i128| i128::from(base) + gap);
            ends.rotate_left(dice.below(2));
            let end = ends.into_iter().find(|&end| i128::from(range.clamp(end)) == end)?;
            set(&mut data[at], dice.below(count), end);
        }
        Target::Word(text) => {
            let (letters, mut word) =
                (words_of(domain)?.letters(text).ok()?, data[at].items_mut()?);
            if domain.list()?.alphabet.is_none() {
                let place = dice.below(word.len());
                word = word.get_mut(place)?.items_mut()?;
            }
            let (length, inside) = (word.len(), dice.between(0, word.len()));
            let replaced = dice.pick(&[(0, length), (0, 0), (length, length), (inside, inside)]);
            word.splice(replaced.0..replaced.1, letters);
        }
    }
    Some(())
}
