//! Simplifies an input that a solver fails on.
//!
//! Passes edit the value itself, not the choices that drew it, so a user's own case shrinks as well
//! as a drawn one. An edit may therefore make anything: [`Shrinker::offer`] is the one place that
//! refuses what is invalid or no simpler. Each step descends the order of inputs, so shrinking ends.

mod cuts;
mod numbers;
mod pairs;
mod part;
mod resize;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use wording_model::Dice;

pub use self::part::{Part, remove};
pub use self::resize::Resize;
use crate::axis::Grows;
use crate::description::Description;
use crate::input::{Draft, Input};

/// Edits of two places at once are tried on inputs with no more integers and letters than this.
pub const FEW: usize = 32;
/// The smallest inputs, and again the random ones, that are tried when no edit helps.
const LEAPS: usize = 400;
/// The weight of the edits in a row that may be refused unseen by the caller, whose budget they escape.
const PATIENCE: usize = 20_000_000;

/// The budget is used up. Pass it on with `?`.
pub struct Spent;

pub struct Shrinker<'a> {
    description: &'a Description,
    best: Input,
    still_fails: &'a mut dyn FnMut(&Input) -> Option<bool>,
    /// Hashes of what has been asked. Passes often arrive at the same input.
    asked: HashSet<u64>,
    /// Until the best input is within the limits, any that would be admitted will do.
    is_within_limits: bool,
    /// Whether passes try only a few stretches of each width.
    is_coarse: bool,
    patience: usize,
}

impl Description {
    /// The simplest input found for which `still_fails` says `Some(true)`. It is asked only about
    /// valid inputs that are simpler than the best so far, and `None` ends the search.
    pub fn shrink(
        &self,
        input: &Input,
        still_fails: &mut dyn FnMut(&Input) -> Option<bool>,
    ) -> Input {
        let mut shrinker = Shrinker {
            description: self,
            best: input.clone(),
            still_fails,
            asked: HashSet::new(),
            is_within_limits: self.breach(input).is_none(),
            is_coarse: true,
            patience: PATIENCE,
        };
        while let Ok(true) = shrinker.round() {}
        shrinker.best
    }
}

impl Shrinker<'_> {
    /// Runs ever dearer passes until some help, and returns whether any did.
    fn round(&mut self) -> Result<bool, Spent> {
        let before = self.best.clone();
        for is_coarse in [true, false] {
            self.is_coarse = is_coarse;
            self.cut()?;
            self.flatten()?;
            self.by_kind()?;
            if self.best != before {
                return Ok(true);
            }
        }
        for pass in [Self::lower, Self::in_pairs, Self::leap] {
            pass(self)?;
            if self.best != before {
                return Ok(true);
            }
        }
        Ok(false)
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
        let is_worth_asking = !self.asked.contains(&hash)
            && description.check(candidate.values(), scope).is_ok()
            && candidate < self.best;
        if !is_worth_asking {
            return self.refuse();
        }
        self.asked.insert(hash);
        self.patience = PATIENCE;
        let fails = (self.still_fails)(&candidate).ok_or(Spent)?;
        if fails {
            self.is_within_limits = description.breach(&candidate).is_none();
            self.best = candidate;
        }
        Ok(fails)
    }

    fn refuse(&mut self) -> Result<bool, Spent> {
        self.patience = self.patience.checked_sub(self.best.weight() + FEW).ok_or(Spent)?;
        Ok(false)
    }

    /// Offers what `edit` makes of the best input, sorted again if it has to be.
    fn attempt(&mut self, edit: impl FnOnce(&mut Draft) -> Option<()>) -> Result<bool, Spent> {
        let mut draft = self.best.draft();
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
        let (mut length, mut spare) = measure(&self.best);
        let wide = powers_of_two(spare as u64).map(|width| width as usize);
        for width in wide.filter(|&width| width > 4).chain([4, 3, 2, 1]) {
            let mut start = 0;
            while width <= spare && start + width <= length {
                if edit(self, start..start + width)? {
                    (length, spare) = measure(&self.best);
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
            parameter.kind.shrink(&mut Part::parameter(self, index))?;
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
        let measures = description.measure(&self.best).into_iter().zip(description.axes());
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
        others.retain(|other| *other < self.best);
        others.sort_by_cached_key(|other| other.clone().keyed());
        for other in others {
            if self.offer(other.draft())? {
                break;
            }
        }
        Ok(())
    }
}

/// Those up to `most`, greatest first.
fn powers_of_two(most: u64) -> impl Iterator<Item = u64> {
    (0..most.checked_ilog2().map_or(0, |log| log + 1)).rev().map(|log| 1 << log)
}
