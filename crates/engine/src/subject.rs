//! Whatever is put on trial.

use std::time::Duration;

use wording_call::{Failure, Value};

use crate::referee::Halt;

/// Something that answers a batch of positions: a Rust function, or somebody's process.
pub trait Subject<P>: Send + Sync {
    /// Appends its answers in order. If it has none for a position, it stops there and says why.
    fn answer(&self, batch: &[P], answers: &mut Vec<Value>) -> Result<Option<Failure>, Halt>;

    /// Plays a position out and has the oracle verify every move, if it can play at all.
    fn verify_line(&self, _: &P) -> Option<Result<(), Failure>> {
        None
    }

    /// What it printed during the last batch.
    fn printed(&self) -> String {
        String::new()
    }

    /// Makes it forget the cases so far, as far as that can be done.
    fn restart(&self) {}

    /// The processor time that it has used, if it is a process.
    fn cpu_time(&self) -> Option<Duration> {
        None
    }

    /// A process meets its cases one batch after another, and only until it fails.
    fn is_process(&self) -> bool {
        self.cpu_time().is_some()
    }
}

/// A subject that comes with a game.
pub struct Solver<P> {
    /// What is known about it.
    pub label: Label,
    /// The solver itself.
    pub subject: Box<dyn Subject<P>>,
}

/// What is known about a [`Solver`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    /// Its name on the command line.
    pub name: &'static str,
    /// One line: its mistake, or for a sound solver its idea.
    pub about: &'static str,
    /// What it is declared to be.
    pub standing: Standing,
}

/// What a solver is declared to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Right on every position; any failure is a finding.
    Sound,
    /// Wrong on some; the harness has to catch it.
    KnownBad,
}

impl Standing {
    /// The name used in reports.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::KnownBad => "known-bad",
        }
    }
}
