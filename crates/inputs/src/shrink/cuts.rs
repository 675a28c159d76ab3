//! Removes neighbouring items: along a size, from one list, or from all lists at once.

use std::ops::Range;

use wording_model::{Shape, Spent, Value};

use super::{Editor, powers_of_two};
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::{length, remove};

/// A row of items that an input can lose.
#[derive(Clone)]
pub enum Sequence {
    /// All that a size ties together.
    Size(usize),
    /// These parameters, whose lengths are free, side by side.
    Lists(Vec<usize>),
}

impl Description {
    pub(super) fn sequences(&self) -> Vec<Sequence> {
        let sizes = (0..self.schema.sizes.len()).filter(|&size| self.schema.is_length(size));
        let is_free = |&index: &usize| {
            let length = self.schema.parameters[index].kind.length();
            length.is_some_and(|length| length.axis.is_some() || length.low.size.is_none())
        };
        let lists: Vec<usize> = (0..self.schema.parameters.len()).filter(is_free).collect();
        let together = (lists.len() > 1).then(|| Sequence::Lists(lists.clone()));
        let alone = lists.into_iter().map(|index| Sequence::Lists(vec![index]));
        sizes.map(Sequence::Size).chain(together).chain(alone).collect()
    }

    /// The length of a sequence, and how many of its items it can spare.
    pub(super) fn length_of(&self, sequence: &Sequence, input: &Input) -> (usize, usize) {
        let measure = |&index: &usize| {
            let length = length(&input.values()[index]).unwrap_or(0);
            let limits = self.schema.parameters[index].kind.length();
            let shortest = limits.map_or(0, |limits| limits.low.count(input.sizes()));
            (length, length.saturating_sub(shortest))
        };
        match sequence {
            Sequence::Size(size) => {
                let length = input.sizes()[*size];
                (length as usize, (length - self.size_limits[*size].low).max(0) as usize)
            }
            Sequence::Lists(lists) => lists.iter().map(measure).min().unwrap_or_default(),
        }
    }

    pub(super) fn remove(
        &self,
        draft: &mut Draft,
        sequence: &Sequence,
        stretch: Range<usize>,
        follows: bool,
    ) -> Option<()> {
        match sequence {
            Sequence::Size(size) => self.resize(draft, *size, stretch, follows),
            Sequence::Lists(lists) => lists
                .iter()
                .try_for_each(|&index| remove(&mut draft.values[index], stretch.clone())),
        }
    }
}

impl Editor<'_, '_> {
    pub(super) fn cut(&mut self) -> Result<(), Spent> {
        let description = self.description;
        for sequence in description.sequences() {
            self.each_stretch(
                |best| description.length_of(&sequence, best),
                |editor, stretch| editor.cut_stretch(&sequence, stretch),
            )?;
        }
        let sizes = 0..description.schema.sizes.len();
        sizes
            .filter(|&size| !description.schema.is_length(size))
            .try_for_each(|size| self.drop(size))
    }

    fn cut_stretch(&mut self, sequence: &Sequence, stretch: Range<usize>) -> Result<bool, Spent> {
        let description = self.description;
        let mut cut = self.best().draft();
        if description.remove(&mut cut, sequence, stretch.clone(), true).is_none() {
            return self.refuse();
        }
        let lost = listed_sum(self.best().values()).wrapping_sub(listed_sum(&cut.values));
        if self.offer(cut.clone())? {
            return Ok(true);
        }
        if matches!(sequence, Sequence::Size(_))
            && self.attempt(|draft| description.remove(draft, sequence, stretch.clone(), false))?
        {
            return Ok(true);
        }
        // An integer may count the items, or their sum, and then it has to go down with them.
        for (index, parameter) in description.schema.parameters.iter().enumerate() {
            let (Shape::Number, &Value::Integer(number)) = (&parameter.shape, &cut.values[index])
            else {
                continue;
            };
            for amount in [stretch.len() as i64, lost] {
                let mut draft = cut.clone();
                draft.values[index] = number.wrapping_sub(amount).into();
                if self.offer(draft)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Lowers a size that is only a number and a bound.
    fn drop(&mut self, size: usize) -> Result<(), Spent> {
        let description = self.description;
        for unit in [1, 3, 5] {
            for amount in powers_of_two(self.best().sizes()[size] as u64 / unit) {
                let stretch = 0..(amount * unit) as usize;
                while self
                    .attempt(|draft| description.resize(draft, size, stretch.clone(), false))?
                    || self
                        .attempt(|draft| description.resize(draft, size, stretch.clone(), true))?
                {
                }
            }
        }
        Ok(())
    }
}

/// The sum of the integers that stand directly in lists.
pub fn listed_sum(values: &[Value]) -> i64 {
    let items = values.iter().flat_map(Value::items);
    items.fold(0, |sum, item| match item {
        Value::Integer(number) => sum.wrapping_add(*number),
        _ => sum,
    })
}
