//! Reads a judge's inputs by their [`ContestForm`](super::ContestForm).
//!
//! Nothing is reserved for a count that the text states, and a text is read a fixed number of times.

use wording_model::{Length, Shape, Value};

use super::form::{Datum, Slot};
use super::sizes::Sizes;
use super::words::{Breaks, Words};
use crate::cursor::{Cursor, excerpt};
use crate::found::{Readings, Unreadable, Written, WrittenTest, is_whole};
use crate::notation::{Notation, Tests};

/// The first reading that takes all of the text, or else the one that got furthest.
pub fn read(notation: &Notation, text: Cursor) -> Readings {
    let mut furthest: Readings = Vec::new();
    let error_line = |found: &Readings| Some(found.last()?.as_ref().err()?.place.line);
    let last_resort = may_ignore_lines(notation).then_some(Breaks::Ignored);
    for breaks in [Breaks::Exact, Breaks::Loose].into_iter().chain(last_resort) {
        let found = ContestInput::new(notation, text, breaks).all();
        if error_line(&found).is_none() {
            return found;
        }
        if error_line(&found) > error_line(&furthest) {
            furthest = found;
        }
        // A test may come without its count. Read loosely, a wrong count would often pass for that.
        if notation.tests == Tests::Counted && breaks == Breaks::Exact {
            let mut bare = ContestInput::new(notation, text, breaks);
            if let Some(input) = bare.input(Tests::One).ok().filter(|_| bare.words.is_at_end()) {
                return vec![Ok(input)];
            }
        }
    }
    furthest
}

/// The same for a judge's file, which is one input if it can be.
pub fn read_file(notation: &Notation, text: Cursor) -> Readings {
    let found = read(notation, text);
    let as_one = (found.len() > 1 && may_ignore_lines(notation))
        .then(|| ContestInput::new(notation, text, Breaks::Ignored).all());
    as_one.filter(is_whole).unwrap_or(found)
}

/// Only `stdin` can confirm a reading that ignores the lines.
fn may_ignore_lines(notation: &Notation) -> bool {
    notation.stdin.is_some() && notation.tests == Tests::One
}

struct ContestInput<'a> {
    notation: &'a Notation,
    words: Words<'a>,
    /// An empty value may take up no text, so only this stops a huge count of them.
    empties_left: usize,
    /// What the current test has shown: its sizes, each parameter's stated length, and the last such.
    sizes: Sizes,
    stated: Vec<Option<usize>>,
    latest: Option<usize>,
    /// If an alphabet has a space, a string that has a line is all of that line.
    has_spaces: bool,
    /// The parameter that is being read, for messages.
    name: &'a str,
}

fn length_of(shape: &Shape) -> Option<Length> {
    match shape {
        Shape::Word(length) | Shape::Sequence(_, length) => Some(*length),
        _ => None,
    }
}

fn may_be_empty(length: Length) -> bool {
    length != Length::Free { may_be_empty: false }
}

impl<'a> ContestInput<'a> {
    fn new(notation: &'a Notation, text: Cursor<'a>, breaks: Breaks) -> Self {
        Self {
            notation,
            words: Words::new(text, breaks),
            empties_left: 4 * text.rest.len() + 10_000,
            sizes: Sizes::default(),
            stated: vec![None; notation.arity()],
            latest: None,
            has_spaces: notation.layout.iter().any(|field| field.letters.contains(' ')),
            name: "",
        }
    }

    fn all(mut self) -> Readings {
        let mut found = Vec::new();
        loop {
            let input = self.input(self.notation.tests);
            let is_last = input.is_err() || self.words.is_at_end();
            found.push(input);
            if is_last {
                return found;
            }
        }
    }

    fn input(&mut self, tests: Tests) -> Result<Written, Unreadable> {
        let place = self.words.next_place();
        let count = match tests {
            Tests::One => Some(1),
            Tests::Counted => Some(self.count_of_tests()?),
            Tests::Uncounted => None,
        };
        let start = self.words.unread();
        let mut tests = vec![self.test()?];
        while count.map_or(!self.words.is_at_end(), |count| tests.len() < count) {
            let number = tests.len() + 1;
            let numbered = |error: Unreadable| Unreadable {
                cause: format!("test {number}: {}", error.cause),
                ..error
            };
            tests.push(self.test().map_err(numbered)?);
        }
        self.words.end_input()?;
        if !self.is_written_so(&tests, start.up_to(self.words.unread()).rest) {
            return Err(Unreadable {
                place,
                cause: "this is not the form that `stdin` writes".to_owned(),
            });
        }
        Ok(self.notation.input(place, tests))
    }

    /// What was read in a learned form counts only if `stdin` makes the same words of it again.
    fn is_written_so(&self, tests: &[WrittenTest], text: &str) -> bool {
        let Some(stdin) = &self.notation.stdin else { return true };
        let values: Vec<&[Value]> = tests.iter().map(|test| &test.values[..]).collect();
        stdin(&values).is_some_and(|again| again.split_whitespace().eq(text.split_whitespace()))
    }

