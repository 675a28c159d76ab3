//! The `small` profile: a random walk up the alphabet, with no theory of who wins.
//!
//! Most cases of a sweep come from here, so a word costs one roll of the dice and no branch.

use std::hint::select_unpredictable;

use wording_game::{Limits, Player, Wording};

use crate::Dice;

const MOST_WORDS: usize = 16;
const LONGEST: usize = 4;

/// Every way to follow a first letter with up to three of four letters, in dictionary order. The
/// letters are numbered from 1, and 0 is none.
const ENDINGS: [[u8; 3]; 85] = {
    let mut endings = [[0; 3]; 85];
    let mut node = 1;
    while node < endings.len() {
        let (first, below) = (1 + (node as u8 - 1) / 21, (node as u8 - 1) % 21);
        endings[node] = match below.checked_sub(1) {
            None => [first, 0, 0],
            Some(n) => [first, 1 + n / 5, n % 5],
        };
        node += 1;
    }
    endings
};

/// Whether every position drawn here is within `limits`.
pub(super) fn fits(limits: Limits) -> bool {
    limits.items() >= MOST_WORDS - 1 && limits.word_length() >= LONGEST
}

pub(super) fn draw(position: &mut Wording, dice: &mut Dice) {
    let count = dice.between(2, MOST_WORDS);
    let owners = owners(dice, count);
    let (low, high) = (b'b' + dice.below(12) as u8, b'n' + dice.below(12) as u8);
    let inner = u64::from_le_bytes([0, b'a', low, high, b'z', 0, 0, 0]);
    let wide = dice.between(3, 25) as u8;
    let steps = dice.pick(&[
        [0, 0, 0, 0, 0, 0, 1, 1],
        [0, 0, 0, 0, 1, 1, 1, 1],
        [0, 0, 0, 1, 1, 1, 1, 2],
        [0, 0, 0, 1, 1, 1, 2, wide],
    ]);
    let (anywhere, near_z) = (dice.below(26), 25 - dice.below(count));
    let mut letter = b'a' + dice.pick(&[0, anywhere, anywhere, near_z]) as u8;
    let mut ending = dice.below(4);
    let filled = position.refill(|words| {
        for index in 0..count {
            let [x, y, z] = ENDINGS[ending].map(|choice| (inner >> (8 * choice)) as u8);
            words.push_short(Player::BOTH[(owners >> index & 1) as usize], [letter, x, y, z])?;

            let roll = dice.bits() as usize;
            let next_letter = (letter + steps[roll & 7]).min(b'z');
            // A step takes at most 4 endings, so a new letter leaves that many for each word to come.
            let room = ENDINGS.len() - 4 * (count - index);
            let fresh = (roll >> 3 & 1) * (((roll >> 16) * room) >> 16);
            ending =
                select_unpredictable(next_letter == letter, ending + 1 + (roll >> 4 & 3), fresh);
            letter = next_letter;
        }
        Ok(())
    });
    filled.expect("the walk only ascends, and both players own a word");
}

/// A bit for each word, set for Bob's: either at random or mostly in turn, and never all alike.
fn owners(dice: &mut Dice, count: usize) -> u32 {
    let all = (1 << count) - 1;
    let (noise, thinner) = (dice.bits(), dice.bits());
    let owners = dice.pick(&[noise, 0xaaaa ^ (noise & thinner)]) & all;
    if owners == 0 || owners == all { owners ^ (1 << dice.below(count)) } else { owners }
}
