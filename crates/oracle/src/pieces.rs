//! Remove Colored Pieces, by its rules.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use wording_game::{Pieces, Player};

use crate::{LineError, Method, Ruling};

/// Minimax judges rows of up to this many pieces, which lead to at most 729 different rows.
pub const BUDGET: usize = 24;

type Row = ArrayVec<u8, BUDGET>;

/// The true answer: by minimax within the [`BUDGET`], by a playout beyond it.
pub fn judge(row: &Pieces) -> Ruling {
    let row = row.colors().as_bytes();
    match minimax(row, Player::Alice) {
        Some(alice_wins) => Ruling { alice_wins, method: Method::Minimax },
        None => Ruling { alice_wins: playout(row), method: Method::Linear },
    }
}

/// Checks that `line`, as indices into the row as it stands at each move, is a perfectly played
/// game: every move is legal, the loser is stuck at the end, and once the row is within the
/// [`BUDGET`] no move gives a win away.
///
/// # Errors
/// The first thing wrong with the line.
pub fn verify(row: &Pieces, line: impl IntoIterator<Item = usize>) -> Result<(), LineError> {
    let mut row = row.colors().as_bytes().to_vec();
    let mut mover = Player::Alice;
    for (turn, index) in line.into_iter().enumerate() {
        if !may_remove(&row, mover, index) {
            return Err(LineError::Illegal(turn));
        }
        let was_winning = minimax(&row, mover);
        row.remove(index);
        mover = mover.opponent();
        if (was_winning, minimax(&row, mover)) == (Some(true), Some(true)) {
            return Err(LineError::Blunder(turn));
        }
    }
    if moves(&row, mover).next().is_some() { Err(LineError::Unfinished(mover)) } else { Ok(()) }
}

/// The rule of the game: a piece of one's own colour, with another on each side.
fn may_remove(row: &[u8], mover: Player, index: usize) -> bool {
    let own = |index: usize| row.get(index) == Some(&mover.color());
    index > 0 && own(index - 1) && own(index) && own(index + 1)
}

/// Every legal move.
fn moves(row: &[u8], mover: Player) -> impl Iterator<Item = usize> {
    (0..row.len()).filter(move |&index| may_remove(row, mover, index))
}

/// Whether `mover` wins, if the row is within the budget.
fn minimax(row: &[u8], mover: Player) -> Option<bool> {
    Some(wins(Row::try_from(row).ok()?, mover, &mut FxHashMap::default()))
}

/// Minimax: the mover wins when some move leaves the opponent lost.
fn wins(row: Row, mover: Player, memo: &mut FxHashMap<(Row, Player), bool>) -> bool {
    let state = (row, mover);
    if let Some(&known) = memo.get(&state) {
        return known;
    }
    let result = moves(&state.0, mover).any(|index| {
        let mut rest = state.0.clone();
        rest.remove(index);
        !wins(rest, mover.opponent(), memo)
    });
    memo.insert(state, result);
    result
}

/// Whether Alice wins a game in which both take the leftmost piece they may. The pieces go onto a
/// stack one by one, and each removal is made as soon as the rule allows it and kept for that
/// player's next turn.
///
/// This takes one move to be as good as another, which minimax bears out on every row it can judge.
fn playout(row: &[u8]) -> bool {
    let mut stack = Vec::with_capacity(row.len());
    let mut removals = [0_usize; 2];
    for &piece in row {
        stack.push(piece);
        let owner = if piece == Player::Alice.color() { Player::Alice } else { Player::Bob };
        let middle = stack.len().saturating_sub(2);
        if may_remove(&stack, owner, middle) {
            stack.remove(middle);
            removals[owner as usize] += 1;
        }
    }
    let mut mover = Player::Alice;
    while let Some(left) = removals[mover as usize].checked_sub(1) {
        removals[mover as usize] = left;
        mover = mover.opponent();
    }
    mover == Player::Bob
}

#[cfg(test)]
mod tests;
