//! Descriptions of cases, which mean the same in every game.

use std::ops::Range;
use std::time::Duration;

use wording_model::Constants;

/// Where cases come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    /// Those that were read from files.
    Stored,
    /// The game's published examples.
    Examples,
    /// Every shape up to this size, in each of its spellings, smaller ones first.
    Shapes(u32),
    /// The least cases there are, in ascending order.
    Least,
    /// Every case that a judge can follow, the cheapest first, of a game that has only so many.
    All(usize),
    /// The results of long hunts, which come with the game.
    Hunted,
    /// Those that the game's author draws, and mutants of them.
    Generated,
    /// Cases that are at one limit, and small in every other way.
    EachLimit,
    /// Short cases whose numbers have any size.
    Wide,
    /// Full-size cases that are aimed at hash tables.
    Hacks,
    /// Random cases that ask more of the oracle, the further they go.
    Deepening,
    /// Random cases.
    Drawn {
        /// The profiles, which take turns.
        profiles: Vec<&'static str>,
        /// A further cap on their items.
        items: Option<usize>,
    },
    /// Random cases in any style, with sizes that step through this range.
    Sized(Range<usize>),
    /// Cases that are built around a solution's constants.
    Aimed(Constants),
}

impl Cases {
    /// Random cases of one profile.
    pub fn of_profile(profile: &'static str) -> Self {
        Self::Drawn { profiles: vec![profile], items: None }
    }

    /// Whether there is no end to them.
    pub fn are_random(&self) -> bool {
        matches!(
            self,
            Self::Drawn { .. }
                | Self::Deepening
                | Self::Generated
                | Self::EachLimit
                | Self::Wide
                | Self::Sized(_)
                | Self::Aimed(_)
        )
    }
}

/// The kinds of stage that reports tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    /// The cases of `--input`.
    Given,
    /// Those in the `--save` folder.
    Saved,
    /// The published examples.
    Example,
    /// The smallest cases, in order.
    Small,
    /// Every input of a game that has few.
    Every,
    /// Random cases that minimax can follow.
    Random,
    /// Cases that are built around a solution's constants.
    Aimed,
    /// Cases that a hunt has found.
    Hard,
    /// Those of a rules file's `generate`.
    Generated,
    /// Cases between those and the limits.
    Large,
    /// Cases at the limits.
    FullSize,
}

/// One step of a solution's check.
#[derive(Clone, Debug)]
pub struct Stage {
    /// What a report counts its cases as.
    pub kind: StageKind,
    /// Its cases.
    pub cases: Cases,
    /// The number to run even after its slice, while the whole check has time.
    pub least: u64,
    /// The number to run if there is time.
    pub most: u64,
    /// That time, for the judges and the solution together. With none, all its cases are run.
    pub slice: Duration,
    /// How long its first case may take, if that is too long to begin at the last moment.
    pub case_time: Duration,
    /// About how many tests each of them has.
    pub tests: u64,
}

impl Stage {
    /// A stage whose `count` cases are all run.
    pub fn whole(kind: StageKind, cases: Cases, count: usize) -> Self {
        Self::timed(kind, cases, count as u64..count as u64, 0)
    }

    /// A stage that runs a number of cases in the range `count`: as many as fit in `millis`.
    pub fn timed(kind: StageKind, cases: Cases, count: Range<u64>, millis: u64) -> Self {
        Self {
            kind,
            cases,
            least: count.start.min(count.end),
            most: count.end,
            slice: Duration::from_millis(millis),
            case_time: Duration::ZERO,
            tests: 1,
        }
    }
}
