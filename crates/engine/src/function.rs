//! A Rust function as a subject.

use wording_model::{Cause, Failure, Verdict};

use crate::answer::Answer;
use crate::panics;
use crate::subject::Subject;
use crate::sweepable::Halt;

/// Plays a position out, and says what the oracle finds wrong with the moves.
pub type LineCheck<P> = fn(&P) -> Result<(), String>;

/// A function that says whether the first player wins. A panic in it is a crash.
pub struct Function<P, F> {
    /// The function.
    pub solve: F,
    /// For a solver that can also play.
    pub line: Option<LineCheck<P>>,
}

impl<P, F: Fn(&P) -> bool + Send + Sync> Subject<P> for Function<P, F> {
    fn answer(&self, batch: &[P], answers: &mut Vec<Answer>) -> Result<Option<Failure>, Halt> {
        let solve_all =
            || batch.iter().for_each(|position| answers.push((self.solve)(position).into()));
        Ok(panics::catch(solve_all).err())
    }

    fn verify_line(&self, position: &P) -> Option<Result<(), Failure>> {
        let verify = self.line?;
        let imperfect = |error: String| {
            Failure::new(
                Verdict::WrongAnswer,
                Cause::ImperfectLine,
                format!("in its line, {error}"),
            )
        };
        Some(panics::catch(|| verify(position)).and_then(|verified| verified.map_err(imperfect)))
    }
}
