//! A built solution as the engine sees it. It answers questions, and knows no game and no judge.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use wording_engine::{Answer, Halt, Pace, Question, Subject};
use wording_model::{Failure, Partner, Refusal, Value};
use wording_runner::{Error, Executable, Request};

/// A whole program is started for each question, so its batches are short enough to stop between.
const WHOLE_BATCH: usize = 32;

pub struct Running(Mutex<Executable>);

impl Running {
    pub fn build(request: &Request) -> Result<Self, Halt> {
        Ok(Self(Mutex::new(Executable::build(request).map_err(halt)?)))
    }

    pub fn program(&self) -> MutexGuard<'_, Executable> {
        self.0.lock().expect("no thread panics while it drives a program")
    }

    fn call(&self, batch: &[Question], answers: &mut Vec<Answer>) -> Result<Option<Failure>, Halt> {
        let calls: Vec<Vec<Value>> = batch.iter().flat_map(calls).cloned().collect();
        let replies = self.program().call(&calls).map_err(halt)?;
        let tests = batch.iter().map(|question| self::calls(question).len());
        answers.extend(Answer::grouped(tests, replies.answers.into_iter().map(Answer::Value)));
        Ok(replies.failure)
    }
}

fn calls(question: &Question) -> &[Vec<Value>] {
    match question {
        Question::Calls(calls) => calls,
        Question::Stdin(_) => unreachable!("a function is given arguments"),
    }
}

impl Subject<Question> for Running {
    fn answer(
        &self,
        batch: &[Question],
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Failure>, Halt> {
        let [Question::Stdin(stdin), ..] = batch else { return self.call(batch, answers) };
        let printed = self.program().feed(stdin).map_err(halt)?;
        Ok(printed.map(|output| answers.push(Answer::Printed(output))).err())
    }

    fn pace(&self) -> Pace {
        let batch = if self.program().is_whole() { WHOLE_BATCH } else { Pace::PROCESS.batch };
        Pace { batch, ..Pace::PROCESS }
    }

    fn printed(&self) -> String {
        self.program().printed().to_owned()
    }

    fn restart(&self) {
        self.program().restart();
    }
}

impl wording_engine::Program for Running {
    fn is_whole(&self) -> bool {
        self.program().is_whole()
    }

    fn converse(&self, partner: &mut Partner<'_>) -> Result<Option<Failure>, Halt> {
        self.program().converse(partner).map_err(halt)
    }

    fn cpu_time(&self) -> Duration {
        self.program().cpu_time()
    }

    fn limit_time(&self, time: Duration) {
        self.program().limit_time(time);
    }
}

fn halt(error: Error) -> Halt {
    match error {
        Error::Interrupted => Halt::Interrupted,
        error => Halt::Subject(Refusal::new(error.kind(), error.to_string())),
    }
}
