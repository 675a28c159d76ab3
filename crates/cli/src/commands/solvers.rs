//! `solvers`: the roster.

use anyhow::Result;
use serde::Serialize;
use wording_text::FORMAT;

use crate::args::Solvers;
use crate::layout::table;
use crate::output::{self, BOLD, paint};
use crate::roster::{Roster, with_solvers};

#[derive(Serialize)]
struct Listing {
    format: u32,
    solvers: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    game: &'static str,
    solver: &'static str,
    standing: &'static str,
    about: &'static str,
}

pub fn run(args: &Solvers, roster: &Roster) -> Result<()> {
    let mut solvers = Vec::new();
    for game in roster.select(args.game, &[])?.games() {
        with_solvers!(roster, game, |all| solvers.extend(all.iter().map(|solver| Listed {
            game: game.name(),
            solver: solver.name,
            standing: solver.standing.name(),
            about: solver.about,
        })));
    }
    if args.json {
        return Ok(output::print_json(&Listing { format: FORMAT, solvers })?);
    }
    let mut rows =
        vec![["game", "solver", "standing", "idea or mistake"].map(|title| paint(BOLD, title))];
    rows.extend(solvers.iter().map(|s| [s.game, s.solver, s.standing, s.about].map(str::to_owned)));
    Ok(output::print(&table(&rows, &[]))?)
}
