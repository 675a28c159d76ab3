//! Who knows the true answer. In order of trust: the plain search, the search with cut-offs, and the
//! user's own solution.

mod agreement;
mod ceiling;
mod own;
mod panel;
mod reference;
mod search;
mod second_opinion;
mod solve;

use std::sync::Arc;
use std::time::Duration;

use wording_engine::{Halt, Judge, Oracle};
use wording_inputs::Input;

pub use self::own::{OwnJudge, Trusted};
pub use self::panel::Panel;
pub use self::reference::{Reference, ReferenceFile};
pub use self::search::{Algorithm, PythonSearch, Terms};
pub use self::solve::Solve;
use crate::position::Test;

/// Work is counted in moves, which are the same in every run. A usual move takes a fifth of this.
/// Work that is slower still is counted by the clock, so that costly rules do not stretch a run.
pub const SLOW_MOVE: Duration = Duration::from_micros(10);
/// The clock says nothing of work that is shorter than this.
const NOISE: Duration = Duration::from_millis(5);

/// Tells how much work an input is for a judge.
pub trait Meter: Send + Sync {
    /// It gives up after `most` moves.
    fn cost(&self, input: &Input, most: u64) -> Result<Cost, Halt>;
}

pub struct Cost {
    /// `None` if it gave up.
    pub moves: Option<u64>,
    pub time: Duration,
}

/// The moves that stand for so much time.
fn moves_in(time: Duration) -> u64 {
    time.saturating_sub(NOISE).div_duration_f64(SLOW_MOVE) as u64
}

/// The judges of one game. There is at least one.
pub struct Judges {
    pub oracle: Oracle<Test>,
    /// The plain one first. A file with no `moves` has none.
    pub searches: Vec<Arc<PythonSearch>>,
    pub own: Option<Arc<OwnJudge>>,
}

impl Judges {
    pub fn new(searches: Vec<Arc<PythonSearch>>, own: Option<Arc<OwnJudge>>) -> Self {
        let mut all: Vec<Arc<dyn Judge<Test>>> = Vec::new();
        all.extend(searches.iter().map(|search| Arc::clone(search) as _));
        all.extend(own.iter().map(|own| Arc::clone(own) as _));
        Self { oracle: Oracle::new(all), searches, own }
    }

    pub fn has_minimax(&self) -> bool {
        !self.searches.is_empty()
    }
}
