use wording_game::{Move, Player, Wording};

use super::{name, turns};
use crate::layout::{clip, count, table};
use crate::output::{BOLD, paint};

const WORD_WIDTH: usize = 16;
const HAND_WIDTH: usize = 29;

/// The letters in play, and the turns.
pub fn explain(position: &Wording) -> (Vec<String>, Vec<String>) {
    let line: Vec<Move> = wording_core::wording::line(position).collect();
    let word = |turn: usize| position.word(line[turn]);
    let cells = |turn: usize| {
        let why = match turn.checked_sub(1).map(word) {
            None => "the forced opening: her smallest word".to_owned(),
            Some(last) if letter(last) == letter(word(turn)) => {
                format!("same letter, and after {}", clip(last, WORD_WIDTH))
            }
            Some(last) => format!("{} is the letter after {}", letter(word(turn)), letter(last)),
        };
        [clip(word(turn), WORD_WIDTH), why]
    };
    let last = word(line.len() - 1);
    let beyond = (letter(last)..='z').nth(1);
    let stuck = match beyond {
        Some(next) => format!("no later word under {}, and none under {next}", letter(last)),
        None => "no later word under z, and nothing follows z".to_owned(),
    };
    let picture = letters(position, letter(word(0)), letter(last), beyond);
    (picture, turns("word", line.len(), cells, stuck))
}

/// Each player's words under the letters that the game crosses, and under the one `beyond`.
fn letters(position: &Wording, first: char, last: char, beyond: Option<char>) -> Vec<String> {
    let mut rows = vec![["letter", "Alice", "Bob", "owner"].map(|title| paint(BOLD, title))];
    let mut shown = 0;
    for current in (first..=last).chain(beyond) {
        let [a, b] = Player::BOTH.map(|player| -> Vec<&str> {
            position.list(player).iter().filter(|word| letter(word) == current).collect()
        });
        let owner = if a.last() > b.last() { Player::Alice } else { Player::Bob };
        let owner = if current <= last { name(owner) } else { "-".to_owned() };
        rows.push([current.to_string(), hand(&a), hand(&b), owner]);
        shown += a.len() + b.len();
    }
    let mut lines = table(&rows, &[]);
    lines.push(
        "A letter's owner holds its greatest word; the other must enter the next.".to_owned(),
    );
    if shown < position.words() {
        lines.push(format!(
            "Out of play: {} under other letters.",
            count(position.words() - shown, "word")
        ));
    }
    lines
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
            let others = format!("({} more) ", indicatif::HumanCount(others.len() as u64));
            format!("{others}{}", clip(greatest, HAND_WIDTH - others.len()))
        }
    }
}

fn letter(word: &str) -> char {
    char::from(word.as_bytes()[0])
}
