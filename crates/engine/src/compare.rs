//! The one place where an answer meets the truth.

use std::ops::ControlFlow;

use wording_model::{Failure, Value, Verdict};

use crate::answer::Answer;
use crate::judge::Judgement;
use crate::subject::Subject;
use crate::sweepable::{Halt, Sweepable};

/// Positions and their judgements, side by side.
pub(crate) struct Judged<'a, G: Sweepable> {
    pub game: &'a G,
    pub positions: &'a [G::Position],
    pub judgements: &'a [Judgement],
}

impl<G: Sweepable> Judged<'_, G> {
    /// Has `subject` answer the batch, and tells `failed` of each failure for as long as it wants
    /// more. Where `with_line` says so, a right answer has to come with a perfect line. `answers` is a
    /// buffer. Returns the number of lines that were verified.
    #[inline]
    pub fn compare(
        &self,
        subject: &dyn Subject<G::Position>,
        with_line: impl Fn(usize) -> bool,
        answers: &mut Vec<Answer>,
        mut failed: impl FnMut(usize, Failure) -> ControlFlow<()>,
    ) -> Result<u64, Halt> {
        let mut next = 0;
        let mut lines = 0;
        while next < self.positions.len() {
            answers.clear();
            let unanswered = subject.answer(&self.positions[next..], answers)?;
            assert!(unanswered.is_some() || !answers.is_empty(), "a subject answers or fails");
            for answer in answers.iter() {
                let index = next;
                next += 1;
                let position = &self.positions[index];
                if !self.judgements[index].is_whole() && *answer != Answer::Played {
                    subject.went_unjudged(position, answer);
                }
                let failure = if let Some(failure) =
                    fault(self.game, position, &self.judgements[index], answer)?
                {
                    failure
                } else if with_line(index)
                    && let Some(verified) = subject.verify_line(position)
                {
                    lines += 1;
                    let Err(failure) = verified else { continue };
                    with_answer(failure, answer)
                } else {
                    continue;
                };
                if failed(index, failure).is_break() {
                    return Ok(lines);
                }
            }
            if let Some(failure) = unanswered {
                if failed(next, failure).is_break() {
                    break;
                }
                next += 1;
            }
        }
        Ok(lines)
    }
}

/// What is wrong with an answer to a position, if anything.
#[inline]
pub fn fault<G: Sweepable>(
    game: &G,
    position: &G::Position,
    judgement: &Judgement,
    answer: &Answer,
) -> Result<Option<Failure>, Halt> {
    let is_the_truth = match (judgement, answer) {
        // The general comparison is recursive, so it is never inlined, and a sweep would feel that.
        (Judgement::By(_, Answer::Value(Value::Bool(truth))), Answer::Value(Value::Bool(said))) => {
            truth == said
        }
        (_, Answer::Played) => true,
        (Judgement::By(_, truth), _) => truth == answer,
        _ => false,
    };
    if is_the_truth { Ok(None) } else { game.fault(position, judgement, answer) }
}

/// A flawed line comes with a right answer, which the report shows beside it.
fn with_answer(mut failure: Failure, answer: &Answer) -> Failure {
    if let (Verdict::WrongAnswer, Answer::Value(value)) = (failure.verdict, answer) {
        failure.answer = Some(value.clone());
    }
    failure
}
