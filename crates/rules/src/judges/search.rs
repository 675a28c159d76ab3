//! Minimax, by one of the searches in `python/`.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use wording_engine::{Answer, Halt, Judge, JudgeKind, Opinion};
use wording_inputs::Input;
use wording_model::{Value, Verdict};

use super::ceiling::Ceiling;
use super::{Cost, Meter, SLOW_MOVE, moves_in};
use crate::cache::Cache;
use crate::position::{Allowance, Test};
use crate::python::{Interruption, Setback};
use crate::rulebook::Rulebook;

/// A search is stopped after so long for each move of its budget, and a little more.
const PATIENCE: Duration = Duration::from_micros(4);
const LEAST_PATIENCE: Duration = Duration::from_millis(200);
/// A search that gives up after so many moves has found an input that is too large for it.
const LONG_SEARCH: u64 = 250_000;

/// With `ENDLESS`, Python works backwards from the ends instead of either.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    Negamax,
    Cutoffs,
    Grundy,
}

/// How Python is to search one input.
#[derive(Clone, Copy, Serialize)]
pub struct Terms {
    method: Algorithm,
    moves: u64,
    seconds: f64,
    /// The name of the memo that it shares with other inputs, if any.
    memo: Option<&'static str>,
    may_be_too_large: bool,
}

impl Terms {
    /// After this it is stopped, whatever it is doing.
    pub fn time(self) -> Duration {
        Duration::from_secs_f64(2.0 * self.seconds)
    }
}

/// What a search came to.
#[derive(Clone)]
pub struct Searched {
    pub answer: Option<Value>,
    /// The moves that it made, counted as a budget counts them.
    pub cost: u64,
    pub time: Duration,
    /// The moves that it was given.
    allowed: u64,
}

pub struct PythonSearch {
    book: Arc<Rulebook>,
    pub method: Algorithm,
    searched: Cache<Searched>,
    ceiling: Ceiling<u64>,
}

impl PythonSearch {
    pub fn new(book: &Arc<Rulebook>, method: Algorithm) -> Arc<Self> {
        let book = Arc::clone(book);
        Arc::new(Self { book, method, searched: Cache::default(), ceiling: Ceiling::default() })
    }

    pub fn terms(&self, budget: Allowance) -> Terms {
        let moves = self.moves(budget);
        Terms {
            method: self.method,
            moves,
            seconds: LEAST_PATIENCE.as_secs_f64() + PATIENCE.as_secs_f64() * moves as f64,
            memo: (!budget.is_alone).then_some("cases"),
            may_be_too_large: budget.may_be_too_large,
        }
    }

    /// Searches with a memo that nothing else uses, so that the same inputs in the same order always
    /// cost the same. The answer is kept for when it is judged.
    pub fn explore(&self, test: &Test) -> Result<Searched, Halt> {
        let terms = Terms { memo: Some("cheapest first"), ..self.terms(test.budget) };
        let result = self.search(&[(&test.input, terms)])?.remove(0);
        if result.answer.is_some() {
            self.searched.insert((&test.input, false), result.clone());
        }
        Ok(result)
    }

    /// Keeps an answer that the same search has given in a hunt.
    pub fn remember(&self, input: &Input, answer: Value) {
        let searched = Searched { answer: Some(answer), cost: 0, time: Duration::ZERO, allowed: 0 };
        self.searched.insert((input, false), searched);
    }

    fn moves(&self, budget: Allowance) -> u64 {
        match self.method {
            Algorithm::Negamax => budget.negamax,
            Algorithm::Cutoffs | Algorithm::Grundy => budget.faster,
        }
    }

    /// Those that are short go in one round trip. Each other may lower the ceiling for the next.
    fn search_within_budgets(&self, tests: &[&Test]) -> Result<Vec<Searched>, Halt> {
        let is_long = |test: &Test| self.moves(test.budget) >= LONG_SEARCH && !test.budget.is_alone;
        let mut results = Vec::new();
        for group in tests.chunk_by(|test, next| !is_long(test) && !is_long(next)) {
            if is_long(group[0]) {
                results.push(self.search_below_ceiling(group[0])?);
            } else {
                let questions = group.iter().map(|test| (&test.input, self.terms(test.budget)));
                results.extend(self.search(&questions.collect::<Vec<_>>())?);
            }
        }
        Ok(results)
    }

