//! Reads back what the file's `stdin` and `stdout` have written.
//!
//! Neither can be run backwards. So values are guessed, from where `stdin` puts those of a sample,
//! and they count only if it makes the same words of them again.

use serde_json::Value as Json;
use wording_call::{Type, Value};
use wording_engine::Halt;

use crate::domain::Domain;
use crate::input::Input;
use crate::read::{Written, read_answer};
use crate::rules::Rules;

/// The words in a place of the contest form.
#[derive(Clone, Copy)]
enum Slot {
    Fixed,
    /// The length of a parameter.
    Length(usize),
    /// A parameter itself.
    Values(usize),
}

impl Rules {
    /// The case that `stdin` would write as this text, if it can be found.
    ///
    /// # Errors
    /// If Python cannot be asked.
    pub fn read_contest(&self, text: &str) -> Result<Option<Written>, Halt> {
        let values = self.layout()?.and_then(|slots| self.guess(&slots, text));
        let Some(values) = values else { return Ok(None) };
        let is_same = |again: String| again.split_whitespace().eq(text.split_whitespace());
        let written = Written { line: 1, game: None, values, answer: None };
        Ok(self.try_stdin(&written.values)?.is_some_and(is_same).then_some(written))
    }

    /// The answer in a line of an answer file, which `stdout` may have written.
    ///
    /// # Errors
    /// If the rules fail.
    pub fn read_printed(&self, line: &str) -> Result<Option<Value>, Halt> {
        if self.book.defines("stdout") {
            let some = self.surveyed.iter().take(100).map(|it| Input::new(it.data.clone(), 2_000));
            let searches = self.minimax.judge(&some.collect::<Vec<_>>())?;
            let known = searches.into_iter().filter_map(|search| search.answer);
            for answer in known {
                if self.book.stdout(&answer)?.trim() == line.trim() {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(read_answer(line, &self.facts.problem.signature.answer))
    }

    /// What `stdin` makes of values that may break the rules, unless it fails on them.
    fn try_stdin(&self, values: &[Json]) -> Result<Option<String>, Halt> {
        let mut texts = Vec::new();
        if self.book.defines("stdin") {
            self.book.python.ask("stdin", &[values], &mut texts)?;
        }
        Ok(texts.pop())
    }

    /// The slots of a sample in which every value and every length is a word of its own.
    fn layout(&self) -> Result<Option<Vec<Slot>>, Halt> {
        let sample = |(at, domain): (usize, &Domain)| {
            let (mark, length) = (1_000 + at, 3 + at);
            let text = || format!("{mark:_<width$}", width = length + 10);
            match domain.as_type() {
                Type::Integer(_) => (mark.into(), 0),
                Type::Text => (text().into(), length + 10),
                _ if domain.holds_integers() => (vec![mark; length].into(), length),
                _ => (vec![format!("{mark}_"); length].into(), length),
            }
        };
        let (values, lengths): (Vec<Json>, Vec<usize>) =
            self.book.domains.iter().enumerate().map(sample).unzip();
        let slot = |word: &&str| match word.trim_end_matches('_').parse::<usize>() {
            Ok(mark @ 1_000..) if mark - 1_000 < values.len() => Slot::Values(mark - 1_000),
            Ok(length @ 1..) => {
                lengths.iter().position(|&it| it == length).map_or(Slot::Fixed, Slot::Length)
            }
            _ => Slot::Fixed,
        };
        Ok(self.try_stdin(&values)?.map(|text| {
            let mut words: Vec<&str> = text.split_whitespace().collect();
            words.dedup_by(|next, last| next == last && matches!(slot(last), Slot::Values(_)));
            words.iter().map(slot).collect()
        }))
    }

    fn guess(&self, slots: &[Slot], text: &str) -> Option<Vec<Json>> {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        // Each word, with the number of words from it to the end of its line.
        let words = lines.flat_map(|line| (1..=line.len()).rev().zip(line));
        let (mut words, count) = (words.peekable(), self.book.domains.len());
        let (mut values, mut lengths, mut latest) = (vec![None; count], vec![None; count], None);
        for &slot in slots {
            match slot {
                Slot::Fixed => _ = words.next()?,
                Slot::Length(at) => {
                    latest = Some(words.next()?.1.parse().ok()?);
                    lengths[at] = latest;
                }
                Slot::Values(at) => {
                    let holds = self.book.domains[at].as_type();
                    let value = |(_, word): (usize, &str)| match holds {
                        _ if !self.book.domains[at].holds_integers() => Some(word.into()),
                        _ => word.parse::<i64>().ok().map(Json::from),
                    };
                    values[at] = match holds {
                        Type::Integer(_) | Type::Text => value(words.next()?),
                        // Lists of one length may have it stated once, or not at all.
                        _ => {
                            let length = lengths[at].or(latest).or(words.peek().map(|it| it.0));
                            words.by_ref().take(length?).map(value).collect()
                        }
                    };
                }
            }
        }
        values.into_iter().collect()
    }
}
