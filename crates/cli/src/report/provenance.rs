//! Where the case came from that a counterexample was shrunk from.

use std::fmt;

use wording_engine::{Case, StageKind};
use wording_model::explanation::number;

use super::case::{noun, size_in_words};

#[derive(Clone)]
pub enum Provenance {
    /// A random case of a sweep.
    Swept {
        case: u64,
        seed: u64,
        profile: &'static str,
    },
    /// The published example with this index.
    Example(u64),
    /// The shape with this index.
    Shape(u64),
    /// A place in a file.
    Replayed(String),
    /// The file that was to be shrunk.
    File(String, Case),
    /// A stored case of a check, and its place.
    Stored(String, Case),
    /// The case with this index in a stage of a check.
    Stage {
        kind: StageKind,
        index: u64,
        seed: u64,
        case: Case,
    },
    Dispute(Case),
}

impl fmt::Display for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swept { case, seed, profile } => {
                write!(f, "case {case} of seed {seed}, profile {profile}")
            }
            Self::Example(index) => write!(f, "published example {}", index + 1),
            Self::Shape(index) => write!(f, "case {} in order of size", number(index + 1)),
            Self::Replayed(place) => f.write_str(place),
            Self::File(name, case) => write!(f, "{name}, a case of {}", size_in_words(case)),
            Self::Stored(place, case) => write!(f, "{place} ({})", size_in_words(case)),
            Self::Stage { kind, index, seed, case } => {
                let noun = noun(*kind);
                match kind {
                    StageKind::Small | StageKind::Every => write!(f, "one of the {noun}s"),
                    StageKind::Given | StageKind::Saved | StageKind::Example => {
                        write!(f, "{noun} {}", index + 1)
                    }
                    StageKind::Aimed => write!(f, "an {noun} of seed {seed}"),
                    _ => write!(f, "a {noun} of seed {seed}"),
                }?;
                write!(f, " ({})", size_in_words(case))
            }
            Self::Dispute(case) => {
                write!(f, "a case on which solutions disagreed ({})", size_in_words(case))
            }
        }
    }
}