    fn search_below_ceiling(&self, test: &Test) -> Result<Searched, Halt> {
        let measures = || self.book.description.measure(&test.input);
        let allowed = self.moves(test.budget);
        let moves = allowed / u64::from(self.ceiling.divisor(measures, allowed));
        let terms = self.terms(Allowance { negamax: moves, faster: moves, ..test.budget });
        let result = self.search(&[(&test.input, terms)])?.remove(0);
        if result.answer.is_none() {
            self.ceiling.lower(measures(), allowed);
        }
        Ok(Searched { allowed, ..result })
    }

    fn search(&self, questions: &[(&Input, Terms)]) -> Result<Vec<Searched>, Halt> {
        let sent: Vec<_> = questions.iter().map(|(input, terms)| (input.values(), terms)).collect();
        let time = questions.iter().map(|(_, terms)| terms.time()).max().unwrap_or_default();
        let mut replies: Vec<(Option<Value>, u64, f64)> = Vec::new();
        while let Some(Setback { stop, failure }) =
            self.book.python.ask("judge", &sent[replies.len()..], time, &mut replies)?
        {
            let (input, terms) = questions[replies.len()];
            let is_excused = terms.may_be_too_large && failure.verdict != Verdict::Crash;
            if !is_excused && stop != Some(Interruption::TimeUp) {
                return Err(self.book.blame(&failure.detail, input));
            }
            replies.push((None, terms.moves, terms.time().as_secs_f64()));
        }
        let results =
            replies.into_iter().zip(questions).map(|((answer, cost, seconds), (_, terms))| {
                let time = Duration::from_secs_f64(seconds.abs());
                Searched { answer, cost, time, allowed: terms.moves }
            });
        Ok(results.collect())
    }
}

impl Judge<Test> for PythonSearch {
    fn name(&self) -> &str {
        match self.method {
            Algorithm::Negamax => "minimax",
            Algorithm::Cutoffs => "minimax with cut-offs",
            Algorithm::Grundy => "the search by Grundy numbers",
        }
    }

    fn kind(&self) -> JudgeKind {
        if self.method == Algorithm::Grundy { JudgeKind::Grundy } else { JudgeKind::Minimax }
    }

    fn may_try(&self, test: &Test) -> bool {
        self.moves(test.budget) > 0
    }

    /// Searches once a run for each input, unless it comes back with a greater budget.
    fn judge(&self, batch: &[&Test]) -> Result<Vec<Opinion>, Halt> {
        let results = self.searched.get(
            batch,
            |test| (&test.input, test.budget.is_alone),
            |test, known| known.answer.is_some() || known.allowed >= self.moves(test.budget),
            |tests| self.search_within_budgets(tests),
        )?;
        let opinion = |result: Searched| Opinion {
            answer: result.answer.map(Answer::Value),
            time: result.time,
        };
        Ok(results.into_iter().map(opinion).collect())
    }
}

impl Meter for PythonSearch {
    /// From an empty memo, so that the cost is the input's alone.
    fn cost(&self, input: &Input, most: u64) -> Result<Cost, Halt> {
        let budget = Allowance {
            negamax: most,
            faster: most,
            may_be_too_large: true,
            is_alone: true,
            ..Allowance::default()
        };
        let seconds = (LEAST_PATIENCE / 2).as_secs_f64() + SLOW_MOVE.as_secs_f64() * most as f64;
        let result = self.search(&[(input, Terms { seconds, ..self.terms(budget) })])?.remove(0);
        let moves = result.answer.map(|_| result.cost.max(moves_in(result.time)));
        Ok(Cost { moves, time: result.time })
    }
}