    fn count_of_tests(&mut self) -> Result<usize, Unreadable> {
        self.name = "the count of tests";
        self.start_line()?;
        let count = self.count()?;
        self.words.end_input()?;
        if count == 0 { Err(self.words.error("the count of tests is 0".into())) } else { Ok(count) }
    }

    fn test(&mut self) -> Result<WrittenTest, Unreadable> {
        self.sizes = Sizes::default();
        self.stated.fill(None);
        self.latest = None;
        let mut values = vec![Value::List(Vec::new()); self.notation.arity()];
        let parts = &self.notation.contest.parts;
        if self.words.breaks == Breaks::Ignored {
            let slots = parts.iter().flat_map(|part| match part {
                Datum::Line(slots) => slots.clone(),
                Datum::Items(place) => vec![Slot::Value(*place)],
            });
            self.line(&slots.collect::<Vec<_>>(), &mut values)?;
            return Ok(WrittenTest { values, answer: None });
        }
        for (index, part) in parts.iter().enumerate() {
            match part {
                Datum::Line(slots) => self.line(slots, &mut values)?,
                Datum::Items(place) => values[*place] = self.items(*place, &parts[index + 1..])?,
            }
        }
        Ok(WrittenTest { values, answer: None })
    }

    fn start_line(&mut self) -> Result<(), Unreadable> {
        if self.words.start_line() { Ok(()) } else { Err(self.words.missing(self.name)) }
    }

    fn line(&mut self, slots: &[Slot], values: &mut [Value]) -> Result<(), Unreadable> {
        for (index, slot) in slots.iter().enumerate() {
            self.name = match *slot {
                Slot::Value(place) => self.notation.name(place),
                Slot::Length(_) | Slot::Size(_) => "a length",
                Slot::Other => "the test",
            };
            if index == 0 {
                self.start_line()?;
            }
            match *slot {
                Slot::Other => _ = self.word()?,
                Slot::Size(size) => _ = self.value(&Shape::Size(size), None)?,
                Slot::Length(place) => {
                    let stated = self.count()?;
                    self.stated[place] = Some(stated);
                    self.latest = Some(stated);
                    if let Some(length) = length_of(self.notation.shape(place)) {
                        self.sizes.observe(length, stated);
                    }
                }
                Slot::Value(place) if slots.len() == 1 => {
                    let may_share = self.words.breaks == Breaks::Loose;
                    values[place] = self.whole_line(&self.shape(place, may_share))?;
                }
                Slot::Value(place) => {
                    let after = self.width(&slots[index + 1..]);
                    values[place] = self.value(&self.shape(place, true), after)?;
                }
            }
        }
        self.words.end_line()
    }

    /// A parameter's shape with the length that the text stated. Lists of one length may have it
    /// stated once, so one may share the latest.
    fn shape(&self, place: usize, may_share: bool) -> Shape {
        match (self.notation.shape(place).clone(), self.stated[place]) {
            (Shape::Word(_), Some(stated)) => Shape::Word(Length::Fixed(stated)),
            (Shape::Sequence(item, length @ Length::Free { .. }), stated) => {
                let stated = stated.or(self.latest.filter(|_| may_share));
                Shape::Sequence(item, stated.map_or(length, Length::Fixed))
            }
            (shape, _) => shape,
        }
    }

    fn width(&self, slots: &[Slot]) -> Option<usize> {
        let shapes = slots.iter().map(|slot| match *slot {
            Slot::Value(place) => self.notation.shape(place),
            _ => &Shape::Number,
        });
        self.sizes.total_width(shapes)
    }

    /// A parameter that has one item a line, before the `later` parts of the form.
    fn items(&mut self, place: usize, later: &[Datum]) -> Result<Value, Unreadable> {
        self.name = self.notation.name(place);
        let Shape::Sequence(item, length) = self.shape(place, true) else {
            unreachable!("only a sequence has a line for each item");
        };
        let count = match self.sizes.length(length) {
            Some(count) => count,
            None => self.count_item_lines(&item, length, later)?,
        };
        self.sizes.observe(length, count);
        if count == 0 {
            return self.empty(Value::List(Vec::new()));
        }
        (0..count).map(|_| self.item_line(&item)).collect()
    }

    fn item_line(&mut self, item: &Shape) -> Result<Value, Unreadable> {
        self.start_line()?;
        let value = self.whole_line(item)?;
        self.words.end_line().map(|()| value)
    }

