use std::fmt;

/// One of the two players. Alice moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Holds list `a`, or removes `A`s.
    Alice,
    /// Holds list `b`, or removes `B`s.
    Bob,
}

impl Player {
    /// Both players, in the order they move.
    pub const BOTH: [Self; 2] = [Self::Alice, Self::Bob];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }

    /// The name of this player's word list: `a` or `b`.
    pub const fn list_name(self) -> char {
        match self {
            Self::Alice => 'a',
            Self::Bob => 'b',
        }
    }

    /// The colour of this player's pieces: `b'A'` or `b'B'`.
    #[inline]
    pub const fn color(self) -> u8 {
        match self {
            Self::Alice => b'A',
            Self::Bob => b'B',
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}
