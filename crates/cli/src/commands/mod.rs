//! One module a command.

mod check;
mod exhaust;
mod games;
mod generate;
mod guard;
mod replay;
mod seed_fuzzer;
mod shrink;
mod solve;
mod solvers;
mod sweep;

use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use clap::CommandFactory;
use wording_rules::SolveRole;

use crate::Roster;
use crate::args::{Cli, Command, Judging, Outputs};
use crate::exit::Exit;
use crate::games::{ANY, GameChoice, Games};
use crate::interrupt::{Interrupt, keep_exit_statuses};
use crate::package::Package;
use crate::report::{Job, Report};
use crate::session::{Session, prepare_to_save, use_threads};

/// What is needed to start a command that judges.
struct Setup<'a> {
    choice: GameChoice<'a>,
    role: SolveRole,
    outputs: &'a Outputs,
    threads: Option<u16>,
    /// The files that it reads.
    inputs: &'a [PathBuf],
}

impl<'a> Setup<'a> {
    fn of(judging: &'a Judging, role: SolveRole, inputs: &'a [PathBuf]) -> Self {
        let choice = GameChoice::new(&judging.game, &judging.trusted);
        Self { choice, role, outputs: &judging.outputs, threads: judging.threads, inputs }
    }
}

pub fn run(command: Command, roster: &Roster) -> Result<Exit> {
    keep_exit_statuses()?;
    let clean = |result: Result<()>| result.map(|()| Exit::Clean);
    match &command {
        Command::Sweep(args) => {
            let setup = Setup::of(&args.judging, SolveRole::OnTrial, &[]);
            judge(Job::Sweep, roster, setup, |session| sweep::run(session, args))
        }
        Command::Exhaust(args) => {
            let setup = Setup::of(&args.judging, SolveRole::OnTrial, &[]);
            judge(Job::Exhaust, roster, setup, |session| exhaust::run(session, args))
        }
        Command::Replay(args) => {
            let setup = Setup::of(&args.judging, SolveRole::Judge, &args.paths);
            judge(Job::Replay, roster, setup, |session| replay::run(session, args))
        }
        Command::Check(args) => {
            let mut choice = GameChoice::new(&args.game, &args.trusted);
            choice.game.take_if(|game| *game == ANY);
            let setup = Setup {
                choice,
                role: SolveRole::Judge,
                outputs: &args.outputs,
                threads: args.threads,
                inputs: &[&args.files, args.input.as_slice()].concat(),
            };
            judge(Job::Check, roster, setup, |session| check::run(session, args))
        }
        Command::Shrink(args) => {
            let setup = Setup {
                choice: GameChoice::new(&args.game, &args.trusted),
                role: SolveRole::OnTrial,
                outputs: &args.outputs,
                threads: None,
                inputs: slice::from_ref(&args.file),
            };
            judge(Job::Shrink, roster, setup, |session| shrink::run(session, args))
        }
        Command::Solve(args) => {
            let choice = GameChoice::new(&args.game, &args.trusted);
            print(roster, choice, false, |games, interrupt| {
                clean(solve::run(games, args, interrupt))
            })
        }
        Command::Gen(args) => {
            let choice = GameChoice::new(&args.game, &args.trusted);
            let package = Package::around(&[&args.against[..], &args.from].concat())?;
            let choice = GameChoice { package, ..choice };
            let runs_solutions = !args.against.is_empty();
            print(roster, choice, runs_solutions, |games, interrupt| {
                generate::run(games, args, interrupt)
            })
        }
        Command::SeedFuzzer(args) => {
            let choice = GameChoice::new(&args.game, &args.trusted);
            print(roster, choice, false, |games, _| seed_fuzzer::run(games, args))
        }
        Command::Solvers(args) => {
            let choice = GameChoice::new(&args.game, &args.trusted);
            print(roster, choice, false, |games, _| clean(solvers::run(games, args)))
        }
        Command::Games(args) => clean(games::run(roster, args)),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "wording-diff", &mut script);
            clean(io::stdout().write_all(&script).map_err(Into::into))
        }
    }
}

/// Runs a command that has no report. An interrupt ends it at once, unless there are processes to stop
/// and their folders to remove.
fn print(
    roster: &Roster,
    choice: GameChoice<'_>,
    runs_solutions: bool,
    work: impl FnOnce(&Games, &Interrupt) -> Result<Exit>,
) -> Result<Exit> {
    let interrupt = &match runs_solutions {
        true => Interrupt::catch()?,
        false => Interrupt::exit_at_once()?,
    };
    let games = Games::new(roster, choice, SolveRole::Judge, interrupt);
    let exit = games.and_then(|games| work(&games, interrupt));
    if interrupt.is_set() { Ok(Exit::Interrupted) } else { exit }
}

/// Runs `work` and reports, also when it ends with an error or an interrupt.
fn judge(
    command: Job,
    roster: &Roster,
    Setup { choice, role, outputs, threads, inputs }: Setup<'_>,
    work: impl FnOnce(&Session<'_>) -> Result<()>,
) -> Result<Exit> {
    let (start, interrupt) = (Instant::now(), &Interrupt::catch()?);
    guard::refuse_overwriting(outputs, inputs)?;
    let report = Mutex::new(Report::new(command));
    let run = || {
        Report::reserve(command, outputs)?;
        prepare_to_save(outputs)?;
        use_threads(threads)?;
        let choice = GameChoice { package: Package::around(inputs)?, ..choice };
        let games = Games::new(roster, choice, role, interrupt)?;
        work(&Session { start, games, outputs, interrupt, report: &report })
    };
    let result = run();
    let mut report = report.into_inner().expect("no thread panics while it writes the report");
    if let (Err(error), false) = (result, interrupt.is_set()) {
        report.error(&error);
    }
    (report.interrupted, report.time) = (interrupt.is_set(), start.elapsed());
    Ok(report.emit(outputs))
}
