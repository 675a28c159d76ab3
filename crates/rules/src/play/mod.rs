//! Plays against a program, for a rules file that has `PLAY`.
//!
//! A position is played several times, and always in the same ways. So a failure recurs, and the
//! shrinker needs to know nothing of conversations.

mod conversation;

use std::collections::BTreeMap;
use std::iter;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use wording_engine::{Halt, Judgement, Program};
use wording_model::{Failure, Verdict};

use self::conversation::{Conversation, MatchPlan, Played, Temper};
use crate::cache::lock;
use crate::judges::Panel;
use crate::position::{RulesCase, Test};
use crate::python::Python;

/// The games that every position gets.
const TEMPERS: [Temper; 3] = [Temper::Perfect, Temper::Stubborn, Temper::Mixed];
/// Every reply is tried where one of those suggests that this takes no more games than so many.
const FEW_GAMES: usize = 200;
/// That ends after so long, since some programs are slow to start.
const TIME: Duration = Duration::from_secs(2);
/// To play takes exact scores of every move, so a search gets so many times the moves of an answer.
const MOVES_FACTOR: u64 = 4;

#[derive(Default)]
pub struct Opponents {
    /// A process serves one program at a time.
    idle: Mutex<Vec<Python>>,
    rehearsed: Mutex<BTreeMap<RulesCase, Vec<String>>>,
}

impl Opponents {
    pub fn rehearse(&self, position: &RulesCase, replies: Vec<String>) {
        lock(&self.rehearsed).insert(position.clone(), replies);
    }

    pub fn stop_processes(&self) {
        lock(&self.idle).clear();
    }

    /// The failure in the shortest game that the program fails in.
    pub fn play(
        &self,
        panel: &Panel,
        position: &RulesCase,
        program: &dyn Program,
    ) -> Result<Option<Failure>, Halt> {
        let mut plans =
            position.tests.iter().map(|test| plan(panel, test)).collect::<Result<Vec<_>, _>>()?;
        let python = lock(&self.idle).pop().map_or_else(|| Python::new(&panel.book.file), Ok)?;
        let hold = |plans: &[MatchPlan<'_>]| {
            let played = Conversation::hold(&panel.book, &python, plans, program)?;
            if played.is_too_large {
                let unplayed = &position.tests[played.widths.len() - 1..];
                lock(&panel.checker.undecided)
                    .extend(unplayed.iter().map(|test| test.input.clone()));
            }
            Ok(played)
        };
        let replies = lock(&self.rehearsed).get(position).cloned();
        let failure = in_every_way(&mut plans, replies, hold)?;
        lock(&self.idle).push(python);
        Ok(failure)
    }
}

fn plan<'a>(panel: &Panel, test: &'a Test) -> Result<MatchPlan<'a>, Halt> {
    let judgement = panel.judge_tests(&[test])?.remove(0).0;
    let search = panel.effort.better_search()?.expect("a game that is played has moves");
    // A search that could not find the answer would only spend its budget again in every game.
    let is_followed = matches!(judgement, Judgement::By(kind, _) if kind.is_search());
    let moves = if is_followed { MOVES_FACTOR * test.budget.moves() } else { 0 };
    let budget = panel.effort.budget(moves, true)?;
    Ok(MatchPlan {
        test,
        terms: search.terms(budget),
        truth: judgement.into_answer().map(|answer| answer.to_value()),
        ignores_case: panel.book.settings.ignores_case,
        seed: 0,
        style: Temper::Perfect,
        path: Vec::new(),
        replies: Vec::new(),
    })
}

fn in_every_way(
    plans: &mut [MatchPlan<'_>],
    replies: Option<Vec<String>>,
    hold: impl Fn(&[MatchPlan<'_>]) -> Result<Played, Halt>,
) -> Result<Option<Failure>, Halt> {
    if let Some(replies) = replies {
        let rehearsed: Vec<_> = plans
            .iter()
            .map(|plan| MatchPlan { replies: replies.clone(), ..plan.clone() })
            .collect();
        if let Some(failure) = hold(&rehearsed)?.failure {
            return Ok(Some(failure));
        }
    }
    let mut played = Played::default();
    for (seed, style) in (0..).zip(TEMPERS) {
        plans.iter_mut().for_each(|plan| (plan.seed, plan.style) = (seed, style));
        played = hold(plans)?;
        if played.failure.is_some() || played.is_too_large {
            break;
        }
    }
    let games = |widths: &Vec<usize>| {
        widths.iter().fold(1, |games: usize, &width| games.saturating_mul(width))
    };
    let is_small =
        !played.is_too_large && played.widths.iter().all(|widths| games(widths) <= FEW_GAMES);
    if !is_small || !is_cheap(played.failure.as_ref()) {
        return Ok(played.failure);
    }
    with_every_reply(plans, played.failure, hold)
}

fn with_every_reply(
    plans: &mut [MatchPlan<'_>],
    mut shortest: Option<Failure>,
    hold: impl Fn(&[MatchPlan<'_>]) -> Result<Played, Halt>,
) -> Result<Option<Failure>, Halt> {
    let start = Instant::now();
    plans.iter_mut().for_each(|plan| plan.style = Temper::Every);
    let mut is_open = vec![true; plans.len()];
    while is_open.contains(&true) && start.elapsed() < TIME && is_cheap(shortest.as_ref()) {
        let Played { failure, widths, .. } = hold(plans)?;
        shortest =
            shortest.into_iter().chain(failure).min_by_key(|failure| failure.transcript().len());
        let widths = widths.into_iter().chain(iter::repeat(Vec::new()));
        for ((plan, is_open), widths) in plans.iter_mut().zip(&mut is_open).zip(widths) {
            *is_open = *is_open && next_path(&mut plan.path, &widths);
        }
    }
    Ok(shortest)
}

/// Whether it is worth playing on for a shorter game.
fn is_cheap(failure: Option<&Failure>) -> bool {
    failure.is_none_or(|failure| failure.verdict == Verdict::WrongAnswer)
}

/// Counts on, as an odometer does. Returns false after the last path.
fn next_path(path: &mut Vec<usize>, widths: &[usize]) -> bool {
    path.resize(widths.len(), 0);
    let Some(turn) = (0..path.len()).rfind(|&turn| path[turn] + 1 < widths[turn]) else {
        return false;
    };
    path[turn] += 1;
    path.truncate(turn + 1);
    true
}
