//! Exhaustive memoized minimax.

use smallvec::{SmallVec, smallvec};
use wording_game::{Move, Player, Wording};

use super::rules::replies;

/// Played words only ever increase, so none can be played twice and the last one is the whole
/// state of a game. The memo holds, for each word, whether the player who plays it wins.
pub(super) struct Minimax<'a> {
    position: &'a Wording,
    /// A small position needs no allocation.
    memo: SmallVec<[Option<bool>; 32]>,
}

impl<'a> Minimax<'a> {
    pub(super) fn new(position: &'a Wording) -> Self {
        Self { position, memo: smallvec![None; position.words()] }
    }

    /// A move wins when no reply to it does.
    pub(super) fn wins(&mut self, played: Move) -> bool {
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

    fn memo(&mut self, played: Move) -> &mut Option<bool> {
        match played.player {
            Player::Alice => &mut self.memo[played.index],
            Player::Bob => &mut self.memo[self.position.a().len() + played.index],
        }
    }
}
