//! `gen --from`: every case has to be valid, and gets its true answer.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::is_same_file;
use wording_engine::{Case, Shard};
use wording_model::explanation::count;

use super::export::write_list;
use super::folder::{first_file, refuse_existing};
use crate::args::{Format, GenArgs};
use crate::games::Games;
use crate::input::{ReadEntry, Reader, Stored};
use crate::interrupt::Interrupt;
use crate::output;

pub fn convert(games: &Games, args: &GenArgs, interrupt: &Interrupt) -> Result<()> {
    let mut cases: Vec<Case> = Vec::new();
    let mut left_out = 0;
    // The files that hold cases which will not be written.
    let mut partly_read: BTreeSet<PathBuf> = BTreeSet::new();
    for entry in Reader::new(games).with_answer_files().read_all(args.from.clone(), interrupt) {
        match entry? {
            ReadEntry::Case(stored) => {
                cases.push(checked(&stored)?.clone());
                partly_read
                    .extend((args.shard.shard != Shard::WHOLE).then(|| stored.path.to_path_buf()));
            }
            ReadEntry::LeftOut(path) => {
                left_out += 1;
                partly_read.insert(path.to_path_buf());
            }
        }
    }
    ensure!(!interrupt.is_set(), "interrupted before all cases were read");
    if left_out > 0 {
        output::note(&format!("left out {} of other games", count(left_out, "case")));
    }
    let name = |case: &Case| case.game().facts().name().to_owned();
    cases.first().context("none of the cases is of this game")?;
    cases.sort_by_cached_key(name);
    let lists: Vec<&[Case]> = cases.chunk_by(|case, next| name(case) == name(next)).collect();
    ensure!(
        lists.len() == 1 || matches!(args.format, Format::Jsonl),
        "the cases are of more than one game, and this format does not say which; pass --game"
    );
    let firsts: Vec<PathBuf> =
        lists.iter().filter_map(|list| first_file(args, list[0].game()).ok()).collect();
    refuse_existing(args, firsts.clone())?;
    if let Some(file) =
        partly_read.iter().find(|file| firsts.iter().any(|first| may_replace(first, file)))
    {
        bail!(
            "{} has cases that would be lost, so nothing was written; choose another folder",
            file.display()
        );
    }
    lists.into_iter().try_for_each(|list| write_list(args, list))
}

/// A stated answer is replaced by the true one, and never by none.
fn checked(stored: &Stored) -> Result<&Case> {
    let (case, place) = (stored.valid()?, stored.place());
    if let Some(cause) = &stored.unread_answer {
        bail!("{place}: its answer cannot be read: {cause}");
    }
    case.game().test_judges()?;
    let truth = case.judge()?.into_answer();
    ensure!(
        stored.stated.is_empty() || truth.as_ref().is_some_and(|truth| truth.is_whole()),
        "{place}: it is too large to judge, so its answer would be lost; with --reference FILE, a fast \
         solution that you trust would judge it"
    );
    if let (Some(_), Some(truth)) = (stored.wrong_answer(case)?, truth) {
        output::note(&format!("{place}: its answer is wrong, and becomes {truth}"));
    }
    Ok(case)
}

/// Whether an export that starts with the file `first` may write over `file`.
fn may_replace(first: &Path, file: &Path) -> bool {
    let name =
        if first.extension() == Some("in".as_ref()) { file.file_name() } else { first.file_name() };
    let target = first.with_file_name(name.unwrap_or_default());
    target.extension() == first.extension() && is_same_file(target, file).unwrap_or(false)
}
