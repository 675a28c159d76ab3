//! Hands a game from a rules file to the engine.

use wording_call::{Constants, Failure, Form, Type, Value, Verdict};
use wording_dice::Dice;
use wording_engine::explanation::{Explanation, Part, clip, count, number};
use wording_engine::{
    Caps, Facts, GameModule, Generator, Halt, Judgement, Referee, Shrinker, Solver, Spent, Stage,
};

use crate::domain::Domain;
use crate::explain::Play;
use crate::input::{Effort, Input};
use crate::python::json;
use crate::reach::SHAPE_BUDGET;
use crate::read::read_answer;
use crate::rules::Rules;
use crate::{shapes, shrink};

/// The random inputs on which `solve` has to agree with minimax before it judges.
const AUDITION: [(&str, u64); 3] = [("small", 600), ("medium", 100), ("deep", 10)];
/// No run gets through more shapes than this.
const MOST_SHAPES: u64 = 1 << 40;

impl Rules {
    /// What `solve` says of an input that is beyond minimax, if it may judge.
    fn consult(&self, input: &Input) -> Result<Option<Value>, Halt> {
        let Some(solve) = &self.reference else { return Ok(None) };
        let is_trusted = self.is_trusted.get(|| {
            let least = self.surveyed.iter().take(100);
            let mut inputs: Vec<_> = least.map(|it| Input::new(it.data.clone(), 2_000)).collect();
            for (profile, case) in AUDITION.iter().flat_map(|&(it, n)| (0..n).map(move |n| (it, n)))
            {
                inputs.push(self.generate(profile, &self.book.domains, &mut Dice::new(0, case))?);
            }
            let judged = self.minimax.judge(&inputs)?.into_iter().zip(inputs);
            let (inputs, truths): (Vec<_>, Vec<_>) =
                judged.filter_map(|(search, input)| Some((input, search.answer?))).unzip();
            solve.agrees(&inputs, &truths)
        })?;
        let answer = if *is_trusted { solve.rule(input)? } else { None };
        answer.map(|answer| self.minimax.of_one_type(answer, "solve", input)).transpose()
    }

    /// The answer from an empty memo, unless the input is so large that it is not worth a try.
    fn second_opinion(&self, input: &Input, first: &Judgement) -> Result<Option<Value>, Halt> {
        let is_worth_it = match first {
            Judgement::Minimax(_) => true,
            _ if input.effort == Effort::Utmost || input.effort == Effort::Moves(0) => false,
            Judgement::Reference(_) => input.size() / 8 <= self.reach.ladder(2)?.size(),
            Judgement::Unjudged => false,
        };
        if is_worth_it { self.minimax.utmost(input) } else { Ok(None) }
    }

    fn play(&self, input: &Input) -> Result<Option<Play>, Halt> {
        let truth = self.second_opinion(input, &self.judge_one(input)?)?;
        truth.map_or(Ok(None), |_| self.minimax.play(input))
    }
}

impl Referee for Rules {
    type Position = Input;

    fn judge(&self, batch: &[Input], judgements: &mut Vec<Judgement>) -> Result<(), Halt> {
        for (input, search) in batch.iter().zip(self.minimax.judge(batch)?) {
            judgements.push(match search.answer {
                Some(answer) => Judgement::Minimax(answer),
                None => self.consult(input)?.map_or(Judgement::Unjudged, Judgement::Reference),
            });
        }
        Ok(())
    }

    fn shrink(&self, shrinker: &mut Shrinker<'_, Input>) -> Result<(), Spent> {
        shrink::shrink(&self.book.domains, shrinker)
    }

    fn weight(&self, input: &Input) -> usize {
        input.weight()
    }

    fn size(&self, input: &Input) -> usize {
        input.size()
    }

    fn cross_check(&self, input: &Input) -> Result<bool, Halt> {
        let first = self.judge_one(input)?;
        let Some(alone) = self.second_opinion(input, &first)? else { return Ok(false) };
        match (first, &self.reference) {
            (Judgement::Reference(answer), Some(solve)) if answer != alone => {
                Err(solve.dispute(input, &answer, &alone))
            }
            (Judgement::Minimax(answer), _) if answer != alone => {
                let what = format!(
                    "the answer is {alone} alone, but {answer} after other inputs; the state and the \
                     player must decide the rest of the game, with no global variable and no chance"
                );
                Err(self.book.blame(&self.book.at("start", &what), input))
            }
            _ => Ok(true),
        }
    }

    fn is_valid(&self, input: &Input) -> Result<bool, Halt> {
        self.book.admits(&self.book.domains, input)
    }
}

impl GameModule for Rules {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn solvers(&self) -> &[Solver<Input>] {
        &self.solvers
    }

    fn examples(&self) -> Vec<Input> {
        Vec::new()
    }

