//! `solvers`: the roster.

use anyhow::Result;
use serde_json::{Value, json};

use crate::args::SolversArgs;
use crate::games::Games;
use crate::layout::{plain, table};
use crate::output::{self, BOLD, paint};
use crate::report::FORMAT;

pub fn run(games: &Games, args: &SolversArgs) -> Result<()> {
    let solvers = games.all().into_iter().flat_map(|game| {
        let labels = game.solvers().into_iter();
        labels.map(|label| [game.facts().name(), label.name, label.standing.name(), label.about])
    });
    if args.json {
        let listed = solvers.map(|[game, solver, standing, about]| {
            json!({"game": game, "solver": solver, "standing": standing, "about": about})
        });
        let listing = json!({"format": FORMAT, "solvers": listed.collect::<Value>()});
        return Ok(output::print_json(&listing)?);
    }
    let mut rows =
        vec![["game", "solver", "kind", "idea or mistake"].map(|title| paint(BOLD, title))];
    rows.extend(solvers.map(|solver| solver.map(plain)));
    Ok(output::print(&table(&rows, &[]))?)
}
