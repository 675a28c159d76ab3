//! Asks the file's `accept`, where several answers are right.

use std::borrow::Cow;
use std::time::Duration;

use serde::Deserialize;
use wording_call::{Type, Value, Verdict};
use wording_engine::explanation::clip;
use wording_engine::{Answer, Halt};
use wording_inputs::text::read_answer;

use crate::position::{Budget, Test};
use crate::rules::Rules;

/// `accept` may ask for scores that the answer did not need, so it gets so many times the moves.
const MARGIN: u64 = 4;
const LEAST_MOVES: u64 = 20_000;

#[derive(Clone, Deserialize)]
pub enum Ruling {
    Accepted,
    /// It asked for a score that minimax cannot reach.
    Undecided,
    /// The index of the test, and the reason.
    Refused(usize, String),
}

/// A test, its true answer, and that in print.
pub type Known<'a> = (&'a Test, &'a Answer, &'a str);

/// What `accept` is given as `expected`.
fn as_value(truth: &Answer) -> Cow<'_, Value> {
    match truth {
        Answer::Value(value) => Cow::Borrowed(value),
        Answer::Printed(text) => {
            Cow::Owned(read_answer(text, &Type::Any).unwrap_or_else(|| text.trim().into()))
        }
        Answer::Each(_) => unreachable!("a test has one answer"),
    }
}

impl Rules {
    /// What `accept` makes of the output for some tests. Unless it `ends` with them, more may follow.
    pub(crate) fn accept(
        &self,
        tests: &[Known<'_>],
        output: &str,
        ends: bool,
    ) -> Result<(Ruling, Duration), Halt> {
        let ignores_case = self.book.settings.ignores_case;
        let described: Vec<_> = tests
            .iter()
            .map(|&(test, truth, text)| {
                (test.input.values(), as_value(truth), if ignores_case { text } else { "" })
            })
            .collect();
        let budget = tests.iter().fold(Budget::default(), |all, (test, ..)| test.budget.or(all));
        let budget = self.budget(MARGIN * budget.moves().max(LEAST_MOVES), true)?;
        let terms = self.better_search()?.map(|search| search.terms(budget));
        let time = terms.map_or(budget.own, |terms| terms.time());
        let mut replies: Vec<(Ruling, f64)> = Vec::new();
        match self.book.python.ask(
            "accept",
            &[(described, output, terms, ends)],
            time,
            &mut replies,
        )? {
            None => Ok(replies
                .pop()
                .map(|(ruling, seconds)| (ruling, Duration::from_secs_f64(seconds.abs())))
                .expect("a question has a reply")),
            Some(failure) if failure.verdict != Verdict::Crash && failure.cause != "Hung" => {
                Ok((Ruling::Undecided, time))
            }
            Some(failure) => {
                let message =
                    format!("{}\n  output: {:?}", failure.detail, clip(output.trim(), 100));
                Err(self.book.blame(&message, &tests[0].0.input))
            }
        }
    }

    /// Whether `accept` can rule on each test at all. Halts if it refuses the true answer.
    pub(crate) fn can_accept(&self, tests: &[Known<'_>]) -> Result<Vec<(bool, Duration)>, Halt> {
        let try_on_truth = |&&(test, truth, text): &&Known<'_>| match self.accept(
            &[(test, truth, text)],
            text,
            true,
        )? {
            (Ruling::Refused(_, why), _) => {
                let what = format!(
                    "the expected answer, {}, counts as wrong: {why}",
                    clip(&truth.to_string(), 100)
                );
                Err(self.book.blame(&self.book.at("accept", &what), &test.input))
            }
            (ruling, time) => Ok((matches!(ruling, Ruling::Accepted), time)),
        };
        self.acceptable.get(
            &tests.iter().collect::<Vec<_>>(),
            |(test, ..)| (&test.input, test.budget.moves()),
            |_, _| true,
            |tests| tests.iter().map(try_on_truth).collect(),
        )
    }
}
