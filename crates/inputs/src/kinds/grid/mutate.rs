//! Small changes of a grid.

use wording_model::{Dice, Value};

use super::{Grid, cells};
use crate::kind::Mutation;

type Lines = Vec<Vec<char>>;

impl Grid {
    pub(super) fn change(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let width = self.columns.count(mutation.wish.scope.sizes);
        let mut cells = cells(value);
        if cells.is_empty() {
            return;
        }
        let is_resized = mutation.grows || dice.one_in(8);
        if !is_resized {
            self.repaint(&mut cells, width, dice);
        }
        let mut rows: Lines = cells.chunks(width).map(<[char]>::to_vec).collect();
        if is_resized {
            let more = if mutation.grows { u32::MAX as usize } else { 1 };
            let across = dice.one_in(2);
            for (bound, is_chosen) in [(self.rows, across), (self.columns, !across)] {
                if is_chosen || mutation.grows {
                    let count = mutation.counts(bound).nearest((rows.len() + more) as i128);
                    self.stretch(&mut rows, count as usize, dice);
                    mutation.resize(bound, rows.len());
                }
                rows = transposed(&rows);
            }
        }
        *value = rows.iter().map(|row| row.iter().collect::<String>()).collect();
    }

    /// Moves a letter of `once`, swaps two neighbours, or paints a cell or a line.
    fn repaint(&self, cells: &mut [char], width: usize, dice: &mut Dice) {
        let place = dice.below(cells.len());
        let step = dice.pick(&[1, width]);
        let single = self.once.get(dice.below(self.once.len()));
        let single = cells.iter().position(|cell| Some(cell) == single);
        let length = match (dice.below(8), single) {
            (0, Some(from)) => return cells.swap(from, place),
            (1, Some(from)) => {
                let to = dice.pick(&[from + step, from.saturating_sub(step)]);
                return cells.swap(from, to.min(cells.len() - 1));
            }
            (2 | 3, _) => return cells.swap(place, (place + step) % cells.len()),
            (4, _) => dice.between(1, width),
            _ => 1,
        };
        let letter = dice.pick(&self.alphabet.letters);
        let line = cells[place..].iter_mut().step_by(step).take(length);
        line.filter(|cell| !self.once.contains(cell)).for_each(|cell| *cell = letter);
    }

    /// Doubles rows until there are so many. A copy has the plainest letter for those of `once`.
    fn stretch(&self, rows: &mut Lines, count: usize, dice: &mut Dice) {
        let plain =
            |cell: &char| if self.once.contains(cell) { self.alphabet.letters[0] } else { *cell };
        while rows.len() < count {
            let place = dice.below(rows.len());
            let copy = rows[place].iter().map(plain).collect();
            rows.insert(place + dice.below(2), copy);
        }
    }
}

fn transposed(rows: &Lines) -> Lines {
    (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}
