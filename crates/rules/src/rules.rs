//! Loading a game.

use std::sync::Arc;

use wording_engine::{
    AxisLimit, Facts, Glossary, Halt, Label, Naming, Oracles, Solver, Space, Standing,
};
use wording_inputs::{Grows, Input};
use wording_model::{Caps, Problem, Signature, Type};
use wording_text::Notation;

use crate::answers::Checker;
use crate::cache::Lazy;
use crate::cases;
use crate::cases::{Effort, Generator, PROFILES, survey};
use crate::judges::{
    Algorithm, Judges, OwnJudge, Panel, PythonSearch, Reference, ReferenceFile, Solve, Trusted,
};
use crate::play::Opponents;
use crate::position::RulesCase;
use crate::python::RulesFile;
use crate::read::notation;
use crate::rulebook::Rulebook;
use crate::trial_run::TrialRun;

/// What a run does with the file's `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveRole {
    /// It is the game's solver `core`, and judges only if nothing else can.
    OnTrial,
    /// It also judges what is too large for minimax, once the two have agreed.
    Judge,
}

/// A game from a rules file.
pub struct Rules {
    pub(crate) book: Arc<Rulebook>,
    pub(crate) panel: Panel,
    pub(crate) opponents: Opponents,
    pub(crate) facts: Facts,
    pub(crate) notation: Notation,
    pub(crate) solvers: Vec<Solver<RulesCase>>,
}

impl Rules {
    /// Runs the file, and tries it on its least inputs. A reference takes the place of `solve` as a
    /// judge.
    ///
    /// # Errors
    /// With the place and the cause of whatever is wrong with it.
    pub fn load(
        file: RulesFile,
        role: SolveRole,
        reference: Option<ReferenceFile<'_>>,
    ) -> Result<Self, Halt> {
        let book = Arc::new(Rulebook::load(file)?);
        let surveyed = survey(&book)?;
        book.least.get_or_init(|| surveyed[0].clone());
        let (judges, trial_run) = judges(&book, &surveyed, role, reference)?;
        let TrialRun { answer_type, spellings, least_cost } = trial_run;
        let has_other_judge = judges.has_minimax() || reference.is_some();
        let solvers = core(&book, &surveyed[0], has_other_judge)?;
        let facts = facts(&book, &judges, answer_type.clone(), reference);

        let judges = Arc::new(judges);
        let effort = Arc::new(Effort::new(&book, &judges, surveyed, least_cost));
        let panel = Panel {
            generator: Arc::new(Generator::new(&effort, examples(&book)?)?),
            checker: Arc::new(Checker::new(&effort, answer_type, spellings)),
            book: Arc::clone(&book),
            judges,
            effort,
            are_judges_tested: Lazy::default(),
        };
        Ok(Self {
            notation: notation(&book, &facts.problem),
            book,
            panel,
            opponents: Opponents::default(),
            facts,
            solvers,
        })
    }

    /// Frees the memory of its Python processes. They start again when they are next needed.
    pub fn stop_processes(&self) {
        self.book.python.restart();
        self.opponents.stop_processes();
        self.panel.generator.hunter.stop_processes();
        self.panel.judges.own.iter().for_each(|own| own.solution.restart());
        self.solvers.iter().for_each(|solver| solver.subject.restart());
    }
}