    /// Where no count is stated, the items are the lines that fit, less those that later parts need.
    fn count_item_lines(
        &mut self,
        item: &Shape,
        length: Length,
        later: &[Datum],
    ) -> Result<usize, Unreadable> {
        let start = self.words;
        let sizes = self.sizes.clone();
        let mut count = 0;
        let outcome = loop {
            let mut with_next = self.sizes.clone();
            with_next.observe(length, count + 1);
            let (needed, is_certain) = self.lines_needed(later, &with_next);
            let is_trailing = later.is_empty() && !self.words.has_filled_lines();
            if self.words.lines <= needed || is_trailing {
                let cause = format!("nothing says where {} ends, so give its length", self.name);
                break if is_certain { Ok(count) } else { Err(start.error(cause)) };
            }
            let lines = self.words.lines;
            let fits = self.item_line(item).and_then(|_| self.words.end_input());
            match fits {
                Err(error) if count == 0 && !may_be_empty(length) => break Err(error),
                Ok(()) if self.words.lines < lines => count += 1,
                _ => break Ok(count),
            }
        };
        self.words = start;
        self.sizes = sizes;
        outcome.map(|count| count.max(usize::from(!may_be_empty(length))))
    }

    /// The fewest lines that these parts take, and whether they take just so many.
    fn lines_needed(&self, parts: &[Datum], sizes: &Sizes) -> (usize, bool) {
        let lines = |part: &Datum| match part {
            Datum::Line(_) => Some(1),
            Datum::Items(place) => sizes.length(length_of(self.notation.shape(*place))?),
        };
        let fewest = parts.iter().filter_map(lines).fold(0, usize::saturating_add);
        (fewest, parts.iter().all(|part| lines(part).is_some()))
    }

    fn whole_line(&mut self, shape: &Shape) -> Result<Value, Unreadable> {
        match shape {
            Shape::Word(length) if self.words.breaks == Breaks::Exact && self.has_spaces => {
                let line = self.words.rest_of_line();
                self.sizes.observe(*length, line.chars().count());
                Ok(line.into())
            }
            _ => self.value(shape, Some(0)),
        }
    }

    /// A value within a line, on which so many words come `after` it, if that is known.
    fn value(&mut self, shape: &Shape, after: Option<usize>) -> Result<Value, Unreadable> {
        match shape {
            Shape::Number => self.number().map(Value::Integer),
            Shape::Size(size) => {
                let number = self.number()?;
                self.sizes.set(*size, number);
                Ok(number.into())
            }
            Shape::Multiple(length) => {
                let number = self.number()?;
                self.sizes.observe(*length, usize::try_from(number).unwrap_or(0));
                Ok(number.into())
            }
            Shape::Word(length) => {
                let is_empty = match self.sizes.length(*length) {
                    Some(length) => length == 0,
                    None => may_be_empty(*length) && self.is_blank(after),
                };
                let word = if is_empty { "" } else { self.word()? };
                self.sizes.observe(*length, word.chars().count());
                if is_empty { self.empty(word.into()) } else { Ok(word.into()) }
            }
            Shape::Row(fields) => {
                let field = |(index, field): (usize, &Shape)| {
                    let rest = self.sizes.total_width(&fields[index + 1..]);
                    self.value(
                        field,
                        rest.zip(after).map(|(rest, after)| rest.saturating_add(after)),
                    )
                };
                fields.iter().enumerate().map(field).collect()
            }
            Shape::Sequence(item, length) => {
                let count = match self.sizes.length(*length) {
                    Some(count) => count,
                    None => self.count_in_line(item, *length, after)?,
                };
                self.sizes.observe(*length, count);
                if count == 0 {
                    return self.empty(Value::List(Vec::new()));
                }
                (0..count).map(|_| self.value(item, None)).collect()
            }
        }
    }

    /// Whether the line has no word for a value.
    fn is_blank(&self, after: Option<usize>) -> bool {
        self.words.breaks == Breaks::Exact && after == Some(self.words.in_line)
    }

    fn count_in_line(
        &self,
        item: &Shape,
        length: Length,
        after: Option<usize>,
    ) -> Result<usize, Unreadable> {
        if may_be_empty(length) && self.is_blank(after) {
            return Ok(0);
        }
        let Some((width @ 1.., after)) = self.sizes.width(item).zip(after) else {
            let cause = format!("nothing says where a list in {} ends", self.name);
            return Err(self.words.error(cause));
        };
        Ok(self.words.in_line.saturating_sub(after).div_ceil(width).max(1))
    }

    fn empty(&mut self, value: Value) -> Result<Value, Unreadable> {
        self.empties_left =
            self.empties_left.checked_sub(1).ok_or_else(|| self.words.missing(self.name))?;
        Ok(value)
    }

    fn word(&mut self) -> Result<&'a str, Unreadable> {
        self.words.word().ok_or_else(|| self.words.missing(self.name))
    }

    fn number(&mut self) -> Result<i64, Unreadable> {
        let word = self.word()?;
        word.parse().map_err(|_| {
            let found = excerpt(word);
            self.words.error(format!("expected an integer for {}, found {found}", self.name))
        })
    }

    fn count(&mut self) -> Result<usize, Unreadable> {
        let number = self.number()?;
        usize::try_from(number).map_err(|_| self.words.error(format!("{} is {number}", self.name)))
    }
}