    fn generator(&self, profile: &str, caps: Caps) -> Generator<'_, Input> {
        let (profile, domains) = (profile.to_owned(), self.book.capped(caps));
        Box::new(move |input, dice| self.generate(&profile, &domains, dice).map(|it| *input = it))
    }

    fn draw_sized(
        &self,
        it: &mut Input,
        dice: &mut Dice,
        size: usize,
        caps: Caps,
    ) -> Result<(), Halt> {
        self.generate_sized(size, &self.book.capped(caps), dice).map(|input| *it = input)
    }

    fn aim(
        &self,
        input: &mut Input,
        dice: &mut Dice,
        constants: &Constants,
        turn: u64,
        caps: Caps,
    ) -> Result<bool, Halt> {
        let aimed = self.aimed(&self.book.capped(caps), constants, turn, dice)?;
        Ok(aimed.map(|aimed| *input = aimed).is_some())
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        let shapes = Some(shapes::count(&self.book.domains, size as usize));
        let refusal = || format!("cannot enumerate {} up to size {size}", self.facts.name());
        shapes.filter(|&it| size > 0 && it <= MOST_SHAPES).ok_or_else(|| Halt::Game(refusal()))
    }

    fn spell(&self, input: &mut Input, size: u32, index: u64) -> Result<bool, Halt> {
        *input = Input::new(shapes::nth(&self.book.domains, size as usize, index), SHAPE_BUDGET);
        self.is_valid(input)
    }

    fn stages(&self, _: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        self.plan(constants)
    }

    fn breach(&self, input: &Input, caps: Caps) -> Option<String> {
        self.book.breach(&self.book.capped(caps), input)
    }

    fn size_in_words(&self, size: usize) -> String {
        let types =
            || self.book.domains.iter().filter(|it| it.list().is_some()).map(Domain::as_type);
        match types().next() {
            None => format!("size {}", number(size)),
            Some(_) if types().all(|it| it == Type::Text) => count(size, "letter"),
            Some(_) => count(size, "item"),
        }
    }

    fn brief(&self, input: &Input, width: usize) -> Option<String> {
        let values: Vec<String> = self.arguments(input).iter().map(json).collect();
        Some(values.join(" ")).filter(|brief| brief.chars().count() <= width)
    }

    fn slug(&self, input: &Input) -> String {
        let text = json(&self.arguments(input)).replace("],[", "-and-");
        let spelled = |it: char| match it {
            '[' | ']' | '"' => String::new(),
            ',' => "-".to_owned(),
            _ if it.is_ascii_alphanumeric() || it == '-' => it.into(),
            _ => format!("x{:x}", u32::from(it)),
        };
        text.chars().map(spelled).collect()
    }

    fn arguments(&self, input: &Input) -> Vec<Value> {
        self.book.arguments(input)
    }

    fn write(&self, input: &Input, answer: Option<&Value>, form: Form) -> Result<String, Halt> {
        let values = self.arguments(input).into_iter().map(|value| json(&value));
        match form {
            Form::Contest => self.book.stdin(input),
            Form::Leetcode => Ok(values.map(|value| value + "\n").collect()),
            _ => {
                let named = self.book.names.iter().zip(values);
                let named: Vec<_> =
                    named.map(|(name, it)| format!("{}:{it}", json(name))).collect();
                let (game, named, answer) =
                    (json(&self.facts.name()), named.join(","), json(&answer));
                Ok(format!("{{\"game\":{game},\"input\":{{{named}}},\"answer\":{answer}}}\n"))
            }
        }
    }

    fn write_answer(&self, answer: &Value, form: Form) -> Result<String, Halt> {
        match form {
            Form::Contest => Ok(self.book.stdout(answer)?.trim_end().to_owned()),
            _ => Ok(json(answer)),
        }
    }

    /// `stdout` cannot be run backwards, so the output is compared with what it makes of the truth.
    fn read_output(&self, input: &Input, output: &str) -> Result<Result<Value, Failure>, Halt> {
        let (judgement, printed) = (self.judge_one(input)?, output.trim());
        let wanted = &self.facts.problem.signature.answer;
        let is_bool = *wanted == Type::Bool;
        let literal = read_answer(printed, wanted).filter(|_| !self.book.defines("stdout"));
        let either = [true, false].map(Value::Bool).into_iter().filter(|_| is_bool);
        for answer in judgement.answer().cloned().into_iter().chain(either) {
            if self.book.stdout(&answer)?.split_whitespace().eq(printed.split_whitespace()) {
                return Ok(Ok(answer));
            }
        }
        let failure = |cause, detail| Failure::new(Verdict::WrongAnswer, cause, detail);
        Ok(match (judgement.answer(), literal) {
            _ if printed.is_empty() => Err(failure("printed nothing", String::new())),
            (None, _) => Ok(Value::Text(String::new())),
            // Python's `True` is any other language's `true`.
            (Some(truth), Some(answer)) if is_bool || answer != *truth => Ok(answer),
            (Some(truth), _) => {
                let (wanted, got) = (self.book.stdout(truth)?, clip(printed, 200));
                Err(failure(
                    "printed something else",
                    format!("expected {}, but got:\n{got}", wanted.trim()),
                ))
            }
        })
    }

    fn line(&self, input: &Input) -> Result<Value, Halt> {
        Ok(self.play(input)?.map(Play::line).unwrap_or_default().into_iter().collect())
    }

    fn explain(&self, input: &Input) -> Result<Explanation, Halt> {
        let none =
            || vec![Part::Line("No game is shown, as minimax cannot follow this case.".into())];
        Ok(self.play(input)?.map_or_else(none, |play| play.explain()))
    }
}
