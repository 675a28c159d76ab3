//! Whatever is put on trial.

use std::time::Duration;

use wording_model::{Failure, Partner};

use crate::answer::{Answer, Question};
use crate::sweepable::Halt;

/// Something that answers a batch of positions, and knows no judge: a Rust function, or a process.
pub trait Subject<P>: Send + Sync {
    /// Appends its answers in order, at least one. If it has none for a position, it stops there and says why.
    fn answer(&self, batch: &[P], answers: &mut Vec<Answer>) -> Result<Option<Failure>, Halt>;

    /// How it is best fed.
    fn pace(&self) -> Pace {
        Pace::FUNCTION
    }

    /// Plays a position out and has the oracle verify every move, if it can play at all.
    fn verify_line(&self, _: &P) -> Option<Result<(), Failure>> {
        None
    }

    /// Hears of an answer of its own that no judge could check, or not all of.
    fn went_unjudged(&self, _: &P, _: &Answer) {}

    /// What it printed during the last batch.
    fn printed(&self) -> String {
        String::new()
    }

    /// Makes it forget the cases so far, as far as that can be done.
    fn restart(&self) {}
}

/// Somebody's code, in a process of its own. It can be a subject or a judge in any game.
pub trait Program: Subject<Question> {
    /// Whether it takes [`Question::Stdin`], and not [`Question::Calls`].
    fn is_whole(&self) -> bool;

    /// Runs a whole program once, in conversation. A failure is its own, such as a crash.
    fn converse(&self, partner: &mut Partner<'_>) -> Result<Option<Failure>, Halt>;

    /// The processor time that it has used.
    fn cpu_time(&self) -> Duration;

    /// Sets the processor time that it has for each question from now on.
    fn limit_time(&self, time: Duration);
}

/// How a subject is fed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The most positions in a batch.
    pub batch: usize,
    /// Whether several threads may give it batches at once.
    pub is_parallel: bool,
    /// How long one of its failures may be shrunk.
    pub shrink_time: Duration,
}

impl Pace {
    /// Batches stay in the processor's cache, and no finding depends on a clock.
    pub const FUNCTION: Self = Self { batch: 16, is_parallel: true, shrink_time: Duration::MAX };
    /// Long batches save on pipes.
    pub const PROCESS: Self =
        Self { batch: 2_048, is_parallel: false, shrink_time: Duration::from_secs(8) };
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
