//! Finding the files that hold cases, and their answer files.

mod role;

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use self::role::{Role, role};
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

/// What is named is always read. Only what lies below it has a [`Role`].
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
            Err(error) if error.path().is_some_and(|path| role(path) == Role::NoTest) => continue,
            Err(error) => {
                contents.tests.push(Err(error.into()));
                continue;
            }
        };
        let role = role(entry.path());
        if role != Role::Test && entry.file_type().is_dir() {
            walk.skip_current_dir();
        }
        match role {
            Role::Test if entry.file_type().is_file() => contents.tests.push(Ok(entry.into_path())),
            Role::Doubtful => contents.doubtful.push(entry.into_path()),
            Role::Test | Role::NoTest => {}
        }
    }
    contents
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

/// Those of a file's answer files that state the truth. Beside a `.ans` file, a `.out` file is some
/// program's output.
pub fn true_answer_files(path: &Path) -> Vec<PathBuf> {
    let mut files = answer_files(path);
    let is_ans = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.split('.').skip(1).any(|part| part == "ans")
            || file.parent().is_some_and(|folder| folder.ends_with("ans"))
    };
    if files.iter().any(is_ans) {
        files.retain(is_ans);
    }
    files
}
