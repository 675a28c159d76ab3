//! Makes integers and letters plainer. These passes see them in one row, whatever holds them.

use wording_model::Spent;

use super::{Editor, powers_of_two};
use crate::bound::Scope;
use crate::description::Description;
use crate::input::Draft;
use crate::range::Range;

/// The plainest values that are tried outright. Halving alone would not keep a residue.
pub const PLAINEST: u64 = 12;

impl Description {
    /// Replaces each number by what `edit` makes of its place, its range and itself.
    pub(crate) fn renumber(
        &self,
        draft: &mut Draft,
        mut edit: impl FnMut(usize, Range, i64) -> i64,
    ) {
        let scope = Scope::new(&draft.sizes, &[]);
        let mut place = 0;
        for (parameter, value) in self.schema.parameters.iter().zip(&mut draft.values) {
            parameter.kind.renumber(value, scope, &mut |range, number| {
                place += 1;
                range.nearest(edit(place - 1, range, number).into())
            });
        }
    }
}

impl Editor<'_, '_> {
    pub(super) fn renumber(
        &mut self,
        edit: impl FnMut(usize, Range, i64) -> i64,
    ) -> Result<bool, Spent> {
        let description = self.description;
        self.attempt(|draft| {
            description.renumber(draft, edit);
            Some(())
        })
    }

    /// Lowers the numbers that are `chosen` together, by as much as possible.
    pub(super) fn descend(&mut self, chosen: impl Fn(usize, i64) -> bool) -> Result<(), Spent> {
        let is_chosen: Vec<bool> = (self.best().numbers().into_iter().enumerate())
            .map(|(place, (range, number))| range.count() > 1 && chosen(place, number))
            .collect();
        let headroom = |editor: &Self| {
            let numbers = editor.best().numbers().into_iter().zip(&is_chosen);
            let numbers = numbers.filter_map(|(number, &is_chosen)| is_chosen.then_some(number));
            numbers.map(|(range, number)| number.abs_diff(range.plainest())).min().unwrap_or(0)
        };
        // Multiples of three and five keep what powers of two lose.
        for unit in [1, 3, 5] {
            let mut room = headroom(self);
            for amount in powers_of_two(room / unit).map(|power| power * unit) {
                let lowered = |place: usize, range: Range, number: i64| match is_chosen.get(place) {
                    Some(true) if number > range.plainest() => number.wrapping_sub_unsigned(amount),
                    Some(true) => number.wrapping_add_unsigned(amount),
                    _ => number,
                };
                while amount <= room && self.renumber(lowered)? {
                    room = headroom(self);
                }
            }
        }
        Ok(())
    }

    /// Makes many numbers plainer at once.
    pub(super) fn flatten(&mut self) -> Result<(), Spent> {
        self.renumber(|_, range, _| range.plainest())?;
        while self.renumber(|_, _, number| number / 2)? {}
        let free = self.best().numbers().into_iter().filter(|(range, _)| range.count() > 1);
        let mut values: Vec<i64> = free.map(|(_, number)| number).collect();
        values.sort_unstable();
        values.dedup();
        self.renumber(|_, range, number| {
            range.nth(values.partition_point(|&v| v < number) as u64)
        })?;
        self.descend(|_, _| true)?;

        let mut numbers = self.best().numbers();
        let count = numbers.len();
        self.each_stretch(
            |_| (count, count),
            |editor, stretch| {
                let is_plain = |&(range, number): &(Range, i64)| number == range.plainest();
                let flattened = |place, range: Range, number| {
                    if stretch.contains(&place) { range.plainest() } else { number }
                };
                let has_effect =
                    !numbers.iter().take(stretch.end).skip(stretch.start).all(is_plain);
                if has_effect && editor.renumber(flattened)? {
                    numbers = editor.best().numbers();
                }
                Ok(false)
            },
        )
    }

    /// Makes each number plainer: with its equals, alone, and with all that are greater.
    pub(super) fn lower(&mut self) -> Result<(), Spent> {
        for (place, (range, number)) in self.best().numbers().into_iter().enumerate() {
            if number == range.plainest() {
                continue;
            }
            let current = |editor: &Self| editor.best().numbers().get(place).map_or(0, |n| n.1);
            for with_equals in [true, false] {
                let old = current(self);
                let plain = (0..PLAINEST.min(range.count())).map(|rank| range.nth(rank));
                for new in plain.take_while(|&new| new != old).chain([old.saturating_neg()]) {
                    let is_chosen = |other, number| other == place || with_equals && number == old;
                    if self.renumber(
                        |at, _, number| if is_chosen(at, number) { new } else { number },
                    )? {
                        break;
                    }
                }
                let old = current(self);
                self.descend(|other, number| other == place || with_equals && number == old)?;
            }
            let old = current(self).unsigned_abs();
            self.descend(|_, number| number.unsigned_abs() >= old)?;
        }
        Ok(())
    }
}
