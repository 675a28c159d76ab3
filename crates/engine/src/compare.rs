//! The one place where an answer meets the truth.

use std::ops::ControlFlow;

use wording_call::{Failure, Value, Verdict};

use crate::referee::{Halt, Judgement};
use crate::subject::Subject;

/// Positions and their judgements, side by side.
pub(crate) struct Judged<'a, P> {
    pub positions: &'a [P],
    pub judgements: &'a [Judgement],
}

/// Has `subject` answer a batch, and tells `failed` of each failure for as long as it wants more.
/// Where `with_line` says so, a right answer has to come with a perfect line. `answers` is a buffer.
/// Returns the number of lines that were verified.
#[inline]
pub(crate) fn compare<P>(
    subject: &dyn Subject<P>,
    Judged { positions, judgements }: &Judged<'_, P>,
    with_line: impl Fn(usize) -> bool,
    answers: &mut Vec<Value>,
    mut failed: impl FnMut(usize, Failure) -> ControlFlow<()>,
) -> Result<u64, Halt> {
    let (mut next, mut lines) = (0, 0);
    while next < positions.len() {
        answers.clear();
        let unanswered = subject.answer(&positions[next..], answers)?;
        assert!(unanswered.is_some() || !answers.is_empty(), "a subject answers or fails");
        for answer in answers.iter() {
            let index = next;
            next += 1;
            let failure = if judgements[index].answer().is_some_and(|truth| truth != answer) {
                Failure::wrong_answer(answer.clone())
            } else if with_line(index)
                && let Some(verified) = subject.verify_line(&positions[index])
            {
                lines += 1;
                let Err(mut failure) = verified else { continue };
                failure.answer = (failure.verdict == Verdict::WrongAnswer).then(|| answer.clone());
                failure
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
