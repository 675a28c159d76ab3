//! Finding and opening the files that hold cases, and their answer files.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::output;

/// The most that is read from one file: over 100 times the contest limits.
const SIZE_LIMIT: u64 = 256 << 20;

pub const STDIN: &str = "-";

/// What a path is called in messages.
pub fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "standard input".to_owned() } else { path.display().to_string() }
}

/// The paths given, or else the corpus.
pub fn or_corpus(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() { vec!["corpus".into()] } else { paths.to_vec() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let (source, size): (Box<dyn Read>, u64) = if path == Path::new(STDIN) {
            if io::stdin().is_terminal() {
                output::note("paste a position, then press Ctrl-D");
            }
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        let mut bytes = Vec::new();
        if size <= SIZE_LIMIT {
            bytes.reserve_exact(size as usize + 1);
            source.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
        }
        ensure!(
            size.max(bytes.len() as u64) <= SIZE_LIMIT,
            "larger than the limit of {} MiB",
            SIZE_LIMIT >> 20
        );
        Ok(bytes)
    };
    read().with_context(|| name(path))
}

/// For each path, the file itself, or those in a folder that should hold cases. The answer files of
/// others are left out, and `None` stands for a path that is one.
pub fn files(paths: &[PathBuf]) -> Vec<Option<Vec<Result<PathBuf>>>> {
    let found: Vec<Vec<Result<PathBuf>>> = paths.iter().map(|path| walk(path)).collect();
    let answers: HashSet<PathBuf> =
        found.iter().flatten().flatten().flat_map(|file| answer_files(file)).collect();
    let questions = |mut files: Vec<Result<PathBuf>>| {
        let all = files.len();
        files.retain(|file| file.as_ref().map_or(true, |file| !answers.contains(file)));
        (all == 0 || !files.is_empty()).then_some(files)
    };
    found.into_iter().map(questions).collect()
}

/// Skips hidden files, read-me files and licences.
fn walk(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() == 0 || ![".", "readme", "license"].iter().any(|skip| name.starts_with(skip))
    });
    walk.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}

/// The files that hold the answers to `path`: `1.ans` or `1.out` for `1.in`, `t.out.2a` for
/// `t.in.2a`, and `output3.txt` for `input3.txt`. They may be in a folder beside its own, as `out`
/// is beside `in`.
fn answer_files(path: &Path) -> Vec<PathBuf> {
    const NAMES: [(&str, &str); 5] = [
        (".in.", ".ans."),
        (".in.", ".out."),
        (".IN.", ".ANS."),
        (".IN.", ".OUT."),
        ("input", "output"),
    ];
    const FOLDERS: [(&str, &str); 4] =
        [("in", "out"), ("in", "ans"), ("input", "output"), ("inputs", "outputs")];
    let (Some(folder), Some(own)) = (path.parent(), path.file_name()) else { return Vec::new() };
    let dotted = format!("{}.", own.to_string_lossy());
    let renamed = NAMES.into_iter().filter_map(|(question, answer)| {
        let (before, after) = dotted.rsplit_once(question)?;
        Some(OsString::from(format!("{before}{answer}{after}").strip_suffix('.')?))
    });
    let names: Vec<OsString> = renamed.chain([own.to_owned()]).collect();
    let beside = FOLDERS.into_iter().filter(|(question, _)| folder.ends_with(question));
    let folders =
        beside.map(|(_, answer)| folder.with_file_name(answer)).chain([folder.to_owned()]);
    let files = folders.flat_map(|folder| names.iter().map(move |name| folder.join(name)));
    files.filter(|file| file != path && file.is_file()).collect()
}

/// The answers to the `cases` in `path` from its answer file, if it has one.
pub fn read_answers(path: &Path, cases: usize) -> Result<Vec<bool>> {
    let mut agreed: Vec<bool> = Vec::new();
    for file in answer_files(path) {
        let answers = wording_text::read_answers(&read(&file)?).with_context(|| name(&file))?;
        ensure!(
            answers.len() == cases,
            "{}: {} answers for {cases} cases",
            name(&file),
            answers.len()
        );
        ensure!(
            agreed.is_empty() || agreed == answers,
            "{}: its answer files disagree",
            name(path)
        );
        agreed = answers;
    }
    Ok(agreed)
}
