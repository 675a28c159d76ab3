//! A built solution as a subject of the engine.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use wording_call::{Failure, Form, Value};
use wording_engine::stages::{Budget, Progress, Schedule};
use wording_engine::{
    AnyGame, Caps, Case, Cases, Caught, Extent, Halt, Order, Stage, Subject, Subjects,
};
use wording_runner::{Containment, Error, Program, Request};

use super::submission::Submission;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::report::Refusal;

/// What the solutions of a run are built with.
pub struct Builder<'a> {
    pub games: &'a Games,
    pub entry: Option<&'a str>,
    pub containment: Containment,
    pub caps: Caps,
    pub seed: u64,
    pub interrupt: &'a Interrupt,
}

pub struct Contestant<'a> {
    pub game: &'a dyn AnyGame,
    /// The user's caps, lowered to what its signature can hold.
    pub caps: Caps,
    seed: u64,
    program: Mutex<Program>,
}

impl<'a> Builder<'a> {
    pub fn build(&self, submission: &Submission) -> Result<Contestant<'a>, Refusal> {
        if self.interrupt.is_set() {
            return Err(Halt::Interrupted.into());
        }
        let games = self.games.all();
        let request = Request {
            solution: submission.solution.clone()?,
            problems: games.iter().map(|game| game.facts().problem.clone()).collect(),
            entry: self.entry.map(str::to_owned),
            version: submission.version,
            containment: self.containment,
            interrupt: self.interrupt.0.clone(),
        };
        let program = Program::build(&request).map_err(halt)?;
        let caps = self.caps.and(Caps { items: None, word_length: program.longest_text() });
        let game = games[program.problem()];
        Ok(Contestant { game, caps, seed: self.seed, program: Mutex::new(program) })
    }
}

impl Contestant<'_> {
    pub fn program(&self) -> MutexGuard<'_, Program> {
        self.program.lock().expect("no thread panics while it drives a program")
    }

    /// The stages of a default check.
    pub fn stages(&self) -> Result<Vec<Stage>, Halt> {
        let constants = self.program().constants();
        self.game.stages(self.caps, constants)
    }

    /// Takes it through the stages, and returns the first that it fails in and how.
    pub fn run(
        &self,
        stages: &[Stage],
        stored: &[Case],
        budget: &Budget,
        progress: &mut Progress,
        show: impl Fn(&Stage),
    ) -> Result<Option<(usize, Caught<Case>)>, Refusal> {
        let order = self.order(&Cases::Stored, stored);
        let schedule = Schedule { game: self.game, subject: self, stages, order, budget };
        let caught = schedule.run(progress, show)?;
        if caught.is_some() {
            self.refuse_if_mute()?;
        }
        Ok(caught)
    }

    /// Runs every one of some cases, or those up to the first failure, and shrinks nothing.
    pub fn failures(
        &self,
        stored: &[Case],
        keep_going: bool,
        progress: &mut Progress,
    ) -> Result<Vec<Caught<Case>>, Refusal> {
        let (order, mut failures, mut done) = (self.order(&Cases::Stored, stored), Vec::new(), 0);
        progress.coverage = vec![Default::default()];
        while done < stored.len() as u64 && (keep_going || failures.is_empty()) {
            let extent = Extent { done, shrinks: false, ..Extent::ALL };
            let mut outcome = self.game.sweep(Subjects::Other(self), order, extent, &mut |_| ())?;
            done = outcome.done;
            progress.coverage[0].add(outcome.coverage);
            failures.extend(outcome.records.remove(0).caught);
            outcome.halt.map_or(Ok(()), Err)?;
        }
        if !failures.is_empty() {
            self.refuse_if_mute()?;
        }
        Ok(failures)
    }

    fn order<'a>(&self, cases: &'a Cases, stored: &'a [Case]) -> Order<'a> {
        Order { cases, stored, seed: self.seed, caps: Some(self.caps) }
    }

    /// A program that prints nothing even for a game's first case is no wrong solution: it is most
    /// likely a bare function.
    fn refuse_if_mute(&self) -> Result<(), Refusal> {
        if !self.program().is_whole() {
            return Ok(());
        }
        let first = |cases: Cases| self.game.make(self.order(&cases, &[]), 0);
        let Some(case) = first(Cases::Examples)?.or(first(Cases::of_profile("small"))?) else {
            return Ok(());
        };
        let input = case.write(None, Form::Contest)?;
        match self.program().feed(&input) {
            Ok(Ok(printed)) if printed.trim().is_empty() => Err(Refusal::new(
                "no-solution",
                "it prints nothing, even for the first case. A whole program has to read standard \
                 input and print its answer; --cmd is for whole programs, and cannot call a function",
            )),
            _ => Ok(()),
        }
    }
}

impl Subject<Case> for Contestant<'_> {
    fn answer(&self, batch: &[Case], answers: &mut Vec<Value>) -> Result<Option<Failure>, Halt> {
        let mut program = self.program();
        if !program.is_whole() {
            let cases: Vec<_> = batch.iter().map(|case| case.arguments()).collect();
            let replies = program.call(&cases).map_err(halt)?;
            answers.extend(replies.answers);
            return Ok(replies.failure);
        }
        for case in batch {
            let printed = program.feed(&case.write(None, Form::Contest)?).map_err(halt)?;
            match printed.map_or_else(|failure| Ok(Err(failure)), |it| case.read_output(&it))? {
                Ok(answer) => answers.push(answer),
                Err(failure) => return Ok(Some(failure)),
            }
        }
        Ok(None)
    }

    fn printed(&self) -> String {
        self.program().printed().to_owned()
    }

    fn restart(&self) {
        self.program().restart();
    }

    fn cpu_time(&self) -> Option<Duration> {
        Some(self.program().cpu_time())
    }
}

fn halt(error: Error) -> Halt {
    match error {
        Error::Interrupted => Halt::Interrupted,
        error => Halt::Subject(error.into()),
    }
}
