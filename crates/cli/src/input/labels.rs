//! Which game a text is read as, and what becomes of a case that names another.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail};
use wording_engine::AnyGame;
use wording_rules::catalogue::ENTRIES;

use crate::games::Games;

/// A name without letter case, spaces or punctuation.
fn letters(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The game that comes with the program and has this name, or else this title or function.
fn published<'a>(games: &'a Games, label: &str) -> Option<&'a str> {
    let built_in = games.roster.games().into_iter().map(|game| game.facts()).map(|facts| {
        (
            facts.name(),
            facts.glossary.title.unwrap_or_default(),
            vec![&*facts.problem.signature.names[0]],
        )
    });
    let listed = ENTRIES.iter().map(|entry| (entry.name, entry.title(), entry.functions()));
    let mut all = built_in.chain(listed);
    if let Some((name, ..)) = all.clone().find(|(name, ..)| *name == label) {
        return Some(name);
    }
    let label = letters(label);
    let is_meant = |known: &str| letters(known) == label;
    let by_name = all.clone().find(|(name, ..)| is_meant(name));
    let otherwise = || {
        all.find(|(_, title, functions)| {
            let short_title = title.split_once(": ").map_or(*title, |(_, rest)| rest);
            is_meant(title)
                || is_meant(short_title)
                || functions.iter().any(|function| is_meant(function))
        })
    };
    by_name.or_else(otherwise).map(|(name, ..)| name)
}

/// The game of a case that says it is of `label`. There is none if `--game` leaves the case out.
pub fn game_of<'a>(games: &'a Games, label: &str, path: &Path) -> Result<Option<&'a dyn AnyGame>> {
    let known = published(games, label);
    let Some(chosen) = games.chosen() else {
        let Some(name) = known else {
            bail!(
                "it is a case of {label:?}, which `games` does not list; such cases need --game FILE.py"
            )
        };
        return Ok(games.named(name)?.map(|(game, _in_use)| game));
    };
    let name = chosen.facts().name();
    if letters(label) == letters(name) || known == Some(name) {
        return Ok(Some(chosen));
    }
    // A rules file's name may have changed, so there it takes a folder of that other game, as `--save`
    // makes them.
    let is_filed_apart =
        path.parent().and_then(Path::file_name).is_some_and(|folder| folder == label);
    if is_filed_apart || known == Some(label) && !games.is_the_users_own() {
        return Ok(None);
    }
    bail!("this is a case of {label}, not of {name}")
}

/// The games that a text with no label may be of. Those of the catalogue count if it calls their function.
pub fn candidates<'a>(
    games: &'a Games,
    assumed: Option<&str>,
    text: &str,
) -> Result<Vec<&'a dyn AnyGame>> {
    let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let before_brackets =
        text.split('(').filter(|_| games.chosen().is_none() && text.contains('('));
    let called: HashSet<String> =
        before_brackets.filter_map(|part| part.rsplit(is_gap).next()).map(letters).collect();
    let is_called = |function: &&str| called.contains(&letters(function));
    let entries = ENTRIES
        .iter()
        .filter(|entry| !called.is_empty() && entry.functions().iter().any(is_called));
    let mut candidates = Vec::new();
    for name in assumed
        .into_iter()
        .chain(entries.map(|entry| entry.name).filter(|&name| Some(name) != assumed))
    {
        candidates.extend(games.named(name)?.map(|(game, _in_use)| game));
    }
    let others = games.all().into_iter().filter(|game| Some(game.facts().name()) != assumed);
    Ok(candidates.into_iter().chain(others).collect())
}
