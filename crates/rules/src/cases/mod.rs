//! Which inputs a run asks about.

mod budget;
mod cheapest_first;
mod draw;
mod mend;
mod pack;
mod peak;
mod plan;
mod point;
mod profile;
mod reach;
mod sample;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use wording_engine::{Cases, Halt, Source};
use wording_inputs::{Description, Hack, Input};
use wording_model::{Caps, Dice};

pub use self::budget::{Effort, OWN_TIME_IF_GIVEN, OWN_TIME_IF_READ, least_budget};
pub use self::cheapest_first::CheapestFirst;
pub use self::pack::{LONGEST, Room, inputs_of};
pub use self::peak::limits;
pub use self::point::Point;
use self::profile::Scale;
pub use self::profile::{HARD, PROFILES};
pub use self::sample::{draw, find, survey};
use crate::cache::{Lazy, lock};
use crate::hunt::Hunter;
use crate::judges::Judges;
use crate::position::{RulesCase, Test};
use crate::rulebook::Rulebook;

/// The smallest inputs end at so many.
const SMALLEST: usize = 3_000;
/// A program that takes many tests gets those that come in order so many at a time.
const TESTS_IN_ORDER: usize = 16;

/// A source of the positions that `make` makes.
fn numbered<'a>(
    len: u64,
    make: impl Fn(u64) -> Result<Option<RulesCase>, Halt> + Sync + 'a,
) -> Source<'a, RulesCase> {
    Source::new(len, move |position, number| {
        Ok(make(number)?.map(|made| *position = made).is_some())
    })
}

/// No run gets through more shapes than this.
const MOST_SHAPES: u64 = 1 << 40;

/// Makes the inputs of one game.
pub struct Generator {
    book: Arc<Rulebook>,
    judges: Arc<Judges>,
    effort: Arc<Effort>,
    /// The inputs of `EXAMPLES`.
    pub examples: Vec<Input>,
    pub hunter: Hunter,
    // What only some runs need, and takes time to find out.
    peaks: Lazy<Vec<Point>>,
    all_inputs: Lazy<Option<Vec<Input>>>,
    cheapest_first: Lazy<Mutex<CheapestFirst>>,
}

impl Generator {
    pub fn new(effort: &Arc<Effort>, examples: Vec<Input>) -> Result<Self, Halt> {
        Ok(Self {
            hunter: Hunter::new(effort, &examples)?,
            book: Arc::clone(&effort.book),
            judges: Arc::clone(&effort.judges),
            effort: Arc::clone(effort),
            examples,
            peaks: Lazy::default(),
            all_inputs: Lazy::default(),
            cheapest_first: Lazy::default(),
        })
    }

    pub fn shapes(&self, size: u32) -> Result<u64, Halt> {
        match (size, self.book.description.count(size)) {
            (1.., shapes @ ..=MOST_SHAPES) => Ok(shapes),
            _ => {
                Err(Halt::Game(format!("cannot enumerate {} up to size {size}", self.book.name())))
            }
        }
    }

    /// `INPUT`, within the caps.
    pub fn description(&self, caps: Caps) -> Description {
        self.book.description.capped(caps)
    }

    pub fn takes_many(&self, caps: Caps) -> bool {
        caps.many_tests && self.book.settings.tests.is_some()
    }

