//! `--reference FILE`: somebody's program as a judge.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use wording_engine::{Answer, Halt, JudgeKind, Opinion, Program, Question};
use wording_inputs::Input;
use wording_model::{Failure, Problem, Type, Verdict};

use super::own::Trusted;
use super::{Cost, Meter, SLOW_MOVE, moves_in};
use crate::answers::Spellings;
use crate::cache::lock;
use crate::cases::inputs_of;
use crate::rulebook::Rulebook;

/// The least time that it gets for an input. A process has to start within that.
const LEAST_TIME: Duration = Duration::from_millis(150);

/// A short run is timed up to so many times, since a busy machine may have held it up.
const TIMINGS: u32 = 3;

/// Builds a solution of a problem.
type BuildProgram<'a> = dyn Fn(&Problem) -> Result<Box<dyn Program>, Halt> + 'a;

/// A trusted solution that is not built yet, since only the rules can tell what it solves.
#[derive(Clone, Copy)]
pub struct ReferenceFile<'a> {
    /// Its path as the user gave it.
    pub name: &'a str,
    /// Builds it.
    pub build: &'a BuildProgram<'a>,
}

pub struct Reference {
    book: Arc<Rulebook>,
    name: String,
    program: Mutex<Box<dyn Program>>,
    spellings: Spellings,
    answer_type: Type,
}

impl Reference {
    pub fn build(
        book: &Arc<Rulebook>,
        file: ReferenceFile<'_>,
        problem: &Problem,
        spellings: Spellings,
    ) -> Result<Self, Halt> {
        let name = format!("the reference {}", file.name);
        let program = (file.build)(problem).map_err(|halt| blame(&name, halt))?;
        let answer_type = problem.signature.answer.clone();
        Ok(Self {
            book: Arc::clone(book),
            name,
            program: Mutex::new(program),
            spellings,
            answer_type,
        })
    }

    /// One start of a whole program for many tests is far quicker, if each answer has a line to itself.
    fn print(
        &self,
        program: &dyn Program,
        inputs: &[&Input],
        outputs: &mut Vec<String>,
    ) -> Result<Option<Failure>, Halt> {
        let mut answers = Vec::new();
        let failure = program.answer(&[Question::Stdin(self.book.stdin(inputs)?)], &mut answers)?;
        let output = match answers.pop() {
            Some(Answer::Printed(output)) => output,
            _ => String::new(),
        };
        let lines = || output.lines().filter(|line| !line.trim().is_empty());
        match inputs.len() {
            1 if failure.is_some() => return Ok(failure),
            1 if lines().count() == 0 && !self.spellings.may_be_empty() => {
                return Ok(Some(Failure::new(Verdict::WrongAnswer, "it printed nothing", "")));
            }
            1 => outputs.push(output),
            tests if lines().count() == tests => outputs.extend(lines().map(str::to_owned)),
            _ => {
                for input in inputs {
                    if let Some(failure) = self.print(program, &[input], outputs)? {
                        return Ok(Some(failure));
                    }
                }
            }
        }
        Ok(None)
    }

    fn ask(
        &self,
        program: &dyn Program,
        inputs: &[&Input],
        answers: &mut Vec<Answer>,
    ) -> Result<Option<Failure>, Halt> {
        if !program.is_whole() {
            let call = |input: &&Input| Question::Calls(vec![input.values().to_vec()]);
            return program.answer(&inputs.iter().map(call).collect::<Vec<_>>(), answers);
        }
        let mut outputs = Vec::new();
        let mut failure = None;
        for tests in inputs_of(&self.book, inputs, |input| input) {
            failure = self.print(program, tests, &mut outputs)?;
            if failure.is_some() {
                break;
            }
        }
        for output in outputs {
            answers.push(self.spellings.understand(&self.book, output, &self.answer_type)?);
        }
        Ok(failure)
    }
}

/// Whatever stops a reference is no fault of a solution.
fn blame(name: &str, halt: Halt) -> Halt {
    match halt {
        Halt::Subject(refusal) => Halt::Game(format!("{name} cannot be run: {}", refusal.message)),
        halt => halt,
    }
}

impl Trusted for Reference {
    fn name(&self) -> &str {
        &self.name
    }

    fn kind(&self) -> JudgeKind {
        JudgeKind::Reference
    }

    fn restart(&self) {
        lock(&self.program).restart();
    }

    fn solve(
        &self,
        inputs: &[&Input],
        time: Duration,
        opinions: &mut Vec<Opinion>,
    ) -> Result<Option<Failure>, Halt> {
        let program = lock(&self.program);
        program.limit_time(time.max(LEAST_TIME));
        let start = Instant::now();
        let mut answers = Vec::new();
        let failure =
            self.ask(&**program, inputs, &mut answers).map_err(|halt| blame(&self.name, halt))?;
        let time = start.elapsed() / (answers.len() + usize::from(failure.is_some())).max(1) as u32;
        opinions.extend(answers.into_iter().map(|answer| Opinion { answer: Some(answer), time }));
        Ok(failure)
    }
}

impl Meter for Reference {
    /// Only the clock can tell, so the sizes that it reaches vary a little from run to run.
    fn cost(&self, input: &Input, most: u64) -> Result<Cost, Halt> {
        let allowed = SLOW_MOVE.mul_f64(most as f64).max(LEAST_TIME);
        let mut cost = Cost { moves: None, time: Duration::ZERO };
        for _ in 0..TIMINGS {
            let mut opinions = Vec::new();
            self.solve(&[input], allowed, &mut opinions)?;
            let time = opinions.pop().map(|opinion| opinion.time);
            cost.moves = cost.moves.into_iter().chain(time.map(moves_in)).min();
            cost.time += time.unwrap_or(allowed);
            if cost.moves == Some(0) || cost.time >= LEAST_TIME / TIMINGS {
                break;
            }
        }
        Ok(cost)
    }
}
