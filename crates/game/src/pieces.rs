use std::cmp::Ordering;
use std::fmt;

use crate::{PiecesError, Player};

/// A position of Remove Colored Pieces: a non-empty row of `A`s and `B`s.
///
/// Rows are ordered by length, then alphabetically. That is the sense in which a counterexample
/// is *least*.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pieces {
    colors: String,
}

impl Pieces {
    /// The row that `colors` spells.
    ///
    /// # Errors
    /// If it is empty or holds anything but `A` and `B`.
    pub fn new(colors: impl Into<String>) -> Result<Self, PiecesError> {
        let colors = colors.into();
        match colors.char_indices().find(|&(_, piece)| piece != 'A' && piece != 'B') {
            Some((index, found)) => Err(PiecesError::Color { index, found }),
            None if colors.is_empty() => Err(PiecesError::Empty),
            None => Ok(Self { colors }),
        }
    }

    /// Replaces the row with runs of pieces, each an owner and a length, and keeps the buffer.
    ///
    /// # Errors
    /// If the runs hold no piece. The row is then the default one.
    #[inline]
    pub fn refill(
        &mut self,
        runs: impl IntoIterator<Item = (Player, usize)>,
    ) -> Result<(), PiecesError> {
        let row = NeverEmpty(&mut self.colors);
        row.0.clear();
        for (owner, length) in runs {
            // Most runs are too short to pay for a call of `extend`.
            for _ in 0..length {
                row.0.push(char::from(owner.color()));
            }
        }
        if row.0.is_empty() { Err(PiecesError::Empty) } else { Ok(()) }
    }

    /// The row, left to right.
    #[inline]
    pub fn colors(&self) -> &str {
        &self.colors
    }

    /// The longest runs of one colour, left to right, each as its owner and its length.
    pub fn runs(&self) -> impl Iterator<Item = (Player, usize)> {
        self.colors.as_bytes().chunk_by(u8::eq).map(|run| {
            (if run[0] == Player::Alice.color() { Player::Alice } else { Player::Bob }, run.len())
        })
    }
}

/// Keeps the row valid however a refill ends, a panic included.
struct NeverEmpty<'a>(&'a mut String);

impl Drop for NeverEmpty<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.0.is_empty() {
            *self.0 = Pieces::default().colors;
        }
    }
}

/// The least row: `A`.
impl Default for Pieces {
    fn default() -> Self {
        Self { colors: "A".to_owned() }
    }
}

impl Ord for Pieces {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.colors.len(), &self.colors).cmp(&(other.colors.len(), &other.colors))
    }
}

impl PartialOrd for Pieces {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in a problem statement: `colors = "AAABABB"`.
impl fmt::Debug for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "colors = {:?}", self.colors)
    }
}
