//! The judges of one game at work, each of them tested before it is believed.

use std::sync::Arc;
use std::time::Duration;

use wording_engine::{Answer, Halt, Judgement};

use super::Judges;
use crate::answers::Checker;
use crate::cache::Lazy;
use crate::cases::{Effort, Generator};
use crate::position::{RulesCase, Test};
use crate::rulebook::Rulebook;
use crate::trial_run::keep_to_one_type;

pub struct Panel {
    pub book: Arc<Rulebook>,
    pub judges: Arc<Judges>,
    pub effort: Arc<Effort>,
    pub generator: Arc<Generator>,
    pub checker: Arc<Checker>,
    pub are_judges_tested: Lazy<()>,
}

impl Panel {
    /// Halts if the rules cannot stand by an answer that they give.
    pub fn judge_tests(&self, tests: &[&Test]) -> Result<Vec<(Judgement, Duration)>, Halt> {
        let mut judged = self.judges.oracle.judge(tests, self)?;
        for (test, (judgement, time)) in tests.iter().zip(&mut judged) {
            let Judgement::By(_, answer) = &*judgement else { continue };
            keep_to_one_type(&self.book, self.checker.spellings.first(), answer, &test.input)?;
            if self.book.defines("accept") {
                *time += self.checker.must_accept(test, answer)?;
            }
        }
        Ok(judged)
    }

    /// Where an unknown answer may have any number of words, nobody knows where the next one starts.
    pub fn join_judgements(&self, mut tests: Vec<Judgement>) -> Judgement {
        if tests.len() == 1 {
            return tests.remove(0);
        }
        if (self.book.defines("accept") || !self.checker.spellings.are_single_words())
            && let Some(unknown) = tests.iter().position(|test| *test == Judgement::Unjudged)
        {
            tests[unknown..].fill(Judgement::Unjudged);
        }
        Judgement::Each(tests)
    }

    /// `EXAMPLES`, once the judges have borne their answers out.
    pub fn checked_examples(&self) -> Result<Vec<RulesCase>, Halt> {
        let mut positions = Vec::new();
        for (example, input) in self.book.settings.examples.iter().zip(&self.generator.examples) {
            let test = self.effort.given_test(input.clone(), 1)?;
            let published = Answer::Value(example.answer.clone());
            let truth = self.judges.oracle.judge(&[&test], self)?.remove(0).0.into_answer();
            if let Some(truth) = truth
                && !self.checker.agree(&test, &truth, &published)?
            {
                let place = self.book.file.place(Some(example.line));
                let what = format!(
                    "{place}: the example says {published}, but by the rules it is {truth}"
                );
                return Err(self.book.blame(&what, input));
            }
            positions.push(test.into());
        }
        Ok(positions)
    }
}
