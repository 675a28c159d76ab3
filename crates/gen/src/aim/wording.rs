//! What a constant may stand for in the Wording Game.

use std::iter;

use wording_game::{Limits, Player, Wording, published};

use super::sketch::{NumberUse, Sketch, TextUse, telling};
use crate::Dice;
use crate::wording::loose::{LooseWord, gather};
use crate::wording::plan::{GamePlan, endings};

const WORDS: usize = Limits::CONTEST.items();
const LETTERS: usize = Limits::LETTERS;

/// One of a player's words. The winner's last is the one that decides the game.
#[derive(Clone, Copy)]
enum WordPlace {
    First,
    Any,
    At(usize),
    Last,
}

/// What is done to a word after the lists are spelled. It only grows, so their order holds.
enum Growth {
    Ending(String),
    ToLength(usize),
    /// Until its holder's list has this many letters.
    ToListLetters(usize),
    /// Until both lists have.
    ToAllLetters(usize),
}

pub(super) struct ListsSketch {
    dice: Dice,
    plan: GamePlan,
    /// What all words have after their first letter.
    stem: String,
    /// Words to be held. The game is moved to the letter of the first. The others join as they are,
    /// and may change the winner.
    held: Vec<(Player, WordPlace, String)>,
    growths: Vec<(Player, WordPlace, Growth)>,
    /// A string for the uses of a number that need one.
    motif: String,
}

impl Sketch for ListsSketch {
    type Position = Wording;

    const NUMBER_USES: &[NumberUse<Self>] = &[
        // Lengths of lists. As the last word decides, they are indices too.
        (WORDS, |s, side, n| s.plan.hands[side as usize] = n),
        (WORDS, |s, _, n| s.plan.hands = [n, n]),
        (2 * WORDS, |s, side, n| s.share_words(side, n)),
        // One list's lead over the other, and their ratio.
        (WORDS - 1, |s, side, n| s.plan.hands[side as usize] = s.other_hand(side) + n),
        (WORDS, |s, side, n| {
            let other = s.other_hand(side).min(WORDS / n).min(3);
            (s.plan.hands[side as usize], s.plan.hands[side.opponent() as usize]) =
                (n * other, other);
        }),
        // Words under one letter: a player's, both players' and the lead.
        (WORDS, |s, side, n| (s.plan.hands[side as usize], s.plan.reach) = (n, 1)),
        (2 * WORDS, |s, side, n| {
            s.share_words(side, n);
            s.plan.reach = 1;
        }),
        (WORDS - 1, |s, side, n| {
            (s.plan.hands[side as usize], s.plan.reach) = (s.other_hand(side) + n, 1);
        }),
        // Turns in all, and one player's moves.
        (2 * WORDS, |s, _, n| s.play(n)),
        (WORDS, |s, side, n| s.play(2 * n + side as usize)),
        // The length of a word, and of a prefix that the rivals for a letter share.
        (LETTERS, |s, side, n| s.growths.push((side, WordPlace::First, Growth::ToLength(n)))),
        (LETTERS, |s, side, n| s.growths.push((side, WordPlace::Last, Growth::ToLength(n)))),
        (LETTERS / 2, |s, _, n| (s.stem, s.plan.reach) = ("m".repeat(n - 1), 1)),
        // How much longer a word is than the rest, and how often it repeats a string.
        (LETTERS, |s, side, n| {
            s.growths.push((side, WordPlace::Last, Growth::Ending("e".repeat(n))))
        }),
        (LETTERS, |s, side, n| s.held.push((side, WordPlace::First, s.repeated(n)))),
        (LETTERS, |s, side, n| s.held.push((side, WordPlace::Last, s.repeated(n)))),
        // The index of a certain word.
        (WORDS - 1, |s, side, n| {
            s.plan.hands[side as usize] = n + s.dice.between(1, 2);
            s.held.push((side, WordPlace::At(n), s.motif.clone()));
        }),
        // Letters in one list, and in both.
        (LETTERS, |s, side, n| s.growths.push((side, WordPlace::Any, Growth::ToListLetters(n)))),
        (LETTERS, |s, side, n| s.growths.push((side, WordPlace::Any, Growth::ToAllLetters(n)))),
        // First letters that differ: in the game, and in one list.
        (26, |s, _, n| s.cross(n, n + 1)),
        (13, |s, side, n| s.cross(2 * n + side as usize, 2 * n + side as usize)),
        // A letter, by its code or its place in the alphabet.
        (b'z' as usize, |s, side, n| {
            s.held.push((side, WordPlace::First, starting_with_letter(n)))
        }),
        (b'z' as usize, |s, side, n| s.held.push((side, WordPlace::Last, starting_with_letter(n)))),
    ];

