//! Saving cases. Nothing here deletes or overwrites a file, so runs can share a folder.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Map;
use tempfile::NamedTempFile;
use wording_engine::Case;
use wording_model::{Speaker, Utterance, Value};

use crate::games::Games;
use crate::input::{ReadEntry, Reader};
use crate::interrupt;
use crate::report::case::object;

/// Saves a case and its true answer under `root`, unless it is there already. Returns the file that
/// holds it.
pub fn save(
    root: &Path,
    games: &Games,
    case: &Case,
    origin: &str,
    transcript: &[Utterance],
) -> Result<PathBuf> {
    let facts = case.game().facts();
    let folder = root.join(facts.name());
    let holds_it = |path: &Path| {
        let mut found = None;
        Reader::of_saved(games).each(&[path.to_owned()], &mut |entry| {
            let written =
                entry.ok().and_then(ReadEntry::into_case).filter(|stored| stored.line.is_some());
            let same =
                written.filter(|stored| stored.case.as_ref().is_ok_and(|other| *other == *case));
            found = same.map(|stored| stored.path.to_path_buf());
            found.is_none()
        });
        found
    };
    if let Some(path) = holds_it(&folder) {
        return Ok(path);
    }
    let format = case.game().notation().format(case.arguments().len());
    let mut file = Map::from_iter([("format".to_owned(), format.into())]);
    file.extend(object(case, case.truth()?.as_ref())?);
    if !transcript.is_empty() {
        let replies = transcript.iter().filter(|line| line.from == Speaker::Judge);
        file.insert("replies".to_owned(), replies.map(|line| &*line.text).collect());
    }
    file.insert("origin".to_owned(), origin.into());
    let text = serde_json::to_string_pretty(&file)? + "\n";
    // The name depends only on the position, so two runs that race for one case meet at one file.
    publish(&folder, &stem(case), ".json", text.as_bytes(), |path| holds_it(path).is_some())
}

/// Gives `content` the name `stem` + `extension` in one atomic step, or a numbered name if that one
/// is taken by a file that is not the `same`.
pub fn publish(
    folder: &Path,
    stem: &str,
    extension: &str,
    content: &[u8],
    same: impl Fn(&Path) -> bool,
) -> Result<PathBuf> {
    let publish = || {
        fs::create_dir_all(folder)?;
        let mut file = draft_in(folder)?;
        file.write_all(content)?;
        file.as_file().sync_all()?;
        let mut path = folder.join(format!("{stem}{extension}"));
        for number in 2_u32.. {
            match file.persist_noclobber(&path) {
                Ok(_) => break,
                Err(failed) if failed.error.kind() != ErrorKind::AlreadyExists => {
                    return Err(failed.error);
                }
                Err(_) if same(&path) => break,
                Err(failed) => file = failed.file,
            }
            path = folder.join(format!("{stem}-{number}{extension}"));
        }
        Ok(path)
    };
    publish().with_context(|| format!("cannot save to {}", folder.display()))
}

/// A file that has no name of its own yet. It is hidden, so that a reader of the folder skips it, and
/// has ordinary permissions, so that others can read it once it has one.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder, interrupt::create_draft)
}

/// A file name such as `004-a-c-vs-aa-b-1f2e3d4c`: the size, the beginning of the case, and a hash.
pub fn stem(case: &Case) -> String {
    let size = case.size();
    let text = case.arguments().iter().flatten().map(slug).collect::<Vec<_>>().join("-vs-");
    // FNV-1a, since the standard hashers may change between releases.
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{size:03}-{}-{hash:08x}", text[..text.len().min(24)].trim_end_matches('-'))
}

/// A value in characters that any file name may have.
fn slug(value: &Value) -> String {
    let spell = |letter: char| match letter.is_ascii_alphanumeric() {
        true => letter.to_string(),
        false => format!("x{:x}", u32::from(letter)),
    };
    match value {
        Value::List(items) => items.iter().map(slug).collect::<Vec<_>>().join("-"),
        Value::Text(text) => text.chars().map(spell).collect(),
        scalar => scalar.to_string(),
    }
}
