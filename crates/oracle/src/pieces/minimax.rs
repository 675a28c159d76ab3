//! Exhaustive memoized minimax.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wording_game::Player;

use super::rules::moves;

/// A short row needs no allocation.
type ShortRow = SmallVec<[u8; 24]>;

/// The pieces that one search may copy: a hundred times what any row of 24 needs.
const WORK: usize = 20_000_000;
/// The moves that one game may have, which bounds the recursion.
const DEPTH: usize = 2_000;

/// Whether `mover` wins, unless finding out is too much work.
pub(super) fn minimax(row: &[u8], mover: Player) -> Option<bool> {
    RowSearch { memo: FxHashMap::default(), work: WORK }.wins(
        ShortRow::from_slice(row),
        mover,
        DEPTH,
    )
}

struct RowSearch {
    memo: FxHashMap<(ShortRow, Player), bool>,
    work: usize,
}

impl RowSearch {
    /// The mover wins when some move leaves the opponent lost.
    fn wins(&mut self, row: ShortRow, mover: Player, depth: usize) -> Option<bool> {
        let state = (row, mover);
        if let Some(&known) = self.memo.get(&state) {
            return Some(known);
        }
        let mut wins = false;
        for index in moves(&state.0, mover) {
            self.work = self.work.checked_sub(state.0.len())?;
            let mut rest = ShortRow::from_slice(&state.0);
            rest.remove(index);
            if !self.wins(rest, mover.opponent(), depth.checked_sub(1)?)? {
                wins = true;
                break;
            }
        }
        self.memo.insert(state, wins);
        Some(wins)
    }
}
