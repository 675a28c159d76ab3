//! Passes that move words to other letters or to the other player.

use wording_model::Spent;

use super::edit::{WordShrinker, edit, lower, swap};

/// Moves the whole position down the alphabet.
pub(super) fn shift_all(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    shift(shrinker, b'a', b'z')
}

/// Narrows each gap, by moving down everything after it or only the next letter.
pub(super) fn close_up(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    for letter in b'b'..=b'z' {
        if shrinker.best().merged().any(|(_, word)| word.as_bytes()[0] == letter) {
            shift(shrinker, letter, b'z')?;
            shift(shrinker, letter, letter)?;
        }
    }
    Ok(())
}

/// Moves the words under the letters `first` to `last` down by the greatest distance that fails.
fn shift(shrinker: &mut WordShrinker<'_>, first: u8, last: u8) -> Result<(), Spent> {
    let mut letters = shrinker.best().merged().map(|(_, word)| word.as_bytes()[0]);
    let room = letters.find(|&letter| letter >= first).map_or(0, |letter| letter - b'a');
    drop(letters);
    for by in (1..=usize::from(room)).rev() {
        let shifted = shrinker.attempt(|position| {
            edit(position, |words| {
                let [start, end] =
                    [first, last + 1].map(|l| words.partition_point(|w| w.letter < l));
                lower(&mut words[start..end], by);
                Some(())
            })
        })?;
        if shifted {
            break;
        }
    }
    Ok(())
}

/// Hands over all words from one on, then each range of them.
pub(super) fn swap_owners(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let count = shrinker.best().words();
    let suffixes = (0..count).map(|start| start..count);
    let narrow =
        [1, 2].into_iter().flat_map(|width| (width..=count).map(move |end| end - width..end));
    for range in suffixes.chain(narrow) {
        shrinker.attempt(|position| edit(position, |words| words.get_mut(range).map(swap)))?;
    }
    Ok(())
}
