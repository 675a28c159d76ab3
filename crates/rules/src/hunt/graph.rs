//! How hard a game is, from the list of all its states and moves.
//!
//! This only steers the hunt and describes its cases. Their answers come from the judges.

use std::collections::VecDeque;

use serde::Deserialize;
use wording_engine::Measure;

/// As `python/graph.py` lists it. Play starts in state 0.
#[derive(Deserialize)]
pub struct GameGraph {
    /// Who is to move in each state.
    players: Vec<u8>,
    successors: Vec<Vec<usize>>,
    /// A state, the index of one of its moves, and the points of that move.
    points: Vec<(usize, usize, f64)>,
    /// Each state with no move, and the score of the player who is stuck in it.
    ends: Vec<(usize, f64)>,
}

/// A move, with its points counted for the first player.
#[derive(Clone, Copy)]
struct Step {
    to: usize,
    gain: f64,
}

/// A game with the first player's score in each state.
struct Solved {
    signs: Vec<f64>,
    steps: Vec<Vec<Step>>,
    scores: Vec<f64>,
}

impl GameGraph {
    /// The first player's score, and the measures. `endless` is the score of play that never ends.
    pub fn measure(&self, endless: f64) -> (f64, Vec<(Measure, f64)>) {
        let game = self.solve(endless);
        let best: Vec<Vec<usize>> =
            (0..game.steps.len()).map(|state| game.best_moves(state)).collect();
        // With no points, a state's own score tells who is ahead in it.
        let lead = |state: usize| game.scores[if self.points.is_empty() { state } else { 0 }];
        let lengths = lengths(&best, |state| lead(state) * game.signs[state] > 0.0);
        let squares = lengths.iter().flatten().map(|&length| f64::from(length).powi(2));
        let for_mover = || game.scores.iter().zip(&game.signs).map(|(score, sign)| score * sign);
        let measures = [
            (Measure::LongestGame, lengths[0].map(f64::from)),
            (Measure::SlowEndings, Some(squares.sum::<f64>().sqrt().round())),
            (Measure::GreatestScore, for_mover().reduce(f64::max)),
            (Measure::GreatestDeficit, for_mover().reduce(f64::min).map(|least| -least)),
            (Measure::States, Some(game.steps.len() as f64)),
            (Measure::OnlyMoves, Some(game.only_moves(&best, &lengths) as f64)),
        ];
        let known = measures.into_iter().filter_map(|(measure, value)| Some((measure, value?)));
        (game.scores[0], known.collect())
    }

    pub fn moves(&self) -> u64 {
        self.successors.iter().map(|afters| afters.len() as u64).sum()
    }

    fn solve(&self, endless: f64) -> Solved {
        let signs: Vec<f64> =
            self.players.iter().map(|&player| if player == 0 { 1.0 } else { -1.0 }).collect();
        let step = |&to: &usize| Step { to, gain: 0.0 };
        let steps =
            self.successors.iter().map(|afters| afters.iter().map(step).collect()).collect();
        let mut game = Solved { scores: vec![endless; signs.len()], signs, steps };
        for &(state, index, points) in &self.points {
            game.steps[state][index].gain = points * game.signs[state];
        }
        for &(state, score) in &self.ends {
            game.scores[state] = score * game.signs[state];
        }

        // First the states from which play has to end, each after all that it leads to.
        let predecessors = predecessors(&self.successors);
        let mut is_open = vec![true; game.steps.len()];
        for (state, _) in backwards(&self.successors, &predecessors, |_| false) {
            game.update(state);
            is_open[state] = false;
        }
        // The others move away from the score of endless play as far as a player can force it.
        let mut stale: VecDeque<usize> =
            (0..is_open.len()).filter(|&state| is_open[state] && self.points.is_empty()).collect();
        while let Some(state) = stale.pop_front() {
            if game.update(state) {
                stale.extend(&predecessors[state]);
            }
        }
        game
    }
}

impl Solved {
    fn score_after(&self, step: &Step) -> f64 {
        step.gain + self.scores[step.to]
    }

    /// Gives a state the score of its best move, and returns whether that is a change.
    fn update(&mut self, state: usize) -> bool {
        let better = if self.signs[state] > 0.0 { f64::max } else { f64::min };
        let best = self.steps[state].iter().map(|step| self.score_after(step)).reduce(better);
        best.is_some_and(|best| {
            std::mem::replace(&mut self.scores[state], best).total_cmp(&best).is_ne()
        })
    }

    fn best_moves(&self, state: usize) -> Vec<usize> {
        let best =
            self.steps[state].iter().filter(|step| self.score_after(step) == self.scores[state]);
        best.map(|step| step.to).collect()
    }

    /// Along a perfect game of the greatest length.
    fn only_moves(&self, best: &[Vec<usize>], lengths: &[Option<u32>]) -> usize {
        let next = |&state: &usize| {
            let rest = lengths[state]?.checked_sub(1)?;
            best[state].iter().copied().find(|&after| lengths[after] == Some(rest))
        };
        let line = std::iter::successors(Some(0), next);
        line.filter(|&state| best[state].len() == 1 && self.steps[state].len() > 1).count()
    }
}

/// The moves from each state to the end, where the mover takes the shortest way if they `hurry` and
/// otherwise the longest. Play that need not end has none.
fn lengths(moves: &[Vec<usize>], hurries: impl Fn(usize) -> bool) -> Vec<Option<u32>> {
    let mut lengths = vec![None; moves.len()];
    for (state, length) in backwards(moves, &predecessors(moves), hurries) {
        lengths[state] = Some(length);
    }
    lengths
}

/// The ends, and then each state with its distance from them, the nearest first. A state comes once
/// all its moves have, or where the mover `hurries` once one has.
fn backwards(
    moves: &[Vec<usize>],
    predecessors: &[Vec<usize>],
    hurries: impl Fn(usize) -> bool,
) -> Vec<(usize, u32)> {
    let awaited = |(state, afters): (usize, &Vec<usize>)| {
        if hurries(state) { afters.len().min(1) } else { afters.len() }
    };
    let mut awaited: Vec<usize> = moves.iter().enumerate().map(awaited).collect();
    let mut order: Vec<(usize, u32)> =
        (0..moves.len()).filter(|&state| awaited[state] == 0).map(|end| (end, 0)).collect();
    let mut next = 0;
    while let Some(&(state, distance)) = order.get(next) {
        next += 1;
        for &before in &predecessors[state] {
            if awaited[before] == 1 {
                order.push((before, distance + 1));
            }
            awaited[before] = awaited[before].saturating_sub(1);
        }
    }
    order
}

fn predecessors(moves: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); moves.len()];
    for (state, afters) in moves.iter().enumerate() {
        afters.iter().for_each(|&after| predecessors[after].push(state));
    }
    predecessors
}
