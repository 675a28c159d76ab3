//! The files of an export. Nothing is written until it is clear that nothing is lost or mixed up.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wording_engine::AnyGame;
use wording_model::explanation::count;

use crate::args::{Format, GenArgs};
use crate::corpus;

/// The file that a list of cases starts in.
pub fn first_file(args: &GenArgs, game: &dyn AnyGame) -> Result<PathBuf> {
    let folder = args.out.as_ref().context("there is no folder to write to")?;
    Ok(match args.format {
        Format::Jsonl => folder.join(format!("{}.jsonl", game.facts().name())),
        _ => folder.join("01.in"),
    })
}

/// Checked for all files before the first is written, so that no folder ends up half replaced.
pub fn refuse_existing(args: &GenArgs, paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    match paths.into_iter().find(|path| !args.force && path.symlink_metadata().is_ok()) {
        Some(path) => {
            bail!("{} exists, so nothing was written; --force overwrites it", path.display())
        }
        None => Ok(()),
    }
}

/// Tests of an earlier export that no new one replaces would pass for new ones.
pub fn refuse_leftovers(folder: &Path, replaced: HashSet<PathBuf>) -> Result<()> {
    let is_test = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        ["in", "ans", "out"].iter().any(|known| extension == *known)
    };
    let files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let leftovers: BTreeSet<PathBuf> =
        files.filter(|path| is_test(path) && !replaced.contains(path)).collect();
    let Some(first) = leftovers.first() else { return Ok(()) };
    bail!(
        "{} would stay among the new tests, {} in all, so nothing was written; remove the old tests or \
         choose another folder",
        first.display(),
        count(leftovers.len(), "file"),
    )
}

/// The file appears only once it is whole.
pub fn create(
    args: &GenArgs,
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<()>,
) -> Result<()> {
    let create = || -> Result<()> {
        let mut file = corpus::draft_in(&path.with_file_name(""))?;
        fill(file.as_file_mut())?;
        if args.force { file.persist(path) } else { file.persist_noclobber(path) }?;
        Ok(())
    };
    create().with_context(|| format!("cannot write {}", path.display()))
}
