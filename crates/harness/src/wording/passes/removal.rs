//! Passes that remove words.

use std::ops::Range;

use wording_game::{Player, Wording};
use wording_model::Spent;

use super::edit::{Word, WordShrinker, edit, lower, swap};

/// Trying every pair waits until there are no more words than this.
const FEW_WORDS: usize = 24;

/// Removes words that cannot bear on the winner: from both players, then from each.
pub(super) fn thin_out(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    thin(shrinker, |_, _| true)?;
    Player::BOTH.into_iter().try_for_each(|player| thin(shrinker, |owner, _| owner == player))
}

/// The same under one letter at a time, for faults that need many words under another.
pub(super) fn thin_each_letter(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    for letter in b'a'..=b'z' {
        for player in Player::BOTH {
            thin(shrinker, |owner, first| (owner, first) == (player, letter))?;
        }
    }
    Ok(())
}

/// Removes as many as it can of the `chosen` words, but never a player's last under each letter.
fn thin(shrinker: &mut WordShrinker<'_>, chosen: impl Fn(Player, u8) -> bool) -> Result<(), Spent> {
    let removable = |position: &Wording, owner: Player, letter: u8, rest: &[u8]| {
        let last = || position.list(owner).last_under(letter).map(|word| &word.as_bytes()[1..]);
        chosen(owner, letter) && last() != Some(rest)
    };
    let best = shrinker.best();
    let words = best.merged().map(|(owner, word)| (owner, word.as_bytes()));
    let count = words.filter(|(owner, word)| removable(best, *owner, word[0], &word[1..])).count();
    shrinker.descend(count, |position, mut count| {
        edit(position, |words| {
            words.retain(|word| {
                let remove = count > 0 && removable(position, word.owner, word.letter, &word.rest);
                count -= usize::from(remove);
                !remove
            });
            (count == 0).then_some(())
        })
    })
}

/// Keeps the first of each stretch of one player's words under one letter. The game is as long as
/// before, which a fault that needs many moves depends on, and then every word is played.
pub(super) fn keep_turns(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let alternating = |position: &Wording| {
        edit(position, |words| {
            words.dedup_by_key(|word| (word.owner, word.letter));
            Some(())
        })
    };
    shrinker.attempt(alternating).map(drop)
}

/// Removes the greatest words, then the least.
pub(super) fn trim_ends(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    shrinker.descend(shrinker.best().words(), |position, count| {
        cut(position, position.words().checked_sub(count)?..position.words(), false, false)
    })?;
    shrinker
        .descend(shrinker.best().words(), |position, count| cut(position, 0..count, false, false))
}

/// Removes neighbouring words, with every combination of repairs to those that follow.
pub(super) fn ranges(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    shrinker.each_range(Wording::words, |shrinker, range| {
        for (close_up, swap_owners) in [(false, false), (false, true), (true, false), (true, true)]
        {
            if shrinker.attempt(|position| cut(position, range.clone(), close_up, swap_owners))? {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

/// Removes any two words.
pub(super) fn pairs(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let count = shrinker.best().words();
    if count > FEW_WORDS {
        return Ok(());
    }
    for (i, j) in (0..count).flat_map(|j| (0..j).map(move |i| (i, j))) {
        shrinker.attempt(|position| {
            edit(position, |words| {
                words.get(j)?;
                words.remove(j);
                words.remove(i);
                Some(())
            })
        })?;
    }
    Ok(())
}

/// Removes a range of words. Those after it may move down to its letter, and may change hands.
fn cut(
    position: &Wording,
    range: Range<usize>,
    close_up: bool,
    swap_owners: bool,
) -> Option<Wording> {
    edit(position, |words| {
        let vacated = words.get(range.clone())?[0].letter;
        words.drain(range.clone());
        let (before, after) = words.split_at_mut(range.start);
        if close_up {
            let free =
                before.last().map_or(vacated, |word: &Word<'_>| vacated.max(word.letter + 1));
            let by = after.first()?.letter.checked_sub(free).filter(|&by| by > 0)?;
            lower(after, by.into());
        }
        if swap_owners {
            swap(after);
        }
        Some(())
    })
}
