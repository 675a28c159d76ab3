//! Deciding what in a file is the solution: a function by its name, else the whole program, else a
//! function by its signature. A real tie is the user's to break.

use wording_model::{Problem, Type};

use crate::source::candidates::{Candidate, Survey};
use crate::source::language::{Language, Languages};
use crate::source::listing::{Definition, Listing};
use crate::source::{clues, namesakes};
use crate::submission::Code;

/// Why some code has nothing that can be judged.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoSolution(pub String);

/// What in some code is to be judged.
pub struct Choice {
    /// The text, without the other versions that would clash with this one.
    pub listing: Listing,
    /// `None` for the whole program.
    pub function: Option<Definition>,
    /// The index of the problem that it solves.
    pub problem: usize,
    /// What a report should say of the choice.
    pub notes: Vec<String>,
}

/// The line where each version of the solution starts. Needs no toolchain.
///
/// # Errors
/// If the code holds no solution.
pub fn versions(
    code: &Code,
    problems: &[Problem],
    entry: Option<&str>,
) -> Result<Vec<usize>, NoSolution> {
    let survey = Survey::new(code, problems, entry);
    if survey.is_whole() {
        return whole_program(&survey).map(|_| vec![survey.first_line()]);
    }
    let mut lines: Vec<_> = survey.versions().iter().map(|&(line, _)| line).collect();
    lines.dedup();
    if lines.is_empty() { Err(nothing_fits(&survey)) } else { Ok(lines) }
}

/// The language of unlabelled text, if it evidently holds a solution in one.
pub fn language_of_text(
    languages: Languages,
    text: &str,
    problems: &[Problem],
) -> Option<&'static Language> {
    let language = languages.resembled_by(text)?;
    let code = Code { text: text.into(), language, name: String::new(), home: "".into() };
    versions(&code, problems, None).is_ok().then_some(language)
}

/// Finds the solution: the function that `entry` names, in the version that starts on this line.
///
/// # Errors
/// If there is none, or several that could be it.
pub fn choose(
    code: &Code,
    problems: &[Problem],
    entry: Option<&str>,
    version: Option<usize>,
) -> Result<Choice, NoSolution> {
    let survey = Survey::new(code, problems, entry);
    if survey.is_whole() {
        return whole_program(&survey);
    }
    let chosen = match version {
        Some(wanted) => {
            let version = survey.versions().into_iter().rfind(|&(line, _)| line == wanted);
            version.map(|(_, candidate)| candidate)
        }
        None => last_version(&survey)?,
    };
    let chosen = chosen.ok_or_else(|| nothing_fits(&survey))?;
    let function = &chosen.function;
    let path = function.path(".");

    let mut notes = Vec::new();
    if entry.is_none() && !chosen.is_named && !survey.is_variant(chosen) {
        notes.push(format!("{path} was chosen by its signature; --entry chooses another"));
    }
    let listing = namesakes::erase(&survey, function);
    if version.is_none() {
        // A pass must not seem to vouch for the other versions as well.
        let others = survey.versions().into_iter().map(|(_, other)| &other.function);
        let others: Vec<_> = others.filter(|other| other.path(".") != path).collect();
        if !others.is_empty() {
            notes.push(format!("judged {path}, not {}; --entry chooses another", list(others)));
        }
        let mut same_name = survey.functions.iter().filter(|other| other.name == function.name);
        if same_name.any(|other| namesakes::clash(&survey, other, function).is_some()) {
            let line = listing.line(function.span.start);
            notes
                .push(format!("{path} is defined more than once; judged the last, at line {line}"));
        }
    }
    Ok(Choice { listing, function: Some(function.clone()), problem: chosen.problem, notes })
}

pub fn whole_program(survey: &Survey) -> Result<Choice, NoSolution> {
    let named = survey.fitting.iter().find(|candidate| candidate.is_named);
    let named = named.filter(|_| survey.entry.is_none());
    let problem = match named {
        Some(named) => named.problem,
        None => clues::problem_of([&survey.listing.code], survey.problems)?,
    };
    let note = |named: &Candidate| {
        format!("judged as a whole program; --entry {} judges that alone", named.function.path("."))
    };
    let notes = named.map(note).into_iter().collect();
    Ok(Choice { listing: survey.listing.clone(), function: None, problem, notes })
}

