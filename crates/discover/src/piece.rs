//! One piece of a file: whether it holds a solution, and why each other definition goes unjudged.

use std::path::PathBuf;

use wording_model::Problem;

use crate::containers::snippet::Snippet;
use crate::published;
use crate::published::Inspected;
use crate::search::Search;
use crate::source::entry::language_of_text;
use crate::source::evidence::Evidence;
use crate::source::inspection::{Located, Other, inspect, language_at};
use crate::source::language::Language;
use crate::source::listing::Head;
use crate::submission::Code;

/// Labels and extensions of languages that cannot be run, and could be mistaken for ones that can.
const FOREIGN: &str = "c# cs csharp cangjie cj d dart elixir ex groovy kotlin kt lua perl php pl pseudo \
    pseudocode r rb ruby scala swift zig";

pub struct Piece {
    pub snippet: Snippet,
    /// `None` if it is not code that can be run.
    pub language: Option<&'static Language>,
    pub solution: Option<Located>,
    /// The games of that solution, if any is from the catalogue.
    pub games: Vec<Problem>,
    /// The definitions that judging its solution leaves out.
    pub others: Vec<Remainder>,
}

/// A definition that gets no verdict.
#[derive(Clone)]
pub struct Remainder {
    /// Counted from the start of its piece.
    pub line: usize,
    pub reason: String,
    pub is_error: bool,
}

impl Piece {
    /// A block, in the language that its label names. With no label it is in the one that the user
    /// named, or that it evidently is in, or else in the `default`.
    pub fn block(search: &Search, snippet: Snippet, default: Option<&'static Language>) -> Self {
        let label = snippet.label.as_deref().unwrap_or("text").to_lowercase();
        let (language, whereabouts) = match &*label {
            "text" | "txt" | "plain" | "plaintext" | "code" => {
                let evident = || {
                    let published = search.published.defined_in(&snippet.text);
                    let as_published =
                        || language_of_text(search.languages, &snippet.text, &published);
                    language_of_text(search.languages, &snippet.text, &search.problems)
                        .or_else(as_published)
                };
                let language = search.language.or_else(evident).or(default);
                (language, "in a block that names no language".to_owned())
            }
            _ => (search.languages.named(&label), format!("in a block labelled {label}")),
        };
        match language {
            Some(language) => Self::code(search, snippet, language),
            None => Self::text(search, snippet, &whereabouts),
        }
    }

    pub fn code(search: &Search, snippet: Snippet, language: &'static Language) -> Self {
        let text = snippet.text.clone();
        let code = Code { text, language, name: String::new(), home: PathBuf::new() };
        let (inspection, games) = match published::read(search, &code) {
            Some(Inspected { problems, inspection }) => {
                let solved = inspection.solution.iter().flat_map(|solution| &solution.problems);
                let games = solved.map(|&index| problems[index].clone()).collect();
                (inspection, games)
            }
            None => (inspect(&code, &search.problems, search.entry.as_deref()), Vec::new()),
        };
        let is_chosen = search.entry.is_some() && inspection.solution.is_some();
        let has_versions =
            inspection.solution.as_ref().is_some_and(|found| found.versions.len() > 1);
        let unjudged = |(head, other): (Head, Other)| {
            let why = match other {
                Other::Version | Other::ForAnotherProblem
                    if search.all_versions && has_versions =>
                {
                    return None;
                }
                Other::Version => "is one of several versions; --all-versions judges each",
                Other::ForAnotherProblem => {
                    "is of another game; --game or --all-versions judges it"
                }
                Other::PassedOver => "is not what was judged; --entry chooses it",
                Other::Misfit => {
                    "does not have the parameters and the result that the game asks for"
                }
                Other::Nested | Other::OutOfReach => {
                    "cannot be called: it is nested, damaged or in another language"
                }
            };
            let is_namesake = search.is_namesake(&head.name, other);
            let is_error = other != Other::Version && !is_chosen && !is_namesake;
            let reason = format!("{} {why}", head.name);
            (head.has_body || other == Other::Misfit).then_some(Remainder {
                line: head.line,
                reason,
                is_error,
            })
        };
        let others = inspection.others.into_iter().filter_map(unjudged).collect();
        Self { snippet, language: Some(language), solution: inspection.solution, games, others }
    }

    /// Text that is not run, whatever it holds. `whereabouts` ends the sentence "The function is".
    pub fn text(search: &Search, snippet: Snippet, whereabouts: &str) -> Self {
        let label = snippet.label.as_deref().unwrap_or_default().to_lowercase();
        let is_foreign = FOREIGN.split(' ').any(|foreign| foreign == label);
        let unjudged = |head: Head| {
            let language =
                language_at(search.languages, &snippet.text, &head).filter(|_| !is_foreign);
            let rest = match language {
                Some(language) => format!("so it was not run as {}", language.name),
                None => "and in no language that can be run".to_owned(),
            };
            let reason = format!("{} is {whereabouts}, {rest}", head.name);
            Remainder { line: head.line, reason, is_error: language.is_some() }
        };
        let heads = search.names.heads(&snippet.text).into_iter();
        let others = heads.filter(|head| head.has_body).map(unjudged).collect();
        Self { snippet, language: None, solution: None, games: Vec::new(), others }
    }

    pub fn is_solution(&self, least: Evidence) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.evidence >= least)
    }

    pub fn has_only_namesakes(&self) -> bool {
        !self.others.is_empty() && self.others.iter().all(|entry| !entry.is_error)
    }

    pub fn game_names(&self) -> Vec<&str> {
        self.games.iter().map(|game| game.name.as_str()).collect()
    }

    /// What to tell the user, if one function could be for several games.
    pub fn tie(&self) -> Option<String> {
        let functions = &self.solution.as_ref()?.functions;
        (self.games.len() > functions.len()).then(|| {
            let games = self.game_names().join(" or --game ");
            format!("{} fits more than one game; pass --game {games}", functions.join(" or "))
        })
    }

    /// Whether it calls a game's function that it does not define, as an example of its use does.
    pub fn is_usage(&self, search: &Search) -> bool {
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let before_brackets = self.snippet.text.split('(');
        let mut called = before_brackets.filter_map(|part| part.rsplit(is_gap).next());
        let mut functions = self.solution.iter().flat_map(|solution| &solution.functions);
        let is_named_alike = functions.any(|name| search.names.occur_in(name));
        !is_named_alike
            && !self.is_solution(Evidence::Name)
            && called.any(|name| search.names.contains(name))
    }

    /// Why what fits a game's signature here is not taken for its solution.
    pub fn doubt(&self) -> Option<Remainder> {
        let Located { functions, line, evidence, is_neutral, .. } = self.solution.as_ref()?;
        // A name of its own, such as `twoSum`, is most likely another problem's.
        let is_error = *evidence > Evidence::Contrary && *is_neutral;
        let why = match *evidence > Evidence::Contrary {
            true => "nothing else shows which problem it solves; --game says so",
            false => "it seems to solve another problem; --entry judges it all the same",
        };
        let reason = format!("{} fits a game, but {why}", functions.join(" or "));
        Some(Remainder { line: *line, reason, is_error })
    }
}

/// The same entries. If there is an excuse for them, they do not fail the run.
pub fn excused(
    entries: impl IntoIterator<Item = Remainder>,
    has_excuse: bool,
) -> impl Iterator<Item = Remainder> {
    entries
        .into_iter()
        .map(move |entry| Remainder { is_error: entry.is_error && !has_excuse, ..entry })
}
