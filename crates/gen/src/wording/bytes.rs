//! Each byte starts a word or adds a letter to one. The top two bits say which:
//!
//! | bits | meaning |
//! |---|---|
//! | `00` | a word for Alice, with the first letter in the low six bits, modulo 26 |
//! | `01` | the same for Bob |
//! | `10` | one more letter for the current word |
//! | `11` | a word that answers the current one: the low bits say whose it is and how it follows |
//!
//! The answering words let a fuzzer play the game: repeating one byte makes a chain across letters,
//! a fight under one, or a ladder of prefixes. A changed byte affects only its own word and the
//! answers that directly follow. The words are then sorted, repeats are dropped, and a player left
//! with nothing gets the least word that is free.

use std::iter;

use wording_game::{Player, Wording};

use super::loose::{LooseWord, gather};
use crate::Bytes;

/// An answer copies at most this much of a word, which keeps decoding linear.
const COPIED: usize = 64;

impl Bytes for Wording {
    fn decode(bytes: &[u8]) -> Self {
        let mut words: Vec<LooseWord> = Vec::new();
        for &byte in bytes {
            let letter = b'a' + (byte & 0x3f) % 26;
            match (byte >> 6, words.last_mut()) {
                (1, _) => words.push((vec![letter], Player::Bob)),
                (0, _) | (_, None) => words.push((vec![letter], Player::Alice)),
                (2, Some((word, _))) => word.push(letter),
                (_, Some((word, owner))) => {
                    let owner = if byte & 0x30 == 0 { *owner } else { owner.opponent() };
                    let word = answer(word, byte & 7);
                    words.push((word, owner));
                }
            }
        }
        gather(words)
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.letters());
        for (owner, word) in self.merged() {
            let kinds = iter::once(owner as u8).chain(iter::repeat(2));
            bytes.extend(kinds.zip(word.bytes()).map(|(kind, letter)| kind << 6 | (letter - b'a')));
        }
        bytes
    }
}

fn answer(word: &[u8], how: u8) -> Vec<u8> {
    let step = |letter: u8, by: u8| (letter + by).min(b'z');
    let (copy, last) = (&word[..word.len().min(COPIED) - 1], word[word.len().min(COPIED) - 1]);
    match how {
        0..=3 => vec![step(word[0], 1)],
        4 => vec![step(word[0], 2)],
        5 => [copy, &[step(last, 1)]].concat(),
        _ => [copy, &[last, b'a']].concat(),
    }
}