    pub fn cases<'a>(
        &'a self,
        cases: &'a Cases,
        seed: u64,
        caps: Caps,
    ) -> Result<Source<'a, RulesCase>, Halt> {
        let description = self.description(caps);
        let dice = move |number| Dice::new(seed, number);
        Ok(match cases {
            Cases::Stored | Cases::Examples => unreachable!("those are not generated"),

            &Cases::Shapes(size) => numbered(self.shapes(size)?, move |index| {
                let valid =
                    self.book.valid_among(description.nth(size, index).into_iter().collect())?;
                valid
                    .into_iter()
                    .next()
                    .map(|input| Ok(self.effort.given_test(input, 100)?.into()))
                    .transpose()
            }),
            Cases::Least => {
                self.in_order(&sample::smallest(&self.book, &description, SMALLEST)?, caps)
            }
            Cases::All(_) => self.cheapest_first(caps)?,
            Cases::Deepening => numbered(u64::MAX, move |number| {
                Ok(Some(self.draw_deepening(number, &description, &mut dice(number))?.into()))
            })
            .costly(),
            Cases::Hunted => {
                Source::list(self.hunter.stored()?.into_iter().map(RulesCase::from).collect())
                    .costly()
            }
            Cases::Generated => numbered(u64::MAX, move |number| {
                Ok(self
                    .draw_generated(number, &description, &mut dice(number))?
                    .map(RulesCase::from))
            })
            .costly(),
            Cases::EachLimit => numbered(u64::MAX, move |number| {
                Ok(Some(self.draw_at_one_limit(number, &description, &mut dice(number))?.into()))
            })
            .costly(),
            Cases::Wide => numbered(u64::MAX, move |number| {
                Ok(Some(self.draw_wide(&description, &mut dice(number))?.into()))
            })
            .costly(),
            Cases::Hacks => numbered(Hack::ALL.len() as u64, move |number| {
                Ok(self
                    .draw_hack(Hack::ALL[number as usize], &description, &mut dice(number))?
                    .map(RulesCase::from))
            })
            .costly(),
            Cases::Drawn { profiles, .. } if profiles[..] == [HARD] => {
                numbered(u64::MAX, move |number| {
                    Ok(self.hunter.case(seed, caps, number)?.map(RulesCase::from))
                })
            }
            Cases::Drawn { profiles, items } => {
                let description =
                    self.description(caps.and(Caps { items: *items, ..Caps::default() }));
                let source = numbered(u64::MAX, move |number| {
                    let dice = &mut dice(number);
                    let profile = Scale::pick(profiles[number as usize % profiles.len()], dice);
                    Ok(Some(match self.takes_many(caps) {
                        true => self.draw_many(profile, number, &description, dice)?,
                        false => self.draw(profile, &description, dice)?.into(),
                    }))
                });
                let is_cheap = !self.takes_many(caps) && profiles.contains(&Scale::Small.name());
                if is_cheap { source } else { source.costly() }
            }
            Cases::Sized(sizes) => numbered(u64::MAX, move |number| {
                let size = sizes.start + number as usize % sizes.len().max(1);
                Ok(Some(self.draw_sized(size, &description, &mut dice(number))?.into()))
            }),
            Cases::Aimed(constants) => numbered(u64::MAX, move |number| {
                Ok(self
                    .draw_aimed(constants, number, &description, &mut dice(number))?
                    .map(RulesCase::from))
            })
            .costly(),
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

    fn in_order(&self, inputs: &[Input], caps: Caps) -> Source<'_, RulesCase> {
        let tests: Vec<Test> = inputs.iter().map(|input| self.effort.least_test(input)).collect();
        let groups = tests.chunks(self.tests_at_a_time(caps, TESTS_IN_ORDER) as usize);
        let inputs = groups.flat_map(|group| inputs_of(&self.book, group, |test| &test.input));
        Source::list(inputs.map(|tests| RulesCase { tests: tests.to_vec() }).collect())
    }

    /// With a judge of the user's own, no input has to wait for a search.
    fn cheapest_first(&self, caps: Caps) -> Result<Source<'_, RulesCase>, Halt> {
        let all = self.all_inputs(caps)?.unwrap_or_default();
        let Some(search) = self.effort.better_search()?.filter(|_| self.judges.own.is_none())
        else {
            return Ok(self.in_order(all, caps));
        };
        let cheapest_first = self.cheapest_first.get(|| Ok(Mutex::new(CheapestFirst::new(all))))?;
        let at_a_time = self.tests_at_a_time(caps, TESTS_IN_ORDER) as usize;
        let places = move |numbers: Range<u64>| {
            numbers.start as usize * at_a_time..numbers.end as usize * at_a_time
        };
        let source = numbered(all.len().div_ceil(at_a_time) as u64, move |number| {
            let tests =
                lock(cheapest_first).tests(places(number..number + 1), &self.effort, search)?;
            let fitting = inputs_of(&self.book, &tests, |test| &test.input);
            Ok(fitting.first().map(|tests| RulesCase { tests: tests.to_vec() }))
        });
        Ok(source.costly())
    }
}
