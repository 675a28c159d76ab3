//! Saving cases. Nothing here deletes or overwrites a file, so runs can share a folder.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use wording_game::Position;
use wording_harness::Game;
use wording_text::{Case, FORMAT};

use crate::input::Reader;

#[derive(Serialize)]
struct File<'a> {
    format: u32,
    #[serde(flatten)]
    case: Case<'a>,
    origin: &'a str,
}

/// The oracle's answer.
pub fn truth(position: &Position) -> bool {
    match position {
        Position::Wording(position) => position.alice_wins(),
        Position::Pieces(row) => row.alice_wins(),
    }
}

/// Saves a case under `root`, unless it is there already. Returns the file that holds it.
pub fn save(root: &Path, position: &Position, origin: &str) -> Result<PathBuf> {
    let folder = root.join(position.game().name());
    let holds_it = |path: &Path| {
        let mut stored = Reader::default().read_all(&[path.to_owned()]).into_iter().flatten();
        stored
            .find(|case| case.line.is_some() && case.position.as_ref() == Ok(position))
            .map(|case| case.path)
    };
    if let Some(path) = holds_it(&folder) {
        return Ok(path);
    }
    let case = Case { position, alice_wins: truth(position) };
    let text = serde_json::to_string_pretty(&File { format: FORMAT, case, origin })? + "\n";
    // The name depends only on the position, so two runs that race for one case meet at one file.
    publish(&folder, &stem(position), ".json", text.as_bytes(), |path| holds_it(path).is_some())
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
        // Hidden, so that a reader of the folder skips it; an ordinary file, so that others can read it.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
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

/// A file name such as `004-a-c-vs-aa-b-1f2e3d4c`: the size, the beginning of the case, and a hash.
pub fn stem(position: &Position) -> String {
    let (size, text) = match position {
        Position::Wording(p) => {
            (p.words(), format!("{}-vs-{}", p.a().to_vec().join("-"), p.b().to_vec().join("-")))
        }
        Position::Pieces(row) => (row.size(), row.colors().to_owned()),
    };
    // FNV-1a, since the standard hashers may change between releases.
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{size:03}-{}-{hash:08x}", text[..text.len().min(24)].trim_end_matches('-'))
}
