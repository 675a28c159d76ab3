use std::fmt::Debug;
use std::marker::PhantomData;
use std::time::Duration;

use wording_engine::{Halt, JudgeKind, Judgement, Sweepable};
use wording_gen::Dice;
use wording_model::explanation::clip;
use wording_model::{Shrinker, Spent};

/// A position of a two-player game, and all that the harness needs to know about that game.
///
/// `Ord` says which of two positions is the simpler counterexample, and `Debug` shows one. The
/// `Default` value is only a buffer for [`generate`](Self::generate) to fill, and is never judged.
///
/// **A derived `Ord` can stall the shrinker.** An offer is taken only if it is *less* than the best so
/// far. A derived order compares a `Vec` element by element, so `[9]` is greater than `[1, 1, 9]`, and
/// removing the first elements is refused. The finding then looks locally minimal and is not. Compare
/// sizes first, as in `(self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))`.
///
/// The crate's `nim` example is a whole game:
///
/// ```
#[doc = include_str!("../examples/nim.rs")]
/// ```
pub trait Game: Clone + Debug + Default + Ord + Send + Sync {
    /// Becomes a random valid position, which depends on nothing but `dice`.
    fn generate(&mut self, dice: &mut Dice);

    /// The oracle: whether the first player wins. Write it as plainly as the rules, or give
    /// the moves to [`minimax`](crate::minimax).
    fn alice_wins(&self) -> bool;

    /// [Offers](Shrinker::offer) valid positions that are simpler than [the best](Shrinker::best)
    /// so far. It is called again for as long as one of them is taken.
    ///
    /// # Errors
    /// [`Spent`], passed on from `offer`.
    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent>;

    /// Positions to try before any random ones.
    fn examples() -> Vec<Self> {
        Vec::new()
    }

    /// Roughly how much work it is to copy and solve this position, with 1 for a small one. The
    /// shrinker makes fewer attempts on heavy positions.
    fn weight(&self) -> usize {
        1
    }

    /// The oracle's answer by an independent method, if there is one for this position. It is asked
    /// before a solver is blamed.
    fn second_opinion(&self) -> Option<bool> {
        None
    }

    /// The same position with nothing left of what its buffers held before. A failure that does not
    /// recur on it is [unstable](wording_model::Verdict::Unstable).
    #[must_use]
    fn rebuild(&self) -> Self {
        self.clone()
    }
}

/// The engine's view of a [`Game`].
pub(crate) struct OwnGame<G>(pub PhantomData<G>);

impl<G: Game> Sweepable for OwnGame<G> {
    type Position = G;

    fn judge(&self, batch: &[G], judgements: &mut Vec<Judgement>) -> Result<Duration, Halt> {
        let judge = |position: &G| Judgement::By(JudgeKind::Minimax, position.alice_wins().into());
        judgements.extend(batch.iter().map(judge));
        Ok(Duration::ZERO)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, G>) -> Result<(), Spent> {
        G::shrink(shrinker)
    }

    fn weight(&self, position: &G) -> usize {
        position.weight()
    }

    fn size(&self, position: &G) -> usize {
        position.weight()
    }

    fn cross_check(&self, position: &G) -> Result<bool, Halt> {
        agree(position, position.alice_wins(), position.second_opinion())
    }

    fn rebuild(&self, position: &G) -> G {
        position.rebuild()
    }
}

/// Whether there is a `second` opinion on a position, or a halt if it is not the `first`.
pub(crate) fn agree(
    position: &impl Debug,
    first: bool,
    second: Option<bool>,
) -> Result<bool, Halt> {
    if second != Some(!first) {
        return Ok(second.is_some());
    }
    Err(Halt::Game(format!(
        "the oracle is the suspect: it says {first} and its other method says {} for {}. No solver \
         is blamed, and no answer is stored",
        !first,
        clip(&format!("{position:?}"), 2_000),
    )))
}
