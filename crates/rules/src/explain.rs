//! A perfectly played game, as a report shows it.

use serde::Deserialize;
use wording_engine::{Halt, Judgement};
use wording_model::Verdict;
use wording_model::explanation::{Explanation, Part, Phrase, clip, turns};

use crate::judges::Panel;
use crate::position::Test;
use crate::python::Setback;

/// Columns for a label, and for a state.
const LABEL: usize = 20;
const STATE: usize = 34;
/// The most parts of a sum that are listed.
const PARTS: usize = 20;
/// A line needs exact scores, where an answer may have needed none. So it gets at least these moves.
const MOVES: u64 = 400_000;

/// A game in the words of the rules file. Numbers are as Python writes them.
#[derive(Deserialize)]
pub struct Play {
    start: String,
    /// In a sum of games, each part of the start with its Grundy number.
    numbers: Vec<(String, u64)>,
    turns: Vec<Turn>,
    end: End,
    /// The first player's.
    score: String,
}

#[derive(Deserialize)]
struct Turn {
    player: usize,
    label: Option<String>,
    points: String,
    to: String,
    /// In a sum of games, what has become of the part that was moved in.
    change: Option<String>,
}

/// What becomes of the player who is to move after the last turn.
#[derive(Deserialize)]
struct End {
    player: usize,
    /// Their score, if they have no move.
    stuck: Option<String>,
    /// The index of the turn in which they were in the same state, if they have been.
    repeats: Option<usize>,
}

impl Panel {
    pub fn play(&self, test: &Test) -> Result<Option<Play>, Halt> {
        let Some(search) = self.effort.better_search()? else { return Ok(None) };
        let judgement = self.judges.oracle.judge(&[test], self)?.remove(0).0;
        if !matches!(judgement, Judgement::By(kind, _) if kind.is_search())
            && !self.effort.is_near(&test.input, MOVES)?
        {
            return Ok(None);
        }
        let terms = search.terms(self.effort.budget(MOVES.max(test.budget.moves()), true)?);
        let mut plays = Vec::new();
        match self.book.python.ask(
            "play",
            &[(test.input.values(), terms)],
            terms.time(),
            &mut plays,
        )? {
            Some(Setback { failure, .. }) if failure.verdict == Verdict::Crash => {
                Err(self.book.blame(&failure.detail, &test.input))
            }
            _ => Ok(plays.pop().flatten()),
        }
    }
}

impl Play {
    /// Each move's label, or failing that the state after it.
    pub fn line(self) -> Vec<String> {
        self.turns.into_iter().map(|turn| turn.label.unwrap_or(turn.to)).collect()
    }

    /// `which` says which test it is of, if there are several.
    pub fn explain(&self, which: &str) -> Explanation {
        let has_labels = self.turns.iter().any(|turn| turn.label.is_some());
        let has_points = self.turns.iter().any(|turn| turn.points != "0");
        let shown = |[label, points, state]: [String; 3]| {
            [has_labels.then_some(label), has_points.then_some(points), Some(state)]
                .into_iter()
                .flatten()
        };
        let row = |index: usize| match self.turns.get(index) {
            Some(Turn { player, label, points, to, change }) => {
                let label = clip(label.as_deref().unwrap_or_default(), LABEL);
                (
                    *player,
                    shown([label, points.clone(), clip(change.as_ref().unwrap_or(to), STATE)]),
                )
            }
            None => {
                let ending = match self.end.repeats {
                    Some(turn) => format!("(is back at turn {})", turn + 1),
                    None => "(has no move)".to_owned(),
                };
                (
                    self.end.player,
                    shown([String::new(), self.end.stuck.clone().unwrap_or_default(), ending]),
                )
            }
        };
        let last =
            if self.numbers.is_empty() { "state after it" } else { "part before and after it" };
        let titles = [has_labels.then_some("move"), has_points.then_some("points"), Some(last)];
        let titles: Vec<&str> = titles.into_iter().flatten().collect();
        let game = [
            Part::Line(
                format!("Perfect play{which} from the state {}:", clip(&self.start, 60)).into(),
            ),
            turns(&titles, self.turns.len(), row),
            Part::Line(self.outcome(has_points)),
        ];
        self.numbers().into_iter().chain(game).collect()
    }

    fn numbers(&self) -> Option<Part> {
        let total = self
            .numbers
            .iter()
            .map(|(_, number)| *number)
            .reduce(|total, number| total ^ number)?;
        let shown = self.numbers.iter().take(PARTS);
        let mut parts: Vec<String> =
            shown.map(|(part, number)| format!("{} has {number}", clip(part, STATE))).collect();
        if self.numbers.len() > PARTS {
            parts.push(format!("and {} more", self.numbers.len() - PARTS));
        }
        let parts = parts.join("; ");
        Some(Part::Line(
            format!("Grundy numbers: {parts}. Their XOR is {total}, and only 0 loses.").into(),
        ))
    }

    fn outcome(&self, has_points: bool) -> Phrase {
        let score = &self.score;
        match (self.end.repeats, score.as_str()) {
            (Some(turn), _) => {
                let repeats = format!(
                    "From turn {} on, play repeats for ever. That scores {score} for ",
                    turn + 1
                );
                Phrase::from(repeats).then(Phrase::player(0)).then(".")
            }
            _ if has_points => {
                Phrase::player(0).then(format!("'s points less Bob's come to a score of {score}."))
            }
            (_, "1") => Phrase::player(0).then(", who moves first, wins."),
            (_, "-1") => Phrase::player(1).then(", who moves second, wins."),
            (_, "0") => "It is a draw.".into(),
            _ => {
                Phrase::player(0).then(format!(", who moves first, ends with a score of {score}."))
            }
        }
    }
}
