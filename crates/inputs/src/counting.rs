//! Counts and numbers the ways to choose a row of things. Counts stop at `u64::MAX`.

/// What a row of choices has to be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrangement {
    pub sorted: bool,
    pub distinct: bool,
}

impl Arrangement {
    /// Every order of some things.
    pub const PERMUTATION: Self = Self { sorted: false, distinct: true };
    /// Every set of some things.
    pub const SET: Self = Self { sorted: true, distinct: true };

    /// The number of rows of `length` choices among `base` things.
    pub fn count(self, base: u64, length: usize) -> u64 {
        let length = length as u64;
        match (self.sorted, self.distinct) {
            _ if length == 0 => 1,
            (false, false) => base.saturating_pow(length.min(64) as u32),
            (_, true) if length > base => 0,
            (false, true) => product((0..length).map(|taken| base - taken)),
            (true, true) => binomial(base.into(), length),
            (true, false) => binomial(u128::from(base) + u128::from(length) - 1, length),
        }
    }

    /// The row of a rank below the count. The least choices come first, and the last changes fastest.
    pub fn nth(self, base: u64, length: usize, rank: u64) -> Vec<u64> {
        match (self.sorted, self.distinct) {
            (false, false) => digits(length, rank, |_| base),
            (false, true) => among_unused(digits(length, rank, |place| base - place as u64)),
            (true, true) => {
                (0..).zip(ascending(length, rank)).map(|(at, step)| at + step).collect()
            }
            (true, false) => ascending(length, rank),
        }
    }
}

pub fn product(factors: impl IntoIterator<Item = u64>) -> u64 {
    factors.into_iter().fold(1, u64::saturating_mul)
}

/// A number's digits, each in the base of its place.
pub fn digits(length: usize, mut number: u64, base: impl Fn(usize) -> u64) -> Vec<u64> {
    let mut digits = vec![0; length];
    for place in (0..length).rev() {
        if number == 0 {
            break;
        }
        let base = base(place);
        digits[place] = number % base;
        number /= base;
    }
    digits
}

/// Takes each digit to count only the things that no earlier one chose.
fn among_unused(mut digits: Vec<u64>) -> Vec<u64> {
    let mut least_unused = 0;
    let mut used_above: Vec<u64> = Vec::new();
    for digit in &mut digits {
        if *digit == 0 && used_above.is_empty() {
            *digit = least_unused;
            least_unused += 1;
            continue;
        }
        *digit += least_unused;
        for &used in &used_above {
            *digit += u64::from(used <= *digit);
        }
        used_above.insert(used_above.partition_point(|used| used < digit), *digit);
    }
    digits
}

/// The ascending row of this rank, by the combinatorial number system.
fn ascending(length: usize, mut rank: u64) -> Vec<u64> {
    let mut row = vec![0; length];
    for place in (0..length).rev() {
        if rank == 0 {
            break;
        }
        let rows_below = |top: u64| binomial(u128::from(top) + place as u128, place as u64 + 1);
        row[place] = last_where(0, rank, |top| rows_below(top) <= rank);
        rank -= rows_below(row[place]);
    }
    row
}

fn binomial(all: u128, chosen: u64) -> u64 {
    let Some(left) = all.checked_sub(chosen.into()) else { return 0 };
    let mut ways: u128 = 1;
    for step in 0..left.min(chosen.into()) {
        ways = ways.saturating_mul(all - step) / (step + 1);
        if ways >= u64::MAX.into() {
            return u64::MAX;
        }
    }
    ways as u64
}

/// By bisection, the number nearest to `far` that `holds`, given that `near` does.
pub fn last_where(mut near: u64, mut far: u64, mut holds: impl FnMut(u64) -> bool) -> u64 {
    if holds(far) {
        return far;
    }
    while near.abs_diff(far) > 1 {
        let middle = near.midpoint(far);
        if holds(middle) {
            near = middle;
        } else {
            far = middle;
        }
    }
    near
}
