//! The brackets that are open in a statement, and what they hold.

use super::{Part, Reader};
use crate::error::Fault;
use crate::grammar::token::{Around, Sign, Token};
use crate::grammar::vocabulary::{Role, is_builder};

pub(super) struct Bracket {
    at: usize,
    pub sign: Sign,
    pub cases_before: usize,
    /// An answer that came before the bracket's case.
    pub answer: Option<bool>,
    /// Whether it holds the arguments of the solver.
    pub solver: bool,
    /// Whether it is among them, however deep.
    pub in_solver: bool,
    /// Whether it holds the arguments of a function that makes a row out of them.
    pub builder: bool,
    pub has_literal: bool,
}

impl Reader {
    pub(super) fn open(&mut self, sign: Sign, at: usize, around: Around<'_, '_>) {
        let callee = around.before.last();
        let solver = callee.and_then(Token::role) == Some(Role::Solver);
        let nested = self.brackets.last().is_some_and(|outer| outer.in_solver);
        let builder =
            sign == Sign::Call && (nested || callee.and_then(Token::word).is_some_and(is_builder));
        let cases_before = self.cases.len();
        self.brackets.push(Bracket {
            at,
            sign,
            cases_before,
            answer: None,
            solver,
            in_solver: solver || nested,
            builder,
            has_literal: false,
        });
    }

    pub(super) fn close(&mut self) {
        self.pairs.give_up(self.brackets.len().max(1), &mut self.cases);
        let Some(bracket) = self.brackets.pop() else { return };
        if let Some(outer) = self.brackets.last_mut() {
            outer.has_literal |= bracket.has_literal;
        }
        match (&mut self.cases[bracket.cases_before..], bracket.answer) {
            ([case], Some(answer)) => case.state(answer),
            ([], _) if bracket.solver && bracket.has_literal && self.part != Part::Explanation => {
                self.cases.push(Fault::new(bracket.at, "these arguments are not a case").into());
            }
            _ => {}
        }
    }

    /// Reports a call or a table that stops after a case: an answer or more cases may be lost.
    pub(super) fn check_closed(&mut self) {
        if let Some(bracket) = self.brackets.pop()
            && matches!(bracket.sign, Sign::Call | Sign::Open('['))
            && self.cases[bracket.cases_before..].last().is_some_and(|case| case.body.is_ok())
        {
            self.cases.push(Fault::new(bracket.at, "this bracket is not closed").into());
        }
        self.brackets.clear();
    }
}
