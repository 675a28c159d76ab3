//! The rules file's `solve`: a solver on trial, or a judge. It has a process to itself, so that it
//! can crash or hang at no cost to the searches.

use std::time::Duration;

use wording_engine::{Answer, Halt, JudgeKind, Opinion, Pace, Subject};
use wording_inputs::Input;
use wording_model::{Failure, Value};

use super::own::Trusted;
use super::{Cost, Meter, SLOW_MOVE};
use crate::position::RulesCase;
use crate::python::Python;
use crate::rulebook::Rulebook;

/// The processor time of one call, when it is on trial.
const TIME: Duration = Duration::from_secs(4);

pub struct Solve {
    python: Python,
    /// A valid input that it is warmed up with, before its work is counted.
    least: Input,
}

impl Solve {
    pub fn new(book: &Rulebook, least: &Input) -> Result<Self, Halt> {
        Ok(Self { python: Python::new(&book.file)?, least: least.clone() })
    }
}

impl Trusted for Solve {
    fn name(&self) -> &str {
        "`solve`"
    }

    fn kind(&self) -> JudgeKind {
        JudgeKind::Solve
    }

    fn restart(&self) {
        self.python.restart();
    }

    fn solve(
        &self,
        inputs: &[&Input],
        time: Duration,
        opinions: &mut Vec<Opinion>,
    ) -> Result<Option<Failure>, Halt> {
        let questions: Vec<_> =
            inputs.iter().map(|input| (input.values(), time.as_secs_f64())).collect();
        let mut replies: Vec<(Value, f64)> = Vec::new();
        let setback = self.python.ask("solve", &questions, time, &mut replies)?;
        opinions.extend(replies.into_iter().map(|(answer, seconds)| Opinion {
            answer: Some(Answer::Value(answer)),
            time: Duration::from_secs_f64(seconds.abs()),
        }));
        Ok(setback.map(|setback| setback.failure))
    }
}

impl Meter for Solve {
    fn cost(&self, input: &Input, most: u64) -> Result<Cost, Halt> {
        let time = TIME / 10 + SLOW_MOVE.mul_f64(most as f64);
        let question = (self.least.values(), input.values(), most, time.as_secs_f64());
        let mut replies: Vec<(Option<u64>, f64)> = Vec::new();
        // A brute force may well refuse what is too large for it, so a failure is no fault here.
        self.python.ask("count_solve", &[question], time, &mut replies)?;
        let (moves, seconds) = replies.pop().unwrap_or((None, time.as_secs_f64()));
        Ok(Cost { moves, time: Duration::from_secs_f64(seconds.abs()) })
    }
}

impl Subject<RulesCase> for Solve {
    fn answer(
        &self,
        batch: &[RulesCase],
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Failure>, Halt> {
        let tests = batch.iter().flat_map(|position| &position.tests);
        let inputs: Vec<&Input> = tests.map(|test| &test.input).collect();
        let mut opinions = Vec::new();
        let failure = self.solve(&inputs, TIME, &mut opinions)?;
        let said: Vec<Answer> = opinions.into_iter().filter_map(|opinion| opinion.answer).collect();
        let tests = batch.iter().map(|position| position.tests.len());
        answers.extend(Answer::grouped(tests, said.into_iter()));
        Ok(failure)
    }

    fn pace(&self) -> Pace {
        Pace::PROCESS
    }

    fn restart(&self) {
        self.python.restart();
    }
}
