//! Which word may follow which.

use wording_game::{Move, Player, Wording};

/// Alice has to open with her smallest word.
pub(super) const OPENING: Move = Move { player: Player::Alice, index: 0 };

/// The rule of the game: a word starts with the same letter as the last or the next one, and sorts
/// after it.
#[inline]
pub(super) fn closely_greater(word: &str, last: &str) -> bool {
    let (letter, last_letter) = (word.as_bytes()[0], last.as_bytes()[0]);
    (letter == last_letter || letter == last_letter + 1) && word > last
}

pub(super) fn may_follow(position: &Wording, last: Move, played: Move) -> bool {
    let word = position.list(played.player).get(played.index);
    played.player != last.player && word.is_some_and(|w| closely_greater(w, position.word(last)))
}

/// Every legal reply to `last`.
#[inline]
pub(super) fn replies(position: &Wording, last: Move) -> impl Iterator<Item = Move> {
    let (player, last) = (last.player.opponent(), position.word(last));
    let words = position.list(player).iter().enumerate();
    words
        .filter(move |(_, word)| closely_greater(word, last))
        .map(move |(index, _)| Move { player, index })
}
