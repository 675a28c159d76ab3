//! Other people's solutions: what is searched for, and putting what is found before the engine.

mod built;

pub use built::{BuildSettings, BuiltSolution};
use wording_discover::Search;
use wording_rules::catalogue::{ENTRIES, Entry};

use crate::args::Containers;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::programs::search_for;

/// A search for the solutions of a run's games.
pub fn search(games: &Games, containers: &Containers, interrupt: &Interrupt) -> Search {
    let problems = games.all().iter().map(|game| game.facts().problem.clone()).collect();
    let published = ENTRIES.iter().filter(|_| games.chosen().is_none()).filter_map(Entry::outline);
    let mut search = search_for(problems, published.collect(), interrupt);
    search.language = containers.language;
    search.field.clone_from(&containers.field);
    search
}
