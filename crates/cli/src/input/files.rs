//! Finding the files that hold cases, and their answer files.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

/// The paths given, or else the corpus.
pub fn or_corpus(paths: &[PathBuf]) -> Vec<PathBuf> {
    if paths.is_empty() { vec!["corpus".into()] } else { paths.to_vec() }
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

/// Skips what a folder of tests has besides them. Of a whole problem package, only `data` is read.
fn walk(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| entry.depth() == 0 || !is_no_test(entry.path()));
    walk.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}

fn is_no_test(path: &Path) -> bool {
    const STARTS: [&str; 3] = [".", "readme", "license"];
    const SETTINGS: [&str; 7] =
        ["testdata", "test_group", "problem", "generators", "config", "init", "subtasks"];
    const NOTES: [&str; 8] = ["desc", "hint", "interaction", "png", "jpg", "jpeg", "svg", "pdf"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_settings = matches!(extension, "yaml" | "yml")
        && (SETTINGS.contains(&stem) || path.with_extension("in").is_file());
    let in_package =
        || path.with_file_name("problem.yaml").is_file() && path.with_file_name("data").is_dir();
    STARTS.iter().any(|start| name.starts_with(start))
        || NOTES.contains(&extension)
        || is_settings
        || name != "data" && in_package()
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
