//! Numbers that are as hard to factorize as a range allows.

use wording_model::Dice;

/// The last two primes below the square root of each usual limit.
const PRIMES: [i64; 48] = [
    2,
    3,
    5,
    7,
    11,
    13,
    29,
    31,
    89,
    97,
    241,
    251,
    311,
    313,
    439,
    443,
    991,
    997,
    1_399,
    1_409,
    3_121,
    3_137,
    9_967,
    9_973,
    31_601,
    31_607,
    44_701,
    44_711,
    46_327,
    46_337,
    65_519,
    65_521,
    99_989,
    99_991,
    999_979,
    999_983,
    9_999_973,
    9_999_991,
    31_622_741,
    31_622_743,
    99_999_971,
    99_999_989,
    999_999_929,
    999_999_937,
    2_147_483_629,
    2_147_483_647,
    3_037_000_453,
    3_037_000_493,
];

/// The square of a large prime, or the product of two, that is at most `most` if there is one.
pub fn semiprime(most: i64, dice: &mut Dice) -> i64 {
    let end = PRIMES.partition_point(|&prime| prime * prime <= most).max(1);
    let largest = &PRIMES[end.saturating_sub(2)..end];
    dice.pick(largest) * dice.pick(largest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_primes_in_order() {
        assert!(PRIMES.is_sorted());
        for prime in PRIMES {
            assert!((2..=prime.isqrt()).all(|divisor| prime % divisor != 0), "{prime}");
        }
        assert!(semiprime(1_000_000_000, &mut Dice::new(0, 0)) >= 31_601 * 31_601);
    }
}
