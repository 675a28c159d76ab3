//! The stages of a default check. Laying them out measures nothing, so that a fault on a small input
//! is found at once.

use std::ops::RangeInclusive;
use std::time::Duration;

use wording_engine::{Cases, Halt, Stage, StageKind};
use wording_model::{Caps, Constants};

use super::pack::{LONGEST, LONGEST_MEDIUM};
use super::profile::Scale;
use super::{SMALLEST, TESTS_IN_ORDER};
use crate::cases::Generator;

/// The small tests of a program that takes many at a time.
const MANY: u64 = 24_000;
/// So many starts of a program are worth waiting for, to reach that number.
const MOST_STARTS: u64 = 600;
/// The most large cases: more of them, where lists are short enough to have so many items together.
const LARGE: RangeInclusive<u64> = 100..=2_000;
const LARGE_ITEMS: u64 = 200_000;

/// A stage that runs `least` to `most` inputs, within so many milliseconds of the solution and of the
/// oracle.
fn stage(kind: StageKind, cases: Cases, [least, most]: [u64; 2], [own, oracle]: [u64; 2]) -> Stage {
    Stage {
        oracle_slice: Duration::from_millis(oracle),
        ..Stage::timed(kind, cases, least..most, own)
    }
}

impl Generator {
    pub fn plan(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        let random = |profile: Scale, counts, millis| {
            stage(StageKind::Random, Cases::of_profile(profile.name()), counts, millis)
        };
        let in_order = self.tests_at_a_time(caps, TESTS_IN_ORDER);
        let mut first = match self.all_inputs(caps)? {
            Some(all) => {
                let count = (all.len() as u64).div_ceil(in_order);
                stage(StageKind::Every, Cases::All(all.len()), [60, count], [2_000, 4_500])
            }
            None => {
                stage(StageKind::Small, Cases::Least, [60, SMALLEST as u64 / in_order], [500, 400])
            }
        };
        first.tests = in_order;
        let mut small = random(Scale::Small, [100, 10_000], [700, 700]);
        let mut medium = random(Scale::Medium, [50, 3_000], [500, 700]);
        // Most faults that the smallest inputs miss show among the first few of these.
        let both =
            Cases::Drawn { profiles: vec![Scale::Medium.name(), Scale::Small.name()], items: None };
        let mut quick_mix = stage(StageKind::Random, both, [0, 120], [100, 100]);
        if self.takes_many(caps) {
            quick_mix.most = 0;
            small.tests = self.tests_at_a_time(caps, LONGEST);
            // The first inputs are shorter.
            small.most = MANY.div_ceil(small.tests) + u64::from(small.tests.ilog2());
            small.least = small.most.min(MOST_STARTS);
            small.oracle_slice *= 5;
            medium.tests = self.tests_at_a_time(caps, LONGEST_MEDIUM);
            medium.least = 8;
            medium.most /= medium.tests;
        }
        let mut deepening = stage(StageKind::Random, Cases::Deepening, [0, 16], [300, 800]);
        if matches!(first.cases, Cases::All(_)) {
            // Going through all inputs, the cheapest first, goes deeper already.
            deepening.most = 0;
        }
        let longest = self.book.description.limits().items.unwrap_or(0) as u64;
        let large = (LARGE_ITEMS / (1 + longest)).clamp(*LARGE.start(), *LARGE.end());
        let targets = self.description(caps).targets(&constants) as u64;
        Ok(vec![
            Stage::whole(StageKind::Example, Cases::Examples, self.examples.len()),
            first,
            quick_mix,
            small,
            medium,
            stage(
                StageKind::Aimed,
                Cases::Aimed(constants),
                [2 * targets.min(30), 1_500.min(8 * targets)],
                [500, 600],
            ),
            random(Scale::Deep, [12, 80], [300, 600]),
            stage(
                StageKind::Large,
                Cases::of_profile(Scale::Large.name()),
                [10, large],
                [600, 700],
            ),
            stage(
                StageKind::FullSize,
                Cases::of_profile(Scale::Max.name()),
                [6, 24],
                [1_300, 1_200],
            ),
            deepening,
        ])
    }

    /// About how many small tests go into one input, if `wanted` are wanted.
    pub fn tests_at_a_time(&self, caps: Caps, wanted: usize) -> u64 {
        let Some(limits) = self.book.settings.tests.as_ref().filter(|_| caps.many_tests) else {
            return 1;
        };
        let by_totals = limits.totals.iter().map(|&(_, total)| total.unsigned_abs() / 8);
        by_totals.fold(wanted.min(limits.most) as u64, u64::min).max(1)
    }
}
