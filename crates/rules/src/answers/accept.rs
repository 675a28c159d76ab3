//! Asks the file's `accept`, where several answers are right.

use std::borrow::Cow;
use std::time::Duration;

use serde::Deserialize;
use wording_engine::{Answer, Halt};
use wording_model::explanation::clip;
use wording_model::{Type, Value, Verdict};
use wording_text::read_answer;

use crate::answers::Checker;
use crate::position::Test;
use crate::python::{Interruption, Setback};

/// `accept` may ask for scores that the answer did not need, so it gets so many times the moves.
const MARGIN: u64 = 4;
const LEAST_MOVES: u64 = 20_000;

#[derive(Clone, Deserialize)]
pub enum Acceptance {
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
        Answer::Each(_) | Answer::Played => unreachable!("a test has one answer"),
    }
}

impl Checker {
    /// What `accept` makes of the output for some tests. Unless it `ends` with them, more may follow.
    pub fn accept(
        &self,
        tests: &[Known<'_>],
        output: &str,
        ends: bool,
    ) -> Result<(Acceptance, Duration), Halt> {
        let ignores_case = self.book.settings.ignores_case;
        let described: Vec<_> = tests
            .iter()
            .map(|&(test, truth, text)| {
                (test.input.values(), as_value(truth), if ignores_case { text } else { "" })
            })
            .collect();
        // Where minimax was not even tried, `accept` gets no scores.
        let moves =
            tests.iter().map(|(test, ..)| test.budget.moves()).max().filter(|&moves| moves > 0);
        let budget =
            self.effort.budget(moves.map_or(0, |moves| MARGIN * moves.max(LEAST_MOVES)), true)?;
        let terms = self.effort.better_search()?.map(|search| search.terms(budget));
        let time = terms.map_or(budget.own, |terms| terms.time().max(budget.own));
        let mut replies: Vec<(Acceptance, f64)> = Vec::new();
        let question = (described, output, terms, ends);
        let Some(Setback { stop, failure }) =
            self.book.python.ask("accept", &[question], time, &mut replies)?
        else {
            let (ruling, seconds) = replies.remove(0);
            return Ok((ruling, Duration::from_secs_f64(seconds.abs())));
        };
        if failure.verdict != Verdict::Crash && stop != Some(Interruption::Hung) {
            return Ok((Acceptance::Undecided, time));
        }
        let message = format!("{}\n  output: {:?}", failure.detail, clip(output.trim(), 100));
        Err(self.book.blame(&message, &tests[0].0.input))
    }

    /// Halts if `accept` refuses a test's true answer. Returns the time that it took.
    pub fn must_accept(&self, test: &Test, truth: &Answer) -> Result<Duration, Halt> {
        let try_it = |_: &[&Test]| {
            let text = super::texts(&self.book, &[truth])?.remove(0);
            let (ruling, time) = self.accept(&[(test, truth, &text)], &text, true)?;
            let Acceptance::Refused(_, why) = ruling else { return Ok(vec![time]) };
            let what = format!(
                "the expected answer, {}, counts as wrong: {why}",
                clip(&truth.to_string(), 100)
            );
            Err(self.book.blame(&self.book.at("accept", &what), &test.input))
        };
        Ok(self.accepted.get(&[test], |test| &test.input, |_, _| true, try_it)?[0])
    }
}
