//! The types that `INPUT` can state, and their values.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value as Json;
use wording_call::{Type, Value, Width};
use wording_engine::Caps;
use wording_engine::explanation::{clip, count};

/// One argument. A string is a list of places in its alphabet, so that one generator and one
/// shrinker serve every type.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Number(i64),
    List(Vec<Datum>),
}

impl Datum {
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Number(_) => &[],
            Self::List(items) => items,
        }
    }

    pub fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Number(_) => None,
            Self::List(items) => Some(items),
        }
    }

    /// Every integer and letter in it, in order.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let parts = [self].into_iter().chain(self.items());
        let parts = parts.chain(self.items().iter().flat_map(Self::items));
        parts.filter_map(|part| if let Self::Number(number) = part { Some(*number) } else { None })
    }

    pub fn numbers_mut(&mut self) -> Box<dyn Iterator<Item = &mut i64> + '_> {
        match self {
            Self::Number(number) => Box::new([number].into_iter()),
            Self::List(items) => Box::new(items.iter_mut().flat_map(Self::numbers_mut)),
        }
    }
}

/// The values that a parameter or an item may have.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[serde(untagged)]
pub enum Domain {
    Range(Range),
    List(List),
}

/// Both bounds are included.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

/// An array, or with an alphabet a string.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
pub struct List {
    pub item: Box<Domain>,
    pub shortest: usize,
    pub longest: usize,
    pub sorted: bool,
    pub distinct: bool,
    pub alphabet: Option<Vec<char>>,
}

impl Range {
    /// The value nearest to zero.
    pub fn plainest(self) -> i64 {
        0.clamp(self.low, self.high)
    }

    /// How far its values reach from the plainest.
    pub fn span(self) -> u64 {
        self.plainest().abs_diff(self.low).max(self.plainest().abs_diff(self.high))
    }

    /// The part within `span` of the plainest value.
    pub fn within(self, span: u64) -> Self {
        let low = self.low.max(self.plainest().saturating_sub_unsigned(span));
        Self { low, high: self.high.min(self.plainest().saturating_add_unsigned(span)) }
    }

    pub fn clamp(self, number: i128) -> i64 {
        number.clamp(self.low.into(), self.high.into()) as i64
    }

    /// The values from the plainest on: 0, 1, −1, 2, −2 and so forth, as far as they are in range.
    pub fn nth(self, rank: u64) -> i64 {
        let (plainest, rank) = (i128::from(self.plainest()), i128::from(rank));
        let (below, above) = (plainest - i128::from(self.low), i128::from(self.high) - plainest);
        self.clamp(match rank {
            _ if rank > 2 * below => plainest + rank - below,
            _ if rank > 2 * above => plainest - rank + above,
            _ if rank % 2 == 1 => plainest + (rank + 1) / 2,
            _ => plainest - rank / 2,
        })
    }
}

impl List {
    pub fn sort(&self, items: &mut [Datum]) {
        match &*self.item {
            Domain::Range(_) => items.sort_unstable(),
            Domain::List(word) => items.sort_by_cached_key(|item| word.text(item)),
        }
    }

    fn text(&self, string: &Datum) -> String {
        let alphabet = self.alphabet.as_deref().unwrap_or_default();
        string.numbers().map(|place| alphabet[place as usize]).collect()
    }

    /// A string as places in the alphabet, or the first letter that is not in it.
    pub fn letters(&self, text: &str) -> Result<Vec<Datum>, char> {
        let place = |letter| self.alphabet.iter().flatten().position(|&it| it == letter);
        text.chars().map(|it| place(it).map(|at| Datum::Number(at as i64)).ok_or(it)).collect()
    }
}

impl Domain {
    pub fn list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// The range of its [numbers](Datum::numbers).
    pub fn range(&self) -> Range {
        match self {
            Self::Range(range) => *range,
            Self::List(list) => list.item.range(),
        }
    }

    pub fn holds_integers(&self) -> bool {
        ![Type::Text, Type::Text.list()].contains(&self.as_type())
    }

    pub fn as_type(&self) -> Type {
        let Range { low, high } = self.range();
        let is_narrow = i32::try_from(low).and(i32::try_from(high)).is_ok();
        let width = if is_narrow { Width::Bits32 } else { Width::Bits64 };
        match self {
            Self::Range(_) => Type::Integer(width),
            Self::List(List { alphabet: Some(_), .. }) => Type::Text,
            Self::List(list) if list.item.list().is_some() => Type::Text.list(),
            Self::List(_) => Type::Integer(width).list(),
        }
    }

