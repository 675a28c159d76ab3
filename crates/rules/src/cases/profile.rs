//! The kinds of random test.

use wording_model::Dice;

/// From the cheapest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    Medium,
    Deep,
    Deepest,
    Large,
    Max,
}

/// What `--profile` takes.
pub const PROFILES: [&str; 8] =
    ["mixed", "small", "medium", "deep", "deepest", "large", "max", HARD];
/// The profile of the hunt, whose cases are not drawn one by one.
pub const HARD: &str = "hard";

/// Their weights in `mixed`, which give each about the same work.
const MIX: [(usize, Scale); 6] = [
    (9_000, Scale::Small),
    (900, Scale::Medium),
    (60, Scale::Deep),
    (3, Scale::Deepest),
    (27, Scale::Large),
    (10, Scale::Max),
];

impl Scale {
    pub fn name(self) -> &'static str {
        PROFILES[1 + self as usize]
    }

    /// The profile of this name, or for `mixed` one of the mix.
    pub fn pick(name: &str, dice: &mut Dice) -> Self {
        let named = MIX.iter().map(|&(_, profile)| profile).find(|profile| profile.name() == name);
        named.unwrap_or_else(|| dice.weighted(&MIX))
    }
}
