use wording_game::{Pieces, Player};

use super::{name, style, turns};
use crate::layout::{clip, count, table};
use crate::output::paint;

const ROW_WIDTH: usize = 66;
/// Up to this length, each turn shows the row that it leaves.
const SHORT_ROW: usize = 20;

/// The row with its removable pieces marked, and the turns.
pub fn explain(row: &Pieces) -> (Vec<String>, Vec<String>) {
    let line: Vec<usize> = wording_core::pieces::line(row).collect();
    let color = |turn: usize| char::from(Player::BOTH[turn % 2].color());
    let cells = |turn: usize| {
        let mut why = format!("{0} between two {0}s", color(turn));
        if row.colors().len() <= SHORT_ROW {
            let mut left = row.colors().to_owned();
            line[..=turn].iter().for_each(|&index| _ = left.remove(index));
            why = format!("{why}, leaving {left}");
        }
        [line[turn].to_string(), why]
    };
    let stuck = format!("no {0} stands between two {0}s", color(line.len()));
    (picture(row), turns("index", line.len(), cells, stuck))
}

fn picture(row: &Pieces) -> Vec<String> {
    let (mut marks, mut moves) = (String::new(), [0; 2]);
    for (owner, length) in row.runs() {
        marks.extend(
            (0..length).map(|place| if place == 0 || place + 1 == length { ' ' } else { '^' }),
        );
        moves[owner as usize] += length.saturating_sub(2);
    }
    let colored =
        clip(row.colors(), ROW_WIDTH).as_bytes().chunk_by(u8::eq).map(paint_run).collect();
    let mut lines = table(
        &[["row".to_owned(), colored], ["removable".to_owned(), clip(&marks, ROW_WIDTH)]],
        &[],
    );
    let [alice, bob] =
        Player::BOTH.map(|p| format!("{} has {}", name(p), count(moves[p as usize], "move")));
    lines.push(format!("{alice} and {bob}."));
    lines.push("No move changes the other's supply, and Alice needs more than Bob.".to_owned());
    lines
}

fn paint_run(run: &[u8]) -> String {
    let text = String::from_utf8_lossy(run);
    match Player::BOTH.into_iter().find(|player| player.color() == run[0]) {
        Some(owner) => paint(style(owner), text),
        None => text.into_owned(),
    }
}
