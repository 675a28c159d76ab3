//! The oracle, and how many moves it may make.

use std::sync::{Arc, OnceLock};

use wording_call::{Type, Value, Verdict};
use wording_engine::Halt;

use crate::cache::Cache;
use crate::explain::Play;
use crate::input::{Effort, Input};
use crate::rulebook::Rulebook;

/// The shared memo is emptied once it stands for this many moves.
const INHERITED: u64 = 800_000;
/// The greatest budget of a generated input.
pub const MOST_MOVES: u64 = 500_000;
/// A move takes time and memory in proportion to its state, which is usually as long as the input. So
/// it counts once more for each so many items.
const ITEMS_A_MOVE: u64 = 64;
/// The same for [`Effort::Utmost`], where somebody is waiting for this very answer.
const ITEMS_AN_UTMOST_MOVE: u64 = 512;
/// With fewer moves than this, a search is not begun.
const LEAST_MOVES: u64 = 64;

/// What a search came to.
#[derive(Clone, Debug)]
pub struct Search {
    pub answer: Option<Value>,
    /// The moves that it made, counted as a budget counts them.
    pub cost: u64,
    effort: Effort,
}

pub struct Minimax {
    book: Arc<Rulebook>,
    searches: Cache<Search>,
    /// Every answer has to be of its type.
    first: OnceLock<Value>,
}

pub fn type_of(answer: &Value) -> Type {
    match answer {
        Value::Bool(_) => Type::Bool,
        Value::Integer(_) => Type::Integer(wording_call::Width::Bits64),
        _ => Type::Text,
    }
}

/// So many moves on a short input, as moves on this one.
fn discount(moves: u64, input: &Input, items_a_move: u64) -> u64 {
    moves * items_a_move / (items_a_move + input.weight() as u64)
}

fn budget(input: &Input) -> u64 {
    match input.effort {
        Effort::Moves(moves) => discount(moves.min(MOST_MOVES), input, ITEMS_A_MOVE),
        Effort::Utmost => discount(INHERITED + MOST_MOVES, input, ITEMS_AN_UTMOST_MOVE),
    }
}

impl Minimax {
    pub fn new(book: Arc<Rulebook>) -> Self {
        Self { book, searches: Cache::new(), first: OnceLock::new() }
    }

    /// Searches once a run for each input, unless it comes back with a greater budget. What was
    /// found with the shared memo does not count as an utmost search, so that one can check it.
    pub fn judge(&self, inputs: &[Input]) -> Result<Vec<Search>, Halt> {
        let suffices =
            |input: &Input, it: &Search| it.answer.is_some() || it.effort >= input.effort;
        let work = |inputs: &[&Input]| self.search(inputs, INHERITED);
        self.searches.get(inputs, |it| (&it.data, it.effort == Effort::Utmost), suffices, work)
    }

    pub fn utmost(&self, input: &Input) -> Result<Option<Value>, Halt> {
        Ok(self.judge(&[input.with_utmost_effort()])?.remove(0).answer)
    }

    /// Searches from an empty memo, so that the cost is the input's alone.
    pub fn measure(&self, inputs: &[Input]) -> Result<Vec<Search>, Halt> {
        self.search(&inputs.iter().collect::<Vec<_>>(), 0)
    }

    pub fn play(&self, input: &Input) -> Result<Option<Play>, Halt> {
        let question = (self.book.arguments(input), budget(&input.with_utmost_effort()));
        let mut plays = Vec::new();
        match self.book.python.ask("play", &[question], &mut plays)? {
            Some(it) if it.verdict == Verdict::Crash => Err(self.book.blame(&it.detail, input)),
            _ => Ok(plays.pop().flatten()),
        }
    }

    fn search(&self, inputs: &[&Input], memo: u64) -> Result<Vec<Search>, Halt> {
        let is_begun = |input: &Input| budget(input) >= LEAST_MOVES;
        let question = |input: &&Input| {
            let memo = if input.effort == Effort::Utmost { 0 } else { memo };
            (self.book.arguments(input), budget(input), discount(memo, input, ITEMS_A_MOVE))
        };
        let begun: Vec<&Input> = inputs.iter().copied().filter(|it| is_begun(it)).collect();
        let questions: Vec<_> = begun.iter().map(question).collect();
        let mut replies: Vec<(Option<Value>, u64)> = Vec::new();
        while let Some(failure) =
            self.book.python.ask("judge", &questions[replies.len()..], &mut replies)?
        {
            let input = begun[replies.len()];
            if failure.verdict != Verdict::Memory {
                return Err(self.book.blame(&failure.detail, input));
            }
            replies.push((None, budget(input)));
        }
        let mut replies = replies.into_iter();
        let search = |&input: &&Input| {
            let (answer, moves) = is_begun(input).then(|| replies.next()).flatten().unzip();
            let answer =
                answer.flatten().map(|it| self.of_one_type(it, "answer", input)).transpose()?;
            let cost = moves.unwrap_or(0) * (ITEMS_A_MOVE + input.weight() as u64) / ITEMS_A_MOVE;
            Ok(Search { answer, cost, effort: input.effort })
        };
        inputs.iter().map(search).collect()
    }

    /// Passes on what one of the file's functions has returned, if it is of the usual type.
    pub fn of_one_type(&self, answer: Value, function: &str, input: &Input) -> Result<Value, Halt> {
        let first = self.first.get_or_init(|| answer.clone());
        if type_of(first) == type_of(&answer) {
            return Ok(answer);
        }
        let what = format!(
            "answers must keep to one type, but after {first}, `{function}` gives {answer}"
        );
        Err(self.book.blame(&self.book.at(function, &what), input))
    }
}
