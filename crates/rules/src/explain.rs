//! A perfectly played game, as a report shows it.

use serde::Deserialize;
use wording_engine::explanation::{Explanation, Part, Phrase, clip, turns};

/// Columns for a label, and for a state.
const LABEL: usize = 20;
const STATE: usize = 34;

/// A game in the words of the rules file.
#[derive(Deserialize)]
pub struct Play {
    start: String,
    /// Each move's label, its points and the state after it.
    turns: Vec<(Option<String>, String, String)>,
    /// The score of the player who is left with no move.
    stuck: String,
    score: String,
}

impl Play {
    /// Each move's label, or failing that the state after it.
    pub fn line(self) -> Vec<String> {
        self.turns.into_iter().map(|(label, _, state)| label.unwrap_or(state)).collect()
    }

    pub fn explain(&self) -> Explanation {
        let cells = |turn: usize| match self.turns.get(turn) {
            Some((label, points, state)) => [
                clip(label.as_deref().unwrap_or("moves"), LABEL),
                points.clone(),
                clip(state, STATE),
            ],
            None => ["has no move".to_owned(), self.stuck.clone(), String::new()],
        };
        let lead = format!("'s points less Bob's come to a score of {}.", self.score);
        vec![
            Part::Line(format!("Perfect play from {}:", clip(&self.start, 60)).into()),
            turns(["move", "points", "leaves"], self.turns.len(), cells),
            Part::Line(Phrase::player(0).then(lead)),
        ]
    }
}
