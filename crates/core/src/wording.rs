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
//! The walk has at most 26 steps, and each looks up the greatest word under a letter: in a
//! position's index, in constant time, or in plain sorted lists, by binary search. Nothing is allocated.

use core::cmp::Ordering;
use core::iter;

use wording_game::{Move, Player, WordList, Wording};

/// Whether Alice wins when both play perfectly.
pub fn alice_wins(position: &Wording) -> bool {
    let opening = first_letter(&position.a()[0]);
    walk(opening, |player, letter| position.list(player).last_under(letter)) == Player::Alice
}

/// Like [`alice_wins`], for Alice's words `a` and Bob's words `b` as they are. It takes logarithmic
/// time, so it cannot check them: if [`Wording::new`] would refuse them, the answer means nothing.
///
/// ```
/// assert!(wording_core::wording::alice_wins_sorted(&["fig", "fir"], &["fin", "hop"]));
/// ```
///
/// # Panics
/// If `a` is empty, and perhaps if a word is.
pub fn alice_wins_sorted<S: AsRef<str>>(a: &[S], b: &[S]) -> bool {
    let last_under = |player, letter| {
        let words = if player == Player::Alice { a } else { b };
        let end = words.partition_point(|word| first_letter(word.as_ref()) <= letter);
        let last = words[..end].last()?.as_ref();
        (first_letter(last) == letter).then_some(last)
    };
    walk(first_letter(a[0].as_ref()), last_under) == Player::Alice
}

/// The player whom the walk from `letter` names, given each player's greatest word under a letter.
fn walk<'a>(mut letter: u8, last_under: impl Fn(Player, u8) -> Option<&'a str>) -> Player {
    loop {
        let owner = match last_under(Player::Alice, letter).cmp(&last_under(Player::Bob, letter)) {
            Ordering::Greater => Player::Alice,
            _ => Player::Bob,
        };
        letter += 1;
        if last_under(owner.opponent(), letter).is_none() {
            return owner;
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
