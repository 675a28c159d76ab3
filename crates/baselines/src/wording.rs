use wording_game::{Move, Player, WordList, Wording};

use crate::Baseline;

/// The baselines for the Wording Game.
pub const WORDING: &[Baseline<Wording>] = &[
    Baseline::sound("two-pointer", two_pointer, "always plays the smallest legal word"),
    Baseline::known_bad(
        "greedy-count",
        greedy_count,
        "adds up word counts by letter and never plays",
    ),
    Baseline::known_bad("steps-back", steps_back, "lets a word of the previous letter follow"),
    Baseline::known_bad("greedy-largest", greedy_largest, "plays the largest legal word"),
    Baseline::known_bad("ignores-letters", ignores_letters, "takes any greater word to be legal"),
    Baseline::known_bad("free-opening", free_opening, "lets Alice choose her opening word"),
    Baseline::known_bad("never-z", never_z, "cannot step from y to z"),
    Baseline::known_bad("eight-chars", eight_chars, "compares only the first 8 letters of words"),
    Baseline::known_bad(
        "twenty-letters",
        twenty_letters,
        "cannot move into a game's 20th first letter",
    ),
];

fn two_pointer(position: &Wording) -> bool {
    play(position, 0, greater, close).player == Player::Alice
}

fn greedy_count(position: &Wording) -> bool {
    let [a, b] = Player::BOTH.map(|player| {
        let mut counts = [0_i64; 26];
        for word in position.list(player).iter() {
            counts[usize::from(letter(word) - b'a')] += 1;
        }
        counts
    });
    let same: i64 = (0..26).map(|c| a[c] - b[c]).sum();
    let next: i64 = (0..25).map(|c| a[c] - b[c + 1]).sum();
    same + next > 0
}

fn steps_back(position: &Wording) -> bool {
    let mut hands = Player::BOTH.map(|player| Hand::new(position.list(player)));
    let mut last = hands[0].take(|_| false, |_| true).expect("Alice has a word");
    let mut mover = Player::Bob;
    loop {
        let (hand, from) = (&mut hands[mover as usize], letter(last));
        let back = hand.take(|word| letter(word) < from - 1, |word| letter(word) == from - 1);
        match back.or_else(|| hand.take(|word| word < last, |word| close(from, letter(word)))) {
            Some(word) => (last, mover) = (word, mover.opponent()),
            None => return mover == Player::Bob,
        }
    }
}

fn greedy_largest(position: &Wording) -> bool {
    let (mut last, mut mover) = (&position.a()[0], Player::Bob);
    loop {
        let under = |letter: u8| position.list(mover).last_under(letter);
        match under(letter(last) + 1).or(under(letter(last))) {
            Some(word) if word > last => (last, mover) = (word, mover.opponent()),
            _ => return mover == Player::Bob,
        }
    }
}

fn ignores_letters(position: &Wording) -> bool {
    play(position, 0, greater, |_, _| true).player == Player::Alice
}

fn free_opening(position: &Wording) -> bool {
    // An opening that a lost game has passed joins that game and loses too, so each is skipped.
    let mut passed = "";
    for (opening, word) in position.a().iter().enumerate() {
        if word > passed {
            let last = play(position, opening, greater, close);
            if last.player == Player::Alice {
                return true;
            }
            passed = position.word(last);
        }
    }
    false
}

fn never_z(position: &Wording) -> bool {
    let reaches = |from: u8, to: u8| close(from, to) && (from, to) != (b'y', b'z');
    play(position, 0, greater, reaches).player == Player::Alice
}

fn eight_chars(position: &Wording) -> bool {
    let greater = |word: &str, last: &str| word[..word.len().min(8)] > last[..last.len().min(8)];
    play(position, 0, greater, close).player == Player::Alice
}

fn twenty_letters(position: &Wording) -> bool {
    let twentieth = letter(&position.a()[0]) + 19;
    play(position, 0, greater, |from, to| close(from, to) && to < twentieth).player == Player::Alice
}

fn letter(word: &str) -> u8 {
    word.as_bytes()[0]
}

fn greater(word: &str, last: &str) -> bool {
    word > last
}

fn close(from: u8, to: u8) -> bool {
    to - from <= 1
}

/// The last move of the game in which Alice opens with her word number `opening`, and then each
/// plays their first word that is `greater` than the last, if the last one's letter `reaches` it.
fn play(
    position: &Wording,
    opening: usize,
    greater: impl Fn(&str, &str) -> bool,
    reaches: impl Fn(u8, u8) -> bool,
) -> Move {
    let mut pointers = [opening, 0];
    let mut last = Move { player: Player::Alice, index: opening };
    loop {
        let (player, last_word) = (last.player.opponent(), position.word(last));
        let index = &mut pointers[player as usize];
        loop {
            match position.list(player).get(*index) {
                Some(word) if !greater(word, last_word) => *index += 1,
                Some(word) if reaches(letter(last_word), letter(word)) => break,
                _ => return last,
            }
        }
        last = Move { player, index: *index };
    }
}

/// A list from which words are taken in any order.
struct Hand<'a> {
    words: Vec<&'a str>,
    /// Followed until it stands still, this leads from any index to the next unused one.
    next: Vec<usize>,
}

impl<'a> Hand<'a> {
    fn new(list: &'a WordList) -> Self {
        Self { words: list.iter().collect(), next: (0..=list.len()).collect() }
    }

    /// Takes the smallest unused word that is not `too_small`, if it is `legal`.
    fn take(
        &mut self,
        too_small: impl Fn(&str) -> bool,
        legal: impl Fn(&str) -> bool,
    ) -> Option<&'a str> {
        let mut index = self.words.partition_point(|word| too_small(word));
        while self.next[index] != index {
            self.next[index] = self.next[self.next[index]];
            index = self.next[index];
        }
        let word = *self.words.get(index).filter(|word| legal(word))?;
        self.next[index] += 1;
        Some(word)
    }
}
