//! Rows in which each player has an exact number of moves.

use wording_game::Player;

use crate::Dice;
use crate::split::split;

/// What a row is to hold. If that takes more than `length` pieces, its start is cut off.
#[derive(Clone, Copy)]
pub(crate) struct RowPlan {
    pub(crate) moves: [usize; 2],
    /// The number of runs that each player's moves are shared among, at least 1.
    pub(crate) runs: [usize; 2],
    /// Whose run comes first.
    pub(crate) first: Player,
    /// Single pieces in front bring the row up to this, so that its very end bears on the game.
    pub(crate) length: usize,
}

impl RowPlan {
    /// The owner and the length of each run, left to right.
    pub(crate) fn runs(self, dice: &mut Dice) -> Vec<(Player, usize)> {
        let shares = [0, 1].map(|player| split(dice, self.moves[player], self.runs[player]));
        // The row is built from its end. A player who is out of runs gets single pieces.
        let owners = [self.first.opponent(), self.first].into_iter().cycle();
        let mut left = self.length;
        let mut runs = Vec::new();
        for (index, owner) in owners.enumerate() {
            let run = shares[owner as usize].get(index / 2).map_or(1, |moves| moves + 2).min(left);
            if run == 0 {
                break;
            }
            runs.push((owner, run));
            left -= run;
        }
        runs.reverse();
        runs
    }
}
