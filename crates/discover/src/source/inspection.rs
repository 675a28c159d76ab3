//! What can be told of some code without building it: whether it holds a solution, and which
//! definitions of a problem's function would go unjudged.

use wording_model::Problem;

use crate::source::candidates::Survey;
use crate::source::evidence::Evidence;
use crate::source::language::{Language, Languages};
use crate::source::listing::{Definition, Head, Names};
use crate::source::{entry, roles};
use crate::submission::Code;

/// What some code holds for some problems.
#[derive(Debug)]
pub struct Inspection {
    /// Its solution, if it has one.
    pub solution: Option<Located>,
    /// The definitions of a problem's function that are no part of that solution's last version.
    pub others: Vec<(Head, Other)>,
}

/// A solution that has not been built.
#[derive(Debug)]
pub struct Located {
    /// The function that would be judged, or each that could be. It is `main` for a whole program.
    pub functions: Vec<String>,
    /// Whether it is a whole program.
    pub is_whole: bool,
    /// Whether it only serves a method of `Solution` that has another name.
    pub is_helper: bool,
    /// Whether a function's name, such as `solve`, could be that of any problem's solution.
    pub is_neutral: bool,
    /// The index of each problem that those functions are for.
    pub problems: Vec<usize>,
    /// The line of the last of them.
    pub line: usize,
    /// Why it is taken for one.
    pub evidence: Evidence,
    /// The line where each of its versions starts.
    pub versions: Vec<usize>,
}

/// Why a definition is not the one that is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Other {
    /// It is another of the solution's versions.
    Version,
    /// It solves another of the problems, and counts among the versions.
    ForAnotherProblem,
    /// It could be called, but something else is judged.
    PassedOver,
    /// It has other parameters or another result.
    Misfit,
    /// It is inside another function.
    Nested,
    /// It is in code that cannot be followed.
    OutOfReach,
}

/// Inspects code. Needs no toolchain.
pub fn inspect(code: &Code, problems: &[Problem], entry: Option<&str>) -> Inspection {
    let survey = Survey::new(code, problems, entry);
    let names: Names = problems.iter().flat_map(|problem| &problem.signature.names).collect();
    let heads = names.heads(&survey.listing.skeleton);
    if survey.is_whole()
        && let Ok(choice) = entry::whole_program(&survey)
    {
        return whole_program(&survey, choice.problem, heads);
    }
    let versions = survey.versions();
    let finalists = entry::finalists(&survey);
    let evidence =
        finalists.iter().map(|candidate| Evidence::of_function(&survey, candidate)).max();
    let solution = finalists.last().zip(evidence).map(|(last, evidence)| {
        let mut functions: Vec<_> =
            finalists.iter().map(|found| found.function.path(".")).collect();
        functions.dedup();
        let mut versions: Vec<usize> = versions.iter().map(|&(line, _)| line).collect();
        versions.dedup();
        let line = survey.listing.line(last.function.span.start);
        let mut problems: Vec<usize> = finalists.iter().map(|found| found.problem).collect();
        problems.sort_unstable();
        problems.dedup();
        let is_helper = finalists.iter().all(|found| serves_another(&survey, &found.function));
        let is_neutral = finalists.iter().any(|found| roles::is_neutral(&found.function.name));
        Located {
            functions,
            is_whole: false,
            is_helper,
            is_neutral,
            problems,
            line,
            evidence,
            versions,
        }
    });
    let kind = |head: &Head| {
        let is_defined_here = |function: &Definition| is_head_of(head, function);
        if let Some((_, version)) =
            versions.iter().find(|(_, found)| is_defined_here(&found.function))
        {
            let is_alike = finalists.iter().any(|finalist| finalist.problem == version.problem);
            if is_alike { Other::Version } else { Other::ForAnotherProblem }
        } else if survey.fitting.iter().any(|candidate| is_defined_here(&candidate.function)) {
            Other::PassedOver
        } else if survey.functions.iter().any(is_defined_here) {
            Other::Misfit
        } else if survey.functions.iter().any(|outer| outer.definition.contains(&head.offset)) {
            Other::Nested
        } else {
            Other::OutOfReach
        }
    };
    let is_judged = |head: &Head| {
        finalists.iter().any(|finalist| is_part_of(&survey, head, &finalist.function))
    };
    let others = heads.into_iter().filter(|head| !is_judged(head)).map(|head| {
        let kind = kind(&head);
        (head, kind)
    });
    Inspection { solution, others: others.collect() }
}

fn whole_program(survey: &Survey, problem: usize, mut heads: Vec<Head>) -> Inspection {
    let is_called = |head: &Head| {
        let words = regex!(r"\w+").find_iter(&survey.listing.skeleton);
        let definitions = heads.iter().filter(|other| other.name == head.name).count();
        words.filter(|word| word.as_str() == head.name).count() > definitions
    };
    let is_used = heads.last().is_some_and(is_called);
    heads.truncate(heads.len() - usize::from(is_used));
    let kind = if is_used { Other::Version } else { Other::PassedOver };
    let line = survey.first_line();
    let evidence = Evidence::of_program(survey, &survey.problems[problem]);
    Inspection {
        solution: Some(Located {
            functions: vec!["main".into()],
            is_whole: true,
            is_helper: false,
            is_neutral: true,
            problems: vec![problem],
            line,
            evidence,
            versions: vec![line],
        }),
        others: heads.into_iter().map(|head| (head, kind)).collect(),
    }
}

/// The language of a definition in unlabelled text, if it looks like one that can be run.
pub fn language_at(languages: Languages, text: &str, head: &Head) -> Option<&'static Language> {
    let excerpt = head.excerpt(text);
    // C#, Dart, Kotlin, PHP, Scala and Swift share signs with the languages here.
    let foreign = regex!(
        r"^.*(\bpublic (static )?(bool|string) |\bbool \w+\(String|\bfun |\(\$|-> (Bool|Int)\b|= *\{)"
    );
    let by_head =
        || match regex!(r"^.*(?:(= *lambda\b)|\w\([\w, ]+\) *\{)").captures(excerpt)?.get(1) {
            Some(_) => languages.named("python"),
            None => languages.named("javascript"),
        };
    languages.resembled_by(excerpt).or_else(by_head).filter(|_| !foreign.is_match(excerpt))
}

fn serves_another(survey: &Survey, helper: &Definition) -> bool {
    survey.functions.iter().any(|caller| {
        caller.owner().is_some_and(|owner| owner.name == "Solution")
            && !roles::is_scaffolding(caller)
            && !roles::checks(caller)
            && survey.listing.mentions(caller, &helper.name)
            && !survey.listing.mentions(helper, &caller.name)
            && caller.name != helper.name
    })
}

fn is_head_of(head: &Head, function: &Definition) -> bool {
    (function.definition.start..function.span.start).contains(&head.offset)
}

/// Whether judging `judged` runs the function with this head.
fn is_part_of(survey: &Survey, head: &Head, judged: &Definition) -> bool {
    let is_called = |other: &Definition| {
        let is_overload = survey.language.overloads && !other.types().eq(judged.types());
        (other.name != judged.name || is_overload) && survey.listing.mentions(judged, &other.name)
    };
    judged.definition.contains(&head.offset)
        || survey.functions.iter().any(|other| is_head_of(head, other) && is_called(other))
}