    /// The number of its values, at most `u64::MAX`, before `sorted` and `distinct` rule some out.
    pub fn count(&self) -> u64 {
        match self {
            Self::Range(range) => range.high.abs_diff(range.low).saturating_add(1),
            Self::List(list) => match list.item.count() {
                1 => (list.longest - list.shortest + 1) as u64,
                base => (list.shortest..=list.longest)
                    .take(65)
                    .fold(0, |sum, length| base.saturating_pow(length as u32).saturating_add(sum)),
            },
        }
    }

    /// Those values, shorter ones first and then plainer ones.
    pub fn nth(&self, mut rank: u64) -> Datum {
        let Self::List(list) = self else { return Datum::Number(self.range().nth(rank)) };
        let (base, mut length) = (list.item.count(), list.shortest);
        while let Some(rest) = rank.checked_sub(base.saturating_pow(length as u32)) {
            (rank, length) = (rest, length + 1);
        }
        let digit = |place| rank / base.saturating_pow(place as u32) % base;
        Datum::List((0..length).rev().map(|place| list.item.nth(digit(place))).collect())
    }

    /// The same with no list longer than the caps say, or than it has distinct items for.
    pub fn capped(&self, caps: Caps) -> Self {
        let Self::List(list) = self else { return self.clone() };
        let item = list.item.capped(Caps { items: caps.word_length, word_length: None });
        let kinds = list.distinct.then(|| item.count().try_into().unwrap_or(usize::MAX));
        let longest = caps.items.into_iter().chain(kinds).fold(list.longest, usize::min);
        let longest = longest.max(list.shortest);
        Self::List(List { item: Box::new(item), longest, ..list.clone() })
    }

    /// The same with lists of any greater length.
    pub fn unbounded(&self) -> Self {
        let Self::List(list) = self else { return self.clone() };
        Self::List(List { item: list.item.unbounded().into(), longest: usize::MAX, ..list.clone() })
    }

    /// How a value falls outside it, to follow the value's name.
    pub fn breach(&self, datum: &Datum) -> Option<String> {
        let Self::List(list) = self else {
            let (Range { low, high }, number) = (self.range(), datum.numbers().next()?);
            let is_outside = number < low || number > high;
            return is_outside.then(|| format!(" is {number}, and must be from {low} to {high}"));
        };
        let (items, List { shortest, longest, .. }) = (datum.items(), list);
        let is_descent = |pair: &[Datum]| match list.item.list() {
            Some(word) => word.text(&pair[0]) > word.text(&pair[1]),
            None => pair[0] > pair[1],
        };
        if items.len() < *shortest || items.len() > *longest {
            let has = count(items.len(), if list.alphabet.is_some() { "letter" } else { "item" });
            Some(match items.len() < *shortest {
                true => format!(" has {has}, and the least is {shortest}"),
                false => format!(" has {has}, and the limit is {longest}"),
            })
        } else if list.sorted && items.windows(2).any(is_descent) {
            Some(" is not sorted".into())
        } else if list.distinct && items.iter().collect::<HashSet<_>>().len() < items.len() {
            Some(" has an item twice".into())
        } else {
            (0..)
                .zip(items)
                .find_map(|(at, it)| list.item.breach(it).map(|how| format!("[{at}]{how}")))
        }
    }

    pub fn value(&self, datum: &Datum) -> Value {
        match (self, datum) {
            (_, Datum::Number(number)) => Value::Integer(*number),
            (Self::List(list), _) if list.alphabet.is_some() => Value::Text(list.text(datum)),
            _ => match self.list().and_then(|list| list.item.list()) {
                Some(word) => datum.items().iter().map(|it| word.text(it)).collect(),
                None => datum.numbers().collect(),
            },
        }
    }

    /// A value of this type, whatever its limits. An error is to follow the value's name.
    pub fn read(&self, json: &Json) -> Result<Datum, String> {
        let misfit = |wanted| format!(" must be {wanted}, not {}", clip(&json.to_string(), 40));
        match self {
            Self::Range(_) => json.as_i64().map(Datum::Number).ok_or_else(|| misfit("an integer")),
            Self::List(list) if list.alphabet.is_some() => {
                let letters = list.letters(json.as_str().ok_or_else(|| misfit("a string"))?);
                let stray = |letter| format!(" has {letter:?}, which is not in its alphabet");
                letters.map(Datum::List).map_err(stray)
            }
            Self::List(list) => {
                let items = (0..).zip(json.as_array().ok_or_else(|| misfit("an array"))?);
                let read = |(at, it)| list.item.read(it).map_err(|why| format!("[{at}]{why}"));
                items.map(read).collect::<Result<_, _>>().map(Datum::List)
            }
        }
    }
}
