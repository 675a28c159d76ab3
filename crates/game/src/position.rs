use std::fmt;

use crate::{Pieces, Wording};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    /// The Wording Game, LeetCode 2868.
    Wording,
    /// Remove Colored Pieces, LeetCode 2038.
    Pieces,
}

impl GameKind {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Wording, Self::Pieces];

    /// The name used on the command line, in JSON and for folders.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wording => "wording",
            Self::Pieces => "pieces",
        }
    }

    /// The game with that [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position of either game, for code that learns which only at run time.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::large_enum_variant, reason = "the heap buffers outweigh either variant")]
pub enum Position {
    /// A position of the Wording Game.
    Wording(Wording),
    /// A row of pieces.
    Pieces(Pieces),
}

impl Position {
    /// The game that this is a position of.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Wording(_) => GameKind::Wording,
            Self::Pieces(_) => GameKind::Pieces,
        }
    }
}

impl From<Wording> for Position {
    fn from(position: Wording) -> Self {
        Self::Wording(position)
    }
}

impl From<Pieces> for Position {
    fn from(position: Pieces) -> Self {
        Self::Pieces(position)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wording(position) => position.fmt(f),
            Self::Pieces(position) => position.fmt(f),
        }
    }
}
