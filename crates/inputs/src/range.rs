//! Ranges of integers, ordered from the one nearest to zero.

use wording_model::Dice;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub fn only(number: i64) -> Self {
        Self { low: number, high: number }
    }

    /// The places in a list of so many things.
    pub fn below(count: usize) -> Self {
        Self { low: 0, high: count as i64 - 1 }
    }

    pub fn contains(self, number: i64) -> bool {
        self.low <= number && number <= self.high
    }

    /// The number of its values, at most `u64::MAX`.
    pub fn count(self) -> u64 {
        if self.low > self.high { 0 } else { self.high.abs_diff(self.low).saturating_add(1) }
    }

    pub fn nearest(self, number: i128) -> i64 {
        number.min(self.high.into()).max(self.low.into()) as i64
    }

    /// The value nearest to zero.
    pub fn plainest(self) -> i64 {
        self.nearest(0)
    }

    /// The greatest absolute value.
    pub fn magnitude(self) -> u64 {
        self.low.unsigned_abs().max(self.high.unsigned_abs())
    }

    /// The values of at most this magnitude, or else the plainest.
    pub fn up_to(self, magnitude: u64) -> Self {
        if self.low > self.high {
            return self;
        }
        let magnitude = i128::from(magnitude);
        Self { low: self.nearest(-magnitude), high: self.nearest(magnitude) }
    }

    /// The values from the plainest on: 0, 1, −1, 2, −2 and so forth, as far as they are in range.
    pub fn nth(self, rank: u64) -> i64 {
        let rank = i128::from(rank);
        let plainest = i128::from(self.plainest());
        let below = plainest - i128::from(self.low);
        let above = i128::from(self.high) - plainest;
        self.nearest(match rank {
            _ if rank > 2 * below => plainest + rank - below,
            _ if rank > 2 * above => plainest - rank + above,
            _ if rank % 2 == 1 => plainest + (rank + 1) / 2,
            _ => plainest - rank / 2,
        })
    }

    /// The value that [`nth`](Self::nth) has after this one.
    pub fn after(self, number: i64) -> Option<i64> {
        let mirrored = if number > 0 { Some(-number) } else { 1_i64.checked_sub(number) };
        let outward = number.checked_add(if number > 0 { 1 } else { -1 });
        mirrored.into_iter().chain(outward).find(|&next| self.contains(next))
    }

    /// Any of its values, each as likely.
    pub fn any(self, dice: &mut Dice) -> i64 {
        self.low.wrapping_add_unsigned(up_to(self.high.abs_diff(self.low), dice))
    }
}

/// A number from 0 to `most`, both included.
pub fn up_to(most: u64, dice: &mut Dice) -> u64 {
    let bits = u128::from(dice.bits()) << 32 | u128::from(dice.bits());
    ((bits * (u128::from(most) + 1)) >> 64) as u64
}

/// A number from 0 to `most`, with each order of magnitude about as likely.
pub fn any_magnitude(most: u64, dice: &mut Dice) -> u64 {
    let halvings = dice.between(0, most.max(1).ilog2() as usize);
    up_to(most >> halvings, dice)
}

pub fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for place in 1..items.len() {
        items.swap(place, dice.between(0, place));
    }
}
