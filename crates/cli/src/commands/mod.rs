//! One module a command.

mod check;
mod exhaust;
mod generate;
mod guard;
mod replay;
mod seed_fuzzer;
mod shrink;
mod solve;
mod solvers;
mod suite;
mod sweep;

use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use clap::CommandFactory;
use wording_harness::Roster;
use wording_rules::SolveRole;

use crate::args::{Cli, Command, Judging, Outputs};
use crate::exit::Exit;
use crate::games::{Games, is_rules_file};
use crate::interrupt::{Interrupt, keep_exit_statuses};
use crate::report::Report;
use crate::session::{Session, prepare_to_save, use_threads};

/// What is needed to start a command that judges.
struct Setup<'a> {
    game: Option<&'a str>,
    role: SolveRole,
    outputs: &'a Outputs,
    threads: Option<u16>,
    /// The files that it reads.
    inputs: &'a [PathBuf],
}

impl<'a> Setup<'a> {
    fn of(Judging { game, outputs, threads, .. }: &'a Judging, inputs: &'a [PathBuf]) -> Self {
        Self { game: game.as_deref(), role: SolveRole::OnTrial, outputs, threads: *threads, inputs }
    }
}

pub fn run(command: Command, roster: &Roster) -> Result<Exit> {
    keep_exit_statuses()?;
    let clean = |result: Result<()>| result.map(|()| Exit::Clean);
    match &command {
        Command::Sweep(args) => {
            judge("sweep", roster, Setup::of(&args.judging, &[]), |s| sweep::run(s, args))
        }
        Command::Exhaust(args) => {
            judge("exhaust", roster, Setup::of(&args.judging, &[]), |s| exhaust::run(s, args))
        }
        Command::Replay(args) => {
            judge("replay", roster, Setup::of(&args.judging, &args.paths), |s| replay::run(s, args))
        }
        Command::Check(args) => {
            let (game, inputs) =
                (args.game.as_deref(), &[&args.files, args.input.as_slice()].concat());
            let (role, outputs, threads) = (SolveRole::Judge, &args.outputs, args.threads);
            let setup = Setup { game, role, outputs, threads, inputs };
            judge("check", roster, setup, |session| check::run(session, args))
        }
        Command::Shrink(args) => {
            let (game, inputs) = (args.game.as_deref(), slice::from_ref(&args.file));
            let setup = Setup {
                game,
                role: SolveRole::OnTrial,
                outputs: &args.outputs,
                threads: None,
                inputs,
            };
            judge("shrink", roster, setup, |session| shrink::run(session, args))
        }
        Command::Solve(args) => print(roster, &args.game, false, |games, interrupt| {
            clean(solve::run(games, args, interrupt))
        }),
        Command::Gen(args) => {
            print(roster, &args.game, !args.against.is_empty(), |games, interrupt| {
                generate::run(games, args, interrupt)
            })
        }
        Command::SeedFuzzer(args) => {
            print(roster, &args.game, false, |games, _| seed_fuzzer::run(games, args))
        }
        Command::Solvers(args) => {
            print(roster, &args.game, false, |games, _| clean(solvers::run(games, args)))
        }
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
    game: &Option<String>,
    runs_solutions: bool,
    work: impl FnOnce(&Games, &Interrupt) -> Result<Exit>,
) -> Result<Exit> {
    let interrupt = &match runs_solutions || game.as_deref().is_some_and(is_rules_file) {
        true => Interrupt::catch()?,
        false => Interrupt::exit_at_once()?,
    };
    let games = Games::new(roster, game.as_deref(), SolveRole::Judge, interrupt);
    let exit = games.and_then(|games| work(&games, interrupt));
    if interrupt.is_set() { Ok(Exit::Interrupted) } else { exit }
}

/// Runs `work` and reports, also when it ends with an error or an interrupt.
fn judge(
    command: &'static str,
    roster: &Roster,
    Setup { game, role, outputs, threads, inputs }: Setup<'_>,
    work: impl FnOnce(&Session<'_>) -> Result<()>,
) -> Result<Exit> {
    let (start, interrupt) = (Instant::now(), &Interrupt::catch()?);
    guard::refuse_overwriting(outputs, inputs)?;
    let report = Mutex::new(Report::new(command));
    let run = || {
        Report::reserve(command, outputs)?;
        prepare_to_save(outputs)?;
        use_threads(threads)?;
        let games = Games::new(roster, game, role, interrupt)?;
        work(&Session { games, outputs, interrupt, report: &report })
    };
    let result = run();
    let mut report = report.into_inner().expect("no thread panics while it writes the report");
    if let (Err(error), false) = (result, interrupt.is_set()) {
        report.error(&error);
    }
    (report.interrupted, report.time) = (interrupt.is_set(), start.elapsed());
    Ok(report.emit(outputs))
}
