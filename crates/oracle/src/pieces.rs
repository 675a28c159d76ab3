//! Remove Colored Pieces, by its rules.

mod minimax;
mod playout;
mod remaining;
mod rules;

use wording_game::{Pieces, Player};

use self::minimax::minimax;
use self::playout::playout;
use self::remaining::Remaining;
use self::rules::{may_remove, moves};
use crate::{LineError, Method, Ruling};

/// Minimax judges rows of up to this many pieces, which lead to at most 729 different rows.
pub const BUDGET: usize = 24;

/// The true answer: by minimax within the [`BUDGET`], by a playout beyond it.
pub fn judge(row: &Pieces) -> Ruling {
    let within_budget = row.colors().len() <= BUDGET;
    within_budget.then(|| by_minimax(row)).flatten().unwrap_or_else(|| by_playout(row))
}

/// The answer by the method that [`judge`] does not use here, unless the row has far too many games
/// for minimax.
pub fn second_opinion(row: &Pieces) -> Option<Ruling> {
    if row.colors().len() <= BUDGET { Some(by_playout(row)) } else { by_minimax(row) }
}

/// Checks that `line`, as indices into the row as it stands at each move, is a perfectly played
/// game: every move is legal, the loser is stuck at the end, and once the row is within the
/// [`BUDGET`] no move gives a win away. It takes near-linear time.
///
/// # Errors
/// The first thing wrong with the line.
pub fn verify(row: &Pieces, line: impl IntoIterator<Item = usize>) -> Result<(), LineError> {
    let wins = |row: &Remaining<'_>, mover: Player| {
        (row.len() <= BUDGET).then(|| minimax(&row.to_vec(), mover)).flatten()
    };
    let (mut row, mut mover) = (Remaining::new(row.colors().as_bytes()), Player::Alice);
    let mut was_winning = wins(&row, mover);
    for (turn, index) in line.into_iter().enumerate() {
        if !row.remove(index).is_some_and(|around| may_remove(&around, mover, 1)) {
            return Err(LineError::Illegal(turn));
        }
        mover = mover.opponent();
        let is_winning = wins(&row, mover);
        if (was_winning, is_winning) == (Some(true), Some(true)) {
            return Err(LineError::Blunder(turn));
        }
        was_winning = is_winning;
    }
    verify_move_in(&row.to_vec(), mover, None)
}

/// Checks that `mover` may remove the piece at `index`, or with `None` that they may remove none.
///
/// # Errors
/// What is wrong with that, as the first move of a line.
pub fn verify_move(row: &Pieces, mover: Player, index: Option<usize>) -> Result<(), LineError> {
    verify_move_in(row.colors().as_bytes(), mover, index)
}

fn verify_move_in(row: &[u8], mover: Player, index: Option<usize>) -> Result<(), LineError> {
    match index {
        Some(index) if !may_remove(row, mover, index) => Err(LineError::Illegal(0)),
        None if moves(row, mover).next().is_some() => Err(LineError::Unfinished(mover)),
        _ => Ok(()),
    }
}

fn by_minimax(row: &Pieces) -> Option<Ruling> {
    let alice_wins = minimax(row.colors().as_bytes(), Player::Alice)?;
    Some(Ruling { alice_wins, method: Method::Minimax })
}

fn by_playout(row: &Pieces) -> Ruling {
    Ruling { alice_wins: playout(row.colors().as_bytes()), method: Method::Linear }
}

#[cfg(test)]
mod tests;
