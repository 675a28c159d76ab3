//! Fuzzer inputs.

use std::path::Path;

use anyhow::{Result, bail};
use wording_engine::{AnyGame, Case};

use crate::file::name;
use crate::games::Games;

/// How libFuzzer names the inputs that it saves.
const PREFIXES: [&str; 6] =
    ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

const TEXT_EXTENSIONS: [&str; 7] = ["in", "ans", "out", "json", "jsonl", "txt", "md"];

/// Any bytes decode to a position, so only a name or a flag makes a file an artifact: damaged text
/// must never pass for one.
pub fn has_its_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // A test may well be called `timeout-1.in`.
    let is_text = name.split('.').skip(1).any(|part| TEXT_EXTENSIONS.contains(&part));
    PREFIXES.iter().any(|prefix| name.starts_with(prefix)) && !is_text
}

/// The position that an input stands for, and then the others that its target tries. Where no folder
/// names the target, it may be any of its game's, so all of theirs are tried.
pub fn decode(games: &Games, path: &Path, bytes: &[u8]) -> Result<Vec<Case>> {
    let folder =
        || Some(std::path::absolute(path).ok()?.parent()?.file_name()?.to_str()?.to_owned());
    let folder = folder().unwrap_or_default();
    let owns_it = |game: &&dyn AnyGame| game.facts().naming.fuzz_targets.contains(&folder);
    let cases: Vec<Case> = match (games.roster.games().into_iter().find(owns_it), games.chosen()) {
        (Some(owner), Some(chosen)) if !owns_it(&chosen) => {
            let (owner, chosen) = (owner.facts().name(), &chosen.facts().naming.argument);
            bail!("{}: its folder says {owner}, but --game says {chosen}", name(path))
        }
        (Some(game), _) => game.decode(&folder, bytes),
        (None, Some(game)) => game
            .facts()
            .naming
            .fuzz_targets
            .iter()
            .flat_map(|target| game.decode(target, bytes))
            .collect(),
        (None, None) => {
            bail!("{}: a fuzzer input needs --game, or a folder named after its target", name(path))
        }
    };
    if cases.is_empty() {
        bail!("{}: this game has no fuzz target", name(path));
    }
    Ok(cases)
}
