//! A few bytes that stand for a position of any size. Fuzzers store them, so this is a format.
//!
//! | byte | wording | pieces |
//! |---|---|---|
//! | 0 | the *size* of the longer list | the *size* of the row |
//! | 1 | the *size* of the game in turns; Bob wins if it is odd | the winner's lead in moves; Bob wins if it is odd |
//! | 2 | the *size* of the other list, which is Alice's if it is odd | the pieces before the first move |
//! | 3 | the number of letters that the game crosses | the runs; Bob's come first if it is odd |
//! | 4 | where the words go that are passed over | how the moves are shared among the runs |
//! | 5, 6 | a little off the size in byte 0, to reach every number | the same |
//! | 7 | the letter of the opening | |
//! | 8 | the length of a stem that all words share, doubling with every 12 | |
//!
//! Missing bytes are 0, and further ones are ignored. A *size* is the most possible at 0, falls
//! ever faster to half of that at 128, and then halves with every 8.
//!
//! Coverage cannot lead a fuzzer to an integer that is too narrow, and it starts with up to four
//! bytes. So those four hold what such faults turn on, and most of their values make it large.

use std::array;

use wording_game::{Limits, Pieces, Player, Wording};

use crate::pieces::plan::RowPlan;
use crate::wording::plan::{GamePlan, endings};
use crate::{Dice, Scaled};

impl Scaled for Wording {
    fn decode_scaled(bytes: &[u8]) -> Self {
        let [longer, turns, other, reach, seed, low, high, opening, stem] = padded(bytes);
        let mut hands = [exact_size(longer, [low, high]); 2];
        hands[named(other).opponent() as usize] = size(other, hands[0]);
        let plan = GamePlan {
            hands,
            winner: named(turns),
            turns: size(turns, 2 * hands[0].min(hands[1]) + 1),
            reach: 1 + usize::from(reach % 26),
            opening: b'a' + opening % 26,
        };
        let deal = plan.deal(&mut Dice::new(seed.into(), 0));
        // The first letter and the ending take up to five letters of a word's share.
        let stem = (Limits::LETTERS / deal.len() - 5) >> (!stem / 12);
        let mut position = Self::default();
        let filled = position.refill(|words| {
            for group in deal.chunk_by(|x, y| x.0 == y.0) {
                let mut word = vec![group[0].0; 1 + stem];
                for (&(_, holder), ending) in group.iter().zip(endings(group.len())) {
                    word.truncate(1 + stem);
                    word.extend(ending);
                    words.push(holder, &word)?;
                }
            }
            Ok(())
        });
        filled.expect("a deal ascends and gives both players a word");
        position
    }
}

impl Scaled for Pieces {
    fn decode_scaled(bytes: &[u8]) -> Self {
        let [length, lead, idle, runs, seed, low, high] = padded(bytes);
        let length = exact_size(length, [low, high]);
        // Up to 160 the moves begin at once. Then the part that holds them halves with every 12.
        let busy = length >> idle.saturating_sub(160).div_ceil(12);
        // From one run each to so many that their ends, which are no moves, are half of the pieces.
        let pairs = ((busy / 8) >> (!runs / 16)).max(1);
        let room = busy.saturating_sub(4 * pairs);
        let mut moves = match usize::from(lead).checked_sub(112) {
            // Below 112 one move decides.
            None if named(lead) == Player::Alice => [room.div_ceil(2), room.saturating_sub(1) / 2],
            None => [room / 2; 2],
            // From there on the loser has up to a third: a count that wraps falls below the other.
            Some(share) => [room - room * share / 432, room * share / 432],
        };
        moves.rotate_left(named(lead) as usize);
        let plan = RowPlan { moves, runs: [pairs; 2], first: named(runs), length };
        let mut row = Self::default();
        row.refill(plan.runs(&mut Dice::new(seed.into(), 0))).expect("a size is at least 1");
        row
    }
}

fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

/// Bob for an odd byte.
fn named(byte: u8) -> Player {
    Player::BOTH[usize::from(byte % 2)]
}

/// A number from `most` down to 1.
fn size(byte: u8, most: usize) -> usize {
    let size = match usize::from(byte).checked_sub(128) {
        None => most - most * usize::from(byte).pow(2) / 32_768,
        Some(rest) => (most * (16 - rest % 8)) >> (5 + rest / 8),
    };
    size.max(1)
}

/// Any number of items within the limits: neighbouring sizes are at most an eighth apart.
fn exact_size(byte: u8, less: [u8; 2]) -> usize {
    let size = size(byte, Limits::CONTEST.items());
    size - usize::from(u16::from_le_bytes(less)) % size.div_ceil(8)
}
