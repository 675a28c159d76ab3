//! The Wording Game, by letter owners.
//!
//! The *owner* of a letter holds its greatest word. The *walk* from a letter names its owner if the
//! other player has no word under the next letter, and otherwise goes on from the next letter.
//!
//! **A word wins exactly when the walk from its letter names its holder**, by induction from the
//! greatest word down. If the walk names the holder, every reply lies under a letter from which it
//! names the holder too, and so loses. If it names the opponent, they have a reply that wins: their
//! greatest word under this letter if they own it, and otherwise any word under the next.
//! `proofs/Games/Wording/Walk.lean` proves this in Lean.
//!
//! **So the smallest legal word is a best move.** A player's words under one letter are equally
//! good. If they have words under the next letter too, the walk either goes on there or names them.
//!
//! The walk has at most 26 steps, and each looks up the greatest word under a letter in the lists'
//! index. The lengths of the lists do not matter, and nothing is allocated.

use core::cmp::Ordering;
use core::iter;

use wording_game::{Move, Player, WordList, Wording};

/// Whether Alice wins when both play perfectly.
pub fn alice_wins(position: &Wording) -> bool {
    let mut letter = first_letter(&position.a()[0]);
    loop {
        let owner = match position.a().last_under(letter).cmp(&position.b().last_under(letter)) {
            Ordering::Greater => Player::Alice,
            _ => Player::Bob,
        };
        letter += 1;
        if position.list(owner.opponent()).last_under(letter).is_none() {
            return owner == Player::Alice;
        }
    }
}

/// A best reply to `last`, or the forced opening if nothing has been played. `None` means that the
/// player to move is stuck. Logarithmic in the length of that player's list.
///
/// # Panics
/// If `last` is no word of this position.
pub fn best_move(position: &Wording, last: Option<Move>) -> Option<Move> {
    let Some(last) = last else {
        return Some(Move { player: Player::Alice, index: 0 });
    };
    let (player, last) = (last.player.opponent(), position.word(last));
    let index = first_after(position.list(player), last);
    let step = first_letter(position.list(player).get(index)?) - first_letter(last);
    (step <= 1).then_some(Move { player, index })
}

/// One perfectly played game, from the opening until the loser is stuck.
pub fn line(position: &Wording) -> impl Iterator<Item = Move> {
    iter::successors(best_move(position, None), |&last| best_move(position, Some(last)))
}

fn first_letter(word: &str) -> u8 {
    word.as_bytes()[0]
}

/// The index of the first word of `list` that sorts after `word`, or the length of the list.
fn first_after(list: &WordList, word: &str) -> usize {
    let (mut low, mut high) = (0, list.len());
    while low < high {
        let middle = low.midpoint(high);
        if &list[middle] <= word {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
