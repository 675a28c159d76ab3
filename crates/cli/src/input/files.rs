//! Finding the files that hold cases, and their answer files.

mod pairs;
mod role;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::WalkDir;

use self::pairs::answer_files;
pub use self::pairs::{is_input, true_answer_files};
use self::role::{FileRole, role};
use crate::file::name;
use crate::output;

/// The paths given, or else the corpus.
pub fn or_corpus(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() { vec!["corpus".into()] } else { paths.to_vec() }
}

/// For each path, the file itself, or those in a folder that should hold cases. The answer files of
/// others are left out, and `None` stands for a path that is one. A note names whatever else is left
/// out and might hold a case.
pub fn files(paths: &[PathBuf]) -> Vec<Option<Vec<Result<PathBuf>>>> {
    let found: Vec<Contents> = paths.iter().map(|path| contents(path)).collect();
    let tests = found.iter().flat_map(|contents| contents.tests.iter().flatten());
    let answers: HashSet<PathBuf> = tests.flat_map(|file| answer_files(file)).collect();
    let questions = |Contents { mut tests, mut doubtful }| {
        doubtful.retain(|path| !answers.contains(path));
        if !doubtful.is_empty() {
            let names: Vec<String> = doubtful.iter().map(|path| name(path)).collect();
            output::note(&format!("not read as tests: {}", names.join(", ")));
        }
        let all = tests.len();
        tests.retain(|file| file.as_ref().map_or(true, |file| !answers.contains(file)));
        (all == 0 || !tests.is_empty()).then_some(tests)
    };
    found.into_iter().map(questions).collect()
}

#[derive(Default)]
struct Contents {
    tests: Vec<Result<PathBuf>>,
    doubtful: Vec<PathBuf>,
}

/// What is named is always read. Only what lies below it has a [`FileRole`].
fn contents(path: &Path) -> Contents {
    let mut contents = Contents::default();
    if !path.is_dir() {
        contents.tests.push(Ok(path.to_owned()));
        return contents;
    }
    let mut walk =
        WalkDir::new(path).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            // Such as a broken link.
            Err(error) if error.path().is_some_and(|path| role(path) == FileRole::NoTest) => {
                continue;
            }
            Err(error) => {
                contents.tests.push(Err(error.into()));
                continue;
            }
        };
        let role = role(entry.path());
        if role != FileRole::Test && entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
        match role {
            FileRole::Test if entry.file_type().is_file() => {
                contents.tests.push(Ok(entry.into_path()))
            }
            FileRole::Doubtful => contents.doubtful.push(entry.into_path()),
            FileRole::Test | FileRole::NoTest => {}
        }
    }
    contents
}

/// An archive, or a workbook, would be read as damaged text.
pub fn refuse_archive(path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match &*extension {
        "zip" | "tar" | "gz" | "tgz" | "bz2" | "xz" | "zst" | "7z" | "rar" => {
            bail!("{}: this is an archive; unpack it first", name(path))
        }
        "xlsx" | "xls" | "ods" => {
            bail!("{}: this is a workbook; save its sheet as CSV", name(path))
        }
        _ => Ok(()),
    }
}
