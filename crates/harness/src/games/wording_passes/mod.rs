//! Ways to simplify a position of the Wording Game.
//!
//! Deleting one word flips the parity of a game and moving one letter breaks a chain, so most passes
//! pair a change with one that makes up for it. Passes that need few attempts run first, which
//! keeps large positions quick.

mod letters;
mod removal;
mod spelling;

use std::borrow::Cow;

use wording_game::{Player, Wording};
use wording_gen::Shapes;

use crate::Spent;

type Shrinker<'a> = crate::Shrinker<'a, Wording>;

pub(super) fn run(shrinker: &mut Shrinker<'_>) -> Result<(), Spent> {
    shrinker.exhaust(&[
        removal::keep_turns,
        removal::thin_out,
        removal::trim_ends,
        spelling::respell,
        spelling::trim_all,
        letters::shift_all,
    ])?;
    shrinker.escalate(&[
        removal::thin_each_letter,
        try_small_shapes,
        removal::ranges,
        removal::pairs,
        letters::close_up,
        spelling::columns,
        spelling::each_word,
        letters::swap_owners,
    ])
}

/// Tries every shape of up to four words.
fn try_small_shapes(shrinker: &mut Shrinker<'_>) -> Result<(), Spent> {
    let mut position = Wording::default();
    for index in 0..Wording::shapes(4).unwrap_or(0) {
        for spelling in 0..Wording::SPELLINGS {
            position.spell(index, spelling);
            shrinker.offer(position.clone())?;
        }
    }
    Ok(())
}

/// A word, taken apart for editing.
struct Word<'a> {
    owner: Player,
    letter: u8,
    rest: Cow<'a, [u8]>,
}

/// What `change` makes of the merged words, sorted again, if that is a valid position.
fn edit(
    position: &Wording,
    change: impl FnOnce(&mut Vec<Word<'_>>) -> Option<()>,
) -> Option<Wording> {
    let mut words: Vec<Word<'_>> = position
        .merged()
        .map(|(owner, word)| Word {
            owner,
            letter: word.as_bytes()[0],
            rest: word.as_bytes()[1..].into(),
        })
        .collect();
    change(&mut words)?;
    words.sort_by(|x, y| (x.letter, &x.rest).cmp(&(y.letter, &y.rest)));
    let (mut edited, mut spelled) = (Wording::default(), Vec::new());
    let filled = edited.refill(|list| {
        words.iter().try_for_each(|word| {
            spelled.clear();
            spelled.push(word.letter);
            spelled.extend_from_slice(&word.rest);
            list.push(word.owner, &spelled)
        })
    });
    filled.ok().map(|()| edited)
}

fn swap(words: &mut [Word<'_>]) {
    words.iter_mut().for_each(|word| word.owner = word.owner.opponent());
}

/// Moves words down the alphabet. One that falls off its end makes the position invalid.
fn lower(words: &mut [Word<'_>], by: usize) {
    words.iter_mut().for_each(|word| word.letter = word.letter.saturating_sub(by as u8));
}
