//! Which case a statement is about, when it names variables instead of writing one out.

use super::{CaseFinder, Part};
use crate::draft::Draft;
use crate::error::Damage;
use crate::grammar::outline::Outline;
use crate::grammar::token::Token;
use crate::grammar::variables::{Arguments, Binding, assignment};

impl CaseFinder {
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
                self.called = self.called_case(tokens, outline);
                self.called.or_else(|| self.variables.result(tokens))
            }
            1 => Some(self.cases_before),
            _ => None,
        };
        let Some(case) = case else { return };
        self.solved = (outline.calls_solver && !outline.asserting).then_some(case);
        if let Some((name, _)) = assignment(tokens).filter(|_| outline.keeps_result) {
            self.variables.set(name, Binding::Result(case));
        }
        match (answer, self.cases[case].stated) {
            (Some(answer), Some(stated)) if answer != stated && case < self.cases_before => {
                let cause = "the case of these variables has been given the other answer";
                self.cases.push(Damage::new(tokens[0].at, cause).into());
            }
            (Some(answer), _) => self.cases[case].state(answer),
            (None, _) => {}
        }
    }

    /// The case whose variables a statement passes to a function.
    fn called_case(&mut self, tokens: &[Token<'_>], outline: Outline) -> Option<usize> {
        let call = outline.call?;
        let (at, next) = (tokens[call].at, self.cases.len());
        match self.variables.arguments(tokens, call, next) {
            Arguments::Case(case) => (case < next).then_some(case),
            Arguments::Row(row) => {
                self.add([Draft::row(at, row)]);
                Some(self.cases.len() - 1)
            }
            Arguments::Changed if outline.calls_solver => {
                let cause = "these arguments have changed since they were written out";
                self.add([Damage::new(at, cause).into()]);
                None
            }
            _ => None,
        }
    }
}
