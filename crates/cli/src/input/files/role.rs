//! Tells the tests in a folder from what it has besides.
//!
//! In an ordinary folder everything is a test, unless it is known to be something else. In a problem
//! package, as Kattis and the ICPC lay one out, nothing is a test but the inputs in `data`.

use std::path::Path;

use walkdir::WalkDir;

use super::pairs::is_input;

const SETTINGS: [&str; 7] =
    ["testdata", "test_group", "problem", "generators", "config", "init", "subtasks"];

/// The extensions of what illustrates a test.
const NOTES: [&str; 10] =
    ["desc", "hint", "interaction", "statement", "download", "png", "jpg", "jpeg", "svg", "pdf"];

/// What editors and file managers leave behind.
const BACKUPS: [&str; 6] = ["bak", "orig", "old", "swp", "swo", "tmp"];
const LITTER: [&str; 4] = ["thumbs.db", "desktop.ini", "__macosx", "__pycache__"];

const READ_ME: [&str; 3] = ["readme", "license", "licence"];

/// The extensions of data, which a read-me file never has.
const DATA: [&str; 5] = ["ans", "json", "jsonl", "csv", "tsv"];

/// The folders in a package's `data` that test its validators, or make its tests.
const BESIDE_TESTS: [&str; 10] = [
    "bad",
    "generators",
    "invalid_answer",
    "invalid_answers",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
    "testing_tool_test",
    "valid_output",
];

/// What a file or a folder is to a set of tests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileRole {
    Test,
    NoTest,
    /// It is taken for no test, but might hold a case.
    Doubtful,
}

pub fn role(path: &Path) -> FileRole {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let is_settings = matches!(extension, "yaml" | "yml")
        && (SETTINGS.contains(&stem) || path.with_extension("in").is_file());
    let is_backup = name.ends_with('~')
        || name.starts_with('#') && name.ends_with('#')
        || BACKUPS.contains(&extension);
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let is_in_data = || whole.ancestors().skip(1).any(is_package_data);
    if name.starts_with('.')
        || name.starts_with('-') && is_in_data()
        || is_backup
        || LITTER.contains(&&*name)
        || NOTES.contains(&extension)
        || is_settings
    {
        return FileRole::NoTest;
    }
    if name != "data" && whole.parent().is_some_and(has_package_data) {
        if has_input(path) { FileRole::Doubtful } else { FileRole::NoTest }
    } else if path.is_dir() {
        let is_beside_tests =
            BESIDE_TESTS.contains(&&*name) && whole.parent().is_some_and(is_package_data);
        let is_attached = extension == "files" && path.with_extension("in").is_file();
        let is_licences = matches!(&*name, "licenses" | "licences") && !has_input(path);
        if is_beside_tests || is_attached || is_licences {
            FileRole::NoTest
        } else {
            FileRole::Test
        }
    } else if is_input(path) {
        FileRole::Test
    } else if READ_ME.iter().any(|start| name.starts_with(start)) && !DATA.contains(&extension) {
        if READ_ME.contains(&stem) { FileRole::NoTest } else { FileRole::Doubtful }
    } else if !matches!(extension, "ans" | "jsonl") && is_in_data() {
        // An answer that has lost its input is still read, which makes it an error.
        FileRole::Doubtful
    } else {
        FileRole::Test
    }
}

fn has_package_data(folder: &Path) -> bool {
    wording_discover::is_package(folder) && folder.join("data").is_dir()
}

/// A package's `data` is often copied without the rest.
fn is_package_data(folder: &Path) -> bool {
    folder.ends_with("data")
        && (folder.parent().is_some_and(has_package_data) || folder.join("secret").is_dir())
}

fn has_input(path: &Path) -> bool {
    WalkDir::new(path).into_iter().flatten().any(|entry| is_input(entry.path()))
}
