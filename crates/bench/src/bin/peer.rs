//! The jobs that need a process of their own to be measured fairly.

use std::error::Error;
use std::process::{Command, Stdio};
use std::{env, fs};

use nix::sys::resource::{UsageWho, getrusage};
use wording_bench::ratio::seconds;
use wording_bench::round_trip;

const USAGE: &str =
    "usage: bench-peer serde FILE | round-trip grid|tree SIZE | peak PROGRAM ARGS...";

#[derive(serde::Deserialize)]
struct Lists {
    a: Vec<String>,
    b: Vec<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.as_slice() {
        [job, file] if job == "serde" => {
            let lists: Lists = serde_json::from_slice(&fs::read(file)?)?;
            println!("{}", lists.a.len() + lists.b.len());
            // Freeing two million strings is no part of reading them.
            std::mem::forget(lists);
        }
        [job, kind, size] if job == "round-trip" => {
            let description = match kind.as_str() {
                "grid" => round_trip::grid(size.parse()?),
                "tree" => round_trip::tree(size.parse()?),
                _ => return Err(USAGE.into()),
            };
            println!("{}", seconds(1, || round_trip::run(&description)));
        }
        // A child's peak starts from its parent's, so a small parent has to start it.
        [job, program, args @ ..] if job == "peak" => {
            let status = Command::new(program).args(args).stdout(Stdio::null()).status()?;
            assert!(matches!(status.code(), Some(0 | 1)));
            let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
            println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
