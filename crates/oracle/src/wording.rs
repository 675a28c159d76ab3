//! The Wording Game, by its rules.

mod induction;
mod minimax;
mod rules;

use wording_game::{Move, Player, Wording};

use self::induction::winning_words;
use self::minimax::Minimax;
use self::rules::{OPENING, may_follow, replies};
use crate::{LineError, Method, Ruling};

/// Minimax judges a position when the lengths of its lists multiply to no more than this. It then
/// compares at most twice as many pairs of words, and recurses at most 201 moves deep.
pub const BUDGET: usize = 10_000;

/// A second opinion is asked rarely, so minimax may go this far for one: about 4,000 moves deep.
const SECOND_BUDGET: usize = 400 * BUDGET;

/// The true answer: by minimax within the [`BUDGET`], by backward induction beyond it.
pub fn judge(position: &Wording) -> Ruling {
    if work(position) <= BUDGET { by_minimax(position) } else { by_induction(position) }
}

/// The answer by the method that [`judge`] does not use here, unless the position is far too large
/// for minimax.
pub fn second_opinion(position: &Wording) -> Option<Ruling> {
    if work(position) <= BUDGET {
        return Some(by_induction(position));
    }
    (work(position) <= SECOND_BUDGET).then(|| by_minimax(position))
}

/// Checks that `line` is a perfectly played game: every move is legal, the winner never gives the
/// win away, and the loser is stuck at the end. Beyond the [`BUDGET`] it takes linear time.
///
/// # Errors
/// The first thing wrong with the line.
pub fn verify(position: &Wording, line: impl IntoIterator<Item = Move>) -> Result<(), LineError> {
    if work(position) <= BUDGET {
        let mut minimax = Minimax::new(position);
        return follow(position, line, |played| minimax.wins(played));
    }
    let wins = winning_words(position);
    follow(position, line, |played| wins[played.player as usize][played.index])
}

fn follow(
    position: &Wording,
    line: impl IntoIterator<Item = Move>,
    mut wins: impl FnMut(Move) -> bool,
) -> Result<(), LineError> {
    let winner = if wins(OPENING) { Player::Alice } else { Player::Bob };
    let mut last = None;
    for (turn, played) in line.into_iter().enumerate() {
        if !last.map_or(played == OPENING, |last| may_follow(position, last, played)) {
            return Err(LineError::Illegal(turn));
        }
        if played.player == winner && !wins(played) {
            return Err(LineError::Blunder(turn));
        }
        last = Some(played);
    }
    let last = last.ok_or(LineError::Unfinished(Player::Alice))?;
    match replies(position, last).next() {
        Some(reply) => Err(LineError::Unfinished(reply.player)),
        None => Ok(()),
    }
}

fn work(position: &Wording) -> usize {
    position.a().len().saturating_mul(position.b().len())
}

fn by_minimax(position: &Wording) -> Ruling {
    Ruling { alice_wins: Minimax::new(position).wins(OPENING), method: Method::Minimax }
}

fn by_induction(position: &Wording) -> Ruling {
    let [alices, _] = winning_words(position);
    Ruling { alice_wins: alices[0], method: Method::Linear }
}

#[cfg(test)]
mod tests;
