//! The stages of a default check. Laying them out measures nothing, so that a fault on a small input
//! is found at once.

use std::ops::RangeInclusive;
use std::time::Duration;

use wording_engine::{Cases, Halt, Stage, StageKind};
use wording_inputs::Hack;
use wording_model::{Caps, Constants};

use super::pack::{LONGEST, LONGEST_MEDIUM};
use super::profile::Scale;
use super::{HARD, SMALLEST, TESTS_IN_ORDER};
use crate::cases::Generator;

/// The small tests of a program that takes many at a time.
const MANY: u64 = 24_000;
/// The most large cases: more of them, where lists are short enough to have so many items together.
const LARGE: RangeInclusive<u64> = 100..=2_000;
const LARGE_ITEMS: u64 = 200_000;

/// The inputs that a default hunt tries, if it has the time.
const TRIALS: u64 = 8_000;
/// Lists shorter than this do no hash table any harm.
const SHORTEST_HACK: u64 = 10_000;
const MENDING_AN_ITEM: Duration = Duration::from_micros(15);
/// What a search at one limit may take.
const FULL_EFFORT: Duration = Duration::from_secs(3);

/// A stage of up to so many inputs. It has so many milliseconds, and then what others leave over.
fn stage(kind: StageKind, cases: Cases, most: u64, millis: u64) -> Stage {
    Stage::timed(kind, cases, most..most, millis)
}

fn random(scale: Scale, most: u64, millis: u64) -> Stage {
    stage(StageKind::Random, Cases::of_profile(scale.name()), most, millis)
}

impl Generator {
    /// A stage that does not apply has no cases, so that every game has the same number of them.
    pub fn plan(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        let description = self.description(caps);
        let first = self.in_order_stage(caps)?;
        // Going through all inputs, the cheapest first, leaves nothing to hunt or to deepen.
        let is_open = u64::from(first.kind != StageKind::Every);
        let longest = description.limits().items.unwrap_or(0) as u64;
        let large = (LARGE_ITEMS / (1 + longest)).clamp(*LARGE.start(), *LARGE.end());
        let has_keys = longest >= SHORTEST_HACK && description.limits().magnitude >= Some(longest);
        let hacks = u64::from(has_keys) * Hack::ALL.len() as u64;
        let has_wide_numbers = description.limits().magnitude > Some(u16::MAX.into());
        let wide = u64::from(has_wide_numbers && self.judges.own.is_some()) * 2_000;
        let aimed = 1_500.min(8 * description.targets(&constants) as u64);
        let generated = u64::from(self.book.defines("generate")) * 2_000;
        let trials = is_open * u64::from(self.hunter.has_measures()) * TRIALS;
        // The faults that last are those that only a long game shows, or a great Grundy number.
        let hunting = match self.book.settings.endless {
            _ if self.effort.draws_large_sums() => 20_000,
            Some(_) => 12_000,
            None => 3_500,
        };
        // Only a judge of the user's own can follow the sizes at which indices and sums overflow.
        let climbing = if self.judges.own.is_some() { 1_800 } else { 800 };
        let limits =
            stage(StageKind::Large, Cases::EachLimit, 2 * description.axes().len() as u64, 500);
        let case_time = if self.judges.own.is_some() { Duration::ZERO } else { FULL_EFFORT };
        let heavy = |stage: Stage| {
            let case_time = self.full_size_time(longest);
            Stage { case_time, slice: stage.slice.max(case_time), ..stage }
        };
        let [quick_mix, small, medium] = self.modest_stages(caps);
        Ok(vec![
            Stage::whole(StageKind::Example, Cases::Examples, self.examples.len()),
            first,
            quick_mix,
            Stage::whole(StageKind::Hard, Cases::Hunted, self.hunter.stored_count()),
            small,
            medium,
            stage(StageKind::Generated, Cases::Generated, generated, 1_000),
            stage(StageKind::Aimed, Cases::Aimed(constants), aimed, 500),
            stage(StageKind::Large, Cases::Wide, wide, 3_000),
            heavy(stage(StageKind::Large, Cases::of_profile(Scale::Large.name()), large, climbing)),
            heavy(stage(StageKind::FullSize, Cases::of_profile(Scale::Max.name()), 60, 1_200)),
            heavy(stage(StageKind::FullSize, Cases::Hacks, hacks, 600)),
            stage(StageKind::Hard, Cases::of_profile(HARD), trials, hunting),
            random(Scale::Deep, 80, 400),
            Stage { case_time, ..limits },
            stage(StageKind::Random, Cases::Deepening, is_open * 16, 400),
        ])
    }

    /// Mending a long list for `valid` takes far longer than to draw it.
    fn full_size_time(&self, longest: u64) -> Duration {
        if self.book.defines("valid") {
            MENDING_AN_ITEM.mul_f64(longest as f64).min(FULL_EFFORT)
        } else {
            Duration::ZERO
        }
    }

    /// Every input, or if there are too many the smallest.
    fn in_order_stage(&self, caps: Caps) -> Result<Stage, Halt> {
        let tests = self.tests_at_a_time(caps, TESTS_IN_ORDER);
        let first = match self.all_inputs(caps)?.map(<[_]>::len) {
            Some(all) => {
                stage(StageKind::Every, Cases::All(all), (all as u64).div_ceil(tests), 5_000)
            }
            None => stage(StageKind::Small, Cases::Least, SMALLEST as u64 / tests, 600),
        };
        Ok(Stage { tests, ..first })
    }

    /// A mix of small and medium inputs, among which most faults show at once, and then more of each.
    fn modest_stages(&self, caps: Caps) -> [Stage; 3] {
        let both =
            Cases::Drawn { profiles: vec![Scale::Medium.name(), Scale::Small.name()], items: None };
        let mut quick_mix = stage(StageKind::Random, both, 120, 300);
        let mut small = random(Scale::Small, 10_000, 900);
        let mut medium = random(Scale::Medium, 3_000, 800);
        if self.takes_many(caps) {
            quick_mix = stage(quick_mix.kind, quick_mix.cases, 0, 0);
            let tests = self.tests_at_a_time(caps, LONGEST);
            // The first inputs are shorter.
            let inputs = MANY.div_ceil(tests) + u64::from(tests.ilog2());
            small = Stage { tests, ..random(Scale::Small, inputs, 1_800) };
            let tests = self.tests_at_a_time(caps, LONGEST_MEDIUM);
            medium = Stage { tests, ..random(Scale::Medium, medium.most / tests, 800) };
        }
        [quick_mix, small, medium]
    }

    /// About how many small tests go into one input, if `wanted` are wanted.
    pub fn tests_at_a_time(&self, caps: Caps, wanted: usize) -> u64 {
        let Some(limits) = self.book.settings.tests.as_ref().filter(|_| caps.many_tests) else {
            return 1;
        };
        let wanted = if self.book.settings.plays { 2 } else { wanted };
        let by_totals = limits.totals.iter().map(|&(_, total)| total.unsigned_abs() / 8);
        by_totals.fold(wanted.min(limits.most) as u64, u64::min).max(1)
    }
}
