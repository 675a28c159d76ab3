//! Why a position is won or lost: a picture of it, and one perfectly played game. Every line fits
//! in 78 columns, so that a report can indent it.

mod pieces;
mod wording;

use anstyle::{AnsiColor, Style};
use wording_game::{Player, Position};

use crate::layout::{count, stack, table};
use crate::output::{BOLD, paint};

/// A game of more turns than this is shown by its two ends.
const MOST_TURNS: usize = 22;
const ENDS: usize = 5;

pub fn explain(position: &Position) -> Vec<String> {
    let (picture, turns) = match position {
        Position::Wording(position) => wording::explain(position),
        Position::Pieces(row) => pieces::explain(row),
    };
    stack(vec![picture, turns])
}

/// The table of a game with `moves` moves. `cells` gives what was played at a turn and why it is
/// legal, and `stuck` why there is no next turn.
fn turns(
    played: &str,
    moves: usize,
    cells: impl Fn(usize) -> [String; 2],
    stuck: String,
) -> Vec<String> {
    let mover = |turn: usize| Player::BOTH[turn % 2];
    let row = |turn: usize, [what, why]: [String; 2]| {
        [(turn + 1).to_string(), name(mover(turn)), what, why]
    };
    let shown = |turn: usize| row(turn, cells(turn));
    let mut rows = vec![["turn", "player", played, "why"].map(|title| paint(BOLD, title))];
    if moves <= MOST_TURNS {
        rows.extend((0..moves).map(shown));
    } else {
        rows.extend((0..ENDS).map(shown));
        rows.push([
            "..".into(),
            String::new(),
            String::new(),
            count(moves - 2 * ENDS, "more turn"),
        ]);
        rows.extend((moves - ENDS..moves).map(shown));
    }
    rows.push(row(moves, ["(stuck)".to_owned(), stuck]));
    let mut lines = table(&rows, &[0]);
    lines.push(format!("{} wins.", name(mover(moves + 1))));
    lines
}

fn style(player: Player) -> Style {
    match player {
        Player::Alice => AnsiColor::Magenta.on_default(),
        Player::Bob => AnsiColor::Cyan.on_default(),
    }
}

fn name(player: Player) -> String {
    paint(style(player), player)
}
