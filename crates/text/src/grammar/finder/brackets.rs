//! The brackets that are open in a statement, and what they hold.

use super::{Bracket, CaseFinder};
use crate::error::Damage;
use crate::grammar::token::{Around, Sign, Token};
use crate::grammar::vocabulary::Meaning;

impl CaseFinder {
    pub(super) fn open(&mut self, sign: Sign, at: usize, around: Around<'_, '_>) {
        let solver = around.before.last().and_then(Token::meaning) == Some(Meaning::Solver);
        let (in_solver, cases_before) = (solver || self.in_solver(), self.cases.len());
        self.brackets.push(Bracket { at, sign, cases_before, answer: None, solver, in_solver });
    }

    pub(super) fn in_solver(&self) -> bool {
        self.brackets.last().is_some_and(|bracket| bracket.in_solver)
    }

    pub(super) fn close(&mut self) {
        self.pairs.give_up(self.brackets.len().max(1), &mut self.cases);
        if let Some(Bracket { cases_before, answer: Some(answer), .. }) = self.brackets.pop()
            && let [case] = &mut self.cases[cases_before..]
        {
            case.state(answer);
        }
    }

    /// Reports a call or a table that stops after a case: an answer or more cases may be lost.
    pub(super) fn check_closed(&mut self) {
        if let Some(bracket) = self.brackets.pop()
            && matches!(bracket.sign, Sign::Call | Sign::Open('['))
            && self.cases[bracket.cases_before..].last().is_some_and(|case| case.body.is_ok())
        {
            self.cases.push(Damage::new(bracket.at, "this bracket is not closed").into());
        }
        self.brackets.clear();
    }
}
