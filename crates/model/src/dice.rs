//! The source of randomness that every generator shares.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The random choices behind one case. They depend on nothing but the seed and the case's number:
/// not on the platform, the thread or the cases before it.
///
/// ```
/// use wording_model::Dice;
///
/// assert_eq!(Dice::new(7, 3).below(1000), Dice::new(7, 3).below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Dice {
    random: Xoshiro256PlusPlus,
    /// A fuzzer's say in the next rolls, last first.
    script: Vec<u16>,
}

impl Dice {
    /// The dice for case number `case` of `seed`.
    #[inline]
    pub fn new(seed: u64, case: u64) -> Self {
        // An odd multiplier keeps the cases of neighbouring seeds far apart.
        let first = seed.wrapping_mul(0xd1b5_4a32_d192_ed03);
        let random = Xoshiro256PlusPlus::seed_from_u64(first.wrapping_add(case));
        Self { random, script: Vec::new() }
    }

    /// Dice that a fuzzer steers. Each two bytes all but decide one roll, and the rolls after the last
    /// are random ones that depend on all the bytes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let seed =
            bytes.iter().fold(1, |seed: u64, &byte| seed.wrapping_mul(257) ^ u64::from(byte));
        let script = bytes.as_chunks().0.iter().rev().map(|&pair| u16::from_be_bytes(pair));
        Self { script: script.collect(), ..Self::new(seed, 0) }
    }

    /// A number below `n`, which is at most 2³², or 0 if `n` is.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        // Scaled here because rand's range sampling may change between releases.
        ((u64::from(self.bits()) * n as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    #[inline]
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True one time in `n`.
    #[inline]
    pub fn one_in(&mut self, n: usize) -> bool {
        self.below(n) == 0
    }

    /// One of `choices`.
    ///
    /// # Panics
    /// If there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// 32 random bits.
    #[inline]
    pub fn bits(&mut self) -> u32 {
        let bits = self.random.next_u32();
        self.script.pop().map_or(bits, |high| u32::from(high) << 16 | bits & 0xffff)
    }

    /// Dice for a second stream of choices, independent of these.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self::new(0, self.random.next_u64())
    }

    /// One of `choices`, each as likely as its weight.
    ///
    /// # Panics
    /// If the weights add up to 0.
    pub fn weighted<T: Copy>(&mut self, choices: &[(usize, T)]) -> T {
        let mut roll = self.below(choices.iter().map(|&(weight, _)| weight).sum());
        for &(weight, choice) in choices {
            match roll.checked_sub(weight) {
                Some(rest) => roll = rest,
                None => return choice,
            }
        }
        unreachable!("the roll is below the sum of the weights")
    }

    /// A size from `low` up. Each doubling is half as likely as the one before, so that all orders
    /// of magnitude get the same work. Sizes beyond `high` become `high`.
    pub fn rarely_large(&mut self, low: usize, high: usize) -> usize {
        let floor = low << self.bits().trailing_zeros().min(20);
        (floor + self.below(floor)).min(high)
    }

    /// A size from 1 to `high`, with each doubling equally likely.
    pub fn any_magnitude(&mut self, high: usize) -> usize {
        let floor = 1 << self.between(0, high.max(1).ilog2() as usize);
        self.between(floor, (2 * floor - 1).min(high.max(1)))
    }

    /// A number next to a power of two or ten, which is where types and buffers end, and not much
    /// above `size`.
    pub fn boundary(&mut self, size: usize) -> usize {
        let size = size.max(2);
        let round = if size >= 10 && self.one_in(4) {
            10_usize.pow(size.ilog10())
        } else {
            1 << size.ilog2()
        };
        // The round number itself twice as often as one below it, or one or two above.
        round + self.pick(&[0, 1, 1, 2, 3]) - 1
    }
}
