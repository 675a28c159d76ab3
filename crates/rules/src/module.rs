//! Hands a game from a rules file to the engine.

use wording_engine::{
    Answer, Cases, Facts, GameModule, Halt, HuntLength, Program, Solver, Source, Stage,
};
use wording_inputs::Input;
use wording_model::explanation::{Explanation, Part};
use wording_model::{Caps, Constants, Failure, Form, Value};
use wording_text::Notation;

use crate::answers::texts;
use crate::cache::lock;
use crate::cases::{Room, inputs_of};
use crate::explain::Play;
use crate::position::{RulesCase, Test};
use crate::python::json;
use crate::rules::Rules;

/// Stands for an answer that no judge knows.
const UNKNOWN: &str = "?";

impl GameModule for Rules {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn notation(&self) -> &Notation {
        &self.notation
    }

    fn shapes(&self, size: u32) -> Result<u64, Halt> {
        self.panel.generator.shapes(size)
    }

    fn stages(&self, caps: Caps, constants: Constants) -> Result<Vec<Stage>, Halt> {
        self.panel.generator.plan(caps, constants)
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
        self.panel.test_all_judges()
    }

    fn solvers(&self) -> &[Solver<RulesCase>] {
        &self.solvers
    }

    fn source<'a>(
        &'a self,
        cases: &'a Cases,
        seed: u64,
        caps: Caps,
    ) -> Result<Source<'a, RulesCase>, Halt> {
        match cases {
            Cases::Examples => self.panel.checked_examples().map(Source::list),
            _ => self.panel.generator.cases(cases, seed, caps),
        }
    }

    fn breach(&self, position: &RulesCase, caps: Caps) -> Option<String> {
        let capped;
        let description = if (Caps { many_tests: false, ..caps }) == Caps::default() {
            &self.book.description
        } else {
            capped = self.panel.generator.description(caps);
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

    fn admit(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<RulesCase, String>, Halt> {
        self.panel.position_of(tests, must_be_judged)
    }

    fn arguments(&self, position: &RulesCase) -> Vec<Vec<Value>> {
        position.inputs().iter().map(|input| input.values().to_vec()).collect()
    }

    fn stdin(&self, position: &RulesCase) -> Result<String, Halt> {
        self.book.stdin(&position.inputs())
    }

    fn measures(&self, position: &RulesCase) -> Vec<Vec<u64>> {
        position.inputs().iter().map(|input| self.book.description.measure(input)).collect()
    }

    fn compact(&self, position: &RulesCase, width: usize) -> Option<String> {
        let spelled =
            |input: &&Input| input.values().iter().map(json).collect::<Vec<_>>().join(" ");
        let all = || position.inputs().iter().map(spelled).collect::<Vec<_>>().join("; ");
        (position.weight() <= width).then(all).filter(|all| all.chars().count() <= width)
    }

    fn line(&self, position: &RulesCase) -> Result<Value, Halt> {
        let line = |test| {
            Ok(self.panel.play(test)?.map(Play::line).unwrap_or_default().into_iter().collect())
        };
        match &position.tests[..] {
            [test] => line(test),
            tests => tests.iter().map(line).collect::<Result<_, _>>().map(Value::List),
        }
    }

    /// Of several tests, the last. That is the one that a shrunk input fails on.
    fn explain(&self, position: &RulesCase) -> Result<Explanation, Halt> {
        let tests = &position.tests;
        let Some(last) = tests.last().filter(|_| self.panel.judges.has_minimax()) else {
            return Ok(Vec::new());
        };
        let which =
            if tests.len() > 1 { format!(" in test {}", tests.len()) } else { String::new() };
        Ok(match self.panel.play(last)? {
            Some(play) => play.explain(&which),
            None => {
                vec![Part::Line("No game is shown, as minimax cannot follow this case.".into())]
            }
        })
    }

    fn read_answer(&self, position: &RulesCase, text: &str) -> Result<Option<Answer>, Halt> {
        self.panel.read_answer(&self.notation, position, text)
    }

    fn is_undecided(&self, position: &RulesCase) -> bool {
        let undecided = lock(&self.panel.checker.undecided);
        position.tests.iter().any(|test| undecided.contains(&test.input))
    }

    fn contradict(&self, position: &RulesCase, one: &Answer, other: &Answer) -> Result<bool, Halt> {
        self.panel.checker.cannot_both_be_right(&position.tests, one, other)
    }

    fn with_full_effort(&self, position: RulesCase) -> Result<RulesCase, Halt> {
        let count = position.tests.len();
        let tests =
            position.tests.into_iter().map(|test| self.panel.effort.given_test(test.input, count));
        Ok(RulesCase { tests: tests.collect::<Result<_, _>>()? })
    }

    fn hardest(
        &self,
        seed: u64,
        caps: Caps,
        length: HuntLength,
        count: usize,
    ) -> Result<Vec<RulesCase>, Halt> {
        let tests = self.panel.generator.hunter.hardest(seed, caps, length, count)?;
        Ok(tests.into_iter().map(RulesCase::from).collect())
    }

    fn study(&self, position: &RulesCase) -> Result<(), Halt> {
        self.panel.generator.hunter.study(&position.inputs())
    }

    fn play(&self, position: &RulesCase, program: &dyn Program) -> Result<Option<Failure>, Halt> {
        self.opponents.play(&self.panel, position, program)
    }

    fn rehearse(&self, position: &RulesCase, replies: Vec<String>) {
        self.opponents.rehearse(position, replies);
    }

    fn join(&self, positions: Vec<RulesCase>) -> Vec<RulesCase> {
        let tests: Vec<Test> = positions.into_iter().flat_map(|position| position.tests).collect();
        let inputs = inputs_of(&self.book, &tests, |test| &test.input);
        inputs.into_iter().map(|tests| RulesCase { tests: tests.to_vec() }).collect()
    }
}
