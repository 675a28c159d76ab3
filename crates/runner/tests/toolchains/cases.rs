//! Positions whose winners are known without a solver.

use wording_game::{GameKind, Limits, Pieces, Position, Wording, published};

/// The published examples, a few more, and the largest positions that fit the limits.
pub fn with_answers(game: GameKind, limits: Limits) -> (Vec<Position>, Vec<bool>) {
    match game {
        GameKind::Wording => {
            wording(limits).into_iter().map(|(it, wins)| (it.into(), wins)).unzip()
        }
        GameKind::Pieces => pieces(limits).into_iter().map(|(it, wins)| (it.into(), wins)).unzip(),
    }
}

pub fn row(colors: &str) -> Position {
    Pieces::new(colors).unwrap().into()
}

fn wording(limits: Limits) -> Vec<(Wording, bool)> {
    // The players alternate through every word, and Bob holds the last.
    let word = |index: usize| -> String {
        (0..5)
            .rev()
            .map(|place| char::from(b'a' + (index / 26_usize.pow(place) % 26) as u8))
            .collect()
    };
    let hand = |parity| (0..limits.items()).map(move |index| word(2 * index + parity));
    let long = "a".repeat(limits.word_length().min(Limits::LETTERS - 1));
    let mut cases = published::wording();
    cases.extend([
        (Wording::new(["a"], ["c"]).unwrap(), true),
        (Wording::new(["z"], ["y"]).unwrap(), true),
        (Wording::new(hand(0), hand(1)).unwrap(), false),
        (Wording::new([long], ["c"]).unwrap(), true),
    ]);
    cases
}

fn pieces(limits: Limits) -> Vec<(Pieces, bool)> {
    let longest = "A".repeat(limits.items());
    let more = [("A", false), ("AAAABBB", true), ("BAAA", true), (&*longest, true)];
    let mut cases = published::pieces();
    cases.extend(more.map(|(colors, wins)| (Pieces::new(colors).unwrap(), wins)));
    cases
}
