//! Telling which of the catalogue's games some code solves. Only a function's name claims a game, since
//! so many have the same signature; where two games share a name, the parameters decide.

use wording_model::Problem;
use wording_rules::catalogue::{ENTRIES, Entry};
use wording_runner::{Code, Evidence, Inspection, Names, inspect};

use super::scan::Search;

/// Beside the function of a built-in game, one of this name is its helper.
const USUAL_HELPER: &str = "canWin";

/// The problems of the catalogue whose solutions are functions.
#[derive(Default)]
pub struct Published {
    problems: Vec<Problem>,
    pub names: Names,
}

/// Code in the light of the games whose functions it defines.
pub struct Reading {
    /// What the inspection's numbers of problems refer to.
    pub problems: Vec<Problem>,
    pub inspection: Inspection,
}

impl Published {
    pub fn all() -> Self {
        Self::of(ENTRIES.iter().filter_map(Entry::outline).collect())
    }

    fn of(problems: Vec<Problem>) -> Self {
        Self { names: names_of(&problems), problems }
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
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
pub fn read(search: &Search<'_>, code: &Code) -> Option<Reading> {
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
    match (&inspection.solution, search.entry) {
        (None, _) if inspect(code, &search.problems, search.entry).solution.is_some() => None,
        (None, _) | (Some(_), None) => Some(Reading { problems, inspection }),
        (Some(solution), Some(entry)) => {
            let solved = solution.problems.iter().map(|&index| problems[index].clone());
            let problems = meant_by(entry, solved.collect());
            Some(Reading { inspection: inspect(code, &problems, Some(entry)), problems })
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

#[cfg(test)]
mod tests {
    use wording_collection::Snippet;
    use wording_runner::Language;

    use super::super::piece::Piece;
    use super::*;
    use crate::args::Containers;
    use crate::interrupt::Interrupt;

    /// No two games of the catalogue share a name yet.
    const NAMESAKES: [Entry; 2] = [
        Entry { name: "heap", source: "FUNCTION = \"wins\"\ndef solve(n: int) -> bool:" },
        Entry { name: "row", source: "FUNCTION = \"wins\"\ndef solve(s: str) -> bool:" },
    ];

    fn read_python(text: &str) -> Piece {
        let containers = Containers { language: None, field: None };
        let interrupt = Interrupt::default();
        let mut search = Search::new(Vec::new(), &containers, &interrupt);
        search.published = Published::of(NAMESAKES.iter().filter_map(Entry::outline).collect());
        Piece::code(&search, Snippet::whole(text), Language::named("python").unwrap())
    }

    #[test]
    fn parameter_types_settle_a_shared_name() {
        let piece = read_python("def wins(x: str):\n    return True\n");
        assert_eq!(piece.game_names(), ["row"]);
        assert_eq!(piece.tie(), None);
    }

    #[test]
    fn without_types_the_candidates_are_named() {
        let tie = read_python("def wins(x):\n    return True\n").tie();
        assert_eq!(tie.unwrap(), "wins fits more than one game; pass --game heap or --game row");
    }
}
