//! The Wording Game, by its rules.

use smallvec::{SmallVec, smallvec};
use wording_game::{Move, Player, Wording};

use crate::{LineError, Method, Ruling};

/// Minimax judges a position when the lengths of its lists multiply to no more than this. It then
/// compares at most twice as many pairs of words, and recurses at most 201 moves deep.
pub const BUDGET: usize = 10_000;

/// Alice has to open with her smallest word.
const OPENING: Move = Move { player: Player::Alice, index: 0 };

/// The true answer: by minimax within the [`BUDGET`], by backward induction beyond it.
pub fn judge(position: &Wording) -> Ruling {
    let (mut search, method) = Search::new(position);
    Ruling { alice_wins: search.wins(OPENING), method }
}

/// Checks that `line` is a perfectly played game: every move is legal, the winner never gives the
/// win away, and the loser is stuck at the end.
///
/// # Errors
/// The first thing wrong with the line.
pub fn verify(position: &Wording, line: impl IntoIterator<Item = Move>) -> Result<(), LineError> {
    let (mut search, _) = Search::new(position);
    let winner = if search.wins(OPENING) { Player::Alice } else { Player::Bob };
    let mut last = None;
    for (turn, played) in line.into_iter().enumerate() {
        if !last.map_or(played == OPENING, |last| may_follow(position, last, played)) {
            return Err(LineError::Illegal(turn));
        }
        if played.player == winner && !search.wins(played) {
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

/// The rule of the game: a word starts with the same letter as the last or the next one, and sorts
/// after it.
#[inline]
fn closely_greater(word: &str, last: &str) -> bool {
    let (letter, last_letter) = (word.as_bytes()[0], last.as_bytes()[0]);
    (letter == last_letter || letter == last_letter + 1) && word > last
}

fn may_follow(position: &Wording, last: Move, played: Move) -> bool {
    let word = position.list(played.player).get(played.index);
    played.player != last.player && word.is_some_and(|w| closely_greater(w, position.word(last)))
}

/// Every legal reply to `last`.
#[inline]
fn replies(position: &Wording, last: Move) -> impl Iterator<Item = Move> {
    let (player, last) = (last.player.opponent(), position.word(last));
    let words = position.list(player).iter().enumerate();
    words
        .filter(move |(_, word)| closely_greater(word, last))
        .map(move |(index, _)| Move { player, index })
}

/// Played words only ever increase, so none can be played twice and the last one is the whole
/// state of a game. The memo holds, for each word, whether the player who plays it wins.
struct Search<'a> {
    position: &'a Wording,
    /// A small position needs no allocation.
    memo: SmallVec<[Option<bool>; 32]>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Wording) -> (Self, Method) {
        let mut search = Self { position, memo: smallvec![None; position.words()] };
        if position.a().len().saturating_mul(position.b().len()) <= BUDGET {
            return (search, Method::Minimax);
        }
        search.induct();
        (search, Method::Linear)
    }

    /// Minimax: a move wins when no reply to it does.
    fn wins(&mut self, played: Move) -> bool {
        if let Some(known) = *self.memo(played) {
            return known;
        }
        let mut wins = true;
        for reply in replies(self.position, played) {
            if self.wins(reply) {
                wins = false;
                break;
            }
        }
        *self.memo(played) = Some(wins);
        wins
    }

    /// Backward induction: fills the whole memo from the greatest word down. The replies to a word
    /// are then exactly the opponent's words seen so far under its letter and the next.
    fn induct(&mut self) {
        let position = self.position;
        let mut unseen = Player::BOTH.map(|player| position.list(player).len());
        let mut has_winning_word = [[false; 27]; 2];
        for _ in 0..position.words() {
            let greatest_unseen = |player: Player| {
                unseen[player as usize].checked_sub(1).map(|index| Move { player, index })
            };
            let candidates = Player::BOTH.into_iter().filter_map(greatest_unseen);
            let played = candidates.max_by_key(|&m| position.word(m)).expect("a word is unseen");
            unseen[played.player as usize] = played.index;

            let letter = usize::from(position.word(played).as_bytes()[0] - b'a');
            let theirs = &has_winning_word[played.player.opponent() as usize];
            let wins = !theirs[letter] && !theirs[letter + 1];
            has_winning_word[played.player as usize][letter] |= wins;
            *self.memo(played) = Some(wins);
        }
    }

    fn memo(&mut self, played: Move) -> &mut Option<bool> {
        match played.player {
            Player::Alice => &mut self.memo[played.index],
            Player::Bob => &mut self.memo[self.position.a().len() + played.index],
        }
    }
}

#[cfg(test)]
mod tests;
