use std::cmp::Ordering;
use std::{fmt, iter};

use crate::{Player, Rule, WordList, WordingError};

/// A position of the Wording Game: two non-empty sorted lists with no word in common.
///
/// Positions are ordered by number of words, then letters in all, then `a`, then `b`. That is the
/// sense in which a counterexample is *least*.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wording {
    pub(crate) lists: [WordList; 2],
}

/// The playing of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who plays.
    pub player: Player,
    /// Where the word stands in that player's list.
    pub index: usize,
}

impl Wording {
    /// The position in which Alice holds `a` and Bob holds `b`.
    ///
    /// # Errors
    /// The first rule broken, with the list and the word that break it.
    pub fn new(
        a: impl IntoIterator<Item: AsRef<str>>,
        b: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, WordingError> {
        Self::from_lists(collect(Player::Alice, a)?, collect(Player::Bob, b)?)
    }

    /// Like [`Wording::new`], for lists that are already built.
    ///
    /// # Errors
    /// If a list is empty or a word is in both.
    pub fn from_lists(a: WordList, b: WordList) -> Result<Self, WordingError> {
        let position = Self { lists: [a, b] };
        position.check_non_empty()?;
        let (mut i, mut j) = (0, 0);
        while let (Some(x), Some(y)) = (position.a().get(i), position.b().get(j)) {
            match x.cmp(y) {
                Ordering::Less => i += 1,
                Ordering::Greater => j += 1,
                Ordering::Equal => {
                    return Err(WordingError::word(Player::Bob, j, y.as_bytes(), Rule::Shared));
                }
            }
        }
        Ok(position)
    }

    /// Alice's words.
    #[inline]
    pub fn a(&self) -> &WordList {
        self.list(Player::Alice)
    }

    /// Bob's words.
    #[inline]
    pub fn b(&self) -> &WordList {
        self.list(Player::Bob)
    }

    /// The words of `player`.
    #[inline]
    pub fn list(&self, player: Player) -> &WordList {
        &self.lists[player as usize]
    }

    /// The word that a move plays.
    ///
    /// # Panics
    /// If the player has no word at that index.
    #[inline]
    pub fn word(&self, played: Move) -> &str {
        &self.list(played.player)[played.index]
    }

    /// The number of words in both lists.
    #[inline]
    pub fn words(&self) -> usize {
        self.a().len() + self.b().len()
    }

    /// The number of letters in both lists.
    #[inline]
    pub fn letters(&self) -> usize {
        self.a().letters() + self.b().letters()
    }

    /// All words in ascending order, each with its owner.
    pub fn merged(&self) -> impl Iterator<Item = (Player, &str)> {
        let (mut a, mut b) = (self.a().iter().peekable(), self.b().iter().peekable());
        iter::from_fn(move || match a.next_if(|x| b.peek().is_none_or(|y| x < y)) {
            Some(word) => Some((Player::Alice, word)),
            None => Some((Player::Bob, b.next()?)),
        })
    }

    #[inline]
    pub(crate) fn check_non_empty(&self) -> Result<(), WordingError> {
        match Player::BOTH.into_iter().find(|&player| self.list(player).is_empty()) {
            Some(list) => Err(WordingError::EmptyList { list }),
            None => Ok(()),
        }
    }
}

fn collect(
    owner: Player,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Result<WordList, WordingError> {
    let mut list = WordList::default();
    for (index, word) in words.into_iter().enumerate() {
        let word = word.as_ref();
        list.push(word).map_err(|rule| WordingError::word(owner, index, word.as_bytes(), rule))?;
    }
    Ok(list)
}

/// The least position: `a` against `b`.
impl Default for Wording {
    fn default() -> Self {
        Self::new(["a"], ["b"]).expect("a against b is valid")
    }
}

impl Ord for Wording {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.words(), self.letters())
            .cmp(&(other.words(), other.letters()))
            .then_with(|| self.a().iter().cmp(other.a().iter()))
            .then_with(|| self.b().iter().cmp(other.b().iter()))
    }
}

impl PartialOrd for Wording {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in a problem statement: `a = ["fig"], b = ["fin", "hop"]`.
impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a = {:?}, b = {:?}", self.a(), self.b())
    }
}
