//! Telling which of the catalogue's games some code solves. Only a function's name claims a game, since
//! so many have the same signature; where two games share a name, the parameters decide.

use wording_model::Problem;

use crate::search::Search;
use crate::source::evidence::Evidence;
use crate::source::inspection::{Inspection, inspect};
use crate::source::listing::Names;
use crate::submission::Code;

/// Beside the function of a built-in game, one of this name is its helper.
const USUAL_HELPER: &str = "canWin";

/// The problems of the catalogue whose solutions are functions.
pub struct Published {
    problems: Vec<Problem>,
    pub names: Names,
}

/// Code in the light of the games whose functions it defines.
pub struct Inspected {
    /// What the inspection's numbers of problems refer to.
    pub problems: Vec<Problem>,
    pub inspection: Inspection,
}

impl Published {
    pub fn of(problems: Vec<Problem>) -> Self {
        Self { names: names_of(&problems), problems }
    }

    pub fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    /// The problems with a function that a text defines.
    pub fn defined_in(&self, text: &str) -> Vec<Problem> {
        let defined: Names = self.names.heads(text).into_iter().map(|head| head.name).collect();
        let is_defined =
            |problem: &&Problem| problem.signature.names.iter().any(|name| defined.contains(name));
        self.problems.iter().filter(is_defined).cloned().collect()
    }
}

pub fn names_of<'a>(problems: impl IntoIterator<Item = &'a Problem>) -> Names {
    problems.into_iter().flat_map(|problem| &problem.signature.names).collect()
}

/// `None` if the code is better read as one of the search's own problems, or as nobody's.
pub fn read(search: &Search, code: &Code) -> Option<Inspected> {
    let mut problems = search.published.defined_in(&code.text);
    if problems.is_empty() {
        return None;
    }
    let own = inspect(code, &search.problems, None).solution;
    match own.filter(|own| own.evidence >= Evidence::Shown) {
        Some(own) if own.evidence == Evidence::Name && !own.is_whole => {
            problems.retain(|problem| !names_of([problem]).contains(USUAL_HELPER));
            problems.extend(own.problems.iter().map(|&index| search.problems[index].clone()));
        }
        Some(_) => return None,
        None => {}
    }
    let mut inspection = inspect(code, &problems, None);
    inspection.solution.take_if(|solution| solution.evidence < Evidence::Name);
    match (&inspection.solution, search.entry.as_deref()) {
        (None, _)
            if inspect(code, &search.problems, search.entry.as_deref()).solution.is_some() =>
        {
            None
        }
        (None, _) | (Some(_), None) => Some(Inspected { problems, inspection }),
        (Some(solution), Some(entry)) => {
            let solved = solution.problems.iter().map(|&index| problems[index].clone());
            let problems = meant_by(entry, solved.collect());
            Some(Inspected { inspection: inspect(code, &problems, Some(entry)), problems })
        }
    }
}

/// The problems whose function `--entry` names, or all if it names another.
fn meant_by(entry: &str, mut problems: Vec<Problem>) -> Vec<Problem> {
    let function = entry.rsplit(['.', ':']).next().unwrap_or(entry);
    let is_meant = |problem: &Problem| names_of([problem]).contains(function);
    if problems.iter().any(is_meant) {
        problems.retain(is_meant);
    }
    problems
}
