//! Simplifies an input that a solver fails on.
//!
//! Passes edit the value itself, not the choices that drew it, so a user's own case shrinks as well
//! as a drawn one. An edit may therefore make anything: [`Editor::offer`] is the one place that
//! refuses what is invalid. The driver is the one [`Shrinker`].

mod cuts;
mod numbers;
mod pairs;
mod resize;

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use wording_model::{Dice, Shrinker, Spent, Value, shrink};

use crate::axis::Grows;
use crate::bound::Bound;
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::{Edits, Focus, Resize, find, find_mut, length, remove};

/// Edits of two places at once are tried on inputs with no more integers and letters than this.
pub const FEW: usize = 32;
/// The smallest inputs, and again the random ones, that are tried when no edit helps.
const LEAPS: usize = 400;
/// Turns edits of an input into offers to the shrinker.
pub struct Editor<'a, 'b> {
    description: &'a Description,
    shrinker: &'a mut Shrinker<'b, Input>,
    /// Hashes of what has been asked. Passes often arrive at the same input.
    asked: &'a mut HashSet<u64>,
    /// Until the best input is within the limits, any that would be admitted will do.
    is_within_limits: bool,
    /// Whether passes try only a few stretches of each width.
    is_coarse: bool,
}

impl Description {
    /// The simplest input found for which `still_fails` says `Some(true)`. It is asked only about
    /// valid inputs that are simpler than the best so far, and `None` ends the search.
    pub fn shrink(
        &self,
        input: &Input,
        still_fails: &mut dyn FnMut(&Input) -> Option<bool>,
    ) -> Input {
        let asked = RefCell::new(HashSet::new());
        let passes = |shrinker: &mut Shrinker<'_, Input>| {
            let is_within_limits = self.breach(shrinker.best()).is_none();
            let asked = &mut asked.borrow_mut();
            Editor { description: self, shrinker, asked, is_within_limits, is_coarse: true }.round()
        };
        shrink(input.clone(), Input::weight, passes, |input| still_fails(input).ok_or(Spent)).0
    }
}

impl Editor<'_, '_> {
    fn best(&self) -> &Input {
        self.shrinker.best()
    }

    /// Runs ever dearer passes until some help.
    fn round(&mut self) -> Result<(), Spent> {
        let before = self.best().clone();
        for is_coarse in [true, false] {
            self.is_coarse = is_coarse;
            self.cut()?;
            self.flatten()?;
            self.by_kind()?;
            if *self.best() != before {
                return Ok(());
            }
        }
        for pass in [Self::lower, Self::in_pairs, Self::leap] {
            pass(self)?;
            if *self.best() != before {
                break;
            }
        }
        Ok(())
    }

