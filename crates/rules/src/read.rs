//! From text to the cases of a rules file, and to the answers that it states.

use crate::cases::OWN_TIME_IF_READ;
use std::sync::Arc;
use std::time::Duration;

use wording_engine::{Answer, Case, GameModule, Halt};
use wording_inputs::text::{self, ContestForm, Reader, Tests, Unreadable, Written};
use wording_model::{Type, Value};

use crate::position::Position;
use crate::rules::Rules;

/// One input as a text gives it.
pub struct Read {
    /// The line that it starts on.
    pub line: usize,
    /// The game that it says it is of, if it does.
    pub game: Option<String>,
    /// The case, or the rule that it breaks.
    pub case: Result<Case, String>,
    /// The answer that is written beside it.
    pub stated: Option<Answer>,
}

impl Rules {
    /// Every input in a text, and an error for each that cannot be read. It is never empty.
    ///
    /// # Errors
    /// If the rules fail.
    pub fn read(self: &Arc<Self>, text: &str) -> Result<Vec<Result<Read, Unreadable>>, Halt> {
        let reader = Reader {
            game: self.facts.name(),
            layout: &self.book.layout,
            signature: &self.facts.problem.signature,
            contest: self.contest_form()?,
            tests: match &self.book.settings.tests {
                None => Tests::One,
                Some(limits) if limits.counted => Tests::Counted,
                Some(_) => Tests::Uncounted,
            },
        };
        let mut found = reader.read(text);
        for written in found.iter().flatten() {
            if !self.would_write(written, text) {
                found = reader.read_literals(text);
                break;
            }
        }
        found
            .into_iter()
            .map(|written| {
                written.map_or_else(|error| Ok(Err(error)), |written| self.admit(written).map(Ok))
            })
            .collect()
    }

    /// What an answer file says of a case. It may hold what a program prints, or JSON.
    ///
    /// # Errors
    /// If the rules fail.
    pub fn read_answer(&self, case: Option<&Case>, text: &str) -> Result<Option<Answer>, Halt> {
        let wanted = &self.facts.problem.signature.answer;
        let printed = Answer::Printed(text.to_owned());
        let Some(case) = case else { return Ok(Some(printed)) };
        let tests = self.position(case).map_or(1, |position| position.tests.len());
        if tests > 1 {
            let values: Option<Vec<Value>> =
                text.lines().map(|line| serde_json::from_str(line).ok()).collect();
            let values = values.filter(|values| values.len() == tests && text.contains(['"', '[']));
            let each = |values: Vec<Value>| {
                Answer::Each(values.into_iter().map(Answer::Value).map(Some).collect())
            };
            return Ok(Some(values.map_or(printed, each)));
        }
        let understood = self.spellings.understand(&self.book, text.to_owned(), wanted)?;
        if understood != printed
            || case.judge()?.into_answer().is_some() && case.fault(&printed)?.is_none()
        {
            return Ok(Some(understood));
        }
        let is_free_text =
            self.book.defines("stdout") || self.book.defines("accept") || *wanted == Type::Any;
        Ok(text::read_answer(text, wanted).map(Answer::Value).or(is_free_text.then_some(printed)))
    }

    /// A file's own `stdin` cannot be run backwards. So its form is learned from a sample.
    fn contest_form(&self) -> Result<&ContestForm, Halt> {
        self.contest_form.get(|| {
            let layout = &self.book.layout;
            let learned = self
                .try_stdin(&[&ContestForm::sample(layout)])
                .and_then(|text| ContestForm::learned(layout, &text));
            Ok(learned
                .unwrap_or_else(|| ContestForm::of(layout))
                .with_spaces(self.book.description.has_spaces()))
        })
    }

    /// What was read in that form counts only if `stdin` makes the same words of it again.
    fn would_write(&self, written: &Written, text: &str) -> bool {
        let Some(bytes) = written.contest.clone().filter(|_| self.book.defines("stdin")) else {
            return true;
        };
        let tests: Vec<&[Value]> = written.tests.iter().map(|test| &test.values[..]).collect();
        self.try_stdin(&tests)
            .is_some_and(|again| again.split_whitespace().eq(text[bytes].split_whitespace()))
    }

    /// What `stdin` makes of values that may break the rules, unless it fails on them.
    fn try_stdin(&self, tests: &[&[Value]]) -> Option<String> {
        let mut texts: Vec<String> = Vec::new();
        let asked = self
            .book
            .defines("stdin")
            .then(|| self.book.python.ask("stdin", tests, Duration::ZERO, &mut texts));
        matches!(asked, Some(Ok(None))).then(|| texts.join("\n"))
    }

    /// As in the built-in games, a list that is too long breaks a limit and no rule.
    fn admit(self: &Arc<Self>, Written { line, game, tests, .. }: Written) -> Result<Read, Halt> {
        let (values, mut stated): (Vec<_>, Vec<_>) =
            tests.into_iter().map(|test| (test.values, test.answer.map(Answer::Value))).unzip();
        let stated = match stated.len() {
            1 => stated.remove(0),
            _ => stated.iter().any(Option::is_some).then_some(Answer::Each(stated)),
        };
        let case = match &game {
            Some(game) if game != self.facts.name() => Err(format!("it is a case of {game}")),
            _ => self.position_of(values)?.map(|position| self.case(position)),
        };
        Ok(Read { line, game, case, stated })
    }

    fn position_of(&self, tests: Vec<Vec<Value>>) -> Result<Result<Position, String>, Halt> {
        let count = tests.len();
        let mut position = Position::default();
        for (index, values) in tests.into_iter().enumerate() {
            match self.book.admit(values)? {
                Ok(input) => {
                    let mut test = self.given_test(input, count)?;
                    test.budget.own = OWN_TIME_IF_READ;
                    position.tests.push(test);
                }
                Err(rule) if count > 1 => return Ok(Err(format!("test {}: {rule}", index + 1))),
                Err(rule) => return Ok(Err(rule)),
            }
        }
        Ok(if count == 0 { Err("it has no test".to_owned()) } else { Ok(position) })
    }
}
