//! The jobs that need a process of their own to be measured fairly.

use std::error::Error;
use std::process::{Command, Stdio};
use std::{env, fs};

use nix::sys::resource::{UsageWho, getrusage};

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
        // A child's peak starts from its parent's, so a small parent has to start it.
        [job, program, args @ ..] if job == "peak" => {
            let status = Command::new(program).args(args).stdout(Stdio::null()).status()?;
            assert!(matches!(status.code(), Some(0 | 1)));
            let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
            println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit);
        }
        _ => return Err("usage: bench-peer serde FILE | peak PROGRAM ARGS...".into()),
    }
    Ok(())
}
