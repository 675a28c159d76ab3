//! The games of a run, and picking among their solvers.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use wording_engine::{AnyGame, Game, Label};
use wording_harness::Roster;
use wording_rules::{ReferenceFile, Rules, RulesFile, SolveRole};

use crate::args::Trusted;
use crate::interrupt::Interrupt;
use crate::solutions::reference;
use crate::{file, output};

/// The games that `--game` leaves.
#[derive(Clone)]
pub struct Games {
    pub roster: Roster,
    /// The game of a rules file, which takes the place of the roster's.
    pub rules: Option<Arc<Rules>>,
    /// The name of the only one, if the user chose.
    chosen: Option<String>,
}

/// What the command line says of the game.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub game: Option<&'a str>,
    pub reference: Option<&'a Path>,
}

impl<'a> Choice<'a> {
    pub fn new(game: &'a Option<String>, trusted: &'a Trusted) -> Self {
        Self { game: game.as_deref(), reference: trusted.reference.as_deref() }
    }
}

/// Whether what `--game` was given is meant as a path.
pub fn is_rules_file(argument: &str) -> bool {
    argument.contains(['.', '/'])
}

/// A game, and those of its solvers that are to run.
pub struct Lineup<'a> {
    pub game: &'a dyn AnyGame,
    pub solvers: Vec<Label>,
}

impl Games {
    pub fn built_in(roster: &Roster) -> Self {
        Self { roster: roster.clone(), rules: None, chosen: None }
    }

    /// The games that a `--game` argument leaves. A rules file is run, and its `solve` gets this role.
    pub fn new(
        roster: &Roster,
        Choice { game: argument, reference }: Choice<'_>,
        role: SolveRole,
        interrupt: &Interrupt,
    ) -> Result<Self> {
        let mut games = Self { chosen: argument.map(str::to_owned), ..Self::built_in(roster) };
        if let Some(path) = argument.filter(|argument| is_rules_file(argument)).map(Path::new) {
            let rules = games.rules.insert(load(path, role, reference, interrupt)?);
            games.chosen = Some(rules.facts().name().to_owned());
        }
        if let (Some(name), None) = (argument, games.chosen()) {
            let names: Vec<&str> = roster.games().iter().map(|game| game.facts().name()).collect();
            bail!("there is no game {name:?}; choose {}, or a rules file", names.join(", "));
        }
        ensure!(
            reference.is_none() || games.rules.is_some(),
            "--reference is for a rules file's game; the oracle judges every case of a built-in one"
        );
        Ok(games)
    }

    pub fn all(&self) -> Vec<&dyn AnyGame> {
        let mut games = self.rules.as_ref().map_or_else(|| self.roster.games(), |it| vec![it]);
        games.retain(|game| self.includes(game.facts().name()));
        games
    }

    pub fn includes(&self, name: &str) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen == name)
    }

    /// The [`lineups`] of a command that has nothing to do without solvers.
    pub fn on_trial(&self, names: &[String]) -> Result<Vec<Lineup<'_>>> {
        let lineups = lineups(&self.all(), names)?;
        ensure!(
            !lineups.is_empty(),
            "the rules file has no `solve` to put on trial, or nothing else to judge it; to judge a \
             solution, use `check`"
        );
        Ok(lineups)
    }

    /// Fails if the judges of a rules file disagree.
    pub fn test_judges(&self) -> Result<()> {
        Ok(self.rules.as_ref().map_or(Ok(()), |rules| rules.test_judges())?)
    }

    /// The game that the user chose.
    pub fn chosen(&self) -> Option<&dyn AnyGame> {
        self.chosen.as_ref().and(self.all().pop())
    }
}

fn load(
    path: &Path,
    role: SolveRole,
    reference: Option<&Path>,
    interrupt: &Interrupt,
) -> Result<Arc<Rules>> {
    let bytes = file::read(path).context("cannot read the rules file")?;
    let source = wording_text::decode(&bytes).into();
    let file =
        RulesFile { path: path.into(), source, interrupt: interrupt.0.clone(), note: output::note };
    let Some(reference) = reference else { return Ok(Arc::new(Rules::load(file, role, None)?)) };
    let reference = ReferenceFile {
        name: &reference.to_string_lossy(),
        build: &|problem| reference::build(reference, problem, interrupt),
    };
    Ok(Arc::new(Rules::load(file, role, Some(reference))?))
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
