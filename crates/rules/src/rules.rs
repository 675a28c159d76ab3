//! Loading a game.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use wording_engine::{Answer, AxisLimit, Caps, Facts, Halt, Label, Solver, Standing};
use wording_inputs::Input;
use wording_model::{Problem, Signature, Type};
use wording_text::Notation;

use crate::answers::Spellings;
use crate::cache::{Cache, Lazy};
use crate::cases;
use crate::cases::{CheapestFirst, PROFILES, Point, Reach, survey};
use crate::judges::{Judges, Method, OwnJudge, Reference, ReferenceFile, Search, Solution, Solve};
use crate::position::Position;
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
    pub(crate) judges: Judges,
    pub(crate) facts: Facts,
    pub(crate) notation: Notation,
    pub(crate) solvers: Vec<Solver<Position>>,
    /// Some valid inputs, from the least on.
    pub(crate) surveyed: Vec<Input>,
    /// The moves that the first of them takes.
    pub(crate) least_cost: u64,
    pub(crate) spellings: Spellings,
    /// The inputs of `EXAMPLES`.
    pub(crate) examples: Vec<Input>,
    /// The inputs on which `accept` could not rule on some solution's output.
    pub(crate) undecided: Mutex<HashSet<Input>>,
    /// Those whose true answer it has been tried on, each with the time that took.
    pub(crate) accepted: Cache<Duration>,

    // What only some runs need, and takes time to find out.
    pub(crate) reach: Lazy<Reach>,
    pub(crate) peaks: Lazy<Vec<Point>>,
    pub(crate) all_inputs: Lazy<Option<Vec<Input>>>,
    pub(crate) cheapest_first: Lazy<Mutex<CheapestFirst>>,
    pub(crate) do_cutoffs_pay: Lazy<bool>,
    pub(crate) are_judges_tested: Lazy<()>,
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
        let searches = searches(&book);
        let solve = |is_wanted: bool| {
            (is_wanted && book.defines("solve"))
                .then(|| Solve::new(&book, &surveyed[0]))
                .transpose()
        };
        let as_judge = |solution: Arc<dyn Solution>| OwnJudge::new(&book, solution);
        let does_solve_judge =
            reference.is_none() && (role == SolveRole::Judge || searches.is_empty());
        let mut own = solve(does_solve_judge)?.map(|solve| as_judge(Arc::new(solve)));

        // A reference is built for the type of the answers, if another judge can tell that.
        let mut trial_run =
            TrialRun::of(&book, &surveyed, &Judges::new(searches.clone(), own.clone()))?;
        if let Some(reference) = reference {
            let problem = problem(
                &book,
                trial_run.as_ref().map_or(Type::Any, |known| known.answer_type.clone()),
            );
            let spellings =
                trial_run.as_ref().map(|known| known.spellings.clone()).unwrap_or_default();
            own =
                Some(as_judge(Arc::new(Reference::build(&book, reference, &problem, spellings)?)));
        }
        let judges = Judges::new(searches, own);
        if trial_run.is_none() {
            trial_run = TrialRun::of(&book, &surveyed, &judges)?;
        }
        let Some(TrialRun { answer_type, spellings, least_cost }) = trial_run else {
            let what = "nothing in it can judge: define `start` and `moves`, or `solve`, or pass --reference FILE";
            return Err(Halt::Game(book.at("INPUT", what)));
        };

        let label =
            Label { name: "core", about: "the rules file's `solve`", standing: Standing::Sound };
        let core = solve(judges.has_minimax() || reference.is_some())?;
        Ok(Self {
            notation: notation(&book, &problem(&book, answer_type.clone())),
            facts: Facts {
                reference_argument: reference.map(|file| file.name.to_owned()),
                ..facts(&book, &judges, answer_type)
            },
            solvers: core
                .map(|solve| Solver { label, subject: Box::new(solve) })
                .into_iter()
                .collect(),
            examples: examples(&book)?,
            book,
            judges,
            surveyed,
            least_cost,
            spellings,
            undecided: Mutex::default(),
            accepted: Cache::default(),
            reach: Lazy::default(),
            peaks: Lazy::default(),
            all_inputs: Lazy::default(),
            cheapest_first: Lazy::default(),
            do_cutoffs_pay: Lazy::default(),
            are_judges_tested: Lazy::default(),
        })
    }

    /// Frees the memory of its Python processes. They start again when they are next needed.
    pub fn stop_processes(&self) {
        self.book.python.restart();
        self.judges.own.iter().for_each(|own| own.solution.restart());
        self.solvers.iter().for_each(|solver| solver.subject.restart());
    }

    /// `EXAMPLES`, once the judges have borne their answers out.
    pub(crate) fn checked_examples(&self) -> Result<Vec<Position>, Halt> {
        let mut positions = Vec::new();
        for (example, input) in self.book.settings.examples.iter().zip(&self.examples) {
            let test = self.given_test(input.clone(), 1)?;
            let published = Answer::Value(example.answer.clone());
            let truth = self.judges.oracle.judge(&[&test], self)?.remove(0).0.into_answer();
            if let Some(truth) = truth
                && !self.agree(&test, &truth, &published)?
            {
                let place = self.book.file.place(Some(example.line));
                let what = format!(
                    "{place}: the example says {published}, but by the rules it is {truth}"
                );
                return Err(self.book.blame(&what, input));
            }
            positions.push(test.into());
        }
        Ok(positions)
    }
}

fn searches(book: &Arc<Rulebook>) -> Vec<Arc<Search>> {
    let methods: &[Method] = match (book.defines("moves"), book.settings.is_endless) {
        (false, _) => &[],
        (true, true) => &[Method::Negamax],
        (true, false) => &[Method::Negamax, Method::Cutoffs],
    };
    methods.iter().map(|&method| Search::new(book, method)).collect()
}

fn examples(book: &Rulebook) -> Result<Vec<Input>, Halt> {
    let mut inputs = Vec::new();
    for example in &book.settings.examples {
        let input = book.admit(example.values.clone())?;
        let input = input.and_then(|input| book.description.breach(&input).map_or(Ok(input), Err));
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
        name: book.file.argument().file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        takes: format!("({})", names.join(", ")),
        signature: Signature { names: book.settings.names.clone(), parameters, answer },
        has_contest_form: true,
        clues: Default::default(),
    }
}

fn facts(book: &Rulebook, judges: &Judges, answer: Type) -> Facts {
    let limits = book.description.limits();
    let axes = book.description.axes().iter().zip(cases::limits(book, &book.description).0);
    let axes =
        axes.map(|(axis, most)| AxisLimit { name: axis.name.clone(), least: axis.least, most });
    Facts {
        problem: problem(book, answer),
        argument: book.file.argument().to_string_lossy().into_owned(),
        title: None,
        reference_argument: None,

        limits: Caps {
            items: limits.items,
            word_length: limits.word_length,
            magnitude: limits.magnitude,
            many_tests: book.settings.tests.is_some(),
        },
        axes: axes.collect(),
        profiles: PROFILES.into(),
        styles: vec!["small", "medium", "deep", "deepest"],
        spellings: 1,
        spelled: "",
        notation: None,
        reference: judges.own.as_ref().map(|own| own.solution.name().to_owned()),
        has_minimax: judges.has_minimax(),
        leaves_unjudged: true,
        unit: "item",
        sweep_cases: 10_000,
        fuzz_targets: Vec::new(),
    }
}
