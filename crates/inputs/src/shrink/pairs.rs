//! Edits two places at once. Passes know nothing of a file's `valid`, and these are the edits that
//! keep the usual constraints: an even length, an odd sum, a fixed total.

use wording_model::Spent;

use super::cuts::{Sequence, listed_sum};
use super::{Editor, FEW};

impl Editor<'_, '_> {
    pub(super) fn in_pairs(&mut self) -> Result<(), Spent> {
        if self.best().weight() > FEW {
            return Ok(());
        }
        let description = self.description;
        let sequences = description.sequences();
        let mut items: Vec<(&Sequence, usize)> = Vec::new();
        for sequence in &sequences {
            let (length, spare) = description.length_of(sequence, self.best());
            items.extend((0..length.min(FEW)).filter(|_| spare > 0).map(|item| (sequence, item)));
        }
        for (later, &(sequence, item)) in items.iter().enumerate() {
            for &(other, earlier) in &items[..later] {
                self.attempt(|draft| {
                    description.remove(draft, sequence, item..item + 1, true)?;
                    description.remove(draft, other, earlier..earlier + 1, true)
                })?;
            }
            self.remove_and_make_up(sequence, item)?;
        }
        for second in 0..self.best().numbers().len() {
            (0..second).try_for_each(|first| self.trade(first, second))?;
        }
        Ok(())
    }

    /// What an item leaves behind may be made up for by another number.
    fn remove_and_make_up(&mut self, sequence: &Sequence, item: usize) -> Result<(), Spent> {
        let description = self.description;
        for changed in 0..self.best().numbers().len() {
            for amount in [None, Some(1), Some(-1)] {
                self.attempt(|draft| {
                    let sum = listed_sum(&draft.values);
                    description.remove(draft, sequence, item..item + 1, true)?;
                    let amount = amount.unwrap_or(sum.wrapping_sub(listed_sum(&draft.values)));
                    description.renumber(draft, |place, _, number| {
                        if place == changed { number.saturating_add(amount) } else { number }
                    });
                    Some(())
                })?;
            }
        }
        Ok(())
    }

    /// Lowers two numbers together, swaps them, and moves weight from the first to the second.
    fn trade(&mut self, first: usize, second: usize) -> Result<(), Spent> {
        self.descend(|place, _| place == first || place == second)?;
        let numbers = self.best().numbers();
        let (Some(&(range, left)), Some(&(other_range, right))) =
            (numbers.get(first), numbers.get(second))
        else {
            return Ok(());
        };
        let spare = left.saturating_sub(range.plainest());
        let most = other_range.nearest(i128::from(right) + i128::from(spare)).saturating_sub(right);
        let moved = |amount: i64| (left.saturating_sub(amount), right.saturating_add(amount));
        for (left, right) in [(right, left), moved(most), moved(1)] {
            let traded = |place, _, number| match place {
                _ if place == first => left,
                _ if place == second => right,
                _ => number,
            };
            if self.renumber(traded)? {
                break;
            }
        }
        Ok(())
    }
}