/// The judges, and what the first of them makes of the least inputs.
fn judges(
    book: &Arc<Rulebook>,
    surveyed: &[Input],
    role: SolveRole,
    reference: Option<ReferenceFile<'_>>,
) -> Result<(Judges, TrialRun), Halt> {
    let searches = searches(book);
    // A reference is built for the type of the answers, if minimax can tell that.
    let by_minimax = TrialRun::of(book, surveyed, &Judges::new(searches.clone(), None))?;
    let own: Option<Arc<dyn Trusted>> = match reference {
        Some(file) => {
            let answer_type = by_minimax.as_ref().map_or(Type::Any, |run| run.answer_type.clone());
            let spellings =
                by_minimax.as_ref().map(|run| run.spellings.clone()).unwrap_or_default();
            Some(Arc::new(Reference::build(book, file, &problem(book, answer_type), spellings)?))
        }
        None if book.defines("solve") && (role == SolveRole::Judge || searches.is_empty()) => {
            Some(Arc::new(Solve::new(book, &surveyed[0])?))
        }
        None => None,
    };
    let judges = Judges::new(searches, own.map(|solution| OwnJudge::new(book, solution)));
    let trial_run =
        if by_minimax.is_some() { by_minimax } else { TrialRun::of(book, surveyed, &judges)? };
    let what =
        "nothing in it can judge: define `start` and `moves`, or `solve`, or pass --reference FILE";
    Ok((judges, trial_run.ok_or_else(|| Halt::Game(book.at("INPUT", what)))?))
}

/// `solve` as a solver, if anything else can judge it.
fn core(
    book: &Rulebook,
    least: &Input,
    has_other_judge: bool,
) -> Result<Vec<Solver<RulesCase>>, Halt> {
    if !has_other_judge || !book.defines("solve") {
        return Ok(Vec::new());
    }
    let label =
        Label { name: "core", about: "the rules file's `solve`", standing: Standing::Sound };
    Ok(vec![Solver { label, subject: Box::new(Solve::new(book, least)?) }])
}

fn searches(book: &Arc<Rulebook>) -> Vec<Arc<PythonSearch>> {
    let methods: &[Algorithm] = match (book.defines("moves"), book.settings.endless.is_some()) {
        (false, _) => &[],
        (true, true) => &[Algorithm::Negamax],
        (true, false) if book.settings.has_parts => &[Algorithm::Negamax, Algorithm::Grundy],
        (true, false) => &[Algorithm::Negamax, Algorithm::Cutoffs],
    };
    methods.iter().map(|&method| PythonSearch::new(book, method)).collect()
}

fn examples(book: &Rulebook) -> Result<Vec<Input>, Halt> {
    let mut inputs = Vec::new();
    for example in &book.settings.examples {
        let input = book.admit_within_limits(example.values.clone())?;
        let refusal = |rule| {
            format!("{}: the example is invalid: {rule}", book.file.place(Some(example.line)))
        };
        inputs.push(input.map_err(|rule| Halt::Game(refusal(rule)))?);
    }
    Ok(inputs)
}

fn problem(book: &Rulebook, answer: Type) -> Problem {
    let parameters = book.description.parameters();
    let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    Problem {
        name: book.name(),
        takes: format!("({})", names.join(", ")),
        signature: Signature { names: book.settings.names.clone(), parameters, answer },
        has_contest_form: true,
        clues: Default::default(),
    }
}

fn facts(
    book: &Rulebook,
    judges: &Judges,
    answer: Type,
    reference: Option<ReferenceFile<'_>>,
) -> Facts {
    let limits = book.description.limits();
    let axes = book.description.axes().iter().zip(cases::limits(book, &book.description).0);
    let axes = axes.map(|(axis, most)| AxisLimit {
        name: axis.name.clone(),
        is_length: axis.grows == Grows::Count,
        least: axis.least,
        most,
    });
    Facts {
        problem: problem(book, answer),
        naming: Naming {
            argument: book.file.argument().to_string_lossy().into_owned(),
            reference_argument: reference.map(|file| file.name.to_owned()),
            fuzz_targets: Vec::new(),
        },
        space: Space {
            limits: Caps { many_tests: book.settings.tests.is_some(), ..limits },
            axes: axes.collect(),
            profiles: PROFILES.into(),
            styles: vec!["small", "medium", "deep", "deepest"],
            spellings: 1,
            sweep_cases: 10_000,
        },
        oracles: Oracles {
            has_minimax: judges.has_minimax(),
            faster: judges.own.as_ref().map(|own| own.solution.name().to_owned()),
            leaves_unjudged: true,
            plays: book.settings.plays,
        },
        glossary: Glossary { title: None, unit: "item", spelled: "", legend: None },
    }
}