    /// Takes a draft as the new best if it is valid and simpler, and the solver still fails on it.
    fn offer(&mut self, draft: Draft) -> Result<bool, Spent> {
        let description = self.description;
        let candidate = description.input(draft);
        let scope = match self.is_within_limits {
            true => description.scope(candidate.sizes()),
            false => Description::lenient(candidate.sizes()),
        };
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&candidate);
        if !self.asked.insert(hash) || description.check(candidate.values(), scope).is_err() {
            return self.refuse();
        }
        let is_taken = self.shrinker.offer(candidate)?;
        self.is_within_limits |= is_taken && description.breach(self.best()).is_none();
        Ok(is_taken)
    }

    /// An edit that comes to nothing has taken its time too.
    fn refuse(&mut self) -> Result<bool, Spent> {
        self.shrinker.attempt(|_| None)
    }

    /// Offers what `edit` makes of the best input, sorted again if it has to be.
    fn attempt(&mut self, edit: impl FnOnce(&mut Draft) -> Option<()>) -> Result<bool, Spent> {
        let mut draft = self.best().draft();
        if edit(&mut draft).is_none() {
            return self.refuse();
        }
        self.description.fit(&mut draft.values, &mut Resize::none(&draft.sizes));
        self.offer(draft)
    }

    /// Calls `edit` with stretches of a sequence, none wider than it can spare: wide ones side by
    /// side, then narrow ones at every offset. `measure` gives its length and what it can spare.
    /// Where `edit` says that it has removed the stretch, that place is tried again.
    fn each_stretch(
        &mut self,
        measure: impl Fn(&Input) -> (usize, usize),
        mut edit: impl FnMut(&mut Self, Range<usize>) -> Result<bool, Spent>,
    ) -> Result<(), Spent> {
        let (mut length, mut spare) = measure(self.best());
        let wide = powers_of_two(spare as u64).map(|width| width as usize);
        for width in wide.filter(|&width| width > 4).chain([4, 3, 2, 1]) {
            let mut start = 0;
            while width <= spare && start + width <= length {
                if edit(self, start..start + width)? {
                    (length, spare) = measure(self.best());
                    continue;
                }
                let stride = if width > 4 { width } else { 1 };
                let stride = if self.is_coarse { width.max(length / 3) } else { stride };
                let last = length - width;
                start = if start < last { last.min(start + stride) } else { length };
            }
        }
        Ok(())
    }

    /// Lets each kind make the edits that only it knows.
    fn by_kind(&mut self) -> Result<(), Spent> {
        for (index, parameter) in self.description.schema.parameters.iter().enumerate() {
            parameter.kind.shrink(&mut Focus::parameter(self, index))?;
        }
        Ok(())
    }

    /// Tries other inputs altogether: the smallest, and random ones that are no longer.
    fn leap(&mut self) -> Result<(), Spent> {
        let description = self.description;
        if description.first().weight() > 4 * FEW {
            return Ok(());
        }
        let is_few = |&size: &u32| description.count(size) <= LEAPS as u64;
        let size = (1..=FEW as u32).take_while(is_few).last().unwrap_or(1);
        let mut others: Vec<Input> = description.each(size.into()).take(LEAPS).flatten().collect();
        let measures = description.measure(self.best()).into_iter().zip(description.axes());
        let ranges: Vec<_> = measures
            .map(|(measure, axis)| match axis.grows {
                Grows::Count => {
                    let most = measure.min(FEW as u64);
                    most.saturating_sub(2)..=most
                }
                Grows::Magnitude => 0..=measure.max(numbers::PLAINEST),
            })
            .collect();
        others.extend(
            (0..LEAPS).map(|case| description.draw(&ranges, &mut Dice::new(0, case as u64))),
        );
        others.retain(|other| other < self.best());
        others.sort_by_cached_key(|other| other.clone().keyed());
        for other in others {
            if self.offer(other.draft())? {
                break;
            }
        }
        Ok(())
    }
}

impl Edits for Editor<'_, '_> {
    fn values(&self) -> &[Value] {
        self.best().values()
    }

    fn sizes(&self) -> &[i64] {
        self.best().sizes()
    }

    fn is_thorough(&self) -> bool {
        !self.is_coarse
    }

    fn is_exhaustive(&self) -> bool {
        self.is_thorough() && self.best().weight() <= 2 * FEW
    }

    fn edit(&mut self, edit: &mut dyn FnMut(&mut [Value]) -> Option<()>) -> Result<bool, Spent> {
        self.attempt(|draft| edit(&mut draft.values))
    }

    fn cut_at(&mut self, path: &[usize], shortest: Bound) -> Result<(), Spent> {
        let measure = |best: &Input| {
            let length = find(best.values(), path).and_then(length).unwrap_or(0);
            (length, length.saturating_sub(shortest.count(best.sizes())))
        };
        self.each_stretch(measure, |editor, stretch| {
            editor.attempt(|draft| remove(find_mut(&mut draft.values, path)?, stretch))
        })
    }
}

/// Those up to `most`, greatest first.
fn powers_of_two(most: u64) -> impl Iterator<Item = u64> {
    (0..most.checked_ilog2().map_or(0, |log| log + 1)).rev().map(|log| 1 << log)
}
