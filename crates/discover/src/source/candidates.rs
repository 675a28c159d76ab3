//! The functions of a file that could be the solution, told apart from their helpers.

use wording_model::Problem;

use crate::source::fit::Fit;
use crate::source::language::Language;
use crate::source::listing::{Definition, Listing, plain_name};
use crate::source::{clues, roles};
use crate::submission::Code;

/// A function that can be called with a problem's arguments.
pub struct Candidate {
    pub function: Definition,
    pub problem: usize,
    /// Whether it has the name of the problem's function.
    pub is_named: bool,
    pub fit: Fit,
}

/// What a file holds, in the light of what the user asked for.
pub struct Survey<'a> {
    pub listing: Listing,
    pub functions: Vec<Definition>,
    pub fitting: Vec<Candidate>,
    pub problems: &'a [Problem],
    pub entry: Option<&'a str>,
    pub language: &'static Language,
}

impl<'a> Survey<'a> {
    pub fn new(code: &Code, problems: &'a [Problem], entry: Option<&'a str>) -> Self {
        let language = code.language;
        let listing = Listing::new(&code.text, language);
        let functions = (language.functions)(&listing);
        let mut fitting = Vec::new();
        for function in &functions {
            for (index, problem) in problems.iter().enumerate() {
                fitting.extend((language.fit)(function, &problem.signature).map(|fit| Candidate {
                    function: function.clone(),
                    problem: index,
                    is_named: function.is_named(&problem.signature.names),
                    fit,
                }));
            }
        }
        Self { listing, functions, fitting, problems, entry, language }
    }

    /// Whether the solution is the whole program.
    pub fn is_whole(&self) -> bool {
        if let Some(entry) = self.entry {
            return entry == "main";
        }
        // Beside a function, code that reads input may be a mere demonstration of it.
        let code = &self.listing.code;
        let prompts = regex!(r#"(?i)["']\s*(please )?enter\b|\binput\(\s*["']\w"#).is_match(code);
        let demonstrates = self.candidates().iter().any(|candidate| candidate.is_named || prompts);
        let mut contests = self.problems.iter().filter(|problem| problem.has_contest_form);
        (self.language.is_program)(&self.listing)
            && contests.any(|problem| !demonstrates || clues::holds_answers(code, problem))
    }

    /// The functions that `--entry` names, else those with the problem's name, else likely ones.
    pub fn candidates(&self) -> Vec<&Candidate> {
        let Some(entry) = self.entry.map(|entry| entry.replace("::", ".")) else {
            let named = self.those(|found| found.is_named);
            return if named.is_empty() { self.likely() } else { named };
        };
        let exact = self.those(|found| found.function.path(".") == entry);
        let is_inner = |found: &Candidate| found.function.path(".").ends_with(&format!(".{entry}"));
        if exact.is_empty() { self.those(is_inner) } else { exact }
    }

    /// Each approach in the file, with the line where it starts.
    pub fn versions(&self) -> Vec<(usize, &Candidate)> {
        let mut all = self.those(|found| found.is_named || self.is_variant(found));
        if self.entry.is_some() || all.is_empty() {
            all = self.candidates();
        }
        let mut versions = all.clone();
        versions.retain(|found| found.is_named || !self.is_helper(found, &all));
        let start = |Candidate { function, .. }: &Candidate| {
            let sharing = versions.iter().filter(|other| other.function.item == function.item);
            let is_alone = sharing.count() == 1;
            self.line_from(if is_alone { function.item.start } else { function.definition.start })
        };
        versions.iter().map(|&version| (start(version), version)).collect()
    }

    pub fn first_line(&self) -> usize {
        self.line_from(0)
    }

    /// Whether it is named after the problem's function, as `solve2` and `slow_solve` are after
    /// `solve`. `solveII` is another problem's.
    pub fn is_variant(&self, candidate: &Candidate) -> bool {
        let names = &self.problems[candidate.problem].signature.names;
        let Some(wanted) = names.first().map(|name| plain_name(name)) else { return false };
        let name = plain_name(&candidate.function.name);
        name.split_once(&wanted).is_some_and(|(before, after)| {
            let is_other = regex!("^[ivx]+$|helper|util|test").is_match(after);
            name != wanted && !is_other && !regex!("test|check|verify|assert").is_match(before)
        })
    }

    /// Whether another of these functions calls it as its helper. A call alone does not show that,
    /// since a wrapper that checks the solution calls it too, and then gives an answer of its own.
    pub fn is_helper(&self, candidate: &Candidate, among: &[&Candidate]) -> bool {
        let helper = &candidate.function;
        let is_subordinate =
            candidate.is_named || self.is_variant(candidate) || roles::assists(helper);
        let is_served = |caller: &Definition| {
            self.listing.forwards(caller, &helper.name)
                || is_subordinate && !roles::checks(caller)
                || roles::solves(caller) && !roles::solves(helper) && !roles::checks(caller)
        };
        among.iter().any(|other| self.calls(other, candidate) && is_served(&other.function))
    }

    fn calls(&self, caller: &Candidate, callee: &Candidate) -> bool {
        let name = &callee.function.name;
        caller.function.name != *name && self.listing.mentions(&caller.function, name)
    }

    /// The likely functions, and those that they call: a wrapper must not hide what it wraps.
    fn likely(&self) -> Vec<&Candidate> {
        let likely = self.those(|found| self.is_likely(found));
        let is_wrapped = |found: &Candidate| {
            likely.iter().any(|caller| caller.problem == found.problem && self.calls(caller, found))
        };
        let mut all = self.those(|found| self.is_likely(found) || is_wrapped(found));
        if !all.iter().all(|found| roles::is_scaffolding(&found.function)) {
            all.retain(|found| !roles::is_scaffolding(&found.function));
        }
        all
    }

    /// The fitting functions that pass a test, without overloads that serve a better one.
    fn those(&self, test: impl Fn(&Candidate) -> bool) -> Vec<&Candidate> {
        let is_outranked = |low: &Candidate| {
            self.fitting.iter().any(|high| {
                let ours = &low.function;
                let theirs = &high.function;
                let is_overload = self.language.overloads
                    && high.problem == low.problem
                    && theirs.path(".") == ours.path(".")
                    && (theirs.item == ours.item || ours.owner().is_none())
                    && !theirs.types().eq(ours.types());
                is_overload && high.fit.distance < low.fit.distance
            })
        };
        self.fitting.iter().filter(|found| test(found) && !is_outranked(found)).collect()
    }

    /// Whether there is reason, other than its name, to take a function for the solution.
    fn is_likely(&self, Candidate { function, problem, fit, .. }: &Candidate) -> bool {
        let params = roles::required_params(function);
        let are_telling = |pattern| {
            !params.is_empty() && params.iter().all(|param| clues::matches(pattern, param))
        };
        fit.is_typed
            || self.problems.len() == 1
            || self.problems[*problem].clues.parameter.is_some_and(are_telling)
    }

    /// The line of the first code at or after an offset.
    fn line_from(&self, offset: usize) -> usize {
        let rest = &self.listing.code[offset..];
        self.listing.line(offset + rest.len() - rest.trim_start().len())
    }
}
