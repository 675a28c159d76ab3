//! Where the values stand in a judge's input.
//!
//! A rules file's own `stdin` cannot be run backwards. So its form is learned from where it puts
//! the values of a sample, and what is read by that form is a guess until it is written again.

use wording_model::Value;

use super::sample::Sample;
use super::{has_item_lines, is_number};
use crate::text::write::each_word;
use crate::{Layout, Shape};

/// Where the values stand in a judge's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContestForm {
    pub(super) parts: Vec<Part>,
    pub(super) has_spaces: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Line(Vec<Slot>),
    /// The parameter at this place, one item a line.
    Items(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// The parameter at this place.
    Value(usize),
    /// The length of the parameter at this place.
    Length(usize),
    /// The size with this index, which is no parameter.
    Size(usize),
    /// A word that tells nothing about the values.
    Other,
}

impl ContestForm {
    /// The default, which [`contest`](crate::text::contest()) writes.
    pub fn of(layout: &Layout) -> Self {
        let mut parts = Vec::new();
        let mut follows_number = false;
        for (place, (_, shape)) in layout.parameters.iter().enumerate() {
            match parts.last_mut() {
                Some(Part::Line(slots)) if follows_number && is_number(shape) => {
                    slots.push(Slot::Value(place));
                }
                _ if has_item_lines(shape) => parts.push(Part::Items(place)),
                _ => parts.push(Part::Line(vec![Slot::Value(place)])),
            }
            follows_number = is_number(shape);
        }
        Self { parts, has_spaces: false }
    }

    /// Says whether an alphabet has a space. If so, a string that has a line is all of that line.
    #[must_use]
    pub fn with_spaces(self, has_spaces: bool) -> Self {
        Self { has_spaces, ..self }
    }

    /// Values to hand to a file's own `stdin`. Their sizes are consistent, but they keep no limits.
    pub fn sample(layout: &Layout) -> Vec<Value> {
        Sample::of(layout).values
    }

    /// The form in which `stdin` wrote the [`sample`](Self::sample), if each value stands there in
    /// one piece.
    pub fn learned(layout: &Layout, text_of_sample: &str) -> Option<Self> {
        let sample = Sample::of(layout);
        let mut unplaced: Vec<(usize, Vec<String>)> =
            sample.values.iter().map(words_of).enumerate().collect();
        let numbered = text_of_sample.lines().enumerate();
        let (lines, words): (Vec<usize>, Vec<&str>) = numbered
            .flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)))
            .unzip();
        let mut parts = Vec::new();
        let mut at = 0;
        while at < words.len() {
            let stands_here = |(_, own): &(usize, Vec<String>)| {
                !own.is_empty() && words.get(at..at + own.len()).is_some_and(|here| here == own)
            };
            let (slot, width) = match unplaced.iter().position(stands_here) {
                Some(index) => {
                    let (place, own) = unplaced.remove(index);
                    (Slot::Value(place), own.len())
                }
                None => (sample.meaning(words[at]), 1),
            };
            let starts_line = at == 0 || lines[at - 1] != lines[at];
            let is_spread = lines[at] != lines[at + width - 1];
            match (slot, parts.last_mut()) {
                (Slot::Value(place), _)
                    if is_spread && matches!(layout.parameters[place].1, Shape::Sequence(..)) =>
                {
                    parts.push(Part::Items(place));
                }
                (_, Some(Part::Line(slots))) if !starts_line => slots.push(slot),
                _ => parts.push(Part::Line(vec![slot])),
            }
            at += width;
        }
        unplaced.is_empty().then_some(Self { parts, has_spaces: false })
    }
}

fn words_of(value: &Value) -> Vec<String> {
    let mut words = Vec::new();
    each_word(value, &mut |word| words.push(word.to_owned()));
    words
}
