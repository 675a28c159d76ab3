//! The letters in play, and one perfectly played game.

use wording_game::{Move, Player, Wording};
use wording_model::explanation::{Explanation, Part, Phrase, clip, count, number, turns};

/// These keep every line within 78 columns, so that a report can indent it.
const WORD_WIDTH: usize = 16;
const HAND_WIDTH: usize = 29;

const OWNERS: [&str; 2] = [
    "A letter's owner holds the greatest word that starts with it. The other",
    "player has to move on to the next letter, and loses with no word there.",
];

pub(super) fn explain(position: &Wording) -> Explanation {
    let line: Vec<Move> = wording_core::wording::line(position).collect();
    let word = |turn: usize| position.word(line[turn]);
    let last = letter(word(line.len() - 1));
    let beyond = (last..='z').nth(1);
    let cells = |turn: usize| {
        if turn == line.len() {
            let or_next = beyond.map(|next| format!(" or {next}")).unwrap_or_default();
            return [
                "(stuck)".to_owned(),
                format!("has no later word that starts with {last}{or_next}"),
            ];
        }
        let why = match turn.checked_sub(1).map(word) {
            None => "the forced opening: her smallest word".to_owned(),
            Some(last) if letter(last) == letter(word(turn)) => {
                format!("same letter, and after {}", clip(last, WORD_WIDTH))
            }
            Some(last) => format!("{} is the letter after {}", letter(word(turn)), letter(last)),
        };
        [clip(word(turn), WORD_WIDTH), why]
    };
    let mut parts = letters(position, letter(word(0)), last, beyond);
    parts.extend([
        Part::Line("".into()),
        turns(&["word", "why"], line.len(), |turn| (turn % 2, cells(turn))),
    ]);
    parts.push(Part::Line(Phrase::player((line.len() + 1) % 2).then(" wins.")));
    parts
}

/// Each player's words under the letters that the game crosses, and under the one `beyond`.
fn letters(position: &Wording, first: char, last: char, beyond: Option<char>) -> Explanation {
    let (mut rows, mut shown) = (Vec::new(), 0);
    for current in (first..=last).chain(beyond) {
        let [a, b] = Player::BOTH.map(|player| -> Vec<&str> {
            position.list(player).iter().filter(|word| letter(word) == current).collect()
        });
        let owner = if a.last() > b.last() { Player::Alice } else { Player::Bob };
        let owner = if current <= last { Phrase::player(owner as usize) } else { "-".into() };
        rows.push(vec![current.into(), hand(&a).into(), hand(&b).into(), owner]);
        shown += a.len() + b.len();
    }
    let titles = vec!["letter", "Alice", "Bob", "owner"];
    let mut parts = vec![Part::Table { titles, rows }];
    parts.extend(OWNERS.map(|line| Part::Line(line.into())));
    if shown < position.words() {
        let others = count(position.words() - shown, "word");
        parts.push(Part::Line(
            format!("Not shown: {others} with a first letter that play never reaches.").into(),
        ));
    }
    parts
}

/// The words, or as much as fits: the greatest is the one that matters.
fn hand(words: &[&str]) -> String {
    match words {
        [] => "-".to_owned(),
        [word] => clip(word, HAND_WIDTH),
        _ if words.iter().map(|word| word.len() + 1).sum::<usize>() <= HAND_WIDTH + 1 => {
            words.join(" ")
        }
        [others @ .., greatest] => {
            let others = format!("({} more) ", number(others.len()));
            format!("{others}{}", clip(greatest, HAND_WIDTH - others.len()))
        }
    }
}

fn letter(word: &str) -> char {
    char::from(word.as_bytes()[0])
}
