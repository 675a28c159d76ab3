//! The games of a run, and picking among their solvers.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wording_engine::{AnyGame, Halt, Label};
use wording_rules::catalogue::{ENTRIES, find};
use wording_rules::{Origin, ReferenceFile, Rules, RulesFile, SolveRole};

use crate::args::ReferenceArgs;
use crate::catalogue::{self, Catalogue, InUse};
use crate::interrupt::{Interrupt, need_cleanup};
use crate::package::Package;
use crate::programs::reference;
use crate::{Roster, file, output};

/// What `--game` takes to have `check` look for the function of every game.
pub const ANY: &str = "any";

/// The games that `--game` leaves.
#[derive(Clone)]
pub struct Games {
    pub roster: Roster,
    pub package: Package,
    /// How long the reference took to build.
    pub compiling: Duration,
    /// The chosen game, if a rules file states it. It takes the place of the roster's.
    pub rules: Option<Arc<Rules>>,
    /// The name of the only one, if the user chose.
    chosen: Option<String>,
    /// Where the user did not, a solution or a stored case may call for one of these.
    pub catalogue: Arc<Catalogue>,
}

/// What the command line says of the game.
#[derive(Clone, Copy)]
pub struct GameChoice<'a> {
    pub game: Option<&'a str>,
    pub reference: Option<&'a Path>,
    /// The settings of the problem package that the run's files are in.
    pub package: Package,
}

impl<'a> GameChoice<'a> {
    pub fn new(game: &'a Option<String>, trusted: &'a ReferenceArgs) -> Self {
        Self {
            game: game.as_deref(),
            reference: trusted.reference.as_deref(),
            package: Package::default(),
        }
    }
}

/// Whether what `--game` was given is meant as a path.
fn is_rules_file(argument: &str) -> bool {
    argument.contains(['.', '/'])
}

/// A game, and those of its solvers that are to run.
pub struct GameSolvers<'a> {
    pub game: &'a dyn AnyGame,
    pub solvers: Vec<Label>,
}

impl<'a> GameSolvers<'a> {
    /// The solvers with these names, or with no names all of them, if the game has any.
    pub fn of(game: &'a dyn AnyGame, names: &[String]) -> Option<Self> {
        let mut solvers = game.solvers();
        solvers.retain(|label| names.is_empty() || names.iter().any(|name| name == label.name));
        (!solvers.is_empty()).then_some(Self { game, solvers })
    }
}

impl Games {
    /// The games that a `--game` argument leaves. A rules file is run, and its `solve` gets this role.
    pub fn new(
        roster: &Roster,
        GameChoice { game: argument, reference, package }: GameChoice<'_>,
        role: SolveRole,
        interrupt: &Interrupt,
    ) -> Result<Self> {
        let file = argument.map(|argument| rules_file(roster, argument, interrupt)).transpose()?;
        let compiling = Cell::default();
        let rules = file
            .flatten()
            .map(|file| {
                load(
                    RulesFile { ignores_case: package.ignores_case, ..file },
                    role,
                    reference,
                    &compiling,
                    interrupt,
                )
            })
            .transpose()?;
        ensure!(
            reference.is_none() || rules.is_some(),
            "--reference is for a rules file's game; the oracle judges every case of a built-in one"
        );
        let chosen = rules.as_ref().map(|rules| rules.facts().name()).or(argument);
        Ok(Self {
            roster: roster.clone(),
            package,
            compiling: compiling.get(),
            chosen: chosen.map(str::to_owned),
            rules,
            catalogue: Arc::new(Catalogue::new(role, interrupt)),
        })
    }

    /// The game of this name, if it is one of the run's. One from the catalogue is loaded now.
    pub fn named(&self, name: &str) -> Result<Option<(&dyn AnyGame, InUse)>, Halt> {
        let Some(entry) = find(name).filter(|_| self.chosen.is_none()) else {
            let game = self.all().into_iter().find(|game| game.facts().name() == name);
            return Ok(game.map(|game| (game, InUse::default())));
        };
        let (rules, in_use) = self.catalogue.get(entry)?;
        Ok(Some((rules, in_use)))
    }

