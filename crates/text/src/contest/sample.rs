//! Values that can be told apart in any text made of them: numbers, strings and lengths all differ.

use std::collections::BTreeMap;

use wording_model::{Layout, Length, Shape, Value};

use super::form::Slot;

/// Above every length of a sample.
const FIRST_MARK: i64 = 10_000_000;

/// A smaller number might be a constant of the form, such as a count of one test.
const SHORTEST: i64 = 3;

#[derive(Default)]
pub struct Sample {
    pub values: Vec<Value>,
    sizes: BTreeMap<usize, i64>,
    /// The sizes and lengths so far.
    used: Vec<i64>,
    marks: i64,
}

impl Sample {
    pub fn of(layout: &Layout) -> Self {
        let mut lengths = Vec::new();
        layout.iter().for_each(|field| collect_lengths(&field.shape, &mut lengths));
        let mut sample = Self::default();
        for length in &lengths {
            if let Length::Fixed(length) = *length {
                sample.used.push(length as i64);
            }
        }
        for length in &lengths {
            if let Length::Tied { size, .. } = *length {
                sample.choose_size(size, &lengths);
            }
        }
        for field in layout {
            let shape = sample.with_fixed_lengths(&field.shape);
            let value = sample.value(&shape);
            sample.values.push(value);
        }
        sample
    }

    /// What a word stands for, if it is no value.
    pub fn meaning(&self, word: &str) -> Slot {
        let Ok(number) = word.parse::<usize>() else { return Slot::Other };
        let has_length = |value: &Value| match value {
            Value::Text(text) => text.len() == number,
            Value::List(items) => items.len() == number,
            _ => false,
        };
        let size = self.sizes.iter().find(|(_, value)| usize::try_from(**value) == Ok(number));
        let length = || self.values.iter().position(has_length).map(Slot::Length);
        size.map(|(&index, _)| Slot::Size(index)).or_else(length).unwrap_or(Slot::Other)
    }

    /// The least value of a size for which it and all that it ties are new numbers.
    fn choose_size(&mut self, index: usize, lengths: &[Length]) {
        let ties = lengths.iter().filter_map(|length| match *length {
            Length::Tied { size, times, plus } if size == index => Some((times, plus)),
            _ => None,
        });
        let ties: Vec<(i64, i64)> = ties.chain([(1, 0)]).collect();
        let numbers = |size: i64| ties.iter().map(move |(times, plus)| times * size + plus);
        let mut size = ties.iter().map(|(times, plus)| -plus / times).max().unwrap_or(0);
        while !numbers(size).all(|number| self.is_new(number)) {
            size += 1;
        }
        if !self.sizes.contains_key(&index) {
            self.used.extend(numbers(size));
            self.sizes.insert(index, size);
        }
    }

    fn is_new(&self, number: i64) -> bool {
        number >= SHORTEST && !self.used.contains(&number)
    }

    fn new_number(&mut self) -> i64 {
        let number = (SHORTEST..).find(|&number| self.is_new(number)).unwrap_or(SHORTEST);
        self.used.push(number);
        number
    }

    /// Settles each length once, so that the rows of a grid are alike.
    fn with_fixed_lengths(&mut self, shape: &Shape) -> Shape {
        let mut fixed = |length: &Length| match *length {
            Length::Fixed(_) => *length,
            Length::Tied { size, times, plus } => {
                Length::Fixed((times * self.sizes[&size] + plus) as usize)
            }
            Length::Free { .. } => Length::Fixed(self.new_number() as usize),
        };
        match shape {
            Shape::Number | Shape::Size(_) => shape.clone(),
            Shape::Multiple(length) => Shape::Multiple(fixed(length)),
            Shape::Word(length) => Shape::Word(fixed(length)),
            Shape::Sequence(item, length) => {
                let length = fixed(length);
                Shape::Sequence(Box::new(self.with_fixed_lengths(item)), length)
            }
            Shape::Row(fields) => {
                Shape::Row(fields.iter().map(|field| self.with_fixed_lengths(field)).collect())
            }
        }
    }

    fn value(&mut self, shape: &Shape) -> Value {
        self.marks += 1;
        match shape {
            Shape::Size(index) if self.sizes.contains_key(index) => self.sizes[index].into(),
            Shape::Size(index) => {
                let size = self.new_number();
                self.sizes.insert(*index, size);
                size.into()
            }
            Shape::Multiple(Length::Fixed(number)) => (*number as i64).into(),
            Shape::Word(Length::Fixed(length)) => letters(self.marks, *length).into(),
            Shape::Sequence(item, Length::Fixed(length)) => {
                (0..*length).map(|_| self.value(item)).collect()
            }
            Shape::Row(fields) => fields.iter().map(|field| self.value(field)).collect(),
            _ => (FIRST_MARK + self.marks).into(),
        }
    }
}

/// A number in base 26, with so many letters for its digits.
fn letters(number: i64, length: usize) -> String {
    let quotients = std::iter::successors(Some(number), |rest| Some(rest / 26));
    quotients.map(|rest| char::from(b'a' + (rest % 26) as u8)).take(length).collect()
}

fn collect_lengths(shape: &Shape, lengths: &mut Vec<Length>) {
    match shape {
        Shape::Number | Shape::Size(_) => {}
        Shape::Word(length) | Shape::Multiple(length) => lengths.push(*length),
        Shape::Sequence(item, length) => {
            lengths.push(*length);
            collect_lengths(item, lengths);
        }
        Shape::Row(fields) => fields.iter().for_each(|field| collect_lengths(field, lengths)),
    }
}