    const TEXT_USES: &[TextUse<Self>] = &[
        |s, side, word| s.held.push((side, WordPlace::First, word.to_owned())),
        |s, side, word| s.held.push((side, WordPlace::Last, word.to_owned())),
        |s, side, word| s.held.push((side, WordPlace::Any, word.to_owned())),
        |s, side, prefix| s.held.push((side, WordPlace::First, format!("{prefix}m"))),
        |s, side, prefix| s.held.push((side, WordPlace::Last, format!("{prefix}m"))),
        |s, side, end| s.growths.push((side, WordPlace::First, Growth::Ending(end.to_owned()))),
        |s, side, end| s.growths.push((side, WordPlace::Last, Growth::Ending(end.to_owned()))),
        |s, _, prefix| {
            (s.plan.opening, s.plan.reach) = (prefix.as_bytes()[0], 1);
            prefix[1..].clone_into(&mut s.stem);
        },
    ];

    fn allows(character: char) -> bool {
        character.is_ascii_lowercase()
    }

    fn new(mut dice: Dice, winner: Player, texts: &[&str]) -> Self {
        let plan = GamePlan {
            hands: [dice.between(2, 5), dice.between(2, 5)],
            winner,
            // From four turns on, both players come to their last word.
            turns: dice.between(4, 11),
            reach: dice.between(1, 4),
            opening: b'a' + dice.below(26) as u8,
        };
        let motif = texts.get(telling(&mut dice, texts.len())).map_or("a", |text| text).to_owned();
        Self { dice, plan, motif, stem: String::new(), held: Vec::new(), growths: Vec::new() }
    }

    fn finish(mut self, limits: Limits) -> Wording {
        self.plan.hands = self.plan.hands.map(|hand| hand.clamp(1, limits.items()));
        let mut words = self.spell();
        for (side, place, growth) in &self.growths {
            let index = place.find(&mut self.dice, &words, *side);
            let letters = |holders: &[Player]| -> usize {
                words.iter().filter(|word| holders.contains(&word.1)).map(|word| word.0.len()).sum()
            };
            let (ending, missing) = match growth {
                Growth::Ending(ending) => (ending.as_str(), 0),
                Growth::ToLength(n) => ("", n.saturating_sub(words[index].0.len())),
                Growth::ToListLetters(n) => ("", n.saturating_sub(letters(&[*side]))),
                Growth::ToAllLetters(n) => ("", n.saturating_sub(letters(&Player::BOTH))),
            };
            words[index].0.extend(ending.bytes().chain(iter::repeat_n(b'e', missing)));
        }
        words.extend(self.held.into_iter().skip(1).map(|(side, _, word)| (word.into(), side)));
        within(words, limits)
    }

    fn varied_example(dice: &mut Dice, texts: &[&str], limits: Limits) -> Wording {
        let examples = published::wording();
        let example = examples[dice.below(examples.len())].0.merged();
        let mut words: Vec<LooseWord> = example.map(|(side, word)| (word.into(), side)).collect();
        // The solution may remember examples of its own.
        if texts.len() > 1 && dice.one_in(3) {
            let text = |dice: &mut Dice| (dice.pick(texts).into(), dice.pick(&Player::BOTH));
            words = (0..dice.between(2, 5)).map(|_| text(dice)).collect();
        }
        for _ in 0..dice.between(1, 3) {
            let index = dice.below(words.len());
            let side = words[index].1.opponent();
            let (word, letter) = (words[index].0.clone(), b'a' + dice.below(26) as u8);
            match dice.below(7) {
                0 if words.len() > 2 => drop(words.remove(index)),
                1 => words[index].1 = words[index].1.opponent(),
                2 => words[index].0[dice.below(word.len())] = letter,
                3 => words.iter_mut().for_each(|word| word.1 = word.1.opponent()),
                // A word that answers another is the likeliest to change the winner.
                4 => words.push((vec![(word[0] + 1).min(b'z'), letter], side)),
                _ => words.push(([word, vec![letter]].concat(), side)),
            }
        }
        within(words, limits)
    }
}

