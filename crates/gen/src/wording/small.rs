//! The `small` profile: a random walk up the alphabet, with no theory of who wins.
//!
//! Most cases of a sweep come from here, so a word costs one roll of the dice and no branch.

use std::hint::select_unpredictable;

use wording_game::{Limits, Player, Wording};

use crate::Dice;

const MOST_WORDS: usize = 16;
const LONGEST: usize = 4;

/// Every way to follow a first letter with up to three of four letters, in dictionary order. Each
/// has a mask for each of the four, with a 1 in the bytes of the word where that letter stands.
const ENDINGS: [[u32; 4]; 85] = {
    let mut endings = [[0; 4]; 85];
    let mut index = 1;
    while index < endings.len() {
        let (mut node, mut subtree, mut place) = (index, endings.len(), 1);
        while node > 0 {
            (subtree, place) = (subtree / 4, place << 8);
            endings[index][(node - 1) / subtree] |= place;
            node = (node - 1) % subtree;
        }
        index += 1;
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
    let inner =
        [b'a', b'b' + dice.below(12) as u8, b'n' + dice.below(12) as u8, b'z'].map(u32::from);
    let wide = dice.between(3, 25) as u8;
    // From fights under one letter to games with gaps. Most steps are 0 or 1, as a gap ends a game.
    let steps = dice.pick(&[
        [0, 0, 0, 0, 0, 0, 1, 1],
        [0, 0, 0, 0, 1, 1, 1, 1],
        [0, 0, 0, 1, 1, 1, 1, 2],
        [0, 0, 0, 1, 1, 1, 2, wide],
    ]);
    let (anywhere, near_z) = (dice.below(26), 25 - dice.below(count));
    let mut letter = b'a' + dice.pick(&[0, anywhere, anywhere, near_z]) as u8;
    let mut ending = dice.below(4);
    let mut words = [0; MOST_WORDS];
    for (index, word) in words[..count].iter_mut().enumerate() {
        let rest: u32 = (0..4).map(|choice| ENDINGS[ending][choice] * inner[choice]).sum();
        *word = u32::from(letter) | rest;

        let roll = dice.bits() as usize;
        let next_letter = (letter + steps[roll & 7]).min(b'z');
        // A step takes at most 4 endings, so a new letter leaves that many for each word to come.
        let room = ENDINGS.len() - 4 * (count - index);
        let fresh = (roll >> 3 & 1) * (((roll >> 16) * room) >> 16);
        ending = select_unpredictable(next_letter == letter, ending + 1 + (roll >> 4 & 3), fresh);
        letter = next_letter;
    }
    // A loop of its own: together, the two have more state than there are registers.
    let filled = position.refill(|list| {
        words[..count].iter().enumerate().try_for_each(|(index, word)| {
            let owner = if owners >> index & 1 == 0 { Player::Alice } else { Player::Bob };
            list.push_short(owner, word.to_le_bytes())
        })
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
