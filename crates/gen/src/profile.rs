use std::fmt;

use wording_game::GameKind;

/// A family of random positions, aimed at a family of mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Profile {
    /// All the others, mostly small.
    #[default]
    Mixed,
    /// 2 to 16 words of 1 to 4 letters, or 1 to 16 pieces.
    Small,
    /// Uniformly random words, up to 10 a side, or uniformly random pieces.
    Uniform,
    /// Wording: games that cross many letters.
    Chain,
    /// Wording: long exchanges under one letter.
    Fight,
    /// Wording: short games with words out of reach, across gaps of any width.
    Gaps,
    /// Wording: words that are prefixes of each other or share a long one.
    Prefixes,
    /// Wording: a few very long words.
    LongWords,
    /// Wording: a few words of up to all the letters allowed, with each order of magnitude equally
    /// likely.
    HugeWords,
    /// Pieces: rows that one move decides.
    Ties,
    /// One player has far more words, or moves, than the other.
    Lopsided,
    /// Lengths and counts next to powers of two and ten.
    Boundaries,
    /// Every style, with each order of magnitude equally likely.
    Large,
    /// Positions at the size limits.
    Max,
}

impl Profile {
    /// Every profile.
    pub const ALL: &[Self] = &[
        Self::Mixed,
        Self::Small,
        Self::Uniform,
        Self::Chain,
        Self::Fight,
        Self::Gaps,
        Self::Prefixes,
        Self::LongWords,
        Self::HugeWords,
        Self::Ties,
        Self::Lopsided,
        Self::Boundaries,
        Self::Large,
        Self::Max,
    ];

    /// The name used on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mixed => "mixed",
            Self::Small => "small",
            Self::Uniform => "uniform",
            Self::Chain => "chain",
            Self::Fight => "fight",
            Self::Gaps => "gaps",
            Self::Prefixes => "prefixes",
            Self::LongWords => "long-words",
            Self::HugeWords => "huge-words",
            Self::Ties => "ties",
            Self::Lopsided => "lopsided",
            Self::Boundaries => "boundaries",
            Self::Large => "large",
            Self::Max => "max",
        }
    }

    /// Whether the profile means anything in `game`.
    pub fn applies_to(self, game: GameKind) -> bool {
        match self {
            Self::Chain
            | Self::Fight
            | Self::Gaps
            | Self::Prefixes
            | Self::LongWords
            | Self::HugeWords => game == GameKind::Wording,
            Self::Ties => game == GameKind::Pieces,
            _ => true,
        }
    }

    /// The profiles of `game` that make modest positions when the number of words or pieces is
    /// limited, without the mix of them.
    pub fn styles(game: GameKind) -> impl Iterator<Item = Self> {
        let all = Self::ALL.iter().copied().filter(move |profile| profile.applies_to(game));
        all.filter(|profile| !matches!(profile, Self::Mixed | Self::HugeWords | Self::Max))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