impl ListsSketch {
    fn other_hand(&self, side: Player) -> usize {
        self.plan.hands[side.opponent() as usize]
    }

    fn repeated(&self, times: usize) -> String {
        self.motif.repeat(times.min(LETTERS.div_ceil(self.motif.len())))
    }

    fn share_words(&mut self, side: Player, total: usize) {
        let other = self.other_hand(side).min(total / 2).max(total.saturating_sub(WORDS));
        self.plan.hands = [other; 2];
        self.plan.hands[side as usize] = total - other;
    }

    fn play(&mut self, turns: usize) {
        self.plan.turns = turns;
        self.plan.hands = self.plan.hands.map(|hand| hand.max(turns.div_ceil(2)));
    }

    fn cross(&mut self, letters: usize, turns: usize) {
        self.play(turns);
        self.plan.reach = letters.min(26);
    }

    /// The words of the plan in ascending order, with the first that is to be held among them.
    fn spell(&mut self) -> Vec<LooseWord> {
        let deal = self.plan.deal(&mut self.dice);
        let mut words: Vec<LooseWord> = deal.iter().map(|&(c, side)| (vec![c], side)).collect();
        let held = self.held.first().map(|(side, place, word)| {
            let index = place.find(&mut self.dice, &words, *side);
            // Letters that are pushed past an end of the alphabet join up, and the game stays.
            for (start, _) in &mut words {
                start[0] = (start[0] + word.as_bytes()[0] - deal[index].0).clamp(b'a', b'z');
            }
            (index, word.as_bytes())
        });
        let longest = LETTERS / words.len();
        let stem = &self.stem.as_bytes()[..self.stem.len().min(longest - 1)];
        let mut spelled = Vec::new();
        for group in words.chunk_by(|x, y| x.0 == y.0) {
            for ending in endings(group.len()) {
                let start = match held.filter(|(_, word)| word[0] == group[0].0[0]) {
                    Some((index, word)) if index == spelled.len() => {
                        spelled.push(word.to_vec());
                        continue;
                    }
                    Some((index, word)) if index < spelled.len() => after(word, longest),
                    Some((_, word)) => vec![word[0], b'a', b'a'],
                    None => [&group[0].0, stem].concat(),
                };
                spelled.push(start.into_iter().chain(ending).collect());
            }
        }
        // A word such as `ba` has no room before it. It gives up its place, and the game stays.
        spelled.sort_unstable();
        spelled.into_iter().zip(deal).map(|(word, (_, side))| (word, side)).collect()
    }
}

impl WordPlace {
    fn find(self, dice: &mut Dice, words: &[LooseWord], side: Player) -> usize {
        let own: Vec<usize> = (0..words.len()).filter(|&index| words[index].1 == side).collect();
        match self {
            Self::First => own[0],
            Self::Any => dice.pick(&own),
            Self::At(index) => own[index.min(own.len() - 1)],
            Self::Last => own[own.len() - 1],
        }
    }
}

/// The start of words that sort after `word` under its letter, if `longest` letters allow.
fn after(word: &[u8], longest: usize) -> Vec<u8> {
    let kept = 1 + word[1..].iter().take(longest).take_while(|&&letter| letter == b'z').count();
    [&word[..kept], b"z"].concat()
}

fn starting_with_letter(number: usize) -> String {
    let place = number.checked_sub(b'a'.into()).unwrap_or(number) % 26;
    format!("{}m", char::from(b'a' + place as u8))
}

/// The position of as many of the words as the limits allow.
fn within(mut words: Vec<LooseWord>, limits: Limits) -> Wording {
    let (mut counts, mut room) = ([0; 2], LETTERS);
    words.retain_mut(|(word, side)| {
        word.truncate(limits.word_length().min(room));
        counts[*side as usize] += 1;
        room -= word.len();
        !word.is_empty() && counts[*side as usize] <= limits.items()
    });
    let position = gather(words);
    // Only a player who was left with nothing, and so is given a word, can breach a limit.
    if limits.check_wording(&position).is_ok() { position } else { Wording::default() }
}
