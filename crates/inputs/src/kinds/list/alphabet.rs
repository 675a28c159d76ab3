//! The letters of a string or a grid. The first is the plainest.

use wording_model::Value;

use crate::call::Call;
use crate::fault::Fault;
use crate::kind::Edit;
use crate::range::Range;

#[derive(Debug)]
pub struct Alphabet {
    pub letters: Vec<char>,
}

impl Alphabet {
    /// Reads the argument `alphabet`, less the letters of `except`.
    pub fn parse(call: &Call<'_>, except: &str) -> Result<Self, Fault> {
        let mut letters = Vec::new();
        for letter in call.required("alphabet")?.as_str().unwrap_or_default().chars() {
            if !letters.contains(&letter) && !except.contains(letter) {
                letters.push(letter);
            }
        }
        if letters.is_empty() {
            return Err(call.fault("an alphabet must be a string with letters"));
        }
        Ok(Self { letters })
    }

    pub fn range(&self) -> Range {
        Range::below(self.letters.len())
    }

    pub fn spells(&self, text: &str) -> bool {
        !text.is_empty() && text.chars().all(|letter| self.letters.contains(&letter))
    }

    pub fn check(&self, letter: char) -> Result<(), String> {
        if self.letters.contains(&letter) {
            return Ok(());
        }
        Err(format!(" has {letter:?}, which is not in its alphabet"))
    }

    /// Edits the letters of a string that are in the alphabet.
    pub fn renumber(&self, value: &mut Value, edit: &mut Edit<'_>) {
        let Value::Text(text) = value else { return };
        let edited = |letter| match self.letters.iter().position(|&known| known == letter) {
            Some(place) => self.letters[edit(self.range(), place as i64) as usize],
            None => letter,
        };
        *text = text.chars().map(edited).collect();
    }
}
