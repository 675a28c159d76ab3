//! The rules file's own `solve`: a solver on trial, or the judge of what is too large for minimax.
//! It has a process to itself, so that it can crash or hang at no cost to the oracle.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use wording_call::{Failure, Value, Verdict};
use wording_engine::{Halt, Subject};

use crate::cache::{Cache, lock};
use crate::input::Input;
use crate::python::Python;
use crate::rulebook::Rulebook;

/// The processor time of one call.
const TIME: Duration = Duration::from_secs(4);

pub struct Solve {
    book: Arc<Rulebook>,
    python: Python,
    cpu_time: Mutex<Duration>,
    rulings: Cache<Option<Value>>,
    /// Once it has failed as a judge, the size from which it is not asked again.
    ceiling: Mutex<Option<usize>>,
}

impl Subject<Input> for Solve {
    fn answer(&self, batch: &[Input], answers: &mut Vec<Value>) -> Result<Option<Failure>, Halt> {
        let questions: Vec<_> = batch.iter().map(|input| self.book.arguments(input)).collect();
        let mut replies: Vec<(Value, f64)> = Vec::new();
        let failure = self.python.ask("solve", &questions, &mut replies)?;
        *lock(&self.cpu_time) +=
            Duration::from_secs_f64(replies.iter().map(|it| it.1).sum::<f64>().abs());
        answers.extend(replies.into_iter().map(|(answer, _)| answer));
        Ok(failure)
    }

    fn restart(&self) {
        self.python.restart();
    }

    fn cpu_time(&self) -> Option<Duration> {
        Some(*lock(&self.cpu_time))
    }
}

impl Solve {
    pub fn new(book: &Arc<Rulebook>) -> Result<Self, Halt> {
        let (python, (cpu_time, ceiling)) = (Python::new(&book.file, TIME)?, Default::default());
        Ok(Self { book: Arc::clone(book), python, cpu_time, rulings: Cache::new(), ceiling })
    }

    /// Whether it gives each of these true answers, and so may judge.
    pub fn agrees(&self, inputs: &[Input], truths: &[Value]) -> Result<bool, Halt> {
        let mut answers = Vec::new();
        let failure = self.answer(inputs, &mut answers)?;
        let wrong = answers.iter().zip(truths).position(|(answer, truth)| answer != truth);
        let fault = match (wrong, failure) {
            (Some(at), _) => self.dispute(&inputs[at], &answers[at], &truths[at]),
            (None, Some(failure)) => self.book.blame(&failure.detail, &inputs[answers.len()]),
            (None, None) => return Ok(!inputs.is_empty()),
        };
        (self.book.file.note)(&format!("`solve` is wrong, so it judges nothing: {fault}"));
        Ok(false)
    }

    pub fn dispute(&self, input: &Input, answer: &Value, truth: &Value) -> Halt {
        let what = format!("`solve` says {answer}, but minimax says {truth}");
        self.book.blame(&self.book.at("solve", &what), input)
    }

    /// Its answer as a judge, unless it fails to give one.
    pub fn rule(&self, input: &Input) -> Result<Option<Value>, Halt> {
        let work = |_: &[&Input]| {
            let (mut ceiling, mut answers) = (lock(&self.ceiling), Vec::new());
            if ceiling.is_none_or(|ceiling| input.size() < ceiling)
                && let Some(failure) = self.answer(std::slice::from_ref(input), &mut answers)?
            {
                if ceiling.is_none() {
                    let fault = self.book.blame(&failure.detail, input);
                    (self.book.file.note)(&format!("`solve` leaves cases unjudged: {fault}"));
                }
                // A crash may be this input's alone. One of half its size may well be slow too.
                let is_crash = failure.verdict == Verdict::Crash;
                *ceiling =
                    Some(if is_crash { ceiling.unwrap_or(usize::MAX) } else { input.size() / 2 });
            }
            Ok(vec![answers.pop()])
        };
        Ok(self.rulings.get([input], |it| &it.data, |_, _| true, work)?.remove(0))
    }
}
