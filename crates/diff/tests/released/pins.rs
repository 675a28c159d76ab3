//! Reads what the release printed, and digests what the program prints today.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::support::{Folder, repo};

pub fn data(name: &str) -> PathBuf {
    repo("crates/diff/tests/released/data").join(name)
}

/// The first 16 digits that `sha256sum` prints.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The name and the content of each file under `root`, in order.
pub fn files(root: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().map(Result::unwrap);
    let paths = entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file());
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_str().unwrap().to_owned();
    paths.map(|path| (name(&path), fs::read(&path).unwrap())).collect()
}

/// A folder with the released `corpus/` in it.
pub fn with_corpus() -> Folder {
    let folder = Folder::new();
    for (name, content) in files(&data("corpus")) {
        folder.write(&format!("corpus/{name}"), content);
    }
    folder
}

/// Each line of `table` is a digest and the arguments that have to give it.
#[track_caller]
pub fn assert_digests(table: &str, output: impl Fn(&str) -> Vec<u8>) {
    let table = fs::read_to_string(data(table)).unwrap();
    let rows: Vec<_> = table.lines().map(|line| line.split_once(' ').unwrap()).collect();
    assert!(!rows.is_empty());
    let changed: Vec<_> = rows.iter().filter(|(pin, args)| digest(output(args)) != *pin).collect();
    assert!(changed.is_empty(), "the output has changed: {changed:#?}");
}
