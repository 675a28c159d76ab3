//! The hunt for hard cases: very long games, extreme scores, and whatever `target` asks for.
//!
//! Blind drawing never makes those. A `climb` mutates the hardest inputs in its `archive`, `study`
//! has Python list each mutant's game, and `graph` measures that. Solutions meet the mutants that
//! get into the archive, and the usual judges answer them.

mod archive;
mod climb;
mod graph;
mod study;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Deserialize;
use wording_engine::{Extremes, Halt, HuntLength};
use wording_inputs::Input;
use wording_model::{Caps, Value};

use self::climb::Climb;
use self::study::{Hardness, Students};
use crate::cache::lock;
use crate::cases::Effort;
use crate::catalogue;
use crate::position::Test;
use crate::python::Origin;

/// The moves with which a hard case is judged.
const MOVES: u64 = 200_000;
/// Those with which a given one is measured, if it has no more integers and letters than this.
const STUDY_MOVES: u64 = 50_000;
const HEAVIEST: usize = 2_000;
/// Given cases are measured for no longer than this in a run.
const STUDY_TIME: Duration = Duration::from_secs(1);

/// A line of `catalogue/hard/`. Its answer is not read.
#[derive(Deserialize)]
struct HardLine {
    input: HashMap<String, Value>,
}

/// The hunts of one game, which its solutions share.
pub struct Hunter {
    effort: Arc<Effort>,
    examples: Vec<Input>,
    students: Students,
    climbs: Mutex<Vec<((u64, Caps), Climb)>>,
    /// The cases that have been handed out, as far as they were measured.
    measured: Mutex<HashMap<Input, Extremes>>,
    study_time: Mutex<Duration>,
}

impl Hunter {
    pub fn new(effort: &Arc<Effort>, examples: &[Input]) -> Result<Self, Halt> {
        Ok(Self {
            effort: Arc::clone(effort),
            examples: examples.to_vec(),
            students: Students::new(&effort.book)?,
            climbs: Mutex::default(),
            measured: Mutex::default(),
            study_time: Mutex::default(),
        })
    }

    pub fn stop_processes(&self) {
        self.students.stop_processes();
    }

    pub fn has_measures(&self) -> bool {
        self.effort.judges.has_minimax() || self.effort.book.defines("target")
    }

    /// The case that the trial with this number has left, if any. A whole program is slow to
    /// start, so it meets only records, unless a trial costs more than that.
    pub fn case(&self, seed: u64, caps: Caps, trial: u64) -> Result<Option<Test>, Halt> {
        let catch = self.climb(
            seed,
            caps,
            |climb| climb.trials > trial,
            |climb| climb.catches.get(&trial).cloned(),
        )?;
        let catch = catch
            .filter(|catch| catch.is_record || !caps.many_tests || self.effort.draws_large_sums());
        catch.map(|catch| self.test(catch.input, catch.hardness)).transpose()
    }

    pub fn hardest(
        &self,
        seed: u64,
        caps: Caps,
        length: HuntLength,
        count: usize,
    ) -> Result<Vec<Test>, Halt> {
        if !self.has_measures() {
            return Ok(Vec::new());
        }
        let start = Instant::now();
        let is_over = |climb: &Climb| match length {
            HuntLength::Trials(trials) => climb.trials >= trials,
            HuntLength::Time(time) => climb.trials > 0 && start.elapsed() >= time,
        };
        let inputs = self.climb(seed, caps, is_over, |climb| climb.archive.hardest(count))?;
        inputs.into_iter().map(|input| self.effort.given_test(input, 1)).collect()
    }

    pub fn stored_count(&self) -> usize {
        self.stored_lines().count()
    }

    /// What long hunts have found, for a game of the catalogue.
    pub fn stored(&self) -> Result<Vec<Test>, Halt> {
        let book = &self.effort.book;
        let parameters = book.description.parameters();
        let test = |line| {
            let mut line: HardLine = serde_json::from_str(line).expect("a test reads them all");
            let values =
                parameters.iter().filter_map(|parameter| line.input.remove(&parameter.name));
            let input = book.admit(values.collect())?.map_err(Halt::Game)?;
            Ok(Test { input, budget: self.effort.hard_budget(MOVES)? })
        };
        self.stored_lines().map(test).collect()
    }

    /// Measures inputs that no hunt of this run has made. They may be far too large for the rules,
    /// so a failure here is no fault.
    pub fn study(&self, inputs: &[&Input]) -> Result<(), Halt> {
        let mut spent = lock(&self.study_time);
        for &input in
            inputs.iter().filter(|input| self.has_measures() && input.weight() <= HEAVIEST)
        {
            if *spent > STUDY_TIME || lock(&self.measured).contains_key(input) {
                continue;
            }
            let start = Instant::now();
            let hardness = match self.students.study(&[(input.clone(), STUDY_MOVES)]) {
                Err(Halt::Game(_)) => None,
                studied => studied?.remove(0),
            };
            *spent += start.elapsed();
            let extremes = hardness.map(|hardness| hardness.extremes).unwrap_or_default();
            lock(&self.measured).insert(input.clone(), extremes);
        }
        Ok(())
    }

    /// Adds what is known of an input.
    pub fn count(&self, input: &Input, extremes: &mut Extremes) {
        if let Some(measured) = lock(&self.measured).get(input) {
            extremes.add(measured);
        }
    }

    fn stored_lines(&self) -> impl Iterator<Item = &'static str> {
        let entry = match self.effort.book.file.origin {
            Origin::Catalogue(name) => catalogue::find(name),
            Origin::Path(_) => None,
        };
        entry.into_iter().flat_map(|entry| entry.hard.lines())
    }

    /// Takes a hunt on until it `is_over`, and reads its result.
    fn climb<T>(
        &self,
        seed: u64,
        caps: Caps,
        is_over: impl Fn(&Climb) -> bool,
        read: impl FnOnce(&Climb) -> T,
    ) -> Result<T, Halt> {
        let key = (seed, Caps { many_tests: false, ..caps });
        let mut climbs = lock(&self.climbs);
        let place = climbs.iter().position(|(other, _)| *other == key).unwrap_or(climbs.len());
        if place == climbs.len() {
            let description = self.effort.book.description.capped(caps);
            climbs.push((key, Climb::new(&self.effort, description, seed, &self.examples)?));
        }
        let climb = &mut climbs[place].1;
        while !is_over(climb) {
            climb.advance(&self.effort, &self.students)?;
        }
        Ok(read(climb))
    }

    fn test(&self, input: Input, hardness: Option<Hardness>) -> Result<Test, Halt> {
        let Some(hardness) = hardness else { return self.effort.large_test(input) };
        lock(&self.measured).insert(input.clone(), hardness.extremes);
        if let (Some(answer), Some(search)) = (hardness.answer, self.effort.better_search()?) {
            search.remember(&input, answer);
            return Ok(Test { input, budget: self.effort.budget(MOVES, true)? });
        }
        if hardness.is_followed {
            Ok(Test { input, budget: self.effort.hard_budget(MOVES)? })
        } else {
            self.effort.large_test(input)
        }
    }
}
