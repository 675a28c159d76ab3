//! Whether an answer is right: as a value, as words, or as one of several.

mod accept;
mod contradiction;
mod spellings;
mod words;

use std::collections::HashSet;
use std::slice;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use wording_engine::{Answer, Halt};
use wording_inputs::Input;
use wording_model::explanation::clip;
use wording_model::{Cause, Failure, Type, Value, Verdict};

use self::accept::{Acceptance, Known};
pub use self::spellings::Spellings;
use self::words::{Difference, Expected, first_difference};
use crate::cache::{Cache, lock};
use crate::cases::Effort;
use crate::position::Test;
use crate::rulebook::Rulebook;

const ONLY_CASE: &str =
    "Only letter case differs. If the judge ignores that, put `IGNORE_CASE = True` in the rules.";

/// What a whole program prints for each answer to one test.
pub fn texts(book: &Rulebook, answers: &[&Answer]) -> Result<Vec<String>, Halt> {
    let values = answers.iter().filter_map(|answer| match answer {
        Answer::Value(value) => Some(value),
        _ => None,
    });
    let mut written = book.stdout(&values.collect::<Vec<_>>())?.into_iter();
    let text = |answer: &&Answer| match answer {
        Answer::Printed(text) => text.clone(),
        _ => written.next().unwrap_or_default(),
    };
    Ok(answers.iter().map(text).collect())
}

/// `stdout` need not be able to write a value that is no answer.
fn try_stdout(book: &Rulebook, value: &Value) -> Result<Option<String>, Halt> {
    match book.stdout(&[value]) {
        Err(Halt::Game(_)) => Ok(None),
        written => Ok(written?.pop()),
    }
}

fn wrong(detail: impl Into<String>) -> Failure {
    Failure::new(Verdict::WrongAnswer, Cause::Plain, detail)
}

/// Holds the answers of one game against the true ones.
pub struct Checker {
    book: Arc<Rulebook>,
    effort: Arc<Effort>,
    answer_type: Type,
    pub spellings: Spellings,
    /// The inputs on which `accept` could not rule on some solution's output.
    pub undecided: Mutex<HashSet<Input>>,
    /// Those whose true answer it has been tried on, each with the time that took.
    accepted: Cache<Duration>,
}

impl Checker {
    pub fn new(effort: &Arc<Effort>, answer_type: Type, spellings: Spellings) -> Self {
        Self {
            book: Arc::clone(&effort.book),
            effort: Arc::clone(effort),
            answer_type,
            spellings,
            undecided: Mutex::default(),
            accepted: Cache::default(),
        }
    }

    /// Whether a second answer to a test is as right as the first.
    pub fn agree(&self, test: &Test, truth: &Answer, answer: &Answer) -> Result<bool, Halt> {
        Ok(truth == answer
            || self.find_fault(slice::from_ref(test), &[Some(truth)], answer)?.is_none())
    }

    /// What is wrong with an answer, given the true one for each test that has any.
    pub fn find_fault(
        &self,
        tests: &[Test],
        truths: &[Option<&Answer>],
        answer: &Answer,
    ) -> Result<Option<Failure>, Halt> {
        match answer {
            Answer::Printed(output) => {
                let failure = self.fault_in_output(tests, truths, output)?;
                failure.map(|failure| self.with_output(failure, tests.len(), output)).transpose()
            }
            Answer::Played => Ok(None),
            Answer::Value(value) => match truths[0] {
                Some(truth) => self.fault_in_value(&tests[0], truth, value),
                None => Ok(None),
            },
            Answer::Each(answers) => {
                for (index, answer) in answers.iter().enumerate() {
                    let (Some(answer), Some(truth)) = (answer, truths[index]) else { continue };
                    if !self.agree(&tests[index], truth, answer)? {
                        return Ok(Some(wrong(format!(
                            "test {}: expected {truth}, but got {answer}",
                            index + 1
                        ))));
                    }
                }
                Ok(None)
            }
        }
    }

