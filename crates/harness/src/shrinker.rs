//! The one shrinker. It knows a solver only as something that fails or does not, and a game only
//! by its order and its passes. Every accepted position is strictly simpler than the last and every
//! offer costs budget, so it ends.

use std::ops::Range;

use crate::{Failure, Finding, Game};

/// The shrinker's budget is used up. Pass it on with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// Runs the solver on a position. It may end the shrinking for reasons of its own, such as a clock.
type Judge<'a, G> = dyn FnMut(&G) -> Result<Option<Failure>, Spent> + 'a;

/// The total [`Game::weight`] that may be offered, with [`OVERHEAD`] added for each offer.
const BUDGET: usize = 100_000_000;
const OVERHEAD: usize = 200;

/// A failing position on its way to being simpler; see [`Game::shrink`].
pub struct Shrinker<'a, G> {
    best: G,
    failure: Failure,
    judge: &'a mut Judge<'a, G>,
    budget: usize,
    /// Passes often arrive at one position several times in a row.
    last_refused: Option<G>,
    steps: usize,
}

/// One way to simplify a position.
pub(crate) type Pass<G> = fn(&mut Shrinker<'_, G>) -> Result<(), Spent>;

/// Shrinks a position on which `judge` reports `failure`.
pub fn shrink<G: Game>(
    position: G,
    failure: Failure,
    mut judge: impl FnMut(&G) -> Result<Option<Failure>, Spent>,
) -> Finding<G> {
    let mut shrinker = Shrinker {
        best: position,
        failure,
        judge: &mut judge,
        budget: BUDGET,
        last_refused: None,
        steps: 0,
    };
    let locally_minimal = shrinker.exhaust(&[G::shrink]).is_ok();
    let Shrinker { best: position, failure, .. } = shrinker;
    Finding { alice_wins: position.alice_wins(), position, failure, locally_minimal }
}

impl<G: Game> Shrinker<'_, G> {
    /// The simplest failing position so far.
    pub fn best(&self) -> &G {
        &self.best
    }

    /// Takes `candidate` as the new best if it is simpler and the solver fails on it in the same
    /// way. Returns whether it did.
    ///
    /// # Errors
    /// [`Spent`] once the budget is used up.
    pub fn offer(&mut self, candidate: G) -> Result<bool, Spent> {
        self.charge(candidate.weight())?;
        if candidate >= self.best || self.last_refused.as_ref() == Some(&candidate) {
            return Ok(false);
        }
        let Some(failure) = (self.judge)(&candidate)?.filter(|f| f.is_like(&self.failure)) else {
            self.last_refused = Some(candidate);
            return Ok(false);
        };
        (self.best, self.failure) = (candidate, failure);
        self.steps += 1;
        Ok(true)
    }

    /// Offers what `edit` makes of the best position, if that is a position at all.
    pub(crate) fn attempt(&mut self, edit: impl FnOnce(&G) -> Option<G>) -> Result<bool, Spent> {
        // An edit reads the whole position, however little it leaves.
        self.charge(self.best.weight() / 2)?;
        edit(&self.best).map_or(Ok(false), |candidate| self.offer(candidate))
    }

    /// Applies an edit by as much as possible: by each power of two from `most` down, for as long
    /// as it helps. Powers of two also keep what is wrong with a wrapping counter.
    pub(crate) fn descend(
        &mut self,
        most: usize,
        edit: impl Fn(&G, usize) -> Option<G>,
    ) -> Result<(), Spent> {
        for amount in widths(most) {
            while self.attempt(|best| edit(best, amount))? {}
        }
        Ok(())
    }

    /// Runs the passes in turn until none of them helps.
    pub(crate) fn exhaust(&mut self, passes: &[Pass<G>]) -> Result<(), Spent> {
        loop {
            let before = self.steps;
            passes.iter().try_for_each(|pass| pass(self))?;
            if self.steps == before {
                return Ok(());
            }
        }
    }

    /// Runs the passes in turn until one of them helps, so that cheaper ones get their turn again.
    pub(crate) fn escalate(&mut self, passes: &[Pass<G>]) -> Result<(), Spent> {
        let before = self.steps;
        passes.iter().try_for_each(|pass| if self.steps == before { pass(self) } else { Ok(()) })
    }

    /// Calls `cut` with ranges of a sequence whose `length` it may change: wide ones side by side,
    /// then narrow ones at every offset. A range that helps is tried again.
    pub(crate) fn each_range(
        &mut self,
        length: impl Fn(&G) -> usize,
        mut cut: impl FnMut(&mut Self, Range<usize>) -> Result<bool, Spent>,
    ) -> Result<(), Spent> {
        let wide =
            widths(length(&self.best)).filter(|&width| width > 4).map(|width| (width, width));
        for (width, stride) in wide.chain([(4, 1), (3, 1), (2, 1), (1, 1)]) {
            let mut start = 0;
            while start + width <= length(&self.best) {
                if !cut(self, start..start + width)? {
                    start += stride;
                }
            }
        }
        Ok(())
    }

    fn charge(&mut self, weight: usize) -> Result<(), Spent> {
        self.budget = self.budget.checked_sub(weight.saturating_add(OVERHEAD)).ok_or(Spent)?;
        Ok(())
    }
}

/// The powers of two up to `most`, greatest first.
fn widths(most: usize) -> impl Iterator<Item = usize> {
    (0..most.checked_ilog2().map_or(0, |log| log + 1)).rev().map(|log| 1 << log)
}
