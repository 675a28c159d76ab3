//! Where the values stand in a judge's input.
//!
//! A rules file's own `stdin` cannot be run backwards. So its form is learned from where it puts
//! the values of a sample, and what is read by that form is a guess until it is written again.

use wording_model::{Field, Layout, Shape, Value};

use super::sample::Sample;
use super::write::each_word;

/// Where the values stand in a judge's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContestForm {
    pub(super) parts: Vec<Datum>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Datum {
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
    /// The default: the parameters in order, with no length that is not one of them.
    pub fn of(layout: &Layout) -> Self {
        let mut parts = Vec::new();
        let mut follows_number = false;
        for (place, Field { shape, .. }) in layout.iter().enumerate() {
            let has_item_lines = matches!(shape, Shape::Sequence(item, _) if !item.is_number());
            match parts.last_mut() {
                Some(Datum::Line(slots)) if follows_number && shape.is_number() => {
                    slots.push(Slot::Value(place));
                }
                _ if has_item_lines => parts.push(Datum::Items(place)),
                _ => parts.push(Datum::Line(vec![Slot::Value(place)])),
            }
            follows_number = shape.is_number();
        }
        Self { parts }
    }

    /// The default, after a line with the length of each list.
    pub fn with_lengths_first(layout: &Layout) -> Self {
        let lists =
            (0..layout.len()).filter(|&place| matches!(layout[place].shape, Shape::Sequence(..)));
        let lengths: Vec<Slot> = lists.map(Slot::Length).collect();
        let first = (!lengths.is_empty()).then_some(Datum::Line(lengths));
        Self { parts: first.into_iter().chain(Self::of(layout).parts).collect() }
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
                    if is_spread && matches!(layout[place].shape, Shape::Sequence(..)) =>
                {
                    parts.push(Datum::Items(place));
                }
                (_, Some(Datum::Line(slots))) if !starts_line => slots.push(slot),
                _ => parts.push(Datum::Line(vec![slot])),
            }
            at += width;
        }
        unplaced.is_empty().then_some(Self { parts })
    }
}

fn words_of(value: &Value) -> Vec<String> {
    let mut words = Vec::new();
    each_word(value, &mut |word| words.push(word.to_owned()));
    words
}
