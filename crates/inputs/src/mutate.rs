//! Makes an input of another by a small change. Each kind knows its own changes.

use std::ops::RangeInclusive;

use wording_model::Dice;

use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::{Mutation, Resize, Wish, weight};

impl Description {
    /// A valid input that differs a little, if the change that was tried leads to one. Its new
    /// parts keep to the ranges.
    pub fn mutate(
        &self,
        input: &Input,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) -> Option<Input> {
        let mut draft = input.draft();
        for _ in 0..dice.weighted(&[(10, 1), (4, 2), (1, 3)]) {
            if !draft.sizes.is_empty() && dice.one_in(12) {
                self.cut_one(&mut draft, dice)?;
            } else {
                let share = |(index, value)| (weight(value).isqrt().max(1), index);
                let shares: Vec<_> = draft.values.iter().enumerate().map(share).collect();
                self.change(&mut draft, dice.weighted(&shares), false, ranges, dice);
            }
            self.check(&draft.values, self.scope(&draft.sizes)).ok()?;
        }
        Some(self.input(draft)).filter(|mutant| mutant != input)
    }

    /// The same input, with its heaviest value repeated or stretched to the limits.
    pub fn grow(&self, input: &Input, dice: &mut Dice) -> Option<Input> {
        let mut draft = input.draft();
        let heaviest = (0..draft.values.len()).max_by_key(|&index| weight(&draft.values[index]))?;
        let ranges: Vec<_> = self.measure(input).into_iter().map(|measure| 0..=measure).collect();
        self.change(&mut draft, heaviest, true, &ranges, dice);
        self.check(&draft.values, self.scope(&draft.sizes)).ok()?;
        Some(self.input(draft)).filter(|grown| grown != input)
    }

    /// Whether one of its lists is long, and has hardly any different items.
    pub fn is_flat(&self, input: &Input) -> bool {
        let mut parameters = self.schema.parameters.iter().zip(input.values());
        parameters
            .any(|(parameter, value)| parameter.kind.is_flat(value, self.scope(input.sizes())))
    }

    /// Takes one item, node or edge away.
    fn cut_one(&self, draft: &mut Draft, dice: &mut Dice) -> Option<()> {
        let size = dice.below(draft.sizes.len());
        let place = dice.below(draft.sizes[size].min(u32::MAX.into()) as usize);
        self.resize(draft, size, place..place + 1, dice.one_in(2))
    }

    /// Mutates one parameter, and makes all follow the sizes that it then has.
    fn change(
        &self,
        draft: &mut Draft,
        changed: usize,
        grows: bool,
        ranges: &[RangeInclusive<u64>],
        dice: &mut Dice,
    ) {
        let before = draft.sizes.clone();
        let most = self.upper_ends(ranges);
        let wish = Wish { is_pressed: false, ..self.wish(&before, &most, ranges) };
        let mut mutation = Mutation { wish, sizes: before.clone(), grows };
        self.schema.parameters[changed].kind.mutate(
            &mut draft.values[changed],
            &mut mutation,
            dice,
        );
        let after = mutation.sizes;
        for (index, (parameter, value)) in
            self.schema.parameters.iter().zip(&mut draft.values).enumerate()
        {
            let before = if index == changed { &after } else { &before };
            parameter.kind.fit(value, &mut Resize { after: &after, ..Resize::none(before) });
        }
        draft.sizes = after;
    }
}
