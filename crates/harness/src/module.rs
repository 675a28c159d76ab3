//! Hands a built-in game to the engine.

use std::time::Duration;

use wording_engine::{
    Answer, AxisLimit, Cases, Facts, Function, GameModule, Glossary, Halt, JudgeKind, Judgement,
    Label, LineCheck, Naming, Oracles, Solver, Source, Space, Stage, Standing, Subject, Sweepable,
};
use wording_game::Limits;
use wording_gen::Profile;
use wording_model::explanation::{Explanation, Part};
use wording_model::{
    Caps, Constants, Failure, Form, Layout, Parameter, Problem, Shrinker, Signature, Spent, Type,
    Value, Verdict,
};
use wording_oracle::{Method, Ruling};
use wording_text::{ContestForm, Notation};

use crate::built_in::{BuiltIn, Encoding};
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
        let about = G::ABOUT;
        let label = Label { name: "core", about: about.core, standing: Standing::Sound };
        let mut solvers = vec![Solver { label, subject: Box::new(core::<G>()) }];
        solvers.extend(about.baselines.iter().map(|baseline| {
            let standing = if baseline.sound { Standing::Sound } else { Standing::KnownBad };
            let label = Label { name: baseline.name, about: baseline.about, standing };
            Solver { label, subject: Box::new(Function { solve: baseline.solve, line: None }) }
        }));
        solvers.extend(about.core_sorted.map(|solve| {
            let idea = "`core` on plain sorted lists, by binary search";
            let label = Label { name: "core-sorted", about: idea, standing: Standing::Sound };
            Solver { label, subject: Box::new(Function { solve, line: None }) }
        }));
        Self { solvers, ruling: G::ruling, facts: facts::<G>(), notation: notation::<G>() }
    }
}

pub(crate) fn core<G: BuiltIn>() -> impl Subject<G> {
    let line: LineCheck<G> = |position| position.verify_core().map_err(|error| error.to_string());
    Function { solve: G::core, line: Some(line) }
}

/// What is wrong with `core`'s moves. Nothing may follow them then: they might never end.
fn flaw_in_line<G: BuiltIn>(position: &G) -> Option<String> {
    let failure = core::<G>().verify_line(position)?.err()?;
    Some(format!("core cannot show a perfect game: {}", failure.detail))
}

fn facts<G: BuiltIn>() -> Facts {
    let about = G::ABOUT;
    let kind = about.kind;
    let parameters = (about.parameters)().into_iter();
    let signature = Signature {
        names: vec![about.function.to_owned()],
        parameters: parameters
            .map(|(field, holds)| Parameter { name: field.name, holds })
            .collect(),
        answer: Type::Bool,
    };
    let lists = signature.parameters.len();
    let profiles = Profile::ALL.iter().filter(|profile| profile.applies_to(kind));
    let axis = AxisLimit {
        name: format!("{}s", about.unit),
        is_length: true,
        least: 1,
        most: (lists * Limits::CONTEST.items()) as u64,
    };
    Facts {
        problem: Problem {
            name: kind.name().to_owned(),
            signature,
            takes: about.takes.to_owned(),
            has_contest_form: true,
            clues: about.clues,
        },
        naming: Naming {
            argument: kind.name().to_owned(),
            reference_argument: None,
            fuzz_targets: Encoding::ALL.map(Encoding::target::<G>).into(),
        },
        space: Space {
            limits: Caps {
                items: Some(Limits::CONTEST.items()),
                word_length: Some(Limits::CONTEST.word_length()),
                ..Caps::default()
            },
            axes: vec![axis],
            profiles: profiles.map(|profile| profile.name()).collect(),
            styles: Profile::styles(kind).map(Profile::name).collect(),
            spellings: G::SPELLINGS.into(),
            sweep_cases: 1_000_000,
        },
        oracles: Oracles {
            has_minimax: true,
            faster: Some(about.reference.to_owned()),
            leaves_unjudged: false,
            plays: false,
        },
        glossary: Glossary {
            title: Some(about.title),
            unit: about.unit,
            spelled: about.spelled,
            legend: about.notation,
        },
    }
}

fn notation<G: BuiltIn>() -> Notation {
    let about = G::ABOUT;
    let layout: Layout = (about.parameters)().into_iter().map(|(field, _)| field).collect();
    Notation {
        functions: vec![about.function.to_owned()],
        answer_words: vec![("Leona".to_owned(), true), ("Zoe".to_owned(), false)],
        contest: ContestForm::with_lengths_first(&layout),
        is_flat: true,
        ..Notation::new(about.kind.name(), layout, Type::Bool)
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

impl<G: BuiltIn> Sweepable for BuiltInGame<G> {
    type Position = G;

    fn judge(&self, batch: &[G], judgements: &mut Vec<Judgement>) -> Result<Duration, Halt> {
        judgements.extend(batch.iter().map(self.ruling).map(|ruling| {
            let kind = match ruling.method {
                Method::Minimax => JudgeKind::Minimax,
                Method::Linear => JudgeKind::Reference,
            };
            Judgement::By(kind, ruling.alice_wins.into())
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
            Answer::Each(_) | Answer::Played => unreachable!("a built-in position is one test"),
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

impl<G: BuiltIn> GameModule for BuiltInGame<G> {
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
        let words = if form == Form::Contest { G::ABOUT.printed } else { ["true", "false"] };
        Ok(words[usize::from(*answer != true.into())].to_owned())
    }

    fn solvers(&self) -> &[Solver<G>] {
        &self.solvers
    }

    fn source<'a>(&self, cases: &'a Cases, seed: u64, caps: Caps) -> Result<Source<'a, G>, Halt> {
        source(cases, seed, caps)
    }

    fn breach(&self, position: &G, caps: Caps) -> Option<String> {
        position.check(limits(caps)).err().map(|breach| breach.to_string())
    }

    fn admit(&self, tests: Vec<Vec<Value>>, _: bool) -> Result<Result<G, String>, Halt> {
        Ok(match &tests[..] {
            [arguments] => G::of_arguments(arguments),
            _ => Err(format!("an input has one test, and this has {}", tests.len())),
        })
    }

    fn arguments(&self, position: &G) -> Vec<Vec<Value>> {
        vec![position.arguments()]
    }

    fn stdin(&self, position: &G) -> Result<String, Halt> {
        Ok(self.notation.contest(&position.arguments()))
    }

    fn measures(&self, position: &G) -> Vec<Vec<u64>> {
        vec![vec![position.size() as u64]]
    }

    fn compact(&self, position: &G, width: usize) -> Option<String> {
        Some(position.brief(width)).filter(|brief| brief.len() <= width)
    }

    fn line(&self, position: &G) -> Result<Value, Halt> {
        flaw_in_line(position).map_or_else(|| Ok(position.line()), |flaw| Err(Halt::Game(flaw)))
    }

    fn explain(&self, position: &G) -> Result<Explanation, Halt> {
        Ok(flaw_in_line(position)
            .map_or_else(|| position.explain(), |flaw| vec![Part::Line(flaw.into())]))
    }

    fn encode(&self, position: &G) -> Option<Vec<u8>> {
        Some(position.encode())
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<G> {
        let encoding = Encoding::ALL.into_iter().find(|encoding| encoding.target::<G>() == target);
        encoding.map(|encoding| encoding.positions(bytes)).unwrap_or_default()
    }
}
