//! The `wording-diff` program. Its interface is the command line: see `wording-diff --help`.
//! To test a Rust function from your own tests, use the `wording-harness` crate.

#![forbid(unsafe_code)]

mod args;
mod catalogue;
mod commands;
mod corpus;
mod exit;
mod explain;
mod file;
mod games;
mod input;
mod interrupt;
mod layout;
mod output;
mod package;
mod programs;
mod report;
mod scoreboard;
mod session;
mod shell;
mod solutions;

use std::process::ExitCode;

use clap::Parser;
#[doc(hidden)]
pub use wording_harness::internal::Roster;

use crate::exit::Exit;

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
