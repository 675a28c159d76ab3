//! Every input of a game that has few, the cheapest first.
//!
//! Nobody knows an input's cost before it is searched. So all are tried with a small budget, and those
//! that are left with a greater one, round after round. In each round, an input that fails spares all
//! that are at least as large on every axis.

use std::collections::VecDeque;
use std::ops::Range;

use wording_engine::Halt;
use wording_inputs::Input;

use super::budget::Effort;
use super::point::Point;
use crate::judges::PythonSearch;
use crate::position::Test;

/// A game with more inputs than this does not have them all tried.
pub const MOST_INPUTS: usize = 25_000;
/// The moves of the first round, the factor for each next one, and the moves of the last.
const FIRST_BUDGET: u64 = 50;
const GROWTH: u64 = 4;
const LAST_BUDGET: u64 = 4_000_000;

pub struct CheapestFirst {
    /// Those that have been answered.
    found: Vec<Test>,
    /// Those that this round has yet to try, and those that it leaves to the next.
    open: VecDeque<Input>,
    left: VecDeque<Input>,
    failed: Vec<Vec<u64>>,
    budget: u64,
}

impl CheapestFirst {
    /// The inputs are in ascending order.
    pub fn new(inputs: &[Input]) -> Self {
        Self {
            found: Vec::new(),
            open: inputs.iter().cloned().collect(),
            left: VecDeque::new(),
            failed: Vec::new(),
            budget: FIRST_BUDGET,
        }
    }

    /// The tests with these places in the order, as far as there are any.
    pub fn tests(
        &mut self,
        places: Range<usize>,
        effort: &Effort,
        search: &PythonSearch,
    ) -> Result<Vec<Test>, Halt> {
        while self.found.len() < places.end && self.try_next(effort, search)? {}
        Ok(self.found.iter().take(places.end).skip(places.start).cloned().collect())
    }

    /// Returns false if nothing is left to try.
    fn try_next(&mut self, effort: &Effort, search: &PythonSearch) -> Result<bool, Halt> {
        let Some(input) = self.open.pop_front() else { return Ok(self.begin_round()) };
        let point = Point(effort.book.description.measure(&input));
        if self.failed.iter().any(|failed| point.covers(failed)) {
            self.left.push_back(input);
            return Ok(true);
        }
        let test = Test { input, budget: effort.budget(self.budget, self.budget > FIRST_BUDGET)? };
        let searched = search.explore(&test)?;
        if searched.answer.is_some() {
            self.found.push(test);
            return Ok(true);
        }

        self.left.push_back(test.input);
        // A game may be over at once however large it is, so the first round spares nothing.
        if self.budget > FIRST_BUDGET {
            self.failed.push(point.0);
        }
        Ok(true)
    }

    fn begin_round(&mut self) -> bool {
        if self.left.is_empty() || self.budget * GROWTH > LAST_BUDGET {
            return false;
        }
        self.budget *= GROWTH;
        self.open = std::mem::take(&mut self.left);
        self.failed.clear();
        true
    }
}
