//! `seed-fuzzer`: stored cases as fuzzer inputs.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wording_engine::Case;
use wording_model::explanation::count;

use crate::args::SeedFuzzerArgs;
use crate::exit::Exit;
use crate::games::Games;
use crate::input::{self, Reader, Stored};
use crate::layout::plain;
use crate::{corpus, output};

pub fn run(games: &Games, args: &SeedFuzzerArgs) -> Result<Exit> {
    let (mut exit, mut written) = (Exit::Clean, BTreeSet::new());
    Reader::new(games).each(&input::or_corpus(&args.paths), &mut |entry| {
        let encode = |stored: Stored| write(&args.out, stored.valid()?);
        match entry.and_then(|entry| entry.into_case().map(encode).transpose()) {
            Ok(path) => written.extend(path),
            Err(error) => {
                output::error(&format!("{error:#}"));
                exit = Exit::Error;
            }
        }
        true
    });
    ensure!(!written.is_empty(), "there is no case to encode");
    let inputs = count(written.len(), "fuzzer input");
    output::print(&[plain(&format!("{inputs} under {}", args.out.display()))])?;
    Ok(exit)
}

fn write(root: &Path, case: &Case) -> Result<PathBuf> {
    let name = case.game().facts().name();
    let bytes = case.encode().with_context(|| format!("{name} has no fuzz target"))?;
    let same = |path: &Path| fs::read(path).is_ok_and(|found| found == bytes);
    corpus::publish(&root.join(name), &corpus::stem(case), "", &bytes, same)
}
