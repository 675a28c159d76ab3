//! Passes that change what follows the first letter. A *column* is a place in that rest.

use std::ops::Range;

use wording_game::Wording;
use wording_model::Spent;

use self::Change::{Decrement, Flatten, Remove};
use super::edit::{Word, WordShrinker, edit};

/// Gives the words under each letter the shortest spellings that keep their order.
pub(super) fn respell(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let respelled = |position: &Wording| {
        edit(position, |words| {
            for group in words.chunk_by_mut(|x, y| x.letter == y.letter) {
                let mut endings: Vec<Vec<u8>> = (0..group.len()).map(shortest).collect();
                endings.sort_unstable();
                group.iter_mut().zip(endings).for_each(|(word, rest)| word.rest = rest.into());
            }
            Some(())
        })
    };
    shrinker.attempt(respelled).map(drop)
}

/// The `n`th string by length, then alphabetically: the empty one, a to z, aa, ab and so on.
fn shortest(mut n: usize) -> Vec<u8> {
    let mut letters = Vec::new();
    while let Some(before) = n.checked_sub(1) {
        letters.insert(0, b'a' + (before % 26) as u8);
        n = before / 26;
    }
    letters
}

/// Cuts the last columns from all words, then the first.
pub(super) fn trim_all(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    shrinker.descend(width(shrinker.best()), |position, count| {
        let end = width(position);
        rewrite(position, 0..position.words(), end.checked_sub(count)?..end, Remove)
    })?;
    shrinker.descend(width(shrinker.best()), |position, count| {
        rewrite(position, 0..position.words(), 0..count, Remove)
    })
}

/// Fills each range of columns with `a`, or removes it, in all words at once. A prefix that words
/// share stays shared.
pub(super) fn columns(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let all = 0..shrinker.best().words();
    [Flatten, Remove].into_iter().try_for_each(|change| {
        shrinker.each_range(width, |shrinker, columns| {
            shrinker.attempt(|position| rewrite(position, all.clone(), columns, change))
        })
    })
}

/// The same for each word alone, which is also replaced with the next letter, and has its own letters
/// lowered.
pub(super) fn each_word(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    for index in 0..shrinker.best().words() {
        let length =
            |position: &Wording| position.merged().nth(index).map_or(0, |(_, w)| w.len() - 1);
        shrinker.descend(length(shrinker.best()), |position, count| {
            let end = length(position);
            rewrite(position, index..index + 1, end.checked_sub(count)?..end, Remove)
        })?;
        shrinker.attempt(|position| {
            edit(position, |words| {
                let word = &mut words[index];
                (word.letter, word.rest) = (word.letter + 1, Vec::new().into());
                Some(())
            })
        })?;
        for change in [Flatten, Remove, Decrement] {
            shrinker.each_range(length, |shrinker, columns| {
                shrinker.attempt(|position| rewrite(position, index..index + 1, columns, change))
            })?;
        }
    }
    Ok(())
}

/// The number of columns in the longest word.
fn width(position: &Wording) -> usize {
    position.merged().map(|(_, word)| word.len() - 1).max().unwrap_or(0)
}

#[derive(Clone, Copy)]
enum Change {
    Remove,
    /// Fill with `a`.
    Flatten,
    /// Lower each letter by one.
    Decrement,
}

/// Changes some columns of some words, as far as each word has them.
fn rewrite(
    position: &Wording,
    chosen: Range<usize>,
    columns: Range<usize>,
    change: Change,
) -> Option<Wording> {
    edit(position, |words| {
        for Word { rest, .. } in words.get_mut(chosen)? {
            let columns = columns.start..columns.end.min(rest.len());
            match change {
                _ if columns.is_empty() => {}
                Remove => drop(rest.to_mut().drain(columns)),
                Flatten => rest.to_mut()[columns].fill(b'a'),
                Decrement => rest.to_mut()[columns].iter_mut().for_each(|letter| *letter -= 1),
            }
        }
        Some(())
    })
}
