use thiserror::Error;

use crate::{Pieces, Player, Position, Wording};

/// Size limits. They are no part of a position: generators obey them and audits report them.
///
/// ```
/// use wording_game::{Limits, Pieces};
///
/// let limits = Limits::CONTEST.with_items(3);
/// assert!(limits.check_pieces(&Pieces::new("AABB")?).is_err());
/// # Ok::<(), wording_game::PiecesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    items: usize,
    word_length: usize,
}

/// A limit that a position exceeds.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{found} {what} exceed the limit of {limit}")]
pub struct Breach {
    what: &'static str,
    found: usize,
    limit: usize,
}

impl Limits {
    /// The most letters in both lists together.
    pub const LETTERS: usize = 1_000_000;

    /// The contests' own limits: 100,000 words a side or pieces, and [`Self::LETTERS`].
    pub const CONTEST: Self = Self { items: 100_000, word_length: Self::LETTERS };

    /// The most words a side, or pieces in a row.
    #[inline]
    pub const fn items(self) -> usize {
        self.items
    }

    /// The most letters in one word.
    #[inline]
    pub const fn word_length(self) -> usize {
        self.word_length
    }

    /// Lowers [`Self::items`], though never below 1.
    #[must_use]
    pub fn with_items(self, items: usize) -> Self {
        Self { items: items.clamp(1, self.items), ..self }
    }

    /// Lowers [`Self::word_length`], though never below 1.
    #[must_use]
    pub fn with_word_length(self, word_length: usize) -> Self {
        Self { word_length: word_length.clamp(1, self.word_length), ..self }
    }

    /// Checks a position of either game.
    ///
    /// # Errors
    /// The first limit exceeded.
    pub fn check(self, position: &Position) -> Result<(), Breach> {
        match position {
            Position::Wording(position) => self.check_wording(position),
            Position::Pieces(position) => self.check_pieces(position),
        }
    }

    /// Checks a position of the Wording Game.
    ///
    /// # Errors
    /// The first limit exceeded.
    pub fn check_wording(self, position: &Wording) -> Result<(), Breach> {
        at_most("words in list a", position.a().len(), self.items)?;
        at_most("words in list b", position.b().len(), self.items)?;
        at_most("letters in all", position.letters(), Self::LETTERS)?;
        let words = Player::BOTH.into_iter().flat_map(|player| position.list(player).iter());
        at_most("letters in one word", words.map(str::len).max().unwrap_or(0), self.word_length)
    }

    /// Checks a row of pieces.
    ///
    /// # Errors
    /// If the row is too long.
    pub fn check_pieces(self, position: &Pieces) -> Result<(), Breach> {
        at_most("pieces", position.colors().len(), self.items)
    }
}

fn at_most(what: &'static str, found: usize, limit: usize) -> Result<(), Breach> {
    if found <= limit { Ok(()) } else { Err(Breach { what, found, limit }) }
}
