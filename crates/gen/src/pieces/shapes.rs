//! A row's shape is the row itself. Rows are numbered by length, then alphabetically.

use wording_game::{Pieces, Player};

use crate::Shapes;

impl Shapes for Pieces {
    /// Two million million rows: weeks of work for one machine.
    const MAX_SIZE: u32 = 40;
    const SPELLINGS: u32 = 1;

    fn shapes(size: u32) -> Option<u64> {
        (size <= Self::MAX_SIZE).then(|| (2 << size) - 2)
    }

    fn spell(&mut self, index: u64, _spelling: u32) {
        // The bits below the highest one are the row.
        let marked = index + 2;
        assert!(marked.ilog2() <= Self::MAX_SIZE, "no row has that number");
        let pieces =
            (0..marked.ilog2()).rev().map(|bit| Player::BOTH[(marked >> bit & 1) as usize]);
        self.refill(pieces.map(|owner| (owner, 1))).expect("every row has a piece");
    }
}
