//! The one shrinker. It knows a solver only as something that fails or does not, and a game only
//! by its order and its passes. Every accepted position is strictly simpler than the last and every
//! offer costs budget, so it ends.

use std::ops::Range;

/// The shrinker's budget is used up. Pass it on with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// The total weight that may be offered, with [`OVERHEAD`] added for each offer: a few seconds' work.
const BUDGET: usize = 100_000_000;
const OVERHEAD: usize = 200;

/// A failing position on its way to being simpler.
///
/// [`offer`](Self::offer) is all that a game needs. The other methods are the usual ways to call it.
pub struct Shrinker<'a, P> {
    best: P,
    fails: &'a mut dyn FnMut(&P) -> Result<bool, Spent>,
    weight: &'a dyn Fn(&P) -> usize,
    budget: usize,
    /// Passes often arrive at one position several times in a row.
    last_refused: Option<P>,
    steps: usize,
}

/// One way to simplify a position.
pub type Pass<P> = fn(&mut Shrinker<'_, P>) -> Result<(), Spent>;

/// Runs `passes` on a position until they no longer help. `fails` may end that early, for reasons of
/// its own such as a clock. Returns the simplest position that fails, and whether the passes ran out
/// before the budget did.
pub fn shrink<P: Ord>(
    position: P,
    weight: impl Fn(&P) -> usize,
    passes: impl Fn(&mut Shrinker<'_, P>) -> Result<(), Spent>,
    mut fails: impl FnMut(&P) -> Result<bool, Spent>,
) -> (P, bool) {
    let mut shrinker = Shrinker {
        best: position,
        fails: &mut fails,
        weight: &weight,
        budget: BUDGET,
        last_refused: None,
        steps: 0,
    };
    let locally_minimal = shrinker.repeat(passes).is_ok();
    (shrinker.best, locally_minimal)
}

impl<P: Ord> Shrinker<'_, P> {
    /// The simplest failing position so far.
    pub fn best(&self) -> &P {
        &self.best
    }

    /// Takes `candidate` as the new best if it is simpler and the solver fails on it in the same
    /// way. Returns whether it did.
    ///
    /// # Errors
    /// [`Spent`] once the budget is used up, here as in all the other methods.
    pub fn offer(&mut self, candidate: P) -> Result<bool, Spent> {
        self.charge((self.weight)(&candidate))?;
        if candidate >= self.best || self.last_refused.as_ref() == Some(&candidate) {
            return Ok(false);
        }
        if !(self.fails)(&candidate)? {
            self.last_refused = Some(candidate);
            return Ok(false);
        }
        self.best = candidate;
        self.steps += 1;
        Ok(true)
    }

    /// Offers what `edit` makes of the best position, if that is a position at all.
    pub fn attempt(&mut self, edit: impl FnOnce(&P) -> Option<P>) -> Result<bool, Spent> {
        // An edit reads the whole position, however little it leaves.
        self.charge((self.weight)(&self.best) / 2)?;
        edit(&self.best).map_or(Ok(false), |candidate| self.offer(candidate))
    }

    /// Applies an edit by as much as possible: by each power of two from `most` down, for as long
    /// as it helps. Powers of two also keep what is wrong with a wrapping counter.
    pub fn descend(
        &mut self,
        most: usize,
        edit: impl Fn(&P, usize) -> Option<P>,
    ) -> Result<(), Spent> {
        for amount in widths(most) {
            while self.attempt(|best| edit(best, amount))? {}
        }
        Ok(())
    }

    /// Runs a pass again for as long as it helps.
    pub fn repeat(&mut self, pass: impl Fn(&mut Self) -> Result<(), Spent>) -> Result<(), Spent> {
        loop {
            let before = self.steps;
            pass(self)?;
            if self.steps == before {
                return Ok(());
            }
        }
    }

    /// Runs the passes in turn until none of them helps.
    pub fn exhaust(&mut self, passes: &[Pass<P>]) -> Result<(), Spent> {
        self.repeat(|shrinker| passes.iter().try_for_each(|pass| pass(shrinker)))
    }

    /// Runs the passes in turn until one of them helps, so that cheaper ones get their turn again.
    pub fn escalate(&mut self, passes: &[Pass<P>]) -> Result<(), Spent> {
        let before = self.steps;
        passes.iter().try_for_each(|pass| if self.steps == before { pass(self) } else { Ok(()) })
    }

    /// Calls `cut` with ranges of a sequence whose `length` it may change: wide ones side by side,
    /// then narrow ones at every offset. A range that helps is tried again.
    pub fn each_range(
        &mut self,
        length: impl Fn(&P) -> usize,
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
