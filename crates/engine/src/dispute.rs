//! Solutions judge each other where no judge can follow.
//!
//! If two of them answer a case in ways that cannot both be right, one is wrong, though nobody knows
//! which. The solutions of a run meet the same cases, so this takes only a record of what they said.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use wording_model::{Spent, Value, shrink};

use crate::investigate::ShrinkClock;
use crate::{Answer, Case, GameModule, Halt, Subject};

/// What the solutions of a run have said of its unjudged cases. A solution is known by a number.
#[derive(Default)]
pub struct Ledger {
    hashers: [RandomState; 2],
    /// By a digest of the case, as the cases themselves would fill the memory.
    entries: HashMap<[u64; 2], Answers>,
}

#[derive(Default)]
struct Answers {
    /// Each answer that was given, and all who gave it.
    answers: Vec<(Answer, Vec<usize>)>,
    /// Kept once there is a second answer.
    case: Option<Case>,
}

/// An answer, and the solution that gave it.
pub type Testimony = (usize, Answer);

/// A case on which solutions contradict each other.
pub struct Dispute {
    /// The case.
    pub case: Case,
    /// All who answered it. The first two cannot both be right.
    pub testimonies: Vec<Testimony>,
}

impl Ledger {
    /// Notes a solution's answer to a case.
    pub fn record(&mut self, solution: usize, case: Case, answer: &Answer) {
        let key: (&str, Vec<Vec<Value>>) = (case.game().facts().name(), case.arguments());
        let digest = self.hashers.each_ref().map(|hasher| hasher.hash_one(&key));
        let entry = self.entries.entry(digest).or_default();
        match entry.answers.iter_mut().find(|(known, _)| known == answer) {
            Some((_, solutions)) if solutions.contains(&solution) => {}
            Some((_, solutions)) => solutions.push(solution),
            None => entry.answers.push((answer.clone(), vec![solution])),
        }
        if entry.answers.len() > 1 {
            entry.case.get_or_insert(case);
        }
    }

    /// Each case that got several answers, from the smallest on, with all that was said of it.
    pub fn contested(self) -> Vec<(Case, Vec<Testimony>)> {
        let unfold = |Answers { answers, case }: Answers| {
            let each = |(answer, solutions): (Answer, Vec<usize>)| {
                solutions.into_iter().map(move |solution| (solution, answer.clone()))
            };
            let mut testimonies: Vec<Testimony> = answers.into_iter().flat_map(each).collect();
            testimonies.sort_by_key(|&(solution, _)| solution);
            Some((case?, testimonies))
        };
        let mut contested: Vec<_> = self.entries.into_values().filter_map(unfold).collect();
        contested.sort_by_cached_key(|(case, _)| (case.size(), case.arguments()));
        contested
    }
}

impl Dispute {
    /// The dispute among these answers to a case, if two solutions have one.
    pub fn among(case: &Case, mut testimonies: Vec<Testimony>) -> Result<Option<Self>, Halt> {
        let is_first_of_its_kind = |&index: &usize| {
            testimonies[..index].iter().all(|(_, earlier)| *earlier != testimonies[index].1)
        };
        let kinds: Vec<usize> = (0..testimonies.len()).filter(is_first_of_its_kind).collect();
        for (place, &second) in kinds.iter().enumerate() {
            for &first in &kinds[..place] {
                let [(one, said), (other, replied)] = [&testimonies[first], &testimonies[second]];
                if one != other && case.contradict(said, replied)? {
                    testimonies.swap(0, first);
                    testimonies.swap(1, second);
                    return Ok(Some(Self { case: case.clone(), testimonies }));
                }
            }
        }
        Ok(None)
    }
}

/// The simplest position found on which two subjects contradict each other, and whether the passes
/// ran out before the time did. Judges are not asked: they would take most of that time.
pub(crate) fn shrink_dispute<G: GameModule>(
    game: &G,
    position: G::Position,
    subjects: [&dyn Subject<G::Position>; 2],
    admits: impl Fn(&G::Position) -> bool,
) -> Result<(G::Position, bool), Halt> {
    let is_disputed = |candidate: &G::Position| -> Result<bool, Halt> {
        if !admits(candidate) || !game.is_valid(candidate)? {
            return Ok(false);
        }
        let mut answers = Vec::new();
        for subject in subjects {
            subject.answer(std::slice::from_ref(candidate), &mut answers)?;
        }
        let [one, other] = &answers[..] else { return Ok(false) };
        game.contradict(candidate, one, other)
    };
    let allowed = subjects[0].pace().shrink_time;
    let mut clock = ShrinkClock::start(allowed, game.weight(&position), false);
    let mut halt = None;
    let fails = |candidate: &G::Position| {
        if clock.is_up() {
            return Err(Spent);
        }
        let is_disputed = is_disputed(candidate).map_err(|why| halt = Some(why)).or(Err(Spent))?;
        if is_disputed {
            clock.reached(game.weight(candidate));
        }
        Ok(is_disputed)
    };
    let (shrunk, is_minimal) =
        shrink(position, |position| game.weight(position), |shrinker| game.shrink(shrinker), fails);
    halt.map_or(Ok(()), Err)?;
    Ok((game.with_full_effort(shrunk)?, is_minimal))
}
