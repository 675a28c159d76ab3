//! A position of a rules file, as readers and reports see it.

use std::sync::Arc;

use wording_engine::explanation::{Explanation, Part, clip, count, number};
use wording_engine::{
    Answer, AnyCase, AnyGame, Caps, Case, GameModule, Halt, Judgement, Referee, fault,
};
use wording_inputs::{Grows, Input};
use wording_model::{Failure, Form, Value};

use crate::cache::lock;
use crate::position::Position;
use crate::python::json;
use crate::rules::Rules;

pub struct RulesCase {
    pub rules: Arc<Rules>,
    pub position: Position,
}

impl RulesCase {
    fn inputs(&self) -> Vec<&Input> {
        self.position.tests.iter().map(|test| &test.input).collect()
    }

    fn json(&self, answer: Option<&Answer>) -> String {
        let answers: Vec<Option<Value>> = match answer {
            Some(Answer::Each(answers)) => {
                answers.iter().map(|answer| answer.as_ref().map(Answer::to_value)).collect()
            }
            answer => vec![answer.map(Answer::to_value)],
        };
        let answer = |index: usize| answers.get(index).and_then(Option::as_ref);
        let inputs = self.inputs().into_iter().enumerate();
        let tests: Vec<_> = inputs.map(|(index, input)| (input.values(), answer(index))).collect();
        self.rules.notation.json(&tests)
    }
}

impl AnyCase for RulesCase {
    fn game(&self) -> &dyn AnyGame {
        &self.rules
    }

    fn judge(&self) -> Result<Judgement, Halt> {
        self.rules.judge_one(&self.position)
    }

    fn cross_check(&self) -> Result<bool, Halt> {
        self.rules.cross_check(&self.position)
    }

    fn fault(&self, answer: &Answer) -> Result<Option<Failure>, Halt> {
        fault(&*self.rules, &self.position, &self.judge()?, answer)
    }

    fn is_undecided(&self) -> bool {
        let undecided = lock(&self.rules.undecided);
        self.position.tests.iter().any(|test| undecided.contains(&test.input))
    }

    fn breach(&self, caps: Caps) -> Option<String> {
        self.rules.breach(&self.position, caps)
    }

    fn size(&self) -> usize {
        self.position.size()
    }

    /// Its lengths by name, or if it has none its numbers.
    fn size_in_words(&self) -> String {
        let [test] = &self.position.tests[..] else {
            return count(self.position.tests.len(), "test");
        };
        let description = &self.rules.book.description;
        let has_lengths = description.axes().iter().any(|axis| axis.grows == Grows::Count);
        let measures = description.axes().iter().zip(description.measure(&test.input));
        let shown = measures.filter(|(axis, _)| axis.grows == Grows::Count || !has_lengths);
        let named = shown.map(|(axis, measure)| format!("{} = {}", axis.name, number(measure)));
        let named: Vec<String> = named.collect();
        if has_lengths { named.join(", ") } else { clip(&self.rules.book.show(&test.input), 60) }
    }

    fn brief(&self, width: usize) -> String {
        let spelled =
            |input: &&Input| input.values().iter().map(json).collect::<Vec<_>>().join(" ");
        let is_short = self.position.weight() <= width;
        let brief =
            is_short.then(|| self.inputs().iter().map(spelled).collect::<Vec<_>>().join("; "));
        brief.filter(|brief| brief.chars().count() <= width).unwrap_or_else(|| {
            let sizes = self.size_in_words();
            let first = sizes.split(", ").next().filter(|_| sizes.len() > width + width / 2);
            first.unwrap_or(&sizes).to_owned()
        })
    }

    fn tests(&self) -> Vec<Vec<Value>> {
        self.inputs().iter().map(|input| input.values().to_vec()).collect()
    }

    fn write(&self, answer: Option<&Answer>, form: Form) -> Result<String, Halt> {
        match form {
            Form::Contest => self.rules.book.stdin(&self.inputs()),
            Form::Leetcode => Ok(self
                .inputs()
                .iter()
                .map(|input| wording_text::leetcode(input.values()))
                .collect()),
            Form::Jsonl => Ok(self.json(answer)),
        }
    }

    fn read_answer(&self, text: &str) -> Result<Option<Answer>, Halt> {
        self.rules.read_answer(&self.position, text)
    }

    fn line(&self) -> Result<Value, Halt> {
        let line = |test| {
            Ok(self
                .rules
                .play(test)?
                .map(|play| play.line())
                .unwrap_or_default()
                .into_iter()
                .collect())
        };
        match &self.position.tests[..] {
            [test] => line(test),
            tests => tests.iter().map(line).collect::<Result<Vec<Value>, _>>().map(Value::List),
        }
    }

    /// Of several tests, the last. That is the one that a shrunk input fails on.
    fn explain(&self) -> Result<Explanation, Halt> {
        let tests = &self.position.tests;
        let Some(last) = tests.last().filter(|_| self.rules.judges.has_minimax()) else {
            return Ok(Vec::new());
        };
        let which =
            if tests.len() > 1 { format!(" in test {}", tests.len()) } else { String::new() };
        Ok(match self.rules.play(last)? {
            Some(play) => play.explain(&which),
            None => {
                vec![Part::Line("No game is shown, as minimax cannot follow this case.".into())]
            }
        })
    }

    fn split(&self) -> Vec<Case> {
        self.rules.tests(&self.position).into_iter().map(|test| self.rules.case(test)).collect()
    }
}
