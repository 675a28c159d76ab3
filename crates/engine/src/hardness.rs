//! The ways in which a case can be hard.

use std::collections::BTreeMap;
use std::time::Duration;

/// What a hunt tries to make large.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// The single moves of a perfect game.
    LongestGame,
    /// The root of the sum of the squares of that length from every state. It grows by small steps,
    /// and so leads a hunt to long games.
    SlowEndings,
    /// The greatest score of any state, for the player to move.
    GreatestScore,
    /// The least such score, negated.
    GreatestDeficit,
    /// The states that play can reach.
    States,
    /// The turns of a perfect game in which only one of several moves keeps the score.
    OnlyMoves,
    /// The greatest Grundy number of any part.
    GrundyNumber,
    /// One that a rules file names.
    Target(String),
}

impl Measure {
    /// Its key in reports.
    pub fn name(&self) -> &str {
        match self {
            Self::LongestGame => "longest_game",
            Self::SlowEndings => "slow_endings",
            Self::GreatestScore => "greatest_score",
            Self::GreatestDeficit => "greatest_deficit",
            Self::States => "states",
            Self::OnlyMoves => "only_moves",
            Self::GrundyNumber => "grundy_number",
            Self::Target(name) => name,
        }
    }
}

/// The greatest value of each measure among some cases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extremes(pub BTreeMap<Measure, f64>);

impl Extremes {
    /// Takes in those of other cases.
    pub fn add(&mut self, other: &Self) {
        for (measure, &value) in &other.0 {
            let greatest = self.0.entry(measure.clone()).or_insert(value);
            *greatest = greatest.max(value);
        }
    }
}

/// How far a hunt goes.
#[derive(Clone, Copy, Debug)]
pub enum HuntLength {
    /// So many inputs are tried, and the seed decides which.
    Trials(u64),
    /// As many as there is time for.
    Time(Duration),
}
