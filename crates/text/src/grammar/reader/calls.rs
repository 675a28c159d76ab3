//! Which case a statement is about, when it names variables instead of writing one out.

use super::{Part, Reader};
use crate::draft::Draft;
use crate::error::Fault;
use crate::grammar::outline::Outline;
use crate::grammar::token::Token;
use crate::grammar::variables::{Subject, Value, assignment};

const UNKNOWN: &str = "these arguments are not written out as one case";

impl Reader {
    /// Gives the case that a statement is about its `answer`, and a name to its result.
    pub(super) fn conclude(
        &mut self,
        tokens: &[Token<'_>],
        answer: Option<bool>,
        outline: Outline,
    ) {
        self.called = None;
        let case = match self.cases.len() - self.cases_before {
            0 if self.part == Part::Explanation => None,
            0 => {
                self.called = self.called_case(tokens, answer.is_some(), outline);
                self.called.or_else(|| self.variables.result(tokens))
            }
            1 => Some(self.cases_before),
            _ => None,
        };
        let Some(case) = case else { return };
        self.solved = (outline.calls_solver && !outline.asserting).then_some(Ok(case));
        if let Some((name, _)) = assignment(tokens).filter(|_| outline.keeps_result) {
            self.variables.set(name, Value::Result(case));
        }
        match (answer, self.cases[case].stated) {
            (Some(answer), Some(stated)) if answer != stated && case < self.cases_before => {
                let cause = "the case of these variables has been given the other answer";
                self.cases.push(Fault::new(tokens[0].at, cause).into());
            }
            (Some(answer), _) => self.cases[case].state(answer),
            (None, _) => {}
        }
    }

    /// The case whose variables a statement passes to a function. If the solver is given something
    /// else, and its answer is `asserted`, then a test would be lost, and that is a fault.
    fn called_case(
        &mut self,
        tokens: &[Token<'_>],
        asserted: bool,
        outline: Outline,
    ) -> Option<usize> {
        let call = outline.call?;
        let (at, next) = (tokens[call].at, self.cases.len());
        let cause = match self.variables.subject(tokens, call, next) {
            Subject::Case(case) => return (case < next).then_some(case),
            Subject::Row(row) => {
                self.add([Draft::row(at, row)]);
                return Some(self.cases.len() - 1);
            }
            _ if !outline.calls_solver => return None,
            Subject::Changed => "these arguments have changed since they were written out",
            Subject::Unknown if asserted => UNKNOWN,
            Subject::Unknown => {
                self.solved = Some(Err(Fault::new(at, UNKNOWN)));
                return None;
            }
        };
        self.add([Fault::new(at, cause).into()]);
        None
    }
}
