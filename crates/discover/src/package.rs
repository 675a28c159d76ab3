//! Where the submissions of a problem package are, in the format of Kattis and the ICPC.

use std::fs;
use std::path::{self, Path, PathBuf};

use crate::search::Search;

/// Whether a folder is the root of a package.
pub fn is_package(folder: &Path) -> bool {
    folder.join("problem.yaml").is_file()
}

/// If a file or a folder is a submission, the name of its folder, which says what it is meant to do.
pub fn expected_of(submission: &Path) -> Option<String> {
    let whole = path::absolute(submission).ok()?;
    let folder = whole.parent()?;
    is_submissions(folder.parent()?)
        .then(|| folder.file_name().unwrap_or_default().to_string_lossy().into_owned())
}

/// Whether a file is in a folder of submissions, and is not a note or a setting.
pub(crate) fn is_submission(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    expected_of(file).is_some() && !matches!(&*extension, "" | "md" | "txt" | "yaml" | "yml")
}

fn is_submissions(folder: &Path) -> bool {
    folder.ends_with("submissions") && folder.parent().is_some_and(is_package)
}

/// Whether the format says that something in a package is no submission, and holds none.
pub(crate) fn is_beside_submissions(entry: &Path) -> bool {
    let Ok(whole) = path::absolute(entry) else { return false };
    let is_inside = || whole.ancestors().skip(1).any(is_submissions);
    let has_submissions = |root: &Path| is_package(root) && root.join("submissions").is_dir();
    let name = entry.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('-') && is_inside()
        || name != "submissions" && whole.parent().is_some_and(has_submissions)
}

/// Of a submission that is a folder, the file in which it starts and the others that are compiled.
pub(crate) fn sources(folder: &Path, search: &Search) -> Result<(PathBuf, Vec<PathBuf>), String> {
    let entries = fs::read_dir(folder).map_err(|error| error.to_string())?;
    let stem = |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_source = |file: &PathBuf| {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let is_known =
            search.languages.0.iter().any(|language| language.extensions.contains(&&*extension));
        is_known && !matches!(&*extension, "h" | "hpp") && !stem(file).starts_with(['.', '-'])
    };
    let mut files: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(is_source).collect();
    files.sort();
    let has = |file: &Path, sign: &regex_lite::Regex| {
        (search.read)(file).is_ok_and(|text| sign.is_match(&text))
    };
    let signs: [&dyn Fn(&Path) -> bool; 5] = [
        &|file| stem(file) == "__main__",
        &|file| stem(file) == "main",
        &|file| {
            has(file, crate::regex!(r"\b(int|void|signed|fn|func|int32_t)\s+main\s*\(|__main__"))
        },
        &|file| has(file, crate::regex!(r"\binput\(|\bstdin\b|readFileSync")),
        &|_| true,
    ];
    let only = |sign: &&dyn Fn(&Path) -> bool| match (0..files.len())
        .filter(|&index| sign(&files[index]))
        .collect::<Vec<_>>()[..]
    {
        [index] => Some(index),
        _ => None,
    };
    let start = signs
        .iter()
        .find_map(only)
        .ok_or("it has no one source file in which the program starts")?;
    Ok((files.remove(start), files))
}
