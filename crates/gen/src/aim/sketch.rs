use wording_game::{Limits, Player};

use crate::Dice;

/// The greatest number that a use has room for, and how it puts one on a player's side.
pub(super) type NumberUse<S> = (usize, fn(&mut S, Player, usize));
/// How to put a string on a player's side.
pub(super) type TextUse<S> = fn(&mut S, Player, &str);

/// A position in the making.
pub(super) trait Sketch: Sized + 'static {
    type Position;
    /// In both tables, the commonest use comes first.
    const NUMBER_USES: &[NumberUse<Self>];
    const TEXT_USES: &[TextUse<Self>];

    /// Whether a position can hold this character.
    fn allows(character: char) -> bool;

    /// A small position that `winner` wins as narrowly as can be. It may draw on `texts`.
    fn new(dice: Dice, winner: Player, texts: &[&str]) -> Self;

    fn finish(self, limits: Limits) -> Self::Position;

    /// A published example with a few changes, which may draw on `texts`.
    fn varied_example(dice: &mut Dice, texts: &[&str], limits: Limits) -> Self::Position;
}

/// An index below `count`. The lesser of two rolls favours the more telling constants.
pub(super) fn telling(dice: &mut Dice, count: usize) -> usize {
    dice.below(count).min(dice.below(count))
}
