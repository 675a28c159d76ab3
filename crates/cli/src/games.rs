//! The games of a run, and picking among their solvers.

use anyhow::{Result, bail, ensure};
use wording_engine::{AnyGame, Label};
use wording_harness::Roster;

/// The games that `--game` leaves.
#[derive(Clone)]
pub struct Games {
    pub roster: Roster,
    /// The name of the only one, if the user chose.
    chosen: Option<String>,
}

/// A game, and those of its solvers that are to run.
pub struct Lineup<'a> {
    pub game: &'a dyn AnyGame,
    pub solvers: Vec<Label>,
}

impl Games {
    pub fn new(roster: &Roster, argument: Option<&str>) -> Result<Self> {
        let games = Self { roster: roster.clone(), chosen: argument.map(str::to_owned) };
        if let (Some(name), None) = (argument, games.chosen()) {
            let names: Vec<&str> = roster.games().iter().map(|game| game.facts().name()).collect();
            bail!("there is no game {name:?}; choose from {}", names.join(", "));
        }
        Ok(games)
    }

    pub fn all(&self) -> Vec<&dyn AnyGame> {
        self.roster.games().into_iter().filter(|game| self.includes(game.facts().name())).collect()
    }

    pub fn includes(&self, name: &str) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen == name)
    }

    /// The [`lineups`] of a command that has nothing to do without solvers.
    pub fn on_trial(&self, names: &[String]) -> Result<Vec<Lineup<'_>>> {
        let lineups = lineups(&self.all(), names)?;
        ensure!(
            !lineups.is_empty(),
            "this game has no `solve` to put on trial; `check` judges a file"
        );
        Ok(lineups)
    }

    /// The game that the user chose.
    pub fn chosen(&self) -> Option<&dyn AnyGame> {
        self.chosen.as_ref().and(self.all().pop())
    }
}

/// For each of `games` that has any, the solvers with these names, or with no names all of them.
pub fn lineups<'a>(games: &[&'a dyn AnyGame], names: &[String]) -> Result<Vec<Lineup<'a>>> {
    let mut known: Vec<&str> = Vec::new();
    for label in games.iter().flat_map(|game| game.solvers()) {
        if !known.contains(&label.name) {
            known.push(label.name);
        }
    }
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        let game =
            if let [game] = games { format!(" for {}", game.facts().name()) } else { "".into() };
        let choices = if known.is_empty() { "it has none" } else { "choose from " };
        bail!("there is no solver {name:?}{game}; {choices}{}", known.join(", "));
    }
    let lineups = games.iter().map(|&game| {
        let mut solvers = game.solvers();
        solvers.retain(|label| names.is_empty() || names.iter().any(|name| name == label.name));
        Lineup { game, solvers }
    });
    Ok(lineups.filter(|lineup| !lineup.solvers.is_empty()).collect())
}
