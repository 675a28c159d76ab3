//! Keys that collide in the hash tables of the usual languages.

use std::iter;

use crate::range::Range;

/// The bucket counts through which a growing `unordered_map` of libstdc++ goes.
const BUCKETS: [i64; 15] = [
    13, 29, 59, 127, 257, 541, 1_109, 2_357, 5_087, 10_273, 20_753, 42_043, 85_229, 172_933,
    351_061,
];
/// Java's `HashMap` folds the upper half of a hash into the lower, which these multiples clear.
const JAVA_STEP: i64 = (1 << 16) + 1;

/// The hash table that a list of integers is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hack {
    /// `unordered_map` and `unordered_set`.
    Cpp,
    /// `HashMap` and `HashSet`.
    Java,
    /// `dict` and `Counter`.
    Python,
}

impl Hack {
    /// Each of them.
    pub const ALL: [Self; 3] = [Self::Cpp, Self::Java, Self::Python];

    /// So many keys, if the range has room for any.
    pub(crate) fn keys(self, range: Range, length: usize) -> Option<Vec<i64>> {
        let multiples = |step: i64, most: i64| {
            let first = (range.low.max(1) - 1) / step + 1;
            (first..=range.high / step).take(length.min(most as usize)).map(move |n| n * step)
        };
        let keys: Vec<i64> = match self {
            // The table has to grow to the very count that the keys are multiples of.
            Self::Cpp => {
                let is_reached =
                    |pair: &&[i64]| multiples(pair[1], pair[1]).count() as i64 > pair[0];
                let buckets = BUCKETS.windows(2).rfind(is_reached)?[1];
                multiples(buckets, buckets).collect()
            }
            Self::Java => multiples(JAVA_STEP, JAVA_STEP).collect(),
            Self::Python => probes(length),
        };
        let fits = keys.len() > 1 && keys.iter().all(|&key| range.contains(key));
        fits.then(|| keys.into_iter().cycle().take(length).collect())
    }
}

/// Fills the slots that Python probes for the key 1, and then looks that key up again and again.
fn probes(length: usize) -> Vec<i64> {
    let slots = 1_i64 << length.max(8).ilog2();
    let next = |slot: &i64| Some((5 * slot + 1) % slots);
    let blocked = iter::successors(Some(6), next).filter(|&slot| slot > 1).take(slots as usize / 3);
    iter::once(slots + 1).chain(blocked).chain(iter::repeat(1)).take(length).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn keys_fill_one_bucket_of_the_table_that_they_grow() {
        let range = Range { low: 1, high: 1_000_000_000 };
        let keys = Hack::Cpp.keys(range, 200_000).unwrap();
        assert!(keys.iter().all(|key| key % 42_043 == 0));
        assert_eq!(keys.iter().collect::<HashSet<_>>().len(), 23_785);
        let keys = Hack::Java.keys(range, 1_000).unwrap();
        assert!(keys.iter().all(|key| (key ^ key >> 16) & 0xffff == 0));
        assert_eq!(Hack::Python.keys(range, 200_000).unwrap()[..3], [131_073, 6, 31]);
        assert_eq!(Hack::Cpp.keys(Range { low: 1, high: 9 }, 100), None);
    }
}
