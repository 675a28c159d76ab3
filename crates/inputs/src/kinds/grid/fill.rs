//! Random grids, as their cells row after row.

use wording_model::Dice;

use crate::kind::Spread;
use crate::kinds::list::patterned;
use crate::range::Range;

/// From nearly empty to nearly full, or in stripes, checks, walls with gaps or a list's patterns.
pub fn cells(letters: &[char], area: usize, columns: usize, dice: &mut Dice) -> Vec<char> {
    let ground = if dice.one_in(3) { dice.pick(letters) } else { letters[0] };
    let others: Vec<char> = letters.iter().copied().filter(|&letter| letter != ground).collect();
    if others.is_empty() || area == 0 {
        return vec![ground; area];
    }
    let marked = |is_marked: &mut dyn FnMut(usize, usize, &mut Dice) -> bool, dice: &mut Dice| {
        let cell = |place| match is_marked(place / columns, place % columns, dice) {
            true => dice.pick(&others),
            false => ground,
        };
        (0..area).map(cell).collect()
    };
    let odds = dice.any_magnitude(area) + 1;
    match dice.below(12) {
        0..3 => marked(&mut |_, _, dice| dice.one_in(odds), dice),
        3 => marked(&mut |_, _, dice| !dice.one_in(odds), dice),
        4..8 => {
            let percent = dice.between(10, 60);
            marked(&mut |_, _, dice| dice.below(100) < percent, dice)
        }
        8 => {
            let (down, across) = dice.pick(&[(1, 0), (0, 1), (1, 1)]);
            let is_lit = |row: usize, column: usize| (row * down + column * across) % 2 == 1;
            marked(&mut |row, column, dice| is_lit(row, column) && !dice.one_in(odds), dice)
        }
        9 => {
            // The gaps are at alternate ends, which makes the longest corridor.
            let gap = |row: usize| if row % 4 == 1 { columns - 1 } else { 0 };
            marked(&mut |row, column, _| row % 2 == 1 && column != gap(row), dice)
        }
        _ => patterned(area, Spread::Uniform, None, dice, |spread, dice| {
            letters[spread.draw(Range::below(letters.len()), dice) as usize]
        }),
    }
}

/// Gives each letter a cell of its own, often a corner.
pub fn scatter(singles: &[char], cells: &mut [char], columns: usize, dice: &mut Dice) {
    let area = cells.len();
    for &letter in singles {
        let mut place = match dice.one_in(4) {
            true => dice.pick(&[0, columns - 1, area - columns, area - 1]),
            false => dice.below(area),
        };
        while singles.contains(&cells[place]) {
            place = (place + 1) % area;
        }
        cells[place] = letter;
    }
}
