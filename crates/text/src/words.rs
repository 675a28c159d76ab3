use std::{fmt, iter, mem};

use wording_game::{Player, Rule, WordList, WordingError};

use crate::error::Damage;

/// A change that can have only one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repair {
    /// This player's words were put in lower case.
    Lowercased(Player),
    /// This player's words were put in order.
    Sorted(Player),
    /// The row was put in upper case.
    Uppercased,
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lowercased(list) => write!(f, "put list {} in lower case", list.list_name()),
            Self::Sorted(list) => write!(f, "sorted list {}", list.list_name()),
            Self::Uppercased => f.write_str("put the row in upper case"),
        }
    }
}

/// A list as written.
///
/// Words go straight into a [`WordList`] for as long as they keep its rules, so a sound list is
/// copied once, however long it is.
#[derive(Default)]
pub(crate) struct Words {
    sound: WordList,
    /// The first rule broken, by the word after `sound`.
    broken: Option<Rule>,
    /// That word and all later ones, each ended by a line feed.
    rest: String,
    pub trail: Trail,
}

impl Words {
    pub fn new(at: usize) -> Self {
        Self { trail: Trail { start: at, last: at, gaps: Vec::new() }, ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, word: &str, at: usize) {
        self.trail.push(at);
        if self.broken.is_none() {
            match self.sound.push(word) {
                Ok(()) => return,
                Err(rule) => self.broken = Some(rule),
            }
        }
        self.rest.extend([word, "\n"]);
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.sound.iter().chain(self.rest.split_terminator('\n'))
    }

    /// The words, each with its offset.
    pub fn located(&self) -> impl Iterator<Item = (&str, usize)> {
        self.iter().zip(self.trail.offsets())
    }

    /// Sorts the list as the text itself does. A word is then located only by its list.
    pub fn sort(&mut self) {
        let mut words: Vec<&str> = self.iter().collect();
        words.sort_unstable();
        let mut sorted = Self::new(self.trail.start);
        words.into_iter().for_each(|word| sorted.push(word, self.trail.start));
        *self = sorted;
    }

    /// The first rule that the list breaks as it stands.
    pub fn first_damage(&self, list: Player) -> Option<Damage> {
        let rule = self.broken.clone()?;
        Some(self.blame(list, self.sound.len(), rule))
    }

    /// The list in lower case and in order. Only a sound list is moved out, so that
    /// [`Words::blame_shared`] can still find a word whose index has changed.
    pub fn repair(&mut self, list: Player, repairs: &mut Vec<Repair>) -> Result<WordList, Damage> {
        if self.broken.is_none() {
            return Ok(mem::take(&mut self.sound));
        }
        if self.rest.bytes().any(|byte| byte.is_ascii_uppercase()) {
            self.rest.make_ascii_lowercase();
            repairs.push(Repair::Lowercased(list));
        }
        let mut words: Vec<&str> = Vec::with_capacity(self.iter().count());
        words.extend(self.iter());
        if !words.is_sorted() {
            words.sort_unstable();
            repairs.push(Repair::Sorted(list));
        }
        let mut repaired = WordList::default();
        for word in words {
            repaired.push(word).map_err(|rule| {
                let occurrence = usize::from(rule == Rule::Repeated);
                self.blame(list, self.find(word, occurrence).unwrap_or_default(), rule)
            })?;
        }
        Ok(repaired)
    }

    /// Points at a word that was found in both lists after [`Words::repair`].
    pub fn blame_shared(&self, list: Player, index: usize, word: String) -> Damage {
        let index = self.find(&word, 0).unwrap_or(index);
        self.damage_at(list, index, word, Rule::Shared)
    }

    fn find(&self, word: &str, occurrence: usize) -> Option<usize> {
        let mut matches = self.iter().enumerate().filter(|&(_, other)| other == word);
        matches.nth(occurrence).map(|(index, _)| index)
    }

    fn blame(&self, list: Player, index: usize, rule: Rule) -> Damage {
        self.damage_at(list, index, self.iter().nth(index).unwrap_or_default().to_owned(), rule)
    }

    fn damage_at(&self, list: Player, index: usize, word: String, rule: Rule) -> Damage {
        let error = WordingError::Word { list, index, word, rule };
        Damage::new(self.trail.offsets().nth(index).unwrap_or(self.trail.start), error.to_string())
    }
}

/// Where a list and its words start, at about one byte a word.
#[derive(Default)]
pub(crate) struct Trail {
    pub start: usize,
    last: usize,
    /// The distance to each word from the one before. A 255 is added to what follows it.
    gaps: Vec<u8>,
}

impl Trail {
    #[inline]
    fn push(&mut self, at: usize) {
        let mut gap = at - mem::replace(&mut self.last, at);
        if gap >= 255 {
            self.gaps.extend(iter::repeat_n(255, gap / 255));
            gap %= 255;
        }
        self.gaps.push(gap as u8);
    }

    fn offsets(&self) -> impl Iterator<Item = usize> {
        self.gaps.split_inclusive(|&gap| gap < 255).scan(self.start, |at, gap| {
            *at += gap.iter().map(|&part| usize::from(part)).sum::<usize>();
            Some(*at)
        })
    }
}
