//! `seed-fuzzer`: stored cases as fuzzer inputs.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wording_game::Position;
use wording_gen::Bytes;

use crate::args::SeedFuzzer;
use crate::input::{self, Reader};
use crate::layout::{count, plain};
use crate::{Exit, corpus, output};

pub fn run(args: &SeedFuzzer) -> Result<Exit> {
    let (mut exit, mut written) = (Exit::Clean, BTreeSet::new());
    for case in
        (Reader { game: args.game, artifact: false }).read_all(&input::or_corpus(&args.paths))
    {
        match case.and_then(|case| write(&args.out, case.valid()?)) {
            Ok(path) => _ = written.insert(path),
            Err(error) => {
                output::error(&format!("{error:#}"));
                exit = Exit::Error;
            }
        }
    }
    ensure!(!written.is_empty(), "there is no case to encode");
    output::print(&[plain(&format!(
        "{} under {}",
        count(written.len(), "fuzzer input"),
        args.out.display()
    ))])?;
    Ok(exit)
}

fn write(root: &Path, position: &Position) -> Result<PathBuf> {
    let bytes = match position {
        Position::Wording(position) => position.encode(),
        Position::Pieces(row) => row.encode(),
    };
    let same = |path: &Path| fs::read(path).is_ok_and(|found| found == bytes);
    corpus::publish(&root.join(position.game().name()), &corpus::stem(position), "", &bytes, same)
}
