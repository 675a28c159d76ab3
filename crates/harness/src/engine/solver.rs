use wording_oracle::LineError;

use super::panics;
use crate::shrinker::shrink;
use crate::{Failure, Finding, Game, Verdict};

/// What a solver is declared to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Right on every position; any failure is a finding.
    Sound,
    /// Wrong on some; the harness has to catch it.
    KnownBad,
}

impl Standing {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::KnownBad => "known-bad",
        }
    }
}

/// Plays out a position and has the oracle verify the line.
type LineCheck<G> = fn(&G) -> Result<(), LineError>;

/// A solver that runs in this process.
#[derive(Clone)]
pub struct Solver<'a, G> {
    pub name: &'a str,
    /// One line: its mistake, or for a sound solver its idea.
    pub about: &'a str,
    pub standing: Standing,
    pub solve: &'a (dyn Fn(&G) -> bool + Sync),
    pub line: Option<LineCheck<G>>,
}

impl<'a, G: Game> Solver<'a, G> {
    pub fn sound(name: &'a str, about: &'a str, solve: &'a (dyn Fn(&G) -> bool + Sync)) -> Self {
        Self { name, about, standing: Standing::Sound, solve, line: None }
    }

    /// The one check behind sweeps, replays and fuzzing: compares the solver's answer with the
    /// true one, and if `with_line` has its line verified too.
    ///
    /// # Errors
    /// How the solver failed.
    #[inline]
    pub fn check(&self, position: &G, alice_wins: bool, with_line: bool) -> Result<(), Failure> {
        let answer = panics::catch(|| (self.solve)(position))?;
        if answer != alice_wins {
            return Err(Failure::wrong_answer(answer));
        }
        let Some(verify) = self.line.filter(|_| with_line) else { return Ok(()) };
        panics::catch(|| verify(position))?.map_err(|error| Failure {
            answer: Some(answer),
            ..Failure::new(Verdict::WrongAnswer, "imperfect line", format!("in its line, {error}"))
        })
    }

    /// Shrinks a position that the solver fails on, through positions that the caller `admits`.
    pub fn shrink(&self, position: G, failure: Failure, admits: impl Fn(&G) -> bool) -> Finding<G> {
        let with_line = !failure.cause.is_empty();
        shrink(position, failure, |candidate| {
            let check = || self.check(candidate, candidate.alice_wins(), with_line).err();
            Ok(admits(candidate).then(check).flatten())
        })
    }
}
