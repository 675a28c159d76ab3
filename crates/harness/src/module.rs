//! Hands a built-in game to the engine.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use wording_engine::{
    Answer, Authority, AxisLimit, Caps, Case, Cases, Facts, Function, Game, GameModule, Halt,
    Judgement, Label, LineCheck, Question, Referee, Shrinker, Solver, Source, Spent, Stage,
    Standing, Subject,
};
use wording_game::Limits;
use wording_gen::Profile;
use wording_model::{
    Constants, Failure, Form, Layout, Parameter, Problem, Signature, Type, Value, Verdict,
};
use wording_oracle::{Method, Ruling};
use wording_text::{ContestForm, Notation};

use crate::built_in::{BuiltIn, Encoding};
use crate::case::BuiltInCase;
use crate::game::agree;
use crate::sources::{limits, shapes, source};
use crate::stages::stages;

/// A [`BuiltIn`] game as a [`GameModule`]. Its fields are public so that tests can plant faults.
pub struct BuiltInGame<G> {
    /// `core`, then the baselines, then any other entry point of `core`.
    pub solvers: Vec<Solver<G>>,
    /// The oracle's first method.
    pub ruling: fn(&G) -> Ruling,
    facts: Facts,
    notation: Notation,
}

impl<G: BuiltIn> Default for BuiltInGame<G> {
    fn default() -> Self {
        let description = G::DESCRIPTION;
        let label = Label { name: "core", about: description.core, standing: Standing::Sound };
        let mut solvers = vec![Solver { label, subject: Box::new(core::<G>()) }];
        solvers.extend(description.baselines.iter().map(|baseline| {
            let standing = if baseline.sound { Standing::Sound } else { Standing::KnownBad };
            let label = Label { name: baseline.name, about: baseline.about, standing };
            Solver { label, subject: Box::new(Function { solve: baseline.solve, line: None }) }
        }));
        solvers.extend(description.core_sorted.map(|solve| {
            let about = "`core` on plain sorted lists, by binary search";
            let label = Label { name: "core-sorted", about, standing: Standing::Sound };
            Solver { label, subject: Box::new(Function { solve, line: None }) }
        }));
        Self { solvers, ruling: G::ruling, facts: facts::<G>(), notation: notation::<G>() }
    }
}

pub(crate) fn core<G: BuiltIn>() -> impl Subject<G> {
    let line: LineCheck<G> = |position| position.verify_core().map_err(|error| error.to_string());
    Function { solve: G::core, line: Some(line) }
}

fn facts<G: BuiltIn>() -> Facts {
    let description = G::DESCRIPTION;
    let kind = description.kind;
    let parameters = (description.parameters)().into_iter();
    let signature = Signature {
        names: vec![description.function.to_owned()],
        parameters: parameters
            .map(|(field, holds)| Parameter { name: field.name, holds })
            .collect(),
        answer: Type::Bool,
    };
    let lists = signature.parameters.len();
    let profiles = Profile::ALL.iter().filter(|profile| profile.applies_to(kind));
    Facts {
        title: Some(description.title),
        argument: kind.name().to_owned(),
        reference_argument: None,
        problem: Problem {
            name: kind.name().to_owned(),
            signature,
            takes: description.takes.to_owned(),
            has_contest_form: true,
            clues: description.clues,
        },

        limits: Caps {
            items: Some(Limits::CONTEST.items()),
            word_length: Some(Limits::CONTEST.word_length()),
            ..Caps::default()
        },
        axes: vec![AxisLimit {
            name: format!("{}s", description.unit),
            least: 1,
            most: (lists * Limits::CONTEST.items()) as u64,
        }],
        profiles: profiles.map(|profile| profile.name()).collect(),
        styles: Profile::styles(kind).map(Profile::name).collect(),
        spellings: G::SPELLINGS.into(),
        spelled: description.spelled,
        notation: description.notation,
        reference: Some(description.reference.to_owned()),
        has_minimax: true,
        leaves_unjudged: false,
        unit: description.unit,
        sweep_cases: 1_000_000,
        fuzz_targets: Encoding::ALL.map(Encoding::target::<G>).into(),
    }
}

fn notation<G: BuiltIn>() -> Notation {
    let description = G::DESCRIPTION;
    let layout: Layout = (description.parameters)().into_iter().map(|(field, _)| field).collect();
    Notation {
        functions: vec![description.function.to_owned()],
        answer_words: vec![("Leona".to_owned(), true), ("Zoe".to_owned(), false)],
        contest: ContestForm::with_lengths_first(&layout),
        is_flat: true,
        ..Notation::new(description.kind.name(), layout, Type::Bool)
    }
}

