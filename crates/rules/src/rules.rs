//! Loading a game, and reading its positions.

use std::sync::Arc;

use serde_json::Value as Json;
use wording_call::{Parameter, Problem, Signature, Type};
use wording_engine::{Caps, Facts, Halt, Label, Solver, Standing};

use crate::domain::{Domain, List};
use crate::input::Input;
use crate::minimax::{Minimax, type_of};
use crate::python::RulesFile;
use crate::reach::{Lazy, Reach, SHAPE_BUDGET};
use crate::read::FORMAT;
use crate::rulebook::Rulebook;
use crate::sample::survey;
use crate::solve::Solve;

/// The kinds of random input, from the cheapest on, after their mix.
pub const PROFILES: [&str; 7] = ["mixed", "small", "medium", "deep", "deepest", "large", "max"];
/// So many of the least inputs are played out at once, so that most faults in the rules show before
/// any solution is built.
const REHEARSED: usize = 24;

/// What a run does with the file's `solve`. It never judges itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveRole {
    /// It is the game's solver `core`, and no more.
    OnTrial,
    /// It also judges what is too large for minimax, once the two have agreed.
    Judge,
}

/// A game from a rules file.
pub struct Rules {
    pub(crate) book: Arc<Rulebook>,
    pub(crate) minimax: Arc<Minimax>,
    pub(crate) reach: Reach,
    pub(crate) facts: Facts,
    /// Some valid inputs, from the least on.
    pub(crate) surveyed: Vec<Input>,
    pub(crate) solvers: Vec<Solver<Input>>,
    pub(crate) reference: Option<Solve>,
    /// Whether the reference has agreed with minimax.
    pub(crate) is_trusted: Lazy<bool>,
    pub(crate) full_size: Lazy<u64>,
}

impl Rules {
    /// Runs the file, and tries it on its least inputs.
    ///
    /// # Errors
    /// With the place and the cause of whatever is wrong with it.
    pub fn load(file: RulesFile, role: SolveRole) -> Result<Self, Halt> {
        let book = Arc::new(Rulebook::load(file)?);
        let (minimax, surveyed) = (Arc::new(Minimax::new(Arc::clone(&book))), survey(&book)?);
        let least = minimax.measure(&[surveyed[0].with_utmost_effort()])?.remove(0);
        let Some(answer) = least.answer else {
            let what = "even the least input takes minimax too many moves";
            return Err(book.blame(&book.at("moves", what), &surveyed[0]));
        };
        let rehearsed =
            surveyed.iter().take(REHEARSED.min(1 + (SHAPE_BUDGET / (1 + least.cost)) as usize));
        minimax.judge(
            &rehearsed.map(|it| Input::new(it.data.clone(), SHAPE_BUDGET / 10)).collect::<Vec<_>>(),
        )?;

        let solve =
            |is_wanted: bool| (is_wanted && book.defines("solve")).then(|| Solve::new(&book));
        let label =
            Label { name: "core", about: "the rules file's `solve`", standing: Standing::Sound };
        let core = solve(true).transpose()?.map(|it| Solver { label, subject: Box::new(it) });
        Ok(Self {
            facts: facts(&book, type_of(&answer)),
            solvers: core.into_iter().collect(),
            reference: solve(role == SolveRole::Judge).transpose()?,
            reach: Reach::new(Arc::clone(&book), Arc::clone(&minimax), least.cost),
            is_trusted: Lazy::default(),
            full_size: Lazy::default(),
            book,
            minimax,
            surveyed,
        })
    }

    /// The position with one value for each parameter, or the rule that they break. As in the
    /// built-in games, a list that is too long breaks a limit and no rule.
    ///
    /// # Errors
    /// If `valid` fails.
    pub fn position(&self, values: &[Json]) -> Result<Result<Input, String>, Halt> {
        let Rulebook { names, domains, .. } = &*self.book;
        let read = |((name, domain), value): ((&String, &Domain), _)| {
            domain.read(value).map_err(|how| format!("{name}{how}"))
        };
        let input = match names.iter().zip(domains).zip(values).map(read).collect() {
            Ok(data) => Input { data, ..Input::default() },
            Err(misfit) => return Ok(Err(misfit)),
        };
        let domains: Vec<Domain> = domains.iter().map(Domain::unbounded).collect();
        Ok(match self.book.breach(&domains, &input) {
            Some(rule) => Err(rule),
            None if self.book.admits(&domains, &input)? => Ok(input),
            None => Err(format!("`valid` in {} refuses it", self.book.file.place(None))),
        })
    }
}

fn facts(book: &Rulebook, answer: Type) -> Facts {
    let parameters = book.names.iter().zip(&book.domains);
    let parameters =
        parameters.map(|(name, it)| Parameter { name: name.clone(), holds: it.as_type() });
    let lists = || book.domains.iter().filter_map(Domain::list);
    let longest = |list: &List| list.longest;
    Facts {
        problem: Problem {
            name: book.file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            signature: Signature {
                names: vec![book.function.clone()],
                parameters: parameters.collect(),
                answer,
            },
            takes: format!("({})", book.names.join(", ")),
            has_contest_form: book.defines("stdin"),
            clues: Default::default(),
        },
        argument: book.file.path.to_string_lossy().into_owned(),
        format: FORMAT,
        limits: Caps {
            items: lists().map(longest).max(),
            word_length: lists().filter_map(|list| list.item.list()).map(longest).max(),
        },
        profiles: PROFILES.into(),
        styles: vec!["small", "medium", "deep", "deepest"],
        spellings: 1,
        spelled: "",
        reference: "the rules file's `solve`",
        leaves_unjudged: true,
        sweep_cases: 10_000,
        fuzz_targets: Vec::new(),
    }
}