    /// Whether the chosen game is from a file of the user's.
    pub fn is_the_users_own(&self) -> bool {
        self.chosen().is_some_and(|game| is_rules_file(&game.facts().naming.argument))
    }

    /// The chosen game, or else the built-in ones.
    pub fn all(&self) -> Vec<&dyn AnyGame> {
        let mut games =
            self.rules.as_ref().map_or_else(|| self.roster.games(), |rules| vec![rules]);
        games.retain(|game| self.includes(game.facts().name()));
        games
    }

    pub fn includes(&self, name: &str) -> bool {
        self.chosen.as_ref().is_none_or(|chosen| chosen == name)
    }

    /// The [`solver_sets`] of a command that has nothing to do without solvers.
    pub fn on_trial(&self, names: &[String]) -> Result<Vec<GameSolvers<'_>>> {
        let solver_sets = solver_sets(&self.all(), names)?;
        ensure!(
            !solver_sets.is_empty(),
            "the rules file has no `solve` to put on trial, or nothing else to judge it; to judge a \
             solution, use `check`"
        );
        Ok(solver_sets)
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

/// The rules that a `--game` argument stands for. A built-in game has none.
fn rules_file(roster: &Roster, argument: &str, interrupt: &Interrupt) -> Result<Option<RulesFile>> {
    if is_rules_file(argument) {
        let bytes = file::read(argument.as_ref()).context("cannot read the rules file")?;
        let source = wording_text::decode(&bytes).into();
        let origin = Origin::Path(argument.into());
        let interrupt = interrupt.0.clone();
        return Ok(Some(RulesFile {
            origin,
            source,
            interrupt,
            note: output::note,
            ignores_case: None,
        }));
    }
    match find(argument) {
        Some(entry) => Ok(Some(catalogue::rules_file(entry, interrupt))),
        None if roster.games().iter().any(|game| game.facts().name() == argument) => Ok(None),
        None if argument == ANY => bail!("--game {ANY} is for `check`; `games` lists the names"),
        None => Err(no_such_game(roster, argument)),
    }
}

/// Offers the games whose name, title or function holds what the user typed.
pub fn no_such_game(roster: &Roster, name: &str) -> anyhow::Error {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(name);
    let similar = ENTRIES.iter().filter(|entry| {
        let mut texts = [entry.name, entry.title()].into_iter().chain(entry.functions());
        wanted.len() > 2 && texts.any(|text| letters(text).contains(&wanted))
    });
    let mut names: Vec<&str> = similar.map(|entry| entry.name).collect();
    if names.is_empty() {
        names = roster.games().iter().map(|game| game.facts().name()).collect();
    }
    anyhow!(
        "there is no game {name:?}; choose {}, or a rules file. `games` lists all that come with the \
         program",
        names.join(", ")
    )
}

fn load(
    file: RulesFile,
    role: SolveRole,
    reference: Option<&Path>,
    compiling: &Cell<Duration>,
    interrupt: &Interrupt,
) -> Result<Arc<Rules>> {
    need_cleanup();
    let Some(reference) = reference else { return Ok(Arc::new(Rules::load(file, role, None)?)) };
    let reference = ReferenceFile {
        name: &reference.to_string_lossy(),
        build: &|problem| {
            let start = Instant::now();
            reference::build(reference, problem, interrupt)
                .inspect(|_| compiling.set(start.elapsed()))
        },
    };
    Ok(Arc::new(Rules::load(file, role, Some(reference))?))
}

/// The [`GameSolvers`] of each of `games` that has one. Every name has to be known to some game.
pub fn solver_sets<'a>(
    games: &[&'a dyn AnyGame],
    names: &[String],
) -> Result<Vec<GameSolvers<'a>>> {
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
    Ok(games.iter().filter_map(|&game| GameSolvers::of(game, names)).collect())
}

/// A game's profile of the name that `--profile` gives.
pub fn profile(game: &dyn AnyGame, name: &str) -> Result<&'static str> {
    let facts = game.facts();
    facts
        .profile(name)
        .with_context(|| format!("profile {name} does not apply to {}", facts.name()))
}
