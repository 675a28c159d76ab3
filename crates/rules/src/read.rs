//! What the reader of cases has to know of a rules file, and what becomes of the values that it finds.

use std::sync::Arc;
use std::time::Duration;

use wording_engine::{Answer, Halt, Judgement};
use wording_model::{Problem, Type, Value};
use wording_text::{ContestForm, Notation, Tests};

use crate::cases::OWN_TIME_IF_READ;
use crate::judges::Panel;
use crate::position::RulesCase;
use crate::rulebook::Rulebook;

pub fn notation(book: &Arc<Rulebook>, problem: &Problem) -> Notation {
    let answer = problem.signature.answer.clone();
    let mut notation = Notation::new(&problem.name, book.description.layout(), answer);
    notation.functions.clone_from(&problem.signature.names);
    notation.tests = match &book.settings.tests {
        None => Tests::One,
        Some(limits) if limits.counted => Tests::Counted,
        Some(_) => Tests::Uncounted,
    };
    if notation.answer == Type::Bool && book.defines("stdout") {
        let word = |truth: bool| {
            Some((book.stdout(&[&truth.into()]).ok()?.pop()?.trim().to_owned(), truth))
        };
        notation.answer_words.extend([true, false].into_iter().filter_map(word));
    }
    if book.defines("stdin") {
        // `stdin` cannot be run backwards, so its form is learned from a sample.
        let sample = try_stdin(book, &[&ContestForm::sample(&notation.layout)]);
        let learned = sample.and_then(|text| ContestForm::learned(&notation.layout, &text));
        notation.contest = learned.unwrap_or(notation.contest);
        let book = Arc::clone(book);
        notation.stdin = Some(Box::new(move |tests| try_stdin(&book, tests)));
    }
    notation
}

/// What `stdin` makes of values that may break the rules, unless it fails on them.
fn try_stdin(book: &Rulebook, tests: &[&[Value]]) -> Option<String> {
    let mut texts: Vec<String> = Vec::new();
    let asked = book.python.ask("stdin", tests, Duration::ZERO, &mut texts);
    matches!(asked, Ok(None)).then(|| texts.join("\n"))
}

impl Panel {
    /// As in the built-in games, a list that is too long breaks a limit and no rule.
    pub fn position_of(
        &self,
        tests: Vec<Vec<Value>>,
        must_be_judged: bool,
    ) -> Result<Result<RulesCase, String>, Halt> {
        let count = tests.len();
        let mut position = RulesCase::default();
        for (index, values) in tests.into_iter().enumerate() {
            match self.book.admit(values)? {
                Ok(input) => position.tests.push(self.effort.given_test(input, count)?),
                Err(rule) if count > 1 => return Ok(Err(format!("test {}: {rule}", index + 1))),
                Err(rule) => return Ok(Err(rule)),
            }
        }
        if must_be_judged {
            position.tests.iter_mut().for_each(|test| test.budget.own = OWN_TIME_IF_READ);
        }
        Ok(Ok(position))
    }

    /// What an answer file says of a position. It may hold what a program prints, or JSON.
    pub fn read_answer(
        &self,
        notation: &Notation,
        position: &RulesCase,
        text: &str,
    ) -> Result<Option<Answer>, Halt> {
        let printed = Answer::Printed(text.to_owned());
        if position.tests.len() > 1 {
            let value =
                |line| serde_json::from_str(line).ok().map(|value| Some(Answer::Value(value)));
            let values: Option<Vec<_>> = text.lines().map(value).collect();
            let values = values
                .filter(|values| values.len() == position.tests.len() && text.contains(['"', '[']));
            return Ok(Some(values.map_or(printed, Answer::Each)));
        }
        let wanted = &notation.answer;
        let understood = self.checker.spellings.understand(&self.book, text.to_owned(), wanted)?;
        if understood != printed {
            return Ok(Some(understood));
        }
        let test = &position.tests[0];
        if let Judgement::By(_, truth) = self.judge_tests(&[test])?.remove(0).0
            && self.checker.agree(test, &truth, &printed)?
        {
            return Ok(Some(printed));
        }
        let is_free_text =
            self.book.defines("stdout") || self.book.defines("accept") || *wanted == Type::Any;
        let value = notation.answer_in_text(text).ok().map(Answer::Value);
        Ok(value.or(is_free_text.then_some(printed)))
    }
}
