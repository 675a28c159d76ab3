//! The functions of a file that could be the solution, told apart from their helpers.

use wording_call::Problem;

use crate::clues;
use crate::language::{Fit, Language};
use crate::listing::{Function, Listing, plain_name};
use crate::request::Code;

/// A function that can be called with a problem's arguments.
pub struct Candidate {
    pub function: Function,
    pub problem: usize,
    /// Whether it has the name of the problem's function.
    pub is_named: bool,
    fit: Fit,
}

/// What a file holds, in the light of what the user asked for.
pub struct Survey<'a> {
    pub listing: Listing,
    pub functions: Vec<Function>,
    pub fitting: Vec<Candidate>,
    pub problems: &'a [Problem],
    pub entry: Option<&'a str>,
    pub language: &'static Language,
}

impl<'a> Survey<'a> {
    pub fn new(code: &Code, problems: &'a [Problem], entry: Option<&'a str>) -> Self {
        let language = code.language;
        let listing = Listing::new(&code.text, (language.tokens)());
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
        let demonstrates = self.candidates().iter().any(|it| it.is_named || prompts);
        let mut contests = self.problems.iter().filter(|it| it.has_contest_form);
        (self.language.is_program)(&self.listing)
            && contests.any(|problem| !demonstrates || clues::holds_answers(code, problem))
    }

    /// The functions that `--entry` names, else those with the problem's name, else likely ones.
    pub fn candidates(&self) -> Vec<&Candidate> {
        let (first, second) = match self.entry.map(|entry| entry.replace("::", ".")) {
            Some(entry) => (
                self.those(|it| it.function.path(".") == entry),
                self.those(|it| it.function.path(".").ends_with(&format!(".{entry}"))),
            ),
            None => (self.those(|it| it.is_named), self.those(|it| self.is_likely(it))),
        };
        if first.is_empty() { second } else { first }
    }

    /// Each approach in the file, with the line where it starts.
    pub fn versions(&self) -> Vec<(usize, &Candidate)> {
        let mut all = self.candidates();
        if self.entry.is_none() && self.fitting.iter().any(|it| it.is_named || self.is_variant(it))
        {
            all = self.those(|it| it.is_named || self.is_variant(it));
        }
        let mut versions = all.clone();
        versions.retain(|it| it.is_named || !self.is_helper(it, &all));
        let start = |Candidate { function, .. }: &Candidate| {
            let is_alone =
                versions.iter().filter(|it| it.function.item == function.item).count() == 1;
            self.line_from(if is_alone { function.item.start } else { function.definition.start })
        };
        versions.iter().map(|&it| (start(it), it)).collect()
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

    /// Whether another of these functions calls it.
    pub fn is_helper(&self, candidate: &Candidate, among: &[&Candidate]) -> bool {
        let name = &candidate.function.name;
        among
            .iter()
            .any(|it| it.function.name != *name && self.listing.mentions(&it.function, name))
    }

    /// The fitting functions that pass a test, without overloads that serve a better one.
    fn those(&self, test: impl Fn(&Candidate) -> bool) -> Vec<&Candidate> {
        let is_outranked = |low: &Candidate| {
            self.fitting.iter().any(|high| {
                let (ours, theirs) = (&low.function, &high.function);
                let is_overload = self.language.overloads
                    && high.problem == low.problem
                    && theirs.path(".") == ours.path(".")
                    && (theirs.item == ours.item || ours.owner().is_none())
                    && !theirs.types().eq(ours.types());
                is_overload && high.fit.distance < low.fit.distance
            })
        };
        self.fitting.iter().filter(|it| test(it) && !is_outranked(it)).collect()
    }

    /// Whether there is reason, other than its name, to take a function for the solution.
    fn is_likely(&self, Candidate { function, problem, fit, .. }: &Candidate) -> bool {
        let mut params =
            function.params.iter().filter(|it| !regex!(r"^(self|cls)\b|=").is_match(it));
        let mut are_telling = |pattern| params.all(|it| clues::matches(pattern, it));
        fit.is_typed
            || self.problems.len() == 1
            || self.problems[*problem].clues.parameter.is_some_and(&mut are_telling)
    }

    /// The line of the first code at or after an offset.
    fn line_from(&self, offset: usize) -> usize {
        let rest = &self.listing.code[offset..];
        self.listing.line(offset + rest.len() - rest.trim_start().len())
    }
}
