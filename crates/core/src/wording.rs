//! The Wording Game, by letter owners.
//!
//! **The smallest legal word is always a best move.** Let `x < x'` both be legal, and let `x'` win.
//! A reply `y` to `x` that sorts after `x'` was a legal reply to `x'` too, so it loses. One that
//! sorts before `x'` can be answered with `x'` itself, which wins. Either way `x` wins.
//!
//! **So the letters decide.** When both play their smallest legal word, nobody leaves a letter
//! while they hold a greater word under it. The last move under a letter therefore goes to the
//! holder of its greatest word: the letter's *owner*. The other player then has to enter the next
//! letter, and loses if they have no word there.
//!
//! That is at most 26 steps, each of which looks up the greatest word under a letter in the lists'
//! thumb index. The lengths of the lists do not matter, and nothing is allocated.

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
