//! The patterns in which random items are laid out.

use std::iter;

use wording_model::Dice;

use crate::kind::Spread;

/// So many items: unrelated, of few values, in runs, periodic or mostly one, and now and then
/// sorted or a palindrome. They include `required`, if there are any.
pub fn patterned<T: Clone + Ord>(
    length: usize,
    spread: Spread,
    required: Option<T>,
    dice: &mut Dice,
    mut fresh: impl FnMut(Spread, &mut Dice) -> T,
) -> Vec<T> {
    if length == 0 {
        return Vec::new();
    }
    let mut palette = |dice: &mut Dice| -> Vec<T> {
        let count = dice.between(1, 4);
        let others = iter::repeat_with(|| fresh(spread, dice));
        required.iter().cloned().chain(others).take(count).collect()
    };
    let mut items: Vec<T> = match dice.below(12) {
        0..5 => (0..length).map(|_| fresh(spread, dice)).collect(),
        5 | 6 => {
            let palette = palette(dice);
            (0..length).map(|_| palette[dice.below(palette.len())].clone()).collect()
        }
        7 | 8 => {
            let longest = dice.any_magnitude(length) + 1;
            let run = || iter::repeat_n(fresh(spread, dice), dice.between(1, longest));
            iter::repeat_with(run).flatten().take(length).collect()
        }
        9 => {
            let palette = palette(dice);
            let period =
                (0..dice.between(1, 8)).map(|_| palette[dice.below(palette.len())].clone());
            period.collect::<Vec<T>>().into_iter().cycle().take(length).collect()
        }
        _ => {
            // One value has a share of its own, from a few items to all but a few.
            let favourite = fresh(dice.pick(&[spread, Spread::Bounds]), dice);
            let odds = dice.any_magnitude(length) + 1;
            let is_rare = dice.one_in(2);
            let item = |_| {
                if dice.one_in(odds) == is_rare { favourite.clone() } else { fresh(spread, dice) }
            };
            (0..length).map(item).collect()
        }
    };
    let order = dice.below(16);
    let is_palindrome = order == 0;
    if is_palindrome {
        (0..length / 2).for_each(|place| items[length - 1 - place] = items[place].clone());
    }
    if let Some(required) = required.filter(|required| !items.contains(required)) {
        let place = dice.below(length);
        if is_palindrome {
            items[length - 1 - place] = required.clone();
        }
        items[place] = required;
    }
    match order {
        1 => items.sort_unstable(),
        2 => items.sort_unstable_by(|left, right| right.cmp(left)),
        _ => {}
    }
    items
}
