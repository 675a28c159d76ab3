//! Editing a position as one list of words.

use std::borrow::Cow;

use wording_game::{Player, Wording};

pub(super) type WordShrinker<'a> = wording_model::Shrinker<'a, Wording>;

/// A word, taken apart for editing.
pub(super) struct Word<'a> {
    pub owner: Player,
    pub letter: u8,
    pub rest: Cow<'a, [u8]>,
}

/// What `change` makes of the merged words, sorted again, if that is a valid position.
pub(super) fn edit(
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

pub(super) fn swap(words: &mut [Word<'_>]) {
    words.iter_mut().for_each(|word| word.owner = word.owner.opponent());
}

/// Moves words down the alphabet. One that falls off its end makes the position invalid.
pub(super) fn lower(words: &mut [Word<'_>], by: usize) {
    words.iter_mut().for_each(|word| word.letter = word.letter.saturating_sub(by as u8));
}
