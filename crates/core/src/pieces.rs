//! Remove Colored Pieces, by counting.
//!
//! A removable piece is the middle of an `AAA` or a `BBB` window. Removing it shortens its own run
//! by one and leaves at least two pieces there, so runs never vanish and never merge. Every move
//! thus uses up exactly one of the mover's windows and none of the opponent's, whichever piece is
//! taken. Alice moves first, so she wins exactly when she has more windows than Bob, and every
//! legal move is a best one.
//!
//! `proofs/Games/Pieces/Blocks.lean` proves in Lean that the count below, with its blocks and 8-bit
//! lanes, equals minimax. A change to the method belongs there too.

use core::iter;

use wording_game::{Pieces, Player};

/// The windows counted side by side: two 128-bit vectors, which every x86-64 and 64-bit Arm has.
const LANES: usize = 32;
/// The windows counted before the lanes are added up; no `i8` lane can overflow within a block.
const BLOCK: usize = LANES * i8::MAX as usize;

/// Whether Alice wins when both play perfectly. One pass with no branch on the pieces.
pub fn alice_wins(row: &Pieces) -> bool {
    let row = row.colors().as_bytes();
    let (Some(middle), Some(right)) = (row.get(1..), row.get(2..)) else {
        return false;
    };
    let blocks = iter::zip(row.chunks(BLOCK), middle.chunks(BLOCK)).zip(right.chunks(BLOCK));
    blocks.map(|((left, middle), right)| lead(left, middle, right)).sum::<i64>() > 0
}

/// Alice's windows less Bob's, among those that end in `right`.
fn lead(left: &[u8], middle: &[u8], right: &[u8]) -> i64 {
    let (vectors, rest) = right.as_chunks::<LANES>();
    let mut lanes = [0_i8; LANES];
    for ((x, y), z) in
        iter::zip(left.as_chunks::<LANES>().0, middle.as_chunks::<LANES>().0).zip(vectors)
    {
        for lane in 0..LANES {
            lanes[lane] += score(x[lane], y[lane], z[lane]);
        }
    }
    let tail = (right.len() - rest.len()..right.len()).map(|i| score(left[i], middle[i], right[i]));
    lanes.into_iter().chain(tail).map(i64::from).sum()
}

/// 1 for `AAA`, -1 for `BBB` and 0 for a mixed window: each letter has a bit that the other lacks.
fn score(x: u8, y: u8, z: u8) -> i8 {
    let common = x & y & z;
    i8::from(common == b'A') - i8::from(common == b'B')
}

/// A best move for `player`, as the index of the piece to remove, or `None` if they are stuck.
pub fn best_move(row: &Pieces, player: Player) -> Option<usize> {
    removable(row, player).next().map(|(index, _)| index)
}

/// One perfectly played game, as indices into the row as it stands at each move. Linear in all.
pub fn line(row: &Pieces) -> impl Iterator<Item = usize> {
    let mut supplies = Player::BOTH.map(|player| removable(row, player));
    (0..).map_while(move |turn: usize| {
        let (index, theirs_before) = supplies[turn % 2].next()?;
        // Both take their pieces from left to right, so all of the mover's earlier ones lay to the
        // left, and so did the opponent's as far as there are any there.
        Some(index - turn / 2 - theirs_before.min(turn.div_ceil(2)))
    })
}

/// Each piece that `player` can remove, with the number of the opponent's to the left of it.
fn removable(row: &Pieces, player: Player) -> impl Iterator<Item = (usize, usize)> {
    let mut theirs = 0;
    row.colors().as_bytes().windows(3).enumerate().filter_map(move |(start, window)| {
        theirs += usize::from(window == [player.opponent().color(); 3]);
        (window == [player.color(); 3]).then_some((start + 1, theirs))
    })
}
