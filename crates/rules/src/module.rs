//! Hands a game from a rules file to the engine.

use std::any::Any;
use std::sync::Arc;

use wording_engine::{
    Answer, Caps, Case, Cases, Facts, Game, GameModule, Halt, Question, Solver, Source, Stage,
};
use wording_model::{Constants, Form, Value};
use wording_text::Notation;

use crate::answers::texts;
use crate::case::RulesCase;
use crate::cases::{Room, inputs_of};
use crate::position::{Position, Test};
use crate::python::json;
use crate::rules::Rules;

/// No run gets through more shapes than this.
const MOST_SHAPES: u64 = 1 << 40;
/// Stands for an answer that no judge knows.
const UNKNOWN: &str = "?";

impl Game for Rules {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn notation(&self) -> &Notation {
        &self.notation
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        match (size, self.book.description.count(size)) {
            (1.., shapes @ ..=MOST_SHAPES) => Ok(shapes),
            _ => {
                Err(Halt::Game(format!("cannot enumerate {} up to size {size}", self.facts.name())))
            }
        }
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        self.plan(caps, constants)
    }

    fn write_answer(&self, answer: &Answer, form: Form) -> Result<String, Halt> {
        let each: Vec<Option<&Answer>> = match answer {
            Answer::Each(answers) => answers.iter().map(Option::as_ref).collect(),
            one => vec![Some(one)],
        };
        let known: Vec<&Answer> = each.iter().copied().flatten().collect();
        let mut texts = match form {
            Form::Contest => texts(&self.book, &known)?,
            _ => known.iter().map(|answer| json(&answer.to_value())).collect(),
        }
        .into_iter();
        let lines = each.iter().map(|answer| match answer.and_then(|_| texts.next()) {
            Some(text) => text.trim_end().to_owned(),
            None => UNKNOWN.to_owned(),
        });
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    fn test_judges(&self) -> Result<(), Halt> {
        self.test_all_judges()
    }
}

impl GameModule for Rules {
    fn solvers(&self) -> &[Solver<Position>] {
        &self.solvers
    }

    fn source<'a>(
        &'a self,
        cases: &'a Cases,
        seed: u64,
        caps: Caps,
    ) -> Result<Source<'a, Position>, Halt> {
        self.cases(cases, seed, caps)
    }

    fn breach(&self, position: &Position, caps: Caps) -> Option<String> {
        let capped;
        let description = if (Caps { many_tests: false, ..caps }) == Caps::default() {
            &self.book.description
        } else {
            capped = self.description(caps);
            &capped
        };
        let mut room = Room::new(&self.book);
        position.tests.iter().enumerate().find_map(|(index, test)| {
            match description.breach(&test.input) {
                Some(rule) if position.tests.len() > 1 => {
                    Some(format!("test {}: {rule}", index + 1))
                }
                Some(rule) => Some(rule),
                None => room.take(&test.input).err(),
            }
        })
    }

    fn pose(&self, batch: &[Position], as_stdin: bool) -> Result<Vec<Question>, Halt> {
        let pose = |position: &Position| {
            let inputs = position.tests.iter().map(|test| &test.input);
            Ok(match as_stdin {
                true => Question::Stdin(self.book.stdin(&inputs.collect::<Vec<_>>())?),
                false => Question::Calls(inputs.map(|input| input.values().to_vec()).collect()),
            })
        };
        batch.iter().map(pose).collect()
    }

    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<Position, String>, Halt> {
        self.position_of(tests, must_be_judged)
    }

    fn case(self: &Arc<Self>, position: Position) -> Case {
        Arc::new(RulesCase { rules: Arc::clone(self), position })
    }

    fn position<'a>(&self, case: &'a Case) -> Option<&'a Position> {
        (&**case as &dyn Any).downcast_ref().map(|case: &RulesCase| &case.position)
    }

    fn contradict(&self, position: &Position, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        self.cannot_both_be_right(&position.tests, one, other)
    }

    fn with_full_effort(&self, position: Position) -> Result<Position, Halt> {
        let count = position.tests.len();
        let tests = position.tests.into_iter().map(|test| self.given_test(test.input, count));
        Ok(Position { tests: tests.collect::<Result<_, _>>()? })
    }

    fn join(&self, positions: Vec<Position>) -> Vec<Position> {
        let tests: Vec<Test> = positions.into_iter().flat_map(|position| position.tests).collect();
        let inputs = inputs_of(&self.book, &tests, |test| &test.input);
        inputs.into_iter().map(|tests| Position { tests: tests.to_vec() }).collect()
    }
}
