//! An oracle for anyone's game.

use std::collections::HashMap;
use std::hash::Hash;

use wording_game::Player;

/// Whether Alice, who moves first, wins the game that starts in state `start`. `moves` gives the
/// states that a player can move to, and whoever has none loses.
///
/// ```
/// // Each player takes one, two or three stones.
/// let take = |pile: u32, _| (1..=pile.min(3)).map(move |taken| pile - taken);
/// assert!(wording_harness::minimax(7, take));
/// assert!(!wording_harness::minimax(8, take));
/// ```
///
/// It is exhaustive and memoized, and recurses once for each move of a game.
///
/// # Panics
/// If a game can come back to a state with the same player to move.
pub fn minimax<S: Clone + Eq + Hash, M: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(S, Player) -> M,
) -> bool {
    wins((start, Player::Alice), &moves, &mut HashMap::new())
}

/// The mover wins when some move leaves the opponent lost. The memo has `None` for the states of the
/// game that is being played.
fn wins<S: Clone + Eq + Hash, M: IntoIterator<Item = S>>(
    turn: (S, Player),
    moves: &impl Fn(S, Player) -> M,
    memo: &mut HashMap<(S, Player), Option<bool>>,
) -> bool {
    if let Some(known) = memo.get(&turn) {
        return known.expect("the game can repeat a state, so it may never end");
    }
    memo.insert(turn.clone(), None);
    let (state, mover) = turn.clone();
    let won =
        moves(state, mover).into_iter().any(|next| !wins((next, mover.opponent()), moves, memo));
    memo.insert(turn, Some(won));
    won
}
