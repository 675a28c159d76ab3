//! What a solution met in a check, at length and in short.

use wording_engine::{Coverage, Facts, Stage};
use wording_model::explanation::count;

use super::coverage;
use super::row::Row;

#[derive(Clone)]
pub struct Examination {
    pub facts: Facts,
    /// Each stage, and how many of its cases were run.
    pub stages: Vec<(Stage, u64)>,
    pub coverage: Coverage,
    /// How it was run, where that differs from the usual.
    pub notes: Vec<String>,
    /// The stored cases that it was not given, since they exceed the limits.
    pub beyond_limits: usize,
    /// Whether the cases were meant to reach the game's limits.
    pub aims_at_limits: bool,
}

impl Row {
    /// All that it met, as a paragraph.
    pub(super) fn at_length(&self) -> Option<String> {
        let Examination { facts, stages, coverage, aims_at_limits, .. } =
            self.examination.as_ref()?;
        if let Some(first) = &self.solver.same_as {
            return Some(format!(
                "{} is the same as {first}, and has its verdict.",
                self.solver.name
            ));
        }
        let stages = coverage::stages(stages, self.found().is_some());
        let mut text = format!("{} ({}): {stages}", self.solver.name, self.solver.about);
        if self.found().is_none() && coverage.positions() > 0 {
            text += &format!(" {}", coverage::judges(facts, coverage));
        }
        let shortfall = coverage::shortfall(facts, coverage);
        let shortfall = shortfall.filter(|_| *aims_at_limits && self.has_passed());
        for note in self.notes().iter().chain(&shortfall) {
            text += &format!(" Note: {}.", note.trim_end_matches('.'));
        }
        Some(text)
    }

    /// What was run, and any notes on that. Among many solutions, one with no notes needs no line.
    pub(super) fn in_short(&self, is_alone: bool) -> Option<String> {
        let coverage =
            &self.examination.as_ref().filter(|_| self.solver.same_as.is_none())?.coverage;
        let notes: Vec<&str> = self.notes().iter().map(|note| note.trim_end_matches('.')).collect();
        let what = match notes.is_empty() {
            true if is_alone && self.has_passed() => {
                let first = super::extremes::in_words(&coverage.extremes).next();
                let hardest = first.map(|words| format!("; {words}")).unwrap_or_default();
                format!("{} compared{hardest}", count(coverage.compared, "answer"))
            }
            true => return None,
            false => notes.join("; "),
        };
        Some(format!("{} ({}): {what}.", self.solver.name, self.solver.about))
    }

    /// How far a pass reaches, unless that is to the limits.
    pub(super) fn reach(&self) -> Option<String> {
        let examination = self.examination.as_ref().filter(|_| self.has_passed())?;
        coverage::reach(&examination.facts, &examination.coverage)
    }

    fn notes(&self) -> &[String] {
        self.examination.as_ref().map_or(&[], |examination| &examination.notes)
    }
}
