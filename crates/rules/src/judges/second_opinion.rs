//! Asks a judge again, with nothing remembered. State that leaks makes an answer depend on the inputs
//! before it.

use std::sync::Arc;
use std::time::Duration;

use wording_engine::{Agreement, Answer, Halt, Judge, JudgeKind, Judgement};
use wording_model::Dice;

use super::agreement::{ADVICE, show};
use super::{OwnJudge, PythonSearch, Solve};
use crate::judges::Panel;
use crate::position::{Allowance, RulesCase, Test};
use crate::python::RulesFile;
use crate::rulebook::Rulebook;

/// The inputs that are asked again in another order, unless they take too long.
const REPEATED: u64 = 40;
const TIME: Duration = Duration::from_millis(300);
/// The moves for a second opinion on an answer of the user's own judge, and on one of minimax.
const SECOND_OPINION: u64 = 600_000;
const SECOND_SEARCH: u64 = 50_000;
/// The user's own judge is started afresh for each test of an input that has no more than these.
const FEW_TESTS: usize = 8;

impl Panel {
    /// Puts some small inputs to the first judge, and backwards to a new process of it.
    pub(super) fn ask_again_backwards(&self) -> Result<(), Halt> {
        let load =
            || Rulebook::load(RulesFile { note: |_| (), ..self.book.file.clone() }).map(Arc::new);
        match (self.judges.searches.first(), &self.judges.own) {
            (Some(plain), _) => {
                self.compare_orders(&**plain, &*PythonSearch::new(&load()?, plain.method))
            }
            (None, Some(own)) if own.kind() == JudgeKind::Solve => {
                let solve = Solve::new(&self.book, &self.effort.surveyed[0])?;
                self.compare_orders(&**own, &*OwnJudge::new(&self.book, Arc::new(solve)))
            }
            // A reference is asked again wherever a solution disagrees with it.
            _ => Ok(()),
        }
    }

    fn compare_orders(&self, judge: &dyn Judge<Test>, twin: &dyn Judge<Test>) -> Result<(), Halt> {
        let mut answered = Vec::new();
        let mut time = Duration::ZERO;
        for case in 0..REPEATED {
            let test =
                self.generator.draw_in_level(0, &self.book.description, &mut Dice::new(0, case))?;
            let opinion = judge.judge(&[&test])?.remove(0);
            answered.extend(opinion.answer.map(|answer| (test, answer)));
            time += opinion.time;
            if time > TIME {
                break;
            }
        }
        for (mut test, before) in answered.into_iter().rev() {
            // For `solve`, that would take a process for each.
            test.budget.is_alone = self.judges.has_minimax();
            if let Some(again) = twin.judge(&[&test])?.remove(0).answer {
                self.must_not_vary(judge.name(), &test, &before, &again)?;
            }
        }
        Ok(())
    }

    /// Judges each test of a position again, by every judge that can. Returns whether minimax is
    /// behind all the answers.
    pub fn second_opinion(&self, position: &RulesCase) -> Result<bool, Halt> {
        let tests: Vec<&Test> = position.tests.iter().collect();
        let mut is_by_minimax = true;
        for (test, (first, _)) in tests.iter().zip(self.judges.oracle.judge(&tests, self)?) {
            let Judgement::By(kind, answer) = first else { continue };
            let alone = self.alone(test, kind, tests.len())?;
            let second = self.judge_again(&alone, kind, &answer)?;
            is_by_minimax &= kind.is_search() || second.is_some_and(JudgeKind::is_search);
        }
        Ok(is_by_minimax)
    }

    /// One of so many tests, with the budget for a second opinion on this judge's answer.
    fn alone(&self, test: &Test, kind: JudgeKind, tests: usize) -> Result<Test, Halt> {
        let mut budget =
            Allowance { may_be_too_large: true, is_alone: true, ..Allowance::default() };
        let is_by_minimax = kind.is_search();
        let moves = if is_by_minimax { SECOND_SEARCH } else { SECOND_OPINION } / tests as u64;
        if self.judges.has_minimax() && self.effort.is_near(&test.input, moves)? {
            budget.negamax = moves;
            budget.faster = moves;
        }
        if !is_by_minimax && tests <= FEW_TESTS {
            budget.own = test.budget.own;
        }
        Ok(Test { input: test.input.clone(), budget })
    }

    /// Halts unless all agree with the first answer. Returns the most trusted who has answered.
    fn judge_again(
        &self,
        test: &Test,
        first: JudgeKind,
        answer: &Answer,
    ) -> Result<Option<JudgeKind>, Halt> {
        self.judges.oracle.cross_check(test, self)?;
        let Judgement::By(second, again) = self.judges.oracle.judge(&[test], self)?.remove(0).0
        else {
            return Ok(None);
        };
        match self.judges.own.as_ref().filter(|_| !first.is_search()) {
            None => self.must_not_vary("minimax", test, answer, &again)?,
            Some(own) if second == first => self.must_not_vary(own.name(), test, answer, &again)?,
            Some(own) => {
                self.compare(test, (&*self.judges.searches[0], &again), (&**own, answer))?
            }
        }
        Ok(Some(second))
    }

    fn must_not_vary(
        &self,
        judge: &str,
        test: &Test,
        before: &Answer,
        again: &Answer,
    ) -> Result<(), Halt> {
        if self.checker.agree(test, before, again)? {
            return Ok(());
        }
        let what = format!(
            "{judge} says {} afresh, but {} after other inputs, so {ADVICE}",
            show(again),
            show(before)
        );
        let function = if self.judges.has_minimax() { "start" } else { "solve" };
        Err(self.book.blame(&self.book.at(function, &what), &test.input))
    }
}
