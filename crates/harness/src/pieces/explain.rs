//! The row with its removable pieces marked, and one perfectly played game.

use wording_game::{Pieces, Player};
use wording_model::explanation::{Explanation, Part, Phrase, clip, count, turns};

/// This keeps every line within 78 columns, so that a report can indent it.
const ROW_WIDTH: usize = 66;
/// Up to this length, each turn shows the row that it leaves.
const SHORT_ROW: usize = 20;

pub(super) fn explain(row: &Pieces) -> Explanation {
    let line: Vec<usize> = wording_core::pieces::line(row).collect();
    let cells = |turn: usize| {
        let color = char::from(Player::BOTH[turn % 2].color());
        let Some(index) = line.get(turn) else {
            return ["(stuck)".to_owned(), format!("no {color} stands between two {color}s")];
        };
        let mut why = format!("{color} between two {color}s");
        if row.colors().len() <= SHORT_ROW {
            let mut left = row.colors().to_owned();
            line[..=turn].iter().for_each(|&index| _ = left.remove(index));
            why = format!("{why}, leaving {left}");
        }
        [format!("row[{index}]"), why]
    };
    let mut parts = picture(row);
    parts.extend([
        Part::Line("".into()),
        turns(&["removes", "why"], line.len(), |turn| (turn % 2, cells(turn))),
    ]);
    parts.push(Part::Line(Phrase::player((line.len() + 1) % 2).then(" wins.")));
    parts
}

fn picture(row: &Pieces) -> Explanation {
    let (mut marks, mut moves) = (String::new(), [0; 2]);
    for (owner, length) in row.runs() {
        marks.extend(
            (0..length).map(|place| if place == 0 || place + 1 == length { ' ' } else { '^' }),
        );
        moves[owner as usize] += length.saturating_sub(2);
    }
    let shown = clip(row.colors(), ROW_WIDTH);
    let colored = shown.as_bytes().chunk_by(u8::eq).map(|run| {
        let owner = Player::BOTH.iter().position(|player| player.color() == run[0]);
        (String::from_utf8_lossy(run).into_owned(), owner)
    });
    let rows = vec![
        vec!["row".into(), Phrase(colored.collect())],
        vec!["removable".into(), clip(&marks, ROW_WIDTH).into()],
    ];
    let has = |p: usize| Phrase::player(p).then(format!(" has {}", count(moves[p], "move")));
    vec![
        Part::Table { titles: Vec::new(), rows },
        Part::Line(has(0).then(" and ").then(has(1)).then(".")),
        Part::Line(
            "Neither can change the other's count. Alice starts, so she needs more moves.".into(),
        ),
    ]
}
