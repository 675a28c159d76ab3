//! One module a command.

mod check;
mod exhaust;
mod generate;
mod replay;
mod seed_fuzzer;
mod shrink;
mod solve;
mod solvers;
mod suite;
mod sweep;

use std::io::{self, Write};
use std::slice;

use anyhow::Result;
use clap::CommandFactory;

use crate::args::{Cli, Command};
use crate::session::judge;
use crate::{Exit, Roster};

pub fn run(command: Command, roster: &Roster) -> Result<Exit> {
    let clean = |result: Result<()>| result.map(|()| Exit::Clean);
    match &command {
        Command::Sweep(args) => {
            judge("sweep", &[], &args.judging.outputs, |s| sweep::run(s, args, roster))
        }
        Command::Exhaust(args) => {
            judge("exhaust", &[], &args.judging.outputs, |s| exhaust::run(s, args, roster))
        }
        Command::Check(args) => {
            let inputs = [&args.files, args.input.as_slice()].concat();
            judge("check", &inputs, &args.outputs, |s| check::run(s, args))
        }
        Command::Replay(args) => {
            judge("replay", &args.paths, &args.judging.outputs, |s| replay::run(s, args, roster))
        }
        Command::Shrink(args) => judge("shrink", slice::from_ref(&args.file), &args.outputs, |s| {
            shrink::run(s, args, roster)
        }),
        Command::Solve(args) => clean(solve::run(args, roster)),
        Command::Gen(args) => clean(generate::run(args, roster)),
        Command::SeedFuzzer(args) => seed_fuzzer::run(args),
        Command::Solvers(args) => clean(solvers::run(args, roster)),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "wording-diff", &mut script);
            clean(io::stdout().write_all(&script).map_err(Into::into))
        }
    }
}
