//! Numbered cases, and their division into shards.

use std::fmt;
use std::str::FromStr;

use wording_model::Dice;

use crate::sweepable::Halt;

/// Overwrites a position with the case of a given number, and returns whether there is one.
type Fill<'a, P> = Box<dyn Fn(&mut P, u64) -> Result<bool, Halt> + Sync + 'a>;

/// Numbered cases, any of which can be made without the others. That is what lets a sweep run in
/// parallel, in shards and in constant memory.
pub struct Source<'a, P> {
    pub(crate) len: u64,
    /// So many neighbouring cases belong together, and fall to one shard.
    pub(crate) group: u64,
    /// Whether lines are verified on all cases, and not only on a sample of the small ones.
    pub(crate) every_line: bool,
    pub(crate) fill: Fill<'a, P>,
    /// How many cases to make and judge between two looks at what that has cost.
    pub(crate) at_a_time: usize,
}

impl<'a, P: 'a> Source<'a, P> {
    /// The cases that `fill` makes of the numbers below `len`. It may pass a number over.
    pub fn new(len: u64, fill: impl Fn(&mut P, u64) -> Result<bool, Halt> + Sync + 'a) -> Self {
        Self { len, group: 1, every_line: false, fill: Box::new(fill), at_a_time: 64 }
    }

    /// The first `len` cases of `seed`.
    pub fn random(seed: u64, len: u64, generate: impl Fn(&mut P, &mut Dice) + Sync + 'a) -> Self {
        Self::new(len, move |position, case| {
            generate(position, &mut Dice::new(seed, case));
            Ok(true)
        })
    }

    /// All the cases of `seed`, where `generate` also wants to know a case's number.
    pub fn numbered(seed: u64, generate: impl Fn(&mut P, &mut Dice, u64) + Sync + 'a) -> Self {
        Self::new(u64::MAX, move |position, case| {
            generate(position, &mut Dice::new(seed, case), case);
            Ok(true)
        })
    }

    /// The given positions.
    pub fn list(positions: Vec<P>) -> Self
    where
        P: Clone + Sync,
    {
        let source = Self::new(positions.len() as u64, move |position, case| {
            position.clone_from(&positions[case as usize]);
            Ok(true)
        });
        Self { every_line: true, ..source }
    }

    /// The positions in some items.
    pub(crate) fn of<T: Sync>(items: &'a [T], read: impl Fn(&'a T) -> &'a P + Sync + 'a) -> Self
    where
        P: Clone,
    {
        let source = Self::new(items.len() as u64, move |position, case| {
            position.clone_from(read(&items[case as usize]));
            Ok(true)
        });
        Self { every_line: true, ..source }
    }

    /// Keeps each `group` neighbouring cases in one shard.
    #[must_use]
    pub fn in_groups(self, group: u64) -> Self {
        Self { group, ..self }
    }

    /// For cases that may each take long to make or to judge.
    #[must_use]
    pub fn costly(self) -> Self {
        Self { at_a_time: 1, ..self }
    }

    /// The case with this number, if there is one.
    pub fn make(&self, number: u64) -> Result<Option<P>, Halt>
    where
        P: Default,
    {
        let mut position = P::default();
        let is_made = number < self.len && (self.fill)(&mut position, number)?;
        Ok(is_made.then_some(position))
    }

    /// Passes over the cases that are not `wanted`.
    pub(crate) fn filter(self, wanted: impl Fn(&P) -> Result<bool, Halt> + Sync + 'a) -> Self {
        let fill = self.fill;
        let fill = move |position: &mut P, case| Ok(fill(position, case)? && wanted(position)?);
        Self { fill: Box::new(fill), ..self }
    }

    /// How many of the first `limit` cases fall to `shard`.
    pub(crate) fn share(&self, shard: Shard, limit: u64) -> u64 {
        let len = self.len.min(limit);
        let turn = shard.count.saturating_mul(self.group);
        len / turn * self.group
            + (len % turn).saturating_sub(shard.offset * self.group).min(self.group)
    }

    /// The number of the `nth` case that falls to `shard`.
    #[inline]
    pub(crate) fn case(&self, shard: Shard, nth: u64) -> u64 {
        match shard {
            Shard::WHOLE => nth,
            _ => (nth / self.group * shard.count + shard.offset) * self.group + nth % self.group,
        }
    }
}

/// Shard K of N takes every Nth case, starting with the Kth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    offset: u64,
    count: u64,
}

impl Shard {
    /// The only shard of one.
    pub const WHOLE: Self = Self { offset: 0, count: 1 };

    /// Whether the case with this number falls to it.
    pub fn contains(self, case: u64) -> bool {
        case % self.count == self.offset
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('/').map(|(k, n)| (k.parse::<u64>(), n.parse::<u64>())) {
            Some((Ok(k), Ok(count))) if (1..=count).contains(&k) => {
                Ok(Self { offset: k - 1, count })
            }
            _ => Err("expected K/N with K from 1 to N, such as 2/4"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.offset + 1, self.count)
    }
}
