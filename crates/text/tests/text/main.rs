//! The writer and the reader of cases from outside. Most tests are tables of a text and the outline
//! of what it holds.

mod code;
mod contest;
mod forms;
mod properties;
mod random;
mod scale;

use std::fmt;

use wording_model::{Field, Length, Shape, Type, Value, Width};
use wording_text::{Notation, TextKind, Unreadable, Written, WrittenTest};

const FREE: Length = Length::Free { may_be_empty: false };
const INTEGER: Type = Type::Integer(Width::Bits64);

/// The length `size + plus`.
fn tied(size: usize, plus: i64) -> Length {
    Length::Tied { size, times: 1, plus }
}

fn list(item: Shape, length: Length) -> Shape {
    Shape::Sequence(Box::new(item), length)
}

fn pair() -> Shape {
    Shape::Row(vec![Shape::Number; 2])
}

/// A game called `g`, whose function is `play`.
struct Game {
    notation: Notation,
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.notation.layout, &self.notation.answer, self.notation.tests).fmt(f)
    }
}

impl Game {
    fn new<'a>(parameters: impl IntoIterator<Item = (&'a str, Shape)>) -> Self {
        let layout = parameters.into_iter().map(|(name, shape)| Field::new(name, shape)).collect();
        Self {
            notation: Notation {
                functions: vec!["play".to_owned()],
                ..Notation::new("g", layout, INTEGER)
            },
        }
    }

    fn with(mut self, change: impl FnOnce(&mut Notation)) -> Self {
        change(&mut self.notation);
        self
    }

    fn stones() -> Self {
        Self::new([("stones", list(Shape::Number, FREE))])
    }

    fn tree() -> Self {
        Self::new([("n", Shape::Size(0)), ("edges", list(pair(), tied(0, -1)))])
    }

    fn grid() -> Self {
        let rows = list(Shape::Word(tied(1, 0)), tied(0, 0));
        Self::new([("n", Shape::Size(0)), ("m", Shape::Size(1)), ("grid", rows)])
    }

    fn read(&self, text: &str) -> Vec<Result<Written, Unreadable>> {
        self.notation.read(text, TextKind::Any)
    }

    /// All the tests in a text, or its first error.
    fn tests(&self, text: &str) -> Result<Vec<WrittenTest>, Unreadable> {
        let inputs: Result<Vec<Written>, Unreadable> = self.read(text).into_iter().collect();
        Ok(inputs?.into_iter().flat_map(|input| input.tests).collect())
    }

    /// A text in one line: `3 [1,2]=5; 3 [2,1]=?; 1 [1] + 1 [2]; error 4; game other`.
    fn outline(&self, text: &str) -> String {
        let test = |test: &WrittenTest| {
            let values: Vec<String> = test.values.iter().map(Value::to_string).collect();
            let answer = test.answer.as_ref().map(|answer| match answer {
                Ok(answer) => format!("={answer}"),
                Err(_) => "=?".to_owned(),
            });
            values.join(" ") + &answer.unwrap_or_default()
        };
        let inputs = self.read(text).into_iter().map(|input| match input {
            Ok(Written { game, .. }) if &*game != "g" => format!("game {game}"),
            Ok(input) => input.tests.iter().map(test).collect::<Vec<_>>().join(" + "),
            Err(error) => format!("error {}", error.place.line),
        });
        inputs.collect::<Vec<_>>().join("; ")
    }

    /// Checks every text against its outline, however it was saved, and reports all that differ.
    #[track_caller]
    fn check(&self, table: &[(&str, &str)]) {
        let mut failures = String::new();
        for (text, expected) in table {
            let saved = [
                text.to_string(),
                format!("{text}\n\n"),
                format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
                text.replace('\n', "\r"),
                text.replace('\n', " \n"),
            ];
            if let Some(text) = saved.iter().find(|text| self.outline(text) != *expected) {
                let found = self.read(text).into_iter().find_map(Result::err);
                let outline = self.outline(text);
                failures += &format!("\n{text:?}\n    not {expected:?} but {outline:?} {found:?}");
            }
        }
        assert!(failures.is_empty(), "{failures}");
    }

    /// Checks that all texts have the same outline.
    #[track_caller]
    fn all(&self, expected: &str, texts: &[&str]) {
        self.check(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
    }
}
