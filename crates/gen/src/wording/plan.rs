//! Positions built around one game, which fixes their winner and their sizes exactly.
//!
//! The words, in ascending order, go to the players in alternating blocks, one for each turn. The
//! first word of a block answers the block before, and the rest are passed over.

use std::iter;

use wording_game::Player;

use crate::Dice;
use crate::split::split;

/// The game that a position is to hold. Where wishes clash, the earlier field has its way.
#[derive(Clone, Copy)]
pub(crate) struct GamePlan {
    /// The number of words for each player, at least 1.
    pub(crate) hands: [usize; 2],
    pub(crate) winner: Player,
    pub(crate) turns: usize,
    /// The number of letters that the game crosses, from 1 to 26.
    pub(crate) reach: usize,
    /// The letter of Alice's opening.
    pub(crate) opening: u8,
}

impl GamePlan {
    /// The first letter and the holder of each word, in ascending order of the words.
    pub(crate) fn deal(self, dice: &mut Dice) -> Vec<(u8, Player)> {
        let [alice, bob] = self.hands;
        let turns = self.turns.min(2 * alice).min(2 * bob + 1);
        let turns = match self.winner {
            Player::Alice => (turns.max(1) - 1) | 1,
            Player::Bob => turns.max(2) & !1,
        };
        let reach = self.reach.min(turns);
        let opening = self.opening.min(b'z' + 1 - reach as u8);
        let blocks = [blocks(dice, alice, turns.div_ceil(2)), blocks(dice, bob, turns / 2)];
        // If Bob is not to move at all, his words sort before the opening.
        let mut deal = vec![(opening, Player::Bob); if turns == 1 { bob } else { 0 }];
        for turn in 0..turns {
            let word = (opening + (turn * reach / turns) as u8, Player::BOTH[turn % 2]);
            deal.extend(iter::repeat_n(word, blocks[turn % 2][turn / 2]));
        }
        deal
    }
}

/// The sizes of a player's blocks. The last is a single word, so the game hangs on the list's end.
fn blocks(dice: &mut Dice, words: usize, moves: usize) -> Vec<usize> {
    let passed_over = split(dice, words - moves, moves.max(2) - 1);
    passed_over.into_iter().chain([0]).take(moves).map(|count| count + 1).collect()
}

/// `count` endings of one length, in ascending order. Four letters do for the largest position.
pub(crate) fn endings(count: usize) -> impl Iterator<Item = impl Iterator<Item = u8>> {
    let length = count.saturating_sub(1).checked_ilog(26).map_or(0, |log| log + 1);
    (0..count).map(move |number| {
        (0..length).rev().map(move |place| b'a' + (number / 26_usize.pow(place) % 26) as u8)
    })
}
