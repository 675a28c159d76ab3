//! Hands a built-in game to the engine.

use wording_call::{Constants, Failure, Form, Parameter, Problem, Signature, Type, Value, Verdict};
use wording_engine::explanation::{Explanation, Part, count};
use wording_engine::{
    Caps, Facts, Function, GameModule, Generator, Halt, Judgement, Label, LineCheck, Referee,
    Shrinker, Solver, Spent, Stage, Standing, Subject,
};
use wording_game::Limits;
use wording_gen::{Dice, Profile};
use wording_oracle::{Method, Ruling};

use crate::built_in::{BuiltIn, Encoding};
use crate::game::agree;
use crate::stages::stages;

/// A [`BuiltIn`] game as a [`GameModule`]. Its fields are public so that tests can plant faults.
pub struct BuiltInGame<G> {
    /// `core`, then the baselines, then any other entry point of `core`.
    pub solvers: Vec<Solver<G>>,
    /// The oracle's first method.
    pub ruling: fn(&G) -> Ruling,
    facts: Facts,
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
        Self { solvers, ruling: G::ruling, facts: facts::<G>() }
    }
}

fn core<G: BuiltIn>() -> impl Subject<G> {
    let line: LineCheck<G> = |position| position.verify_core().map_err(|error| error.to_string());
    Function { solve: G::core, line: Some(line) }
}

fn facts<G: BuiltIn>() -> Facts {
    let description = G::DESCRIPTION;
    let (kind, name) = (description.kind, description.kind.name().to_owned());
    let parameters = (description.parameters)().into_iter();
    let signature = Signature {
        names: vec![description.function.to_owned()],
        parameters: parameters
            .map(|(name, holds)| Parameter { name: name.into(), holds })
            .collect(),
        answer: Type::Bool,
    };
    let (takes, clues) = (description.takes.to_owned(), description.clues);
    let (items, word_length) = (Limits::CONTEST.items(), Limits::CONTEST.word_length());
    Facts {
        argument: name.clone(),
        problem: Problem { name, signature, takes, has_contest_form: true, clues },
        format: wording_text::FORMAT,
        limits: Caps { items: Some(items), word_length: Some(word_length) },
        profiles: Profile::ALL
            .iter()
            .filter(|it| it.applies_to(kind))
            .map(|it| it.name())
            .collect(),
        styles: Profile::styles(kind).map(Profile::name).collect(),
        spellings: G::SPELLINGS.into(),
        spelled: description.spelled,
        reference: description.reference,
        leaves_unjudged: false,
        sweep_cases: 1_000_000,
        fuzz_targets: Encoding::ALL.map(Encoding::target::<G>).into(),
    }
}

fn limits(caps: Caps) -> Limits {
    let [items, letters] = [caps.items, caps.word_length].map(|cap| cap.unwrap_or(usize::MAX));
    Limits::CONTEST.with_items(items).with_word_length(letters)
}

/// What is wrong with `core`'s moves. Nothing may follow them then: they might never end.
fn flaw_in_line<G: BuiltIn>(position: &G) -> Option<String> {
    let failure = core::<G>().verify_line(position)?.err()?;
    Some(format!("core cannot show a perfect game: {}", failure.detail))
}

impl<G: BuiltIn> Referee for BuiltInGame<G> {
    type Position = G;

    fn judge(&self, batch: &[G], judgements: &mut Vec<Judgement>) -> Result<(), Halt> {
        judgements.extend(batch.iter().map(self.ruling).map(|ruling| match ruling.method {
            Method::Minimax => Judgement::Minimax(Value::Bool(ruling.alice_wins)),
            Method::Linear => Judgement::Reference(Value::Bool(ruling.alice_wins)),
        }));
        Ok(())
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

    fn solvers(&self) -> &[Solver<G>] {
        &self.solvers
    }

    fn examples(&self) -> Vec<G> {
        G::examples()
    }

    fn generator(&self, profile: &str, caps: Caps) -> Generator<'_, G> {
        let profile = Profile::ALL.iter().find(|it| it.name() == profile);
        let (profile, limits) = (*profile.expect("one of the game's profiles"), limits(caps));
        Box::new(move |position, dice| {
            position.draw(dice, profile, limits);
            Ok(())
        })
    }

