//! Which inputs a run asks about.

mod budget;
mod cheapest_first;
mod pack;
mod peak;
mod plan;
mod point;
mod profiles;
mod reach;
mod sample;

use std::ops::Range;
use std::sync::Mutex;

use wording_engine::{Caps, Cases, Halt, Source};
use wording_inputs::{Description, Input};
use wording_model::Dice;

pub use self::budget::{OWN_TIME_IF_GIVEN, OWN_TIME_IF_READ, least_budget};
pub use self::cheapest_first::CheapestFirst;
pub use self::pack::{LONGEST, Room, inputs_of};
pub use self::peak::limits;
pub use self::point::Point;
pub use self::profiles::PROFILES;
pub use self::reach::Reach;
pub use self::sample::{find, survey};
use crate::cache::lock;
use crate::position::{Position, Test};
use crate::rules::Rules;

/// The smallest inputs end at so many.
const SMALLEST: usize = 3_000;
/// A program that takes many tests gets those that come in order so many at a time.
const TESTS_IN_ORDER: usize = 16;

/// A source of the positions that `make` makes.
fn numbered<'a>(
    len: u64,
    make: impl Fn(u64) -> Result<Option<Position>, Halt> + Sync + 'a,
) -> Source<'a, Position> {
    Source::new(len, move |position, number| {
        Ok(make(number)?.map(|made| *position = made).is_some())
    })
}

impl Rules {
    /// `INPUT`, within the caps.
    pub(crate) fn description(&self, caps: Caps) -> Description {
        let Caps { items, word_length, magnitude, .. } = caps;
        self.book.description.capped(wording_inputs::Caps { items, word_length, magnitude })
    }

    pub(crate) fn takes_many(&self, caps: Caps) -> bool {
        caps.many_tests && self.book.settings.tests.is_some()
    }

    pub(crate) fn cases<'a>(
        &'a self,
        cases: &'a Cases,
        seed: u64,
        caps: Caps,
    ) -> Result<Source<'a, Position>, Halt> {
        let description = self.description(caps);
        let dice = move |number| Dice::new(seed, number);
        Ok(match cases {
            Cases::Stored => unreachable!("the engine holds stored cases"),
            Cases::Examples => Source::list(self.checked_examples()?),
            &Cases::Shapes(size) => {
                numbered(wording_engine::Game::shapes(self, size)?, move |index| {
                    let valid = self
                        .book
                        .valid_among(description.nth(size, index).into_iter().collect())?;
                    valid
                        .into_iter()
                        .next()
                        .map(|input| Ok(self.given_test(input, 100)?.into()))
                        .transpose()
                })
            }
            Cases::Least => {
                self.in_order(&sample::smallest(&self.book, &description, SMALLEST)?, caps)
            }
            Cases::All(_) => self.cheapest_first(caps)?,
            Cases::Deepening => numbered(u64::MAX, move |number| {
                Ok(Some(self.draw_deepening(number, &description, &mut dice(number))?.into()))
            }),
            Cases::Drawn { profiles, items } => {
                let description =
                    self.description(caps.and(Caps { items: *items, ..Caps::default() }));
                numbered(u64::MAX, move |number| {
                    let dice = &mut dice(number);
                    let profile =
                        profiles::unmixed(profiles[number as usize % profiles.len()], dice);
                    Ok(Some(match self.takes_many(caps) {
                        true => self.draw_many(profile, number, &description, dice)?,
                        false => self.draw(profile, &description, dice)?.into(),
                    }))
                })
            }
            Cases::Sized(sizes) => numbered(u64::MAX, move |number| {
                let size = sizes.start + number as usize % sizes.len().max(1);
                Ok(Some(self.draw_sized(size, &description, &mut dice(number))?.into()))
            }),
            Cases::Aimed(constants) => numbered(u64::MAX, move |number| {
                Ok(self
                    .draw_aimed(constants, number, &description, &mut dice(number))?
                    .map(Position::from))
            }),
        })
    }

    /// Every valid input in ascending order, if there are few enough and the caps leave them all.
    fn all_inputs(&self, caps: Caps) -> Result<Option<&[Input]>, Halt> {
        let all = self.all_inputs.get(|| {
            let Some(mut all) = self.book.description.all(cheapest_first::MOST_INPUTS) else {
                return Ok(None);
            };
            all.sort_unstable();
            self.book.valid_among(all).map(Some)
        })?;
        let description = self.description(caps);
        Ok(all.as_deref().filter(|all| all.iter().all(|input| description.breach(input).is_none())))
    }

    fn in_order(&self, inputs: &[Input], caps: Caps) -> Source<'_, Position> {
        let tests: Vec<Test> = inputs.iter().map(|input| self.least_test(input)).collect();
        let groups = tests.chunks(self.tests_at_a_time(caps, TESTS_IN_ORDER) as usize);
        let inputs = groups.flat_map(|group| inputs_of(&self.book, group, |test| &test.input));
        Source::list(inputs.map(|tests| Position { tests: tests.to_vec() }).collect())
    }

    /// With a judge of the user's own, no input has to wait for a search.
    fn cheapest_first(&self, caps: Caps) -> Result<Source<'_, Position>, Halt> {
        let all = self.all_inputs(caps)?.unwrap_or_default();
        let Some(search) = self.better_search()?.filter(|_| self.judges.own.is_none()) else {
            return Ok(self.in_order(all, caps));
        };
        let cheapest_first = self.cheapest_first.get(|| Ok(Mutex::new(CheapestFirst::new(all))))?;
        let at_a_time = self.tests_at_a_time(caps, TESTS_IN_ORDER) as usize;
        let places = move |numbers: Range<u64>| {
            numbers.start as usize * at_a_time..numbers.end as usize * at_a_time
        };
        let source = numbered(all.len().div_ceil(at_a_time) as u64, move |number| {
            let tests = lock(cheapest_first).tests(places(number..number + 1), self, search)?;
            let fitting = inputs_of(&self.book, &tests, |test| &test.input);
            Ok(fitting.first().map(|tests| Position { tests: tests.to_vec() }))
        });
        Ok(source.costing(move |numbers| lock(cheapest_first).wasted_on(places(numbers))))
    }
}
