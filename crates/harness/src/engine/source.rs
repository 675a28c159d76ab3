use std::str::FromStr;

use wording_gen::{Dice, Shapes};

use crate::Game;

/// Overwrites a position with one spelling of the case that has a given number.
type Fill<'a, G> = Box<dyn Fn(&mut G, u64, u32) + Sync + 'a>;

/// Numbered cases, any of which can be made without the others. That is what lets a sweep run in
/// parallel, in shards and in constant memory.
pub struct Source<'a, G> {
    pub(super) len: u64,
    pub(super) spellings: u32,
    /// Whether lines are verified on all small cases, and not only on a sample.
    every_line: bool,
    pub(super) fill: Fill<'a, G>,
}

/// Prime, so that the sample falls evenly on shards and on enumerated shapes.
const LINE_SAMPLE: u64 = 61;

impl<'a, G: Game> Source<'a, G> {
    /// The first `len` cases of `seed`.
    pub fn random(seed: u64, len: u64, generate: impl Fn(&mut G, &mut Dice) + Sync + 'a) -> Self {
        let fill: Fill<'a, G> =
            Box::new(move |position, index, _| generate(position, &mut Dice::new(seed, index)));
        Self { len, spellings: 1, every_line: false, fill }
    }

    /// Every shape up to `size`, if they can be enumerated.
    pub fn shapes(size: u32) -> Option<Self>
    where
        G: Shapes + 'a,
    {
        let (len, fill) = (G::shapes(size)?, Box::new(G::spell));
        Some(Self { len, spellings: G::SPELLINGS, every_line: false, fill })
    }

    /// The given positions.
    pub fn list(positions: &'a [G]) -> Self {
        let fill: Fill<'a, G> =
            Box::new(|position, index, _| position.clone_from(&positions[index as usize]));
        Self { len: positions.len() as u64, spellings: 1, every_line: true, fill }
    }

    /// Whether the lines of a case are to be verified, if it is small.
    pub(super) fn samples_line(&self, case: u64) -> bool {
        self.every_line || case.is_multiple_of(LINE_SAMPLE)
    }

    /// The number of cases that fall to `shard`.
    pub fn len_of(&self, shard: Shard) -> u64 {
        self.len.saturating_sub(shard.offset).div_ceil(shard.count)
    }
}

/// Shard K of N takes every Nth case, starting with the Kth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    offset: u64,
    count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { offset: 0, count: 1 };

    pub fn contains(self, case: u64) -> bool {
        case % self.count == self.offset
    }

    /// The number of this shard's `nth` case.
    pub(super) fn case(self, nth: u64) -> u64 {
        nth * self.count + self.offset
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
