//! Changes of a sequence that need not know what its items are.

use std::ops::Range;

use wording_model::Dice;

use crate::range;

/// Rearranges, repeats or removes some items, or adds a `fresh` one. It ends with one of the `lengths`.
pub fn splice<T: Clone>(
    items: &mut Vec<T>,
    lengths: range::Range,
    dice: &mut Dice,
    fresh: impl FnOnce(&mut Dice) -> T,
) {
    let length = items.len();
    let stretch = stretch(length, dice);
    let place = dice.below(length);
    match dice.below(9) {
        _ if length == 0 => items.push(fresh(dice)),
        0 => items.swap(place, stretch.start),
        1 => items[stretch].reverse(),
        2 => items.rotate_left(place),
        3 => {
            let copy = items[stretch].to_vec();
            items[place..].iter_mut().zip(copy).for_each(|(item, new)| *item = new);
        }
        4 => _ = items.splice(stretch.end..stretch.end, items[stretch].to_vec()),
        5 => items.extend_from_within(..),
        6 => _ = items.drain(stretch),
        7 => items.insert(place, fresh(dice)),
        _ => items[place] = fresh(dice),
    }
    let length = lengths.nearest(items.len() as i128);
    repeat_to(items, length as usize);
}

/// Cuts the items to a length, or repeats them in turn.
pub fn repeat_to<T: Clone>(items: &mut Vec<T>, length: usize) {
    if items.len() != length {
        *items = items.iter().cycle().take(length).cloned().collect();
    }
}

/// Makes the items so many: all again and again, or each several times over.
pub fn grow<T: Clone>(items: &mut Vec<T>, length: usize, dice: &mut Dice) {
    if items.is_empty() || !dice.one_in(4) {
        return repeat_to(items, length);
    }
    *items = (0..length).map(|place| items[place * items.len() / length].clone()).collect();
}

fn stretch(length: usize, dice: &mut Dice) -> Range<usize> {
    let width = dice.any_magnitude(length).min(length);
    let start = dice.between(0, length - width);
    start..start + width
}
