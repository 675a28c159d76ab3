//! Asks Python what it takes to measure inputs. Two processes share the work.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{iter, thread};

use serde::Deserialize;
use wording_engine::{Extremes, Halt, Measure};
use wording_inputs::Input;
use wording_model::{Value, Verdict};

use super::graph::GameGraph;
use crate::cache::lock;
use crate::python::Python;
use crate::rulebook::Rulebook;

/// The processor time for one input.
const TIME: Duration = Duration::from_secs(4);

/// A process takes inputs with about so many moves at a time, so that neither waits long for the other.
const SHARE_MOVES: u64 = 12_000;

/// What is known of a valid input.
#[derive(Clone)]
pub struct Hardness {
    pub extremes: Extremes,
    /// How the first player's score compares with 0, if a search could follow the game.
    pub outcome: Ordering,
    pub is_followed: bool,
    /// The moves of its whole game, if they have been listed.
    pub moves: u64,
    /// In a sum of games, the search that measures it is the judge, and so has answered it.
    pub answer: Option<Value>,
}

#[derive(Deserialize)]
struct Study {
    targets: BTreeMap<String, f64>,
    graph: Option<GameGraph>,
    sum: Option<Sum>,
}

#[derive(Deserialize)]
struct Sum {
    answer: Value,
    score: f64,
    /// The parts that play can reach.
    parts: f64,
    greatest_number: f64,
}

pub struct Students {
    book: Arc<Rulebook>,
    second: Python,
}

impl Students {
    pub fn new(book: &Arc<Rulebook>) -> Result<Self, Halt> {
        Ok(Self { book: Arc::clone(book), second: Python::new(&book.file)? })
    }

    pub fn stop_processes(&self) {
        self.second.restart();
    }

    /// Each input has its own number of moves. One that is not valid has no hardness.
    pub fn study(&self, inputs: &[(Input, u64)]) -> Result<Vec<Option<Hardness>>, Halt> {
        let total: u64 = inputs.iter().map(|(_, moves)| moves).sum();
        let length = (inputs.len() as u64 * SHARE_MOVES / total.max(1)).max(1) as usize;
        let shares = Mutex::new(inputs.chunks(length).enumerate());
        let work = |python| {
            let next = || lock(&shares).next();
            let studied =
                iter::from_fn(next).map(|(place, share)| Ok((place, self.ask(python, share)?)));
            studied.collect::<Result<BTreeMap<_, _>, Halt>>()
        };
        thread::scope(|scope| {
            let second = scope.spawn(|| work(&self.second));
            let mut all = work(&self.book.python)?;
            all.extend(second.join().unwrap_or_else(|panic| resume_unwind(panic))?);
            Ok(all.into_values().flatten().collect())
        })
    }

    fn ask(&self, python: &Python, inputs: &[(Input, u64)]) -> Result<Vec<Option<Hardness>>, Halt> {
        let questions: Vec<_> =
            inputs.iter().map(|(input, moves)| (input.values(), moves)).collect();
        let mut studies: Vec<Option<Study>> = Vec::new();
        while let Some(setback) =
            python.ask("study", &questions[studies.len()..], TIME, &mut studies)?
        {
            if setback.failure.verdict == Verdict::Crash {
                return Err(self.book.blame(&setback.failure.detail, &inputs[studies.len()].0));
            }
            studies.push(None);
        }
        Ok(studies.into_iter().map(|study| Some(self.hardness(study?))).collect())
    }

    fn hardness(&self, study: Study) -> Hardness {
        let mut measures = BTreeMap::new();
        let mut score = None;
        let moves = study.graph.as_ref().map_or(0, GameGraph::moves);
        if let Some(graph) = study.graph {
            let (at_the_start, found) = graph.measure(self.book.settings.endless.unwrap_or(0.0));
            score = Some(at_the_start);
            measures.extend(found);
        }
        if let Some(sum) = &study.sum {
            score = Some(sum.score);
            measures.extend([
                (Measure::States, sum.parts),
                (Measure::GrundyNumber, sum.greatest_number),
            ]);
        }
        measures
            .extend(study.targets.into_iter().map(|(name, value)| (Measure::Target(name), value)));
        let outcome = score.and_then(|score| score.partial_cmp(&0.0)).unwrap_or(Ordering::Equal);
        Hardness {
            extremes: Extremes(measures),
            outcome,
            is_followed: score.is_some(),
            moves,
            answer: study.sum.map(|sum| sum.answer),
        }
    }
}