    fn fault_in_value(
        &self,
        test: &Test,
        truth: &Answer,
        value: &Value,
    ) -> Result<Option<Failure>, Halt> {
        let failure = match truth {
            Answer::Value(truth) if truth == value => None,
            Answer::Value(true_value) if !self.book.defines("accept") => {
                let [expected, actual] = [true_value, value].map(wording_text::words);
                let expected = [Some(Expected { text: &expected, are_bools: false })];
                let has_same_words =
                    |ignores_case| first_difference(&expected, &actual, ignores_case).is_none();
                // A reference that prints its answers does not tell their type.
                let is_untyped = self.answer_type == Type::Any;
                let is_of_case = has_same_words(true) && !has_same_words(false);
                match (is_untyped && has_same_words(false), is_of_case) {
                    (true, _) => None,
                    (_, true) => (!self.book.settings.ignores_case).then(|| wrong(ONLY_CASE)),
                    _ => Some(wrong(first_wrong_item(true_value, value).unwrap_or_default())),
                }
            }
            _ => match try_stdout(&self.book, value)? {
                Some(output) => {
                    self.fault_in_output(slice::from_ref(test), &[Some(truth)], &output)?
                }
                None => Some(wrong("")),
            },
        };
        Ok(failure.map(|mut failure| {
            failure.answer = Some(value.clone());
            failure
        }))
    }

    fn fault_in_output(
        &self,
        tests: &[Test],
        truths: &[Option<&Answer>],
        output: &str,
    ) -> Result<Option<Failure>, Halt> {
        let known: Vec<&Answer> = truths.iter().copied().flatten().collect();
        let texts = texts(&self.book, &known)?;
        let mut spelled =
            known.iter().zip(&texts).map(|(truth, text)| Expected::of(&self.book, truth, text));
        let expected: Vec<_> =
            truths.iter().map(|truth| truth.and_then(|_| spelled.next())).collect();
        let ignores_case = self.book.settings.ignores_case;
        let difference = first_difference(&expected, output, ignores_case);
        if output.trim().is_empty()
            && (difference.is_some() || !self.spellings.may_be_empty())
            && !self.book.defines("accept")
        {
            return Ok(Some(Failure::new(Verdict::WrongAnswer, "printed nothing", "")));
        }
        let Some(difference) = difference else { return Ok(None) };
        let mut failure = if self.book.defines("accept") {
            // With `accept`, no known answer follows an unknown one.
            let known: Vec<Known<'_>> = tests
                .iter()
                .zip(known)
                .zip(&texts)
                .map(|((test, truth), text)| (test, truth, &**text))
                .collect();
            match self.accept(&known, output, known.len() == tests.len())?.0 {
                Acceptance::Refused(test, why) => {
                    wrong(format!("{}{why}", label(test, tests.len())))
                }
                Acceptance::Accepted => return Ok(None),
                Acceptance::Undecided => {
                    let open = tests[difference.test..].iter().map(|test| test.input.clone());
                    lock(&self.undecided).extend(open);
                    return Ok(None);
                }
            }
        } else {
            wrong(describe(&difference, &expected))
        };
        if !ignores_case && first_difference(&expected, output, true).is_none() {
            failure.detail = ONLY_CASE.to_owned();
        }
        Ok(Some(failure))
    }

    /// Adds what was printed, and the value that it stands for if there is one.
    fn with_output(
        &self,
        mut failure: Failure,
        tests: usize,
        output: &str,
    ) -> Result<Failure, Halt> {
        let wanted = &self.answer_type;
        if tests == 1
            && failure.cause == Cause::Plain
            && let Answer::Value(value) =
                self.spellings.understand(&self.book, output.to_owned(), wanted)?
        {
            failure.answer = Some(value);
        }
        failure.output = Some(output.to_owned());
        Ok(failure)
    }
}

/// Where two lists first differ, counting from 0.
fn first_wrong_item(truth: &Value, answer: &Value) -> Option<String> {
    let (Value::List(expected), Value::List(actual)) = (truth, answer) else { return None };
    let index = (0..expected.len().max(actual.len()))
        .find(|&index| expected.get(index) != actual.get(index))?;
    let show = |item: Option<&Value>| {
        item.map_or("no more items".to_owned(), |item| clip(&item.to_string(), 40))
    };
    Some(format!(
        "at index {index}: expected {}, but got {}",
        show(expected.get(index)),
        show(actual.get(index))
    ))
}

/// `test 2: `, if there are several.
fn label(index: usize, tests: usize) -> String {
    if tests > 1 { format!("test {}: ", index + 1) } else { String::new() }
}

fn describe(difference: &Difference<'_>, tests: &[Option<Expected<'_>>]) -> String {
    let quoted = |word| format!("{:?}", clip(word, 40));
    let mut label = label(difference.test, tests.len());
    if difference.word > 0 {
        label += &format!("word {}: ", difference.word + 1);
    }
    match (difference.expected, difference.actual) {
        (Some(expected), Some(actual)) => {
            format!("{label}expected {}, but got {}", quoted(expected), quoted(actual))
        }
        (Some(expected), None) => {
            format!("{label}expected {}, but the output ends", quoted(expected))
        }
        (None, actual) => {
            format!("the output should end before {}", quoted(actual.unwrap_or_default()))
        }
    }
}
