//! Whether two answers rule each other out, where nobody knows the true one. In doubt they do not.

use wording_engine::{Answer, Halt};
use wording_model::Type;

use super::accept::Acceptance;
use super::words::{Expected, first_difference};
use crate::answers::Checker;
use crate::position::Test;

impl Checker {
    pub fn cannot_both_be_right(
        &self,
        tests: &[Test],
        one: &Answer,
        other: &Answer,
    ) -> Result<bool, Halt> {
        if let (Answer::Printed(one), Answer::Printed(other)) = (one, other) {
            let are_bools = self.answer_type.innermost() == &Type::Bool;
            let expected =
                Expected { text: one, are_bools: are_bools && !self.book.defines("stdout") };
            let ignores_case = self.book.settings.ignores_case;
            let differs = first_difference(&[Some(expected)], other, ignores_case).is_some();
            if !differs || !self.book.defines("accept") {
                return Ok(differs);
            }
        }
        let (Some(ones), Some(others)) = (each(one, tests.len()), each(other, tests.len())) else {
            return Ok(false);
        };
        for ((test, one), other) in tests.iter().zip(ones).zip(others) {
            if one != other {
                let [one, other] = [self.understood(one)?, self.understood(other)?];
                if self.rules_out(test, &one, &other)? || self.rules_out(test, &other, &one)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn understood(&self, answer: Answer) -> Result<Answer, Halt> {
        let Answer::Printed(output) = answer else { return Ok(answer) };
        self.spellings.understand(&self.book, output, &self.answer_type)
    }

    /// Whether `answer` is wrong if `truth` is right. The rules need not cope with a false truth, so a
    /// fault in them shows nothing.
    fn rules_out(&self, test: &Test, truth: &Answer, answer: &Answer) -> Result<bool, Halt> {
        let ask = || {
            if self.book.defines("accept") {
                let text = super::texts(&self.book, &[truth])?.remove(0);
                let (ruling, _) = self.accept(&[(test, truth, &text)], &text, true)?;
                if !matches!(ruling, Acceptance::Accepted) {
                    return Ok(false);
                }
            }
            Ok(!self.agree(test, truth, answer)?)
        };
        match ask() {
            Err(Halt::Game(_)) => Ok(false),
            ruled => ruled,
        }
    }
}

/// The answer to each test, if it is clear where each begins.
fn each(answer: &Answer, tests: usize) -> Option<Vec<Answer>> {
    let answers: Vec<Answer> = match answer {
        Answer::Each(answers) => answers.iter().flatten().cloned().collect(),
        Answer::Printed(output) if tests > 1 => {
            let lines = output.lines().filter(|line| !line.trim().is_empty());
            lines.map(|line| Answer::Printed(line.to_owned())).collect()
        }
        one => vec![one.clone()],
    };
    (answers.len() == tests).then_some(answers)
}
