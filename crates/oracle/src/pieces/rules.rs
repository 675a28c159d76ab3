//! Which piece may be removed.

use wording_game::Player;

/// The rule of the game: a piece of one's own colour, with another on each side.
pub(super) fn may_remove(row: &[u8], mover: Player, index: usize) -> bool {
    let own = |index: usize| row.get(index) == Some(&mover.color());
    index > 0 && own(index - 1) && own(index) && own(index + 1)
}

/// Every legal move.
pub(super) fn moves(row: &[u8], mover: Player) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&index| may_remove(row, mover, index))
}
