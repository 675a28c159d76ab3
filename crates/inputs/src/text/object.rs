//! Cases as JSON objects: those that are stored, those in a report, and those of other tools.

use wording_model::Value;

use super::fit::{Argument, plain};
use super::literal::{Literal, Object};
use super::{Found, Reader, Test, Unreadable, Written, answer, listing};

const FORMATS: std::ops::RangeInclusive<i64> = 1..=3;

/// The [`plain`] names of a member or a column that holds a whole input.
pub const INPUT_NAMES: [&str; 4] = ["input", "inputs", "args", "arguments"];

/// Whether a literal is an object or a list of objects, which no parameter's value is.
pub fn holds_objects(literal: &Literal) -> bool {
    match literal {
        Literal::List(items) => matches!(items.first(), Some(Literal::Object(_))),
        other => matches!(other, Literal::Object(_)),
    }
}

/// Reads a case, a list of cases or a report.
pub fn read(reader: &Reader, literal: Literal, line: usize, found: &mut Found) {
    match literal {
        Literal::Object(object) => {
            let line = object.line;
            if let Err(cause) = Members::of(reader, object).read(line, found) {
                found.push(Err(Unreadable { line, cause }));
            }
        }
        Literal::List(items) if matches!(items.first(), None | Some(Literal::Object(_))) => {
            items.into_iter().for_each(|item| read(reader, item, line, found));
        }
        other => {
            found.push(Err(Unreadable { line, cause: format!("{} is no case", other.describe()) }));
        }
    }
}

/// An object's members, with the parameters set apart first: one may be called `answer` or `game`.
struct Members<'a> {
    reader: &'a Reader<'a>,
    arguments: Vec<Argument>,
    others: Vec<(String, Literal)>,
}

impl<'a> Members<'a> {
    fn of(reader: &'a Reader<'a>, object: Object) -> Self {
        let is_wrapped = object.members.iter().any(|(key, value)| {
            matches!(&**key, "input" | "tests" | "results") && holds_objects(value)
        });
        let has_key = |name: &str| object.members.iter().any(|(key, _)| key == name);
        let is_exact: Vec<bool> =
            (0..reader.arity()).map(|place| has_key(reader.name(place))).collect();
        let mut members = Self { reader, arguments: Vec::new(), others: Vec::new() };
        for (key, value) in object.members {
            let is_meant = |place: usize| !is_exact[place] || reader.name(place) == key;
            if !is_wrapped && reader.place(&key).is_some_and(is_meant) {
                members.arguments.push(Argument { name: Some(key), value });
            } else if value != Literal::Null {
                members.others.push((plain(&key), value));
            }
        }
        members
    }

    /// Takes the member with the first of these names that there is.
    fn take(&mut self, names: &[&str]) -> Option<Literal> {
        let position = |name: &&str| self.others.iter().position(|(key, _)| key == name);
        Some(self.others.remove(names.iter().find_map(position)?).1)
    }

    fn read(mut self, line: usize, found: &mut Found) -> Result<(), String> {
        match self.take(&["format"]) {
            None => {}
            Some(Literal::Integer(format)) if FORMATS.contains(&format) => {}
            Some(other) => {
                let (oldest, newest) = FORMATS.into_inner();
                return Err(format!(
                    "expected format {oldest} to {newest}, found {}",
                    other.describe()
                ));
            }
        }
        if let Some(Literal::List(results)) = self.take(&["results"]) {
            for case in results.into_iter().filter_map(counterexample) {
                read(self.reader, case, line, found);
            }
            return Ok(());
        }
        let game = match self.take(&["game"]) {
            Some(Literal::Text(game)) => Some(game),
            _ => None,
        };
        let tests = if game.as_ref().is_some_and(|game| game != self.reader.game) {
            Vec::new()
        } else if let Some(cases) = self.take_cases(game.is_some()) {
            read(self.reader, cases, line, found);
            return Ok(());
        } else {
            self.tests()?
        };
        found.push(Ok(Written { line, game, tests, contest: None }));
        Ok(())
    }

    /// A list of separate cases. Beside the name of a game, `tests` is one input instead.
    fn take_cases(&mut self, names_game: bool) -> Option<Literal> {
        let is_cases = |(key, value): &(String, Literal)| match &**key {
            "tests" => !names_game && holds_objects(value),
            "cases" | "testcases" | "examples" => holds_objects(value),
            _ => false,
        };
        let position = self.others.iter().position(is_cases)?;
        let is_case =
            !self.arguments.is_empty() || self.others.iter().any(|(key, _)| key == "input");
        (!is_case).then(|| self.others.remove(position).1)
    }

    fn tests(mut self) -> Result<Vec<Test>, String> {
        let Some(Literal::List(tests)) = self.take(&["tests"]) else {
            return Ok(vec![self.test()?]);
        };
        if tests.is_empty() {
            return Err("this input has no test".to_owned());
        }
        let tests = tests.into_iter().zip(1..).map(|(test, number)| match test {
            Literal::Object(object) => Self::of(self.reader, object)
                .test()
                .map_err(|cause| format!("test {number}: {cause}")),
            other => Err(format!("test {number} is {}, not an object", other.describe())),
        });
        tests.collect()
    }

    fn test(mut self) -> Result<Test, String> {
        let answer = self.take(&answer::NAMES).map(|answer| self.reader.answer(answer));
        let values = match self.take(&INPUT_NAMES) {
            Some(input) if self.arguments.len() < self.reader.arity() => {
                whole_input(self.reader, input)?
            }
            _ => self.reader.bind(self.arguments)?,
        };
        Ok(Test { values, answer: answer.transpose()? })
    }
}

fn counterexample(result: Literal) -> Option<Literal> {
    let Literal::Object(result) = result else { return None };
    let (_, case) = result.members.into_iter().find(|(key, _)| key == "counterexample")?;
    (case != Literal::Null).then_some(case)
}

/// The values in an object, in a list of arguments, or in a string that holds their text.
fn whole_input(reader: &Reader, input: Literal) -> Result<Vec<Value>, String> {
    let positional = |value| Argument { name: None, value };
    let as_only_value = match input {
        Literal::Object(_) => None,
        _ => (reader.arity() == 1).then(|| reader.bind(vec![positional(input.clone())])),
    };
    match (input, as_only_value) {
        (_, Some(Ok(values))) => Ok(values),
        (Literal::Object(object), _) => {
            let named = |(name, value)| Argument { name: Some(name), value };
            reader.bind(object.members.into_iter().map(named).collect())
        }
        (Literal::Text(text), _) => listing::one_input(reader, &text),
        (Literal::List(items), Some(refusal)) if items.len() != 1 => refusal,
        (Literal::List(items), _) => reader.bind(items.into_iter().map(positional).collect()),
        (other, _) => reader.bind(vec![positional(other)]),
    }
}
