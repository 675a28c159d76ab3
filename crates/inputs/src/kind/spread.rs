//! Where in a range random numbers come from.

use wording_model::Dice;

use super::primes::semiprime;
use crate::range::{Range, any_magnitude, up_to};

#[derive(Clone, Copy)]
pub enum Spread {
    /// So many of the plainest.
    Plain(u64),
    Uniform,
    AnyMagnitude,
    Bounds,
    FarEnd,
    /// Next to a power of two or ten.
    Round,
    /// A multiple of 2³², or of 2¹⁶ or 2⁸, which a narrower type would take for 0.
    HighBits,
    /// A product of two large primes.
    Semiprime,
    /// Close to one number, which these random bits choose.
    Around(u32),
    /// Another for each number.
    Motley,
}

impl Spread {
    pub fn any(dice: &mut Dice) -> Self {
        match dice.below(22) {
            0..8 => Self::Plain(dice.pick(&[2, 3, 3, 4, 5, 6, 8, 10, 10, 20, 40, 100])),
            8..11 => Self::Uniform,
            11..13 => Self::AnyMagnitude,
            13 => Self::Bounds,
            14 => Self::FarEnd,
            15 => Self::Round,
            16 => Self::Around(dice.bits()),
            17 => Self::Semiprime,
            18 | 19 => Self::HighBits,
            _ => Self::Motley,
        }
    }

    pub fn draw(self, range: Range, dice: &mut Dice) -> i64 {
        let last = range.high.abs_diff(range.low);
        match self {
            Self::Plain(count) => range.nth(up_to(last.min(count - 1), dice)),
            Self::Uniform => range.any(dice),
            Self::AnyMagnitude => range.nth(any_magnitude(last, dice)),
            Self::Bounds => {
                range.nearest(i128::from(dice.pick(&[range.low, range.high])) + nudge(dice))
            }
            Self::FarEnd => {
                let slack = dice.pick(&[0, 0, 8, last / 4]).min(last / 2);
                range.nth(last - up_to(slack, dice))
            }
            Self::Round => {
                let most = range.magnitude().max(1);
                let near = most >> dice.between(0, most.ilog2() as usize);
                let round = dice.pick(&[1 << near.ilog2(), 10_i128.pow(near.ilog10())]);
                let is_negative = range.high <= 0 || range.low < 0 && dice.one_in(2);
                range.nearest(if is_negative { -round } else { round } + nudge(dice))
            }
            Self::HighBits => {
                let bits = [32, 16, 8].into_iter().find(|bits| range.high >> bits > 1).unwrap_or(0);
                let multiples = Range {
                    low: (range.low >> bits) + i64::from(bits > 0),
                    high: range.high >> bits,
                };
                range.nearest(
                    i128::from(multiples.nth(any_magnitude(multiples.count().max(1) - 1, dice)))
                        << bits,
                )
            }
            Self::Semiprime => range.nearest(semiprime(range.high, dice).into()),
            Self::Around(bits) => {
                let centre = Self::AnyMagnitude.draw(range, &mut Dice::new(bits.into(), 0));
                range.nearest(i128::from(centre) + dice.below(5) as i128 - 2)
            }
            Self::Motley => Self::any(dice).draw(range, dice),
        }
    }
}

/// Nothing, or one either way.
pub fn nudge(dice: &mut Dice) -> i128 {
    dice.pick(&[-1, 0, 0, 1])
}
