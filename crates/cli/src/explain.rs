//! Lays out a game's explanation of a position, in the players' colours.

use anstyle::AnsiColor;
use wording_engine::{Case, Halt};
use wording_model::explanation::{Part, Phrase};

use crate::layout::{plain, table};
use crate::output::{BOLD, paint};

const COLORS: [AnsiColor; 2] = [AnsiColor::Magenta, AnsiColor::Cyan];

pub fn explain(case: &Case) -> Result<Vec<String>, Halt> {
    Ok(case.explain()?.iter().flat_map(lines).collect())
}

fn lines(part: &Part) -> Vec<String> {
    match part {
        Part::Line(phrase) => vec![painted(phrase)],
        Part::Table { titles, rows } => {
            let header = titles.iter().map(|title| paint(BOLD, title)).collect();
            let rows = rows.iter().map(|row| row.iter().map(painted).collect());
            let mut rows: Vec<Vec<String>> = [header].into_iter().chain(rows).collect();
            rows.retain(|row| !row.is_empty());
            table(&rows, titles.iter().position(|&title| title == "turn").as_slice())
        }
    }
}

fn painted(phrase: &Phrase) -> String {
    let stretch = |(text, player): &(String, Option<usize>)| match player {
        Some(player) => paint(COLORS[*player].on_default(), plain(text)),
        None => plain(text),
    };
    phrase.0.iter().map(stretch).collect()
}
