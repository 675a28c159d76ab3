//! Many tests in one input.
//!
//! A program keeps its arrays from one test to the next, so large tests come before small ones. And it
//! pays for clearing them once a test, so a full-size input is one huge test or the most tiny ones.

use wording_engine::Halt;
use wording_inputs::{Description, Input};
use wording_model::Dice;

use super::profile::Scale;
use crate::cases::Generator;
use crate::position::{RulesCase, Test};
use crate::rulebook::Rulebook;

/// The most small tests in an input, and the most of the next level.
pub const LONGEST: usize = 512;
pub const LONGEST_MEDIUM: usize = 32;
/// The small tests that follow a larger one.
const FOLLOWERS: usize = 3;
/// The tests of a full-size input that has neither the fewest nor the most.
const SEVERAL: u64 = 20;
/// The most tests in an input that is played, where each takes many lines.
const MOST_GAMES: usize = 16;
/// No test is added to an input of so many integers and letters, whatever its limits allow.
const HEAVIEST: usize = 1_000_000;

/// What is left of the limits on one input.
pub struct Room<'a> {
    book: &'a Rulebook,
    tests: usize,
    totals: Vec<(usize, i64)>,
    weight: usize,
}

impl<'a> Room<'a> {
    pub fn new(book: &'a Rulebook) -> Self {
        let limits = book.settings.tests.as_ref();
        let tests = limits.map_or(1, |limits| limits.most);
        let totals = limits.map(|limits| limits.totals.clone()).unwrap_or_default();
        Self { book, tests, totals, weight: 0 }
    }

    /// Makes room for a test, or says which limit that would break.
    pub fn take(&mut self, input: &Input) -> Result<(), String> {
        let description = &self.book.description;
        if self.tests == 0 {
            return Err("it has more tests than `TESTS` allows".to_owned());
        }
        if let Some(&(size, _)) =
            self.totals.iter().find(|&&(size, left)| description.size_of(input, size) > left)
        {
            let name = &description.axes()[description.axis_of_size(size)].name;
            return Err(format!("the sum of {name} is above the `total` in `TESTS`"));
        }
        self.tests -= 1;
        self.totals.iter_mut().for_each(|(size, left)| *left -= description.size_of(input, *size));
        self.weight += input.weight();
        Ok(())
    }

    fn fits(&mut self, input: &Input) -> bool {
        let limit = self.book.settings.tests.as_ref().map_or(1, |limits| limits.most);
        let is_full = self.book.settings.plays && limit - self.tests >= MOST_GAMES;
        !is_full && self.weight < HEAVIEST && self.take(input).is_ok()
    }
}

/// The same items in order, in as few inputs as the limits allow.
pub fn inputs_of<'a, T>(
    book: &Rulebook,
    mut items: &'a [T],
    input: impl Fn(&T) -> &Input,
) -> Vec<&'a [T]> {
    let mut inputs = Vec::new();
    while !items.is_empty() {
        let mut room = Room::new(book);
        let count = items.iter().take_while(|item| room.fits(input(item))).count();
        inputs.extend(items.split_off(..count.max(1)));
    }
    inputs
}

impl Generator {
    /// The input with this number. The first few are short, so that a plain fault shows at once.
    pub fn draw_many(
        &self,
        profile: Scale,
        number: u64,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<RulesCase, Halt> {
        let growing = 2 << number.min(LONGEST.ilog2().into());
        let (first, rest, count) = match (profile, number % 3) {
            (Scale::Max, 1) => return Ok(self.most_tests(description)),
            (Scale::Max, 2) => return self.several_large_tests(description, dice),
            (Scale::Small, _) if number > 3 => (Scale::Medium, Scale::Small, growing.min(LONGEST)),
            (Scale::Small, _) => (Scale::Small, Scale::Small, growing),
            (Scale::Medium, _) => (Scale::Medium, Scale::Medium, growing.min(LONGEST_MEDIUM)),
            _ => (profile, Scale::Small, 1 + FOLLOWERS),
        };
        let mut position = self.fill(count, |index| {
            self.draw(if index == 0 { first } else { rest }, description, dice)
        })?;
        if dice.one_in(3) {
            position.tests.sort_by(|test, other| other.input.cmp(&test.input));
        }
        Ok(position)
    }

    /// Up to `count` of the tests that `make` makes, until one does not fit.
    fn fill(
        &self,
        count: usize,
        mut make: impl FnMut(usize) -> Result<Test, Halt>,
    ) -> Result<RulesCase, Halt> {
        let mut room = Room::new(&self.book);
        let mut tests = Vec::new();
        while tests.len() < count && room.tests > 0 {
            let test = make(tests.len())?;
            if !room.fits(&test.input) && !tests.is_empty() {
                break;
            }
            tests.push(test);
        }
        Ok(RulesCase { tests })
    }

    /// The lightest tests take turns.
    fn most_tests(&self, description: &Description) -> RulesCase {
        let lightest = self.effort.surveyed[0].weight();
        let is_tiny =
            |input: &&Input| input.weight() <= lightest && description.breach(input).is_none();
        let tiny: Vec<&Input> =
            self.effort.surveyed.iter().filter(is_tiny).take(LONGEST_MEDIUM).collect();
        let mut room = Room::new(&self.book);
        let fitting = tiny.into_iter().cycle().take(HEAVIEST).take_while(|input| room.fits(input));
        let tests: Vec<Test> = fitting.map(|input| self.effort.least_test(input)).collect();
        if tests.is_empty() {
            self.effort.least_test(&self.effort.surveyed[0]).into()
        } else {
            RulesCase { tests }
        }
    }

    fn several_large_tests(
        &self,
        description: &Description,
        dice: &mut Dice,
    ) -> Result<RulesCase, Halt> {
        let room = Room::new(&self.book);
        let count = SEVERAL.min(room.tests as u64);
        let mut point = self.peak(dice)?;
        for &(size, total) in &room.totals {
            let measure = &mut point.0[description.axis_of_size(size)];
            *measure = (total.unsigned_abs() / count).min(*measure);
        }
        self.fill(count as usize, |_| self.draw_at_peak(&point, description, dice))
    }
}
