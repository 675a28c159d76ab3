//! `solve`: the answer for one position.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use wording_game::Position;
use wording_harness::engine::{BuiltIn, Solver, Standing};
use wording_text::Case;

use crate::args::Solve;
use crate::explain::explain;
use crate::input::{Reader, STDIN};
use crate::layout::{stack, wrap};
use crate::output::{self, BAD, GOOD, paint};
use crate::roster::Roster;

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    case: Case<'a>,
    line: Line<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Words(Vec<&'a str>),
    Indices(Vec<usize>),
}

pub fn run(args: &Solve, roster: &Roster) -> Result<()> {
    roster.select(args.game, &args.solvers)?;
    let path = args.file.as_deref().unwrap_or(Path::new(STDIN));
    let (position, stated) = &Reader { game: args.game, artifact: args.artifact }.read_one(path)?;
    let alice_wins = match position {
        Position::Wording(position) => wording_core::wording::alice_wins(position),
        Position::Pieces(row) => wording_core::pieces::alice_wins(row),
    };
    if *stated == Some(!alice_wins) {
        output::note(&format!(
            "the text states {}, which is wrong: the answer is {alice_wins}",
            !alice_wins
        ));
    }
    let roster = roster.select(Some(position.game()), &args.solvers)?;
    let opinions = match position {
        _ if args.solvers.is_empty() => Vec::new(),
        Position::Wording(position) => opinions(&roster.wording, position, alice_wins),
        Position::Pieces(row) => opinions(&roster.pieces, row, alice_wins),
    };
    if args.explain {
        let opinions = opinions.iter().flat_map(|opinion| wrap(opinion)).collect();
        let blocks = vec![vec![alice_wins.to_string()], explain(position), opinions];
        return Ok(output::print(&stack(blocks))?);
    }
    for opinion in opinions {
        output::note(&anstream::adapter::strip_str(&opinion).to_string());
    }
    if args.json {
        output::print_json(&Solved { case: Case { position, alice_wins }, line: line(position) })?;
    } else {
        output::print(&[alice_wins.to_string()])?;
    }
    Ok(())
}

fn line(position: &Position) -> Line<'_> {
    match position {
        Position::Wording(p) => {
            Line::Words(wording_core::wording::line(p).map(|m| p.word(m)).collect())
        }
        Position::Pieces(row) => Line::Indices(wording_core::pieces::line(row).collect()),
    }
}

/// A sentence for each solver, with its answer beside the truth.
fn opinions<G: BuiltIn>(solvers: &[Solver<'_, G>], position: &G, truth: bool) -> Vec<String> {
    let opinion = |solver: &Solver<'_, G>| {
        let says = match solver.check(position, truth, false).map_err(|failure| failure.answer) {
            Ok(()) => format!("says {}, which is right", paint(GOOD, truth)),
            Err(Some(answer)) => format!("says {}, but the truth is {truth}", paint(BAD, answer)),
            Err(None) => format!("{}, and the truth is {truth}", paint(BAD, "crashes")),
        };
        let label = if solver.standing == Standing::KnownBad { "Its mistake" } else { "Its idea" };
        format!("{} {says}. {label}: {}.", solver.name, solver.about)
    };
    solvers.iter().map(opinion).collect()
}