/// As in a contest it must be the answer alone, so that a program that prints both names fails.
fn read_output(output: &str) -> Result<bool, Failure> {
    let printed = output.trim();
    match printed.to_ascii_lowercase().as_str() {
        "leona" | "true" | "1" => Ok(true),
        "zoe" | "false" | "0" => Ok(false),
        "" => Err(Failure::new(Verdict::WrongAnswer, "printed nothing", "")),
        _ => {
            let detail = format!("expected Leona, Zoe, true, false, 1 or 0, but got:\n{printed}");
            Err(Failure::new(Verdict::WrongAnswer, "printed no answer", detail))
        }
    }
}

impl<G: BuiltIn> Referee for BuiltInGame<G> {
    type Position = G;

    fn judge(&self, batch: &[G], judgements: &mut Vec<Judgement>) -> Result<Duration, Halt> {
        judgements.extend(batch.iter().map(self.ruling).map(|ruling| {
            let authority = match ruling.method {
                Method::Minimax => Authority::Minimax,
                Method::Linear => Authority::Reference,
            };
            Judgement::By(authority, ruling.alice_wins.into())
        }));
        Ok(Duration::ZERO)
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, G>) -> Result<(), Spent> {
        G::shrink(shrinker)
    }

    fn weight(&self, position: &G) -> usize {
        position.weight()
    }

    fn size(&self, position: &G) -> usize {
        position.size()
    }

    fn fault(&self, _: &G, truth: &Judgement, answer: &Answer) -> Result<Option<Failure>, Halt> {
        let output = match answer {
            Answer::Value(value) => return Ok(Some(Failure::wrong_answer(value.clone()))),
            Answer::Printed(output) => output,
            Answer::Each(_) => unreachable!("a built-in position is one test"),
        };
        let mut failure = match (read_output(output), truth) {
            (Ok(said), Judgement::By(_, truth)) if *truth == said.into() => return Ok(None),
            (Ok(said), _) => Failure::wrong_answer(said.into()),
            (Err(failure), _) => failure,
        };
        failure.output = Some(output.clone());
        Ok(Some(failure))
    }

    fn cross_check(&self, position: &G) -> Result<bool, Halt> {
        let Some(second) = position.second_opinion() else { return Ok(false) };
        agree(position, (self.ruling)(position).alice_wins, Some(second))
    }

    fn rebuild(&self, position: &G) -> G {
        position.rebuild()
    }
}

impl<G: BuiltIn> Game for BuiltInGame<G> {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn notation(&self) -> &Notation {
        &self.notation
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        shapes::<G>(size)
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        Ok(stages::<G>(limits(caps), constants))
    }

    fn write_answer(&self, answer: &Answer, form: Form) -> Result<String, Halt> {
        let words = if form == Form::Contest { G::DESCRIPTION.printed } else { ["true", "false"] };
        Ok(words[usize::from(*answer != true.into())].to_owned())
    }
}

impl<G: BuiltIn> GameModule for BuiltInGame<G> {
    fn solvers(&self) -> &[Solver<G>] {
        &self.solvers
    }

    fn source<'a>(&self, cases: &'a Cases, seed: u64, caps: Caps) -> Result<Source<'a, G>, Halt> {
        source(cases, seed, caps)
    }

    fn breach(&self, position: &G, caps: Caps) -> Option<String> {
        position.check(limits(caps)).err().map(|breach| breach.to_string())
    }

    fn pose(&self, batch: &[G], as_stdin: bool) -> Result<Vec<Question>, Halt> {
        let pose = |position: &G| match as_stdin {
            true => Question::Stdin(self.notation.contest(&position.arguments())),
            false => Question::Calls(vec![position.arguments()]),
        };
        Ok(batch.iter().map(pose).collect())
    }

    fn admit(&self, tests: Vec<Vec<Value>>, _: bool) -> Result<Result<G, String>, Halt> {
        Ok(match &tests[..] {
            [arguments] => G::of_arguments(arguments),
            _ => Err(format!("an input has one test, and this has {}", tests.len())),
        })
    }

    fn case(self: &Arc<Self>, position: G) -> Case {
        Arc::new(BuiltInCase { game: Arc::clone(self), position })
    }

    fn position<'a>(&self, case: &'a Case) -> Option<&'a G> {
        (&**case as &dyn Any).downcast_ref().map(|case: &BuiltInCase<G>| &case.position)
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<G> {
        let encoding = Encoding::ALL.into_iter().find(|encoding| encoding.target::<G>() == target);
        encoding.map(|encoding| encoding.positions(bytes)).unwrap_or_default()
    }
}
