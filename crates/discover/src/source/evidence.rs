//! How surely some code is meant for a problem. Many other problems have a game's signature, and
//! their solutions must not be reported as wrong ones of the game.

use wording_model::{Clues, Problem};

use crate::source::candidates::{Candidate, Survey};
use crate::source::listing::plain_name;
use crate::source::{clues, roles};

/// The reason to take code for a problem's solution, from the weakest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Its signature fits, but its name and its text are those of another problem.
    Contrary,
    /// Its signature fits, and nothing else speaks for it or against it.
    Signature,
    /// Its names suggest the problem.
    Likely,
    /// Its text holds sure signs of the problem, or it is named after the problem's function.
    Shown,
    /// It has the name of the problem's function, or the one that the user gave.
    Name,
}

impl Evidence {
    pub(crate) fn of_program(survey: &Survey, problem: &Problem) -> Self {
        let code = &survey.listing.code;
        if survey.entry.is_some() || survey.fitting.iter().any(|candidate| candidate.is_named) {
            Self::Name
        } else if shows(code, problem) {
            Self::Shown
        } else {
            Self::Signature
        }
    }

    pub(crate) fn of_function(survey: &Survey, candidate: &Candidate) -> Self {
        if candidate.is_named || survey.entry.is_some() {
            return Self::Name;
        }
        let function = &candidate.function;
        let problem = &survey.problems[candidate.problem];
        let is_neutral = roles::is_neutral(&function.name);
        // A judge dictates the name of a method of `Solution`, so another name is another problem's.
        let is_dictated = function.owner().is_some_and(|owner| owner.name == "Solution");
        let is_renamed = is_dictated && !is_neutral;
        // Tests elsewhere in the file may hold any string by chance.
        let solving_code = solving_code(survey, candidate);
        let has_signs = clues::weak_signs(&solving_code, problem) > 0;
        let lacks_signs = problem.clues.weak.is_some() && !has_signs;
        let mut names = function.params.iter().chain([&function.name]);
        let is_named_alike = names.any(|name| roles::speaks_of_a_game(name))
            || has_the_statements_parameters(candidate, problem);

        if survey.is_variant(candidate) || shows(&solving_code, problem) {
            Self::Shown
        } else if is_named_alike && !is_renamed || is_neutral && has_signs {
            Self::Likely
        } else if problem.clues == Clues::default()
            || is_neutral
            || is_named_alike && !lacks_signs
            || !is_renamed && !lacks_signs
        {
            Self::Signature
        } else {
            Self::Contrary
        }
    }
}

fn shows(code: &str, problem: &Problem) -> bool {
    clues::is_sure(code, problem) || clues::weak_signs(code, problem) > 1
}

/// The code of a function, of those that it calls, and what stands above all functions.
fn solving_code(survey: &Survey, Candidate { function, .. }: &Candidate) -> String {
    let code = &survey.listing.code;
    let preamble = 0..survey.functions.first().map_or(0, |first| first.span.start);
    let parts = survey.functions.iter().filter(|other| {
        other.span == function.span || survey.listing.mentions(function, &other.name)
    });
    parts.map(|part| part.span.clone()).chain([preamble]).map(|range| &code[range]).collect()
}

/// A parameter of one letter says little, unless its type agrees too.
fn has_the_statements_parameters(candidate: &Candidate, problem: &Problem) -> bool {
    let declared = plain_name(&candidate.function.params.join(" "));
    let declares = |name: &str| {
        let mut words = regex!(r"\w+").find_iter(&declared);
        (name.len() > 1 || candidate.fit.is_typed) && words.any(|word| word.as_str() == name)
    };
    problem.signature.parameters.iter().all(|wanted| declares(&plain_name(&wanted.name)))
}
