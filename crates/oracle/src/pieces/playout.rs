//! One game, played out in linear time. It shares no code with minimax.

use wording_game::Player;

/// Whether Alice wins a game in which both take the leftmost piece they may. The pieces go onto a
/// stack one by one, and each removal is made as soon as the rule allows it and kept for that
/// player's next turn.
///
/// This takes one move to be as good as another, as the proof beside `core` shows.
pub(super) fn playout(row: &[u8]) -> bool {
    let mut stack = Vec::with_capacity(row.len());
    let mut removals = [0_usize; 2];
    for &piece in row {
        if stack.ends_with(&[piece; 2]) {
            // The top of the stack would stand between two of its own, so this piece replaces it.
            let owner = if piece == Player::Alice.color() { Player::Alice } else { Player::Bob };
            removals[owner as usize] += 1;
        } else {
            stack.push(piece);
        }
    }
    let mut mover = Player::Alice;
    while let Some(left) = removals[mover as usize].checked_sub(1) {
        removals[mover as usize] = left;
        mover = mover.opponent();
    }
    mover == Player::Bob
}
