use thiserror::Error;

use crate::Player;

/// Why two word lists are not a position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordingError {
    /// A player has no words.
    #[error("list {} is empty", list.list_name())]
    EmptyList {
        /// Whose list.
        list: Player,
    },
    /// One word breaks a rule.
    #[error("word {} of list {}, {}, {rule}", index + 1, list.list_name(), quote(word))]
    Word {
        /// Whose list.
        list: Player,
        /// Where in the list, from 0.
        index: usize,
        /// The word itself.
        word: String,
        /// The rule it breaks.
        rule: Rule,
    },
}

/// A rule about words, as broken.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The word has no letters.
    #[error("is empty")]
    Empty,
    /// The word has this character, which is outside `a`–`z`.
    #[error("contains {0:?}, which is not a letter from a to z")]
    Letter(char),
    /// The word sorts before this one, which precedes it.
    #[error("is out of order: it sorts before {}", quote(.0))]
    Unsorted(String),
    /// The word occurs twice in its list.
    #[error("occurs twice")]
    Repeated,
    /// The word occurs in both lists.
    #[error("is in both lists")]
    Shared,
    /// The list would outgrow its 32-bit offsets.
    #[error("takes the list past {} letters", u32::MAX)]
    Overflow,
}

/// Why a string is not a row of pieces.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PiecesError {
    /// The row has no pieces.
    #[error("the row is empty")]
    Empty,
    /// A piece is neither `A` nor `B`.
    #[error("piece {} is {found:?}, which is neither A nor B", index + 1)]
    Color {
        /// Where in the row, from 0.
        index: usize,
        /// What stands there.
        found: char,
    },
}

impl WordingError {
    #[cold]
    pub(crate) fn word(list: Player, index: usize, word: &[u8], rule: Rule) -> Self {
        let word = String::from_utf8_lossy(word).into_owned();
        Self::Word { list, index, word, rule }
    }
}

/// A word as it may appear in a message: escaped, and cut short if it is long.
fn quote(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None => format!("{word:?}"),
    }
}
