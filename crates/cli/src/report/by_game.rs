//! How the solutions of each game did, in a run over many games.

use std::collections::BTreeMap;

use serde::Serialize;
use wording_model::explanation::number;

use super::summary::Report;

const HEADER: [&str; 5] = ["game", "solutions", "passed", "failed", "errors"];

#[derive(Default, Serialize)]
pub struct Tally {
    solutions: usize,
    passed: usize,
    failed: usize,
    errors: usize,
}

/// `?` stands for the game of a file that could not be read or built.
pub fn tallies(report: &Report) -> Option<BTreeMap<&str, Tally>> {
    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for row in &report.rows {
        let tally = tallies.entry(row.solver.game.as_deref().unwrap_or("?")).or_default();
        tally.solutions += 1;
        match (row.found(), row.error()) {
            (Some(_), _) => tally.failed += 1,
            (None, Some(_)) => tally.errors += 1,
            (None, None) => tally.passed += 1,
        }
    }
    report.is_by_game.then_some(tallies)
}

/// The header, and then a row for each game. All columns but the first hold numbers.
pub fn table(report: &Report) -> Option<Vec<[String; 5]>> {
    let rows = tallies(report).filter(|tallies| tallies.len() > 1)?.into_iter();
    let rows = rows.map(|(game, Tally { solutions, passed, failed, errors })| {
        [game.to_owned(), number(solutions), number(passed), number(failed), number(errors)]
    });
    Some([HEADER.map(str::to_owned)].into_iter().chain(rows).collect())
}
