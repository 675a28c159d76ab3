//! Numbered cases, and their division into shards.

use std::fmt;
use std::str::FromStr;

use wording_dice::Dice;

use crate::referee::Halt;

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
}

impl<'a, P: 'a> Source<'a, P> {
    /// The cases that `fill` makes of the numbers below `len`. It may pass a number over.
    pub fn new(len: u64, fill: impl Fn(&mut P, u64) -> Result<bool, Halt> + Sync + 'a) -> Self {
        Self { len, group: 1, every_line: false, fill: Box::new(fill) }
    }

    /// The first `len` cases of `seed`.
    pub fn random(seed: u64, len: u64, generate: impl Fn(&mut P, &mut Dice) + Sync + 'a) -> Self {
        Self::new(len, move |position, case| {
            generate(position, &mut Dice::new(seed, case));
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

    /// Passes over the cases that are not `wanted`.
    pub(crate) fn filter(self, wanted: impl Fn(&P) -> bool + Sync + 'a) -> Self {
        let fill = self.fill;
        let fill = move |position: &mut P, case| Ok(fill(position, case)? && wanted(position));
        Self { fill: Box::new(fill), ..self }
    }

    /// How many of the first `limit` cases fall to `shard`.
    pub(crate) fn share(&self, shard: Shard, limit: u64) -> u64 {
        let (len, turn) = (self.len.min(limit), shard.count.saturating_mul(self.group));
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
