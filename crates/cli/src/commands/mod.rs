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

use crate::args::{Cli, Command, Judging, Outputs};
use crate::exit::Exit;
use crate::games::Games;
use crate::interrupt::{Interrupt, keep_exit_statuses};
use crate::report::Report;
use crate::session::{Session, prepare_to_save, use_threads};

/// What is needed to start a command that judges.
struct Setup<'a> {
    game: Option<&'a str>,
    outputs: &'a Outputs,
    threads: Option<u16>,
    /// The files that it reads.
    inputs: &'a [PathBuf],
}

impl<'a> Setup<'a> {
    fn of(Judging { game, outputs, threads, .. }: &'a Judging, inputs: &'a [PathBuf]) -> Self {
        Self { game: game.as_deref(), outputs, threads: *threads, inputs }
    }
}

pub fn run(command: Command, roster: &Roster) -> Result<Exit> {
    keep_exit_statuses()?;
    let games = |game: &Option<String>| {
        Interrupt::exit_at_once()?;
        Games::new(roster, game.as_deref())
    };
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
            let setup = Setup { game, outputs: &args.outputs, threads: args.threads, inputs };
            judge("check", roster, setup, |session| check::run(session, args))
        }
        Command::Shrink(args) => {
            let (game, inputs) = (args.game.as_deref(), slice::from_ref(&args.file));
            let setup = Setup { game, outputs: &args.outputs, threads: None, inputs };
            judge("shrink", roster, setup, |session| shrink::run(session, args))
        }
        Command::Solve(args) => clean(solve::run(&games(&args.game)?, args)),
        // Solutions have to be stopped, and their folders removed.
        Command::Gen(args) if !args.against.is_empty() => {
            let interrupt = Interrupt::catch()?;
            let exit = generate::run(&Games::new(roster, args.game.as_deref())?, args, &interrupt);
            if interrupt.is_set() { Ok(Exit::Interrupted) } else { exit }
        }
        Command::Gen(args) => generate::run(&games(&args.game)?, args, &Interrupt::default()),
        Command::SeedFuzzer(args) => seed_fuzzer::run(&games(&args.game)?, args),
        Command::Solvers(args) => clean(solvers::run(&games(&args.game)?, args)),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "wording-diff", &mut script);
            clean(io::stdout().write_all(&script).map_err(Into::into))
        }
    }
}

/// Runs `work` and reports, also when it ends with an error or an interrupt.
fn judge(
    command: &'static str,
    roster: &Roster,
    Setup { game, outputs, threads, inputs }: Setup<'_>,
    work: impl FnOnce(&Session<'_>) -> Result<()>,
) -> Result<Exit> {
    let (start, interrupt) = (Instant::now(), &Interrupt::catch()?);
    guard::refuse_overwriting(outputs, inputs, roster)?;
    let report = Mutex::new(Report::new(command));
    let run = || {
        Report::reserve(command, outputs)?;
        prepare_to_save(outputs)?;
        use_threads(threads)?;
        work(&Session { games: Games::new(roster, game)?, outputs, interrupt, report: &report })
    };
    let result = run();
    let mut report = report.into_inner().expect("no thread panics while it writes the report");
    if let (Err(error), false) = (result, interrupt.is_set()) {
        report.error(&error);
    }
    (report.interrupted, report.time) = (interrupt.is_set(), start.elapsed());
    Ok(report.emit(outputs))
}