    fn draw_sized(&self, it: &mut G, dice: &mut Dice, size: usize, caps: Caps) -> Result<(), Halt> {
        it.draw_sized(dice, size, limits(caps));
        Ok(())
    }

    fn aim(
        &self,
        position: &mut G,
        dice: &mut Dice,
        constants: &Constants,
        turn: u64,
        caps: Caps,
    ) -> Result<bool, Halt> {
        position.aim(dice, constants, turn, limits(caps));
        Ok(true)
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        let name = self.facts.name();
        Err(Halt::Game(match G::shapes(size) {
            Some(0) => format!("{name} has no positions as small as {size}"),
            Some(shapes) => return Ok(shapes),
            None => {
                format!("cannot enumerate {name} up to size {size}: the limit is {}", G::MAX_SIZE)
            }
        }))
    }

    fn spell(&self, position: &mut G, _: u32, index: u64) -> Result<bool, Halt> {
        let spellings = u64::from(G::SPELLINGS);
        position.spell(index / spellings, (index % spellings) as u32);
        Ok(true)
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        Ok(stages::<G>(limits(caps), constants))
    }

    fn breach(&self, position: &G, caps: Caps) -> Option<String> {
        position.check(limits(caps)).err().map(|breach| breach.to_string())
    }

    fn size_in_words(&self, size: usize) -> String {
        count(size, G::DESCRIPTION.unit)
    }

    fn brief(&self, position: &G, width: usize) -> Option<String> {
        Some(position.brief(width)).filter(|brief| brief.len() <= width)
    }

    fn slug(&self, position: &G) -> String {
        position.slug()
    }

    fn arguments(&self, position: &G) -> Vec<Value> {
        position.arguments()
    }

    fn write(&self, position: &G, answer: Option<&Value>, form: Form) -> Result<String, Halt> {
        Ok(wording_text::write(&position.clone().into(), answer == Some(&Value::Bool(true)), form))
    }

    fn write_answer(&self, answer: &Value, form: Form) -> Result<String, Halt> {
        let alice_wins = *answer == Value::Bool(true);
        Ok(wording_text::write_answer(G::DESCRIPTION.kind, alice_wins, form).to_owned())
    }

    /// As in a contest it must be the answer alone, so that a program that prints both names fails.
    fn read_output(&self, _: &G, output: &str) -> Result<Result<Value, Failure>, Halt> {
        let printed = output.trim();
        Ok(match printed.to_ascii_lowercase().as_str() {
            "leona" | "true" | "1" => Ok(Value::Bool(true)),
            "zoe" | "false" | "0" => Ok(Value::Bool(false)),
            "" => Err(Failure::new(Verdict::WrongAnswer, "printed nothing", "")),
            _ => {
                let detail =
                    format!("expected Leona, Zoe, true, false, 1 or 0, but got:\n{printed}");
                Err(Failure::new(Verdict::WrongAnswer, "printed no answer", detail))
            }
        })
    }

    fn line(&self, position: &G) -> Result<Value, Halt> {
        flaw_in_line(position).map_or_else(|| Ok(position.line()), |flaw| Err(Halt::Game(flaw)))
    }

    fn explain(&self, position: &G) -> Result<Explanation, Halt> {
        let flaw = flaw_in_line(position);
        Ok(flaw.map_or_else(|| position.explain(), |flaw| vec![Part::Line(flaw.into())]))
    }

    fn decode(&self, target: &str, bytes: &[u8]) -> Vec<G> {
        let encoding = Encoding::ALL.into_iter().find(|it| it.target::<G>() == target);
        encoding.map(|encoding| encoding.positions(bytes)).unwrap_or_default()
    }

    fn encode(&self, position: &G) -> Option<Vec<u8>> {
        Some(position.encode())
    }
}
