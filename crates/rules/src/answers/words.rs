//! Compares output word by word, and holds no more of it than the word in hand.

use wording_engine::Answer;
use wording_model::{Type, Value};
use wording_text::read_answer;

use crate::rulebook::Rulebook;

/// What a program should print for one test.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    pub text: &'a str,
    /// Python's `True` is any other language's `true`, unless `stdout` says how to write it.
    pub are_bools: bool,
}

/// Where output first departs from what is expected.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference<'a> {
    /// The index of the test.
    pub test: usize,
    /// The index of the word in its answer.
    pub word: usize,
    /// Nothing, if the output should have ended.
    pub expected: Option<&'a str>,
    /// Nothing, if it has.
    pub actual: Option<&'a str>,
}

impl<'a> Expected<'a> {
    pub fn of(book: &Rulebook, answer: &Answer, text: &'a str) -> Self {
        let are_bools = matches!(answer, Answer::Value(value) if holds_bools(value));
        Self { text, are_bools: are_bools && !book.defines("stdout") }
    }

    fn matches(self, expected: &str, actual: &str, ignores_case: bool) -> bool {
        let as_bool = |word| read_answer(word, &Type::Bool);
        expected == actual
            || ignores_case && expected.to_lowercase() == actual.to_lowercase()
            || self.are_bools && as_bool(expected) == as_bool(actual)
    }
}

fn holds_bools(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(holds_bools),
        scalar => matches!(scalar, Value::Bool(_)),
    }
}

/// A test that nobody knows the answer to stands for one word, if a known one follows it.
pub fn first_difference<'a>(
    tests: &[Option<Expected<'a>>],
    output: &'a str,
    ignores_case: bool,
) -> Option<Difference<'a>> {
    let mut words = output.split_whitespace();
    let last = tests.iter().rposition(Option::is_some)?;
    for (test, expected) in tests[..=last].iter().enumerate() {
        let Some(expected) = expected else {
            words.next();
            continue;
        };
        for (index, word) in expected.text.split_whitespace().enumerate() {
            let actual = words.next();
            if !actual.is_some_and(|actual| expected.matches(word, actual, ignores_case)) {
                return Some(Difference { test, word: index, expected: Some(word), actual });
            }
        }
    }
    let left_over = words.next().filter(|_| last + 1 == tests.len())?;
    Some(Difference { test: last, word: 0, expected: None, actual: Some(left_over) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn differs_at(tests: &[&str], output: &str) -> Option<usize> {
        let known = |text: &&'static str| Expected { text, are_bools: *text == "True" };
        let tests: Vec<&'static str> = tests.iter().map(|text| &*text.to_string().leak()).collect();
        let tests: Vec<_> = tests.iter().map(|text| (*text != "?").then(|| known(text))).collect();
        first_difference(&tests, output, false).map(|difference| difference.test)
    }

    #[test]
    fn only_the_words_count() {
        assert_eq!(differs_at(&["1 2", "3"], " 1\r\n2 3"), None);
        assert_eq!(differs_at(&["1", "2"], "12"), Some(0));
        assert_eq!(differs_at(&["1", "2"], "1"), Some(1));
        assert_eq!(differs_at(&["1", "2"], "1 2 3"), Some(1));
        assert_eq!(differs_at(&["Yes"], "YES"), Some(0));
        assert_eq!(differs_at(&["True"], "true"), None);
        assert_eq!(differs_at(&["True"], "false"), Some(0));
    }

    #[test]
    fn unknown_answers_are_passed_over() {
        assert_eq!(differs_at(&["?", "2"], "9 2"), None);
        assert_eq!(differs_at(&["?", "2"], "9 3"), Some(1));
        assert_eq!(differs_at(&["1", "?"], "1 7 8 9"), None);
    }
}
