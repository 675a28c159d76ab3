use std::fmt::Debug;

use wording_gen::Dice;
use wording_oracle::{Method, Ruling};

use crate::{Shrinker, Spent};

/// A position of a two-player game, and all that the harness needs to know about that game.
///
/// `Ord` says which of two positions is the simpler counterexample, and `Debug` shows one. The
/// `Default` value is only a buffer for [`generate`](Self::generate) to fill, and is never judged.
///
/// The crate's `nim` example is a whole game:
///
/// ```
#[doc = include_str!("../examples/nim.rs")]
/// ```
pub trait Game: Clone + Debug + Default + Ord + Send + Sync {
    /// Becomes a random valid position, which depends on nothing but `dice`.
    fn generate(&mut self, dice: &mut Dice);

    /// The oracle: whether the first player wins. Write it as plainly as the rules.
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

    #[doc(hidden)]
    fn ruling(&self) -> Ruling {
        Ruling { alice_wins: self.alice_wins(), method: Method::Minimax }
    }

    /// The number of words or pieces, for reports.
    #[doc(hidden)]
    fn size(&self) -> usize {
        self.weight()
    }
}
