//! The `wording-diff` program. Its interface is the command line: see `wording-diff --help`.
//! To test a Rust function from your own tests, use the `wording-harness` crate.

#![forbid(unsafe_code)]

mod args;
mod commands;
mod corpus;
mod explain;
mod input;
mod layout;
mod output;
mod report;
mod roster;
mod session;
mod shell;

use std::process::ExitCode;

use clap::Parser;

#[doc(hidden)]
pub use crate::roster::Roster;

/// How a run ends. Where several apply, the greatest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Clean = 0,
    Finding = 1,
    Error = 2,
    Interrupted = 130,
}

/// Runs the program on the process's arguments.
#[doc(hidden)]
pub fn main() -> ExitCode {
    main_with(&Roster::default())
}

/// The same with other solvers, which lets tests plant faults.
#[doc(hidden)]
pub fn main_with(roster: &Roster) -> ExitCode {
    let cli = args::Cli::parse();
    let exit = commands::run(cli.command.unwrap_or(args::Command::Sweep(cli.sweep)), roster);
    let exit = exit.unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Exit::Clean;
        }
        output::error(&format!("{error:#}"));
        Exit::Error
    });
    ExitCode::from(exit as u8)
}
