//! A built solution on its way through a game's cases.

use std::sync::MutexGuard;
use std::time::{Duration, Instant};

use wording_discover::{Submission, WRITES_A_FILE};
use wording_engine::stages::{Budget, Progress, Schedule};
use wording_engine::{AnyGame, Case, Cases, Caught, Extent, Halt, Order, Stage, Subjects, Witness};
use wording_model::{Caps, Form, Refusal, RefusalKind, Type};
use wording_runner::{Containment, Executable, Request, processor_time};

use crate::catalogue::InUse;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::programs::Running;

/// What the solutions of a run are built with.
pub struct BuildSettings<'a> {
    pub games: &'a Games,
    pub entry: Option<&'a str>,
    pub containment: Containment,
    pub caps: Caps,
    pub seed: u64,
    pub interrupt: &'a Interrupt,
}

pub struct BuiltSolution<'a> {
    pub game: &'a dyn AnyGame,
    /// The user's caps, lowered to what its signature can hold.
    pub caps: Caps,
    /// How long it waited for the rules of its game.
    pub loading: Duration,
    seed: u64,
    process: Running,
    _in_use: InUse,
}

impl<'a> BuildSettings<'a> {
    pub fn build(&self, submission: &Submission) -> Result<BuiltSolution<'a>, Refusal> {
        if self.interrupt.is_set() {
            return Err(Halt::Interrupted.into());
        }
        let start = Instant::now();
        let claimed = submission.game.as_ref().map(|name| self.games.named(name)).transpose()?;
        let (games, in_use) = match claimed.flatten() {
            Some((game, in_use)) => (vec![game], in_use),
            None => (self.games.all(), InUse::default()),
        };
        let loading = start.elapsed();
        let request = Request {
            solution: submission.solution.clone()?,
            companions: submission.companions.clone(),
            toolchains: wording_languages::TOOLCHAINS,
            problems: games.iter().map(|game| game.facts().problem.clone()).collect(),
            entry: self.entry.map(str::to_owned),
            version: submission.version,
            containment: self.containment,
            interrupt: self.interrupt.0.clone(),
        };
        let process = Running::build(&request)?;
        let program = process.program();
        let game = games[program.problem()];
        let caps = self.caps.and(Caps {
            items: None,
            word_length: program.longest_text(),
            magnitude: program
                .greatest_exact_integer()
                .filter(|&exact| game.facts().space.limits.magnitude > Some(exact)),
            many_tests: program.is_whole(),
        });
        drop(program);
        Ok(BuiltSolution { game, caps, loading, seed: self.seed, process, _in_use: in_use })
    }
}

impl BuiltSolution<'_> {
    pub fn program(&self) -> MutexGuard<'_, Executable> {
        self.process.program()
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
        witness: Witness<'_>,
        progress: &mut Progress,
        show: impl Fn(&Stage),
    ) -> Result<Option<(usize, Caught<Case>)>, Refusal> {
        let order = self.order(&Cases::Stored, stored);
        let schedule = Schedule {
            game: self.game,
            subject: &self.process,
            witness,
            stages,
            order,
            budget,
            processor_time,
        };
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
        witness: Witness<'_>,
        progress: &mut Progress,
    ) -> Result<Vec<Caught<Case>>, Refusal> {
        let order = self.order(&Cases::Stored, stored);
        let mut failures = Vec::new();
        let mut done = 0;
        progress.coverage = vec![Default::default()];
        while done < stored.len() as u64 && (keep_going || failures.is_empty()) {
            let extent = Extent { done, shrinks: false, until_caught: true, ..Extent::ALL };
            let mut outcome = self.game.sweep(
                Subjects::Other(&self.process, witness),
                order,
                extent,
                &mut |_| (),
            )?;
            done = outcome.done;
            progress.coverage[0].add(&outcome.coverage);
            failures.extend(outcome.records.remove(0).caught);
            outcome.halt.map_or(Ok(()), Err)?;
        }
        if !failures.is_empty() {
            self.refuse_if_mute()?;
        }
        Ok(failures)
    }

    /// Shrinks a case on which it and a rival contradict each other.
    pub fn shrink_dispute(&self, rival: &Self, case: &Case) -> Result<(Case, bool), Halt> {
        self.game.shrink_dispute(case, [&self.process, &rival.process], self.caps.and(rival.caps))
    }

    fn order<'a>(&self, cases: &'a Cases, stored: &'a [Case]) -> Order<'a> {
        Order { cases, stored, seed: self.seed, caps: Some(self.caps) }
    }

    /// A program that prints nothing even for a game's first case is no wrong solution: it is most
    /// likely a bare function, or made for a contest that hands out files.
    fn refuse_if_mute(&self) -> Result<(), Refusal> {
        let writes_a_file = self.program().writes_a_file();
        // Where an answer may be a list, an empty one may be right.
        let may_be_empty = matches!(self.game.facts().problem.signature.answer, Type::List(_));
        let plays = self.game.facts().oracles.plays;
        if plays || !self.program().is_whole() || may_be_empty && !writes_a_file {
            return Ok(());
        }
        let first = |cases: Cases| self.game.make(self.order(&cases, &[]), 0);
        let Some(case) = first(Cases::Examples)?.or(first(Cases::of_profile("small"))?) else {
            return Ok(());
        };
        let input = case.write(None, Form::Contest)?;
        let is_mute = match self.program().feed(&input) {
            Ok(Ok(printed)) => printed.trim().is_empty(),
            // Its input file is not there.
            Ok(Err(failure)) => {
                writes_a_file && failure.detail.to_lowercase().contains("no such file")
            }
            Err(_) => false,
        };
        let why = match writes_a_file {
            true => WRITES_A_FILE,
            false => {
                "a whole program has to read standard input and print its answer; --cmd is for \
                whole programs, and cannot call a function"
            }
        };
        let message = format!("it prints nothing, even for the first case: {why}");
        if is_mute { Err(Refusal::new(RefusalKind::NoSolution, message)) } else { Ok(()) }
    }
}