/// The function to judge, or all that could be it if the choice is in doubt.
pub fn finalists<'a>(survey: &'a Survey) -> Vec<&'a Candidate> {
    let candidates = survey.candidates();
    let mut left = candidates.clone();
    let mut prefer = |wanted: &dyn Fn(&Candidate) -> bool| {
        if left.iter().any(|candidate| wanted(candidate)) {
            left.retain(|candidate| wanted(candidate));
        }
    };
    prefer(&|candidate| candidate.function.owner().is_some_and(|owner| owner.name == "Solution"));
    prefer(&|candidate| candidate.is_named || survey.is_variant(candidate));
    prefer(&|candidate| !survey.is_helper(candidate, &candidates));

    let Some(&last) = left.last() else { return left };
    let is_version = |other: &&Candidate| {
        let is_namesake = survey.entry.is_none() && other.is_named;
        other.problem == last.problem
            && (is_namesake || other.function.path(".") == last.function.path("."))
    };
    if left.iter().all(is_version) { vec![last] } else { left }
}

fn last_version<'a>(survey: &'a Survey) -> Result<Option<&'a Candidate>, NoSolution> {
    let finalists = finalists(survey);
    let [first, _, ..] = finalists[..] else { return Ok(finalists.first().copied()) };
    let one_problem = finalists.iter().all(|other| other.problem == first.problem);
    Err(NoSolution(format!(
        "more than one function could be the solution: {}; pass {}",
        list(finalists.iter().map(|finalist| &finalist.function)),
        if one_problem { "--entry NAME or --all-versions" } else { "--game or --entry NAME" },
    )))
}

fn nothing_fits(survey: &Survey) -> NoSolution {
    let each = |part: fn(&Problem) -> &str, joint| {
        let mut parts: Vec<_> = survey.problems.iter().map(part).collect();
        parts.dedup();
        parts.join(joint)
    };
    let takes = each(|problem| &problem.takes, " or ");
    let returns = each(returns_of, " or ");
    let mut message = match survey.entry {
        Some(entry) => {
            format!("found no function `{entry}` that takes {takes} and returns {returns}")
        }
        None => {
            let named =
                match each(|problem| problem.signature.names.first().map_or("", |name| name), ", ")
                {
                    names if names.is_empty() => names,
                    names => names + " or other ",
                };
            format!("found no {named}function that clearly takes {takes} and returns {returns}")
        }
    };
    if survey.entry.is_none() && survey.problems.iter().any(|problem| problem.has_contest_form) {
        message += ", and no program that reads standard input";
        if clues::writes_a_file(&survey.listing.code) {
            return NoSolution(format!("{message}: {}", clues::WRITES_A_FILE));
        }
    } else if (survey.language.is_program)(&survey.listing) {
        message += "; a whole program needs --game, and no --entry";
    }
    if !survey.functions.is_empty() {
        let defined = list(&survey.functions);
        message += &format!("; the file defines {defined}; pass --entry NAME");
        if survey.problems.len() > 1 {
            message += " or --game. `games` lists the games that come with the program; for another, \
                        write its rules in a file and pass --game FILE.py";
        }
    }
    NoSolution(message)
}

fn returns_of(problem: &Problem) -> &str {
    match &problem.signature.answer {
        Type::Bool => "a boolean",
        Type::Integer(_) => "an integer",
        Type::Text | Type::Letter => "a string",
        Type::List(item) => match **item {
            Type::Bool => "a list of booleans",
            Type::Integer(_) => "a list of integers",
            Type::Text | Type::Letter => "a list of strings",
            Type::List(_) => "a list of lists",
            Type::Any => "a list",
        },
        Type::Any => "an answer",
    }
}

fn list<'a>(functions: impl IntoIterator<Item = &'a Definition>) -> String {
    let mut paths: Vec<_> =
        functions.into_iter().map(|function| function.path(".")).take(20).collect();
    paths.dedup();
    paths.join(", ")
}
