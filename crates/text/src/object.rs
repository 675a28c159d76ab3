//! Cases as objects: those that are stored, those in a report, and those of other tools.

use wording_model::Value;

use crate::answer::{self, Stated};
use crate::cursor::Place;
use crate::fit::Argument;
use crate::forms::of_the_likeliest;
use crate::found::{Readings, Unreadable, Written, WrittenTest};
use crate::listing;
use crate::literal::{Literal, Object};
use crate::names::{self, AnswerName};
use crate::notation::Notation;

const NEWEST_FORMAT: i64 = 3;

/// Whether a literal is an object or a list of objects, which no parameter's value is.
pub fn holds_objects(literal: &Literal) -> bool {
    match literal {
        Literal::List(items) => matches!(items.first(), Some(Literal::Object(_))),
        other => matches!(other, Literal::Object(_)),
    }
}

/// Reads objects that may be of any of these games.
pub fn of_any(notations: &[&Notation], literal: Literal) -> Readings {
    let object = match literal {
        Literal::Object(object) => object,
        Literal::List(items) if items.iter().all(holds_objects) => {
            return items.into_iter().flat_map(|item| of_any(notations, item)).collect();
        }
        other => return read(notations[0], other, Place { line: 1, column: 1 }),
    };
    let is_named = |notation: &&&Notation| {
        object.members.iter().any(|member| match member {
            (key, Literal::Text(game)) if key == "game" => **game == *notation.game,
            (key, _) => notation.exact_index(key).is_some(),
        })
    };
    match notations.iter().find(is_named).or(notations.first().filter(|_| notations.len() == 1)) {
        Some(notation) => Members::of(notation, object).read(),
        None => {
            of_the_likeliest(notations, |notation| Members::of(notation, object.clone()).read())
        }
    }
}

/// Reads an object, a row of values, or a list of either. What has no place of its own is at `place`.
pub fn read(notation: &Notation, literal: Literal, place: Place) -> Readings {
    let mut found = Vec::new();
    match literal {
        Literal::Object(object) => return Members::of(notation, object).read(),
        Literal::List(items) if is_row(notation, &items) => {
            notation.add(&mut found, place, row(notation, items))
        }
        Literal::List(items) => {
            found.extend(items.into_iter().flat_map(|item| read(notation, item, place)))
        }
        other => notation.add(&mut found, place, Err(format!("{} is no case", other.describe()))),
    }
    found
}

/// Whether some items are a value for each parameter, and then perhaps an answer.
pub fn is_row(notation: &Notation, items: &[Literal]) -> bool {
    let fits = |index: usize| notation.fit(index, items[index].clone()).is_ok();
    let is_answer = |item: &Literal| notation.answer(item.clone()).is_ok();
    (notation.arity()..=notation.arity() + 1).contains(&items.len())
        && (0..notation.arity()).all(fits)
        && items.get(notation.arity()).is_none_or(is_answer)
}

fn row(notation: &Notation, mut items: Vec<Literal>) -> Result<WrittenTest, String> {
    let answer = items.split_off(notation.arity()).pop().map(|answer| notation.answer(answer));
    Ok(WrittenTest { values: notation.bind(items.into_iter().map(positional).collect())?, answer })
}

fn positional(value: Literal) -> Argument {
    Argument { name: None, value }
}

impl Notation {
    /// Reads as its own an input that says it is of another game, or of this one by another name.
    pub fn adopt(&self, written: Written) -> Readings {
        let Some(mut object) = written.unread else { return vec![Ok(written)] };
        object.members.push(("game".to_owned(), Literal::Text(self.game.to_string())));
        Members::of(self, object).read()
    }
}

/// An object's members, with the parameters set apart first: one may be called `answer` or `game`.
struct Members<'a> {
    notation: &'a Notation,
    place: Place,
    parameters: Vec<(String, Literal)>,
    others: Vec<(String, Literal)>,
}

impl<'a> Members<'a> {
    fn of(notation: &'a Notation, Object { place, members }: Object) -> Self {
        let is_wrapped = members.iter().any(|(key, value)| {
            matches!(&**key, "input" | "tests" | "results") && holds_objects(value)
        });
        let columns = notation.columns(members.iter().map(|(key, _)| &**key));
        let keys: Vec<String> =
            columns.iter().flatten().map(|&column| members[column].0.clone()).collect();
        let (parameters, others) =
            members.into_iter().partition(|(key, _)| !is_wrapped && keys.contains(key));
        Self { notation, place, parameters, others }
    }

    fn take(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<Literal> {
        let position = self
            .others
            .iter()
            .position(|(key, value)| is_wanted(key) && *value != Literal::Null)?;
        Some(self.others.remove(position).1)
    }

    fn take_named(&mut self, name: &str) -> Option<Literal> {
        self.take(|key| key.eq_ignore_ascii_case(name))
    }

    fn read(mut self) -> Readings {
        let Self { notation, place, .. } = self;
        let game = match self.take_named("game") {
            Some(Literal::Text(game)) => Some(game),
            _ => None,
        };
        if let Some(game) = game.as_deref().filter(|game| **game != *notation.game) {
            self.others.append(&mut self.parameters);
            let unread = Some(Object { place, members: self.others });
            return vec![Ok(Written { place, game: game.into(), tests: Vec::new(), unread })];
        }
        let tests = match self.check_format() {
            Ok(()) if self.is_case(game.is_some()) => self.tests(),
            Ok(()) => return self.cases_within(),
            Err(cause) => Err(cause),
        };
        vec![
            tests
                .map(|tests| notation.input(place, tests))
                .map_err(|cause| Unreadable { place, cause }),
        ]
    }

    fn check_format(&mut self) -> Result<(), String> {
        let newest = if self.notation.is_flat { 1 } else { NEWEST_FORMAT };
        match self.take_named("format") {
            None => Ok(()),
            Some(Literal::Integer(format)) if (1..=newest).contains(&format) => Ok(()),
            Some(other) => {
                Err(format!("expected a format from 1 to {newest}, found {}", other.describe()))
            }
        }
    }

    /// Beside the name of a game, `tests` is one input. Otherwise it is a list of separate cases.
    fn is_case(&self, names_game: bool) -> bool {
        let has_input =
            |(key, _): &(String, Literal)| names::is_input(key) || names_game && key == "tests";
        !self.parameters.is_empty()
            || self.others.iter().any(has_input)
            || !self.others.iter().any(|(key, value)| holds_cases(key, value))
    }

    /// The cases of a test set or of a report.
    fn cases_within(mut self) -> Readings {
        let lists = match self.take_named("results") {
            Some(Literal::List(results)) if results.iter().any(is_result) => {
                results.into_iter().filter_map(counterexample).collect()
            }
            results => {
                let others = self.others.into_iter().filter(|(key, value)| holds_cases(key, value));
                let mut lists: Vec<Literal> =
                    results.into_iter().chain(others.map(|(_, value)| value)).collect();
                // A lone object beside a list of cases holds settings.
                if lists.iter().any(|list| matches!(list, Literal::List(_))) {
                    lists.retain(|list| has_case(self.notation, list));
                }
                lists
            }
        };
        lists.into_iter().flat_map(|list| read(self.notation, list, self.place)).collect()
    }

    fn tests(mut self) -> Result<Vec<WrittenTest>, String> {
        let Some(Literal::List(tests)) = self.take_named("tests") else {
            return Ok(vec![self.test()?]);
        };
        if tests.is_empty() {
            return Err("this input has no test".to_owned());
        }
        let tests = tests.into_iter().zip(1..).map(|(test, number)| match test {
            Literal::Object(object) => Self::of(self.notation, object)
                .test()
                .map_err(|cause| format!("test {number}: {cause}")),
            other => Err(format!("test {number} is {}, not an object", other.describe())),
        });
        tests.collect()
    }

    fn test(mut self) -> Result<WrittenTest, String> {
        let notation = self.notation;
        let is_spread = self.parameters.len() >= notation.arity();
        let values = match self.take(|key| !is_spread && names::is_input(key)) {
            Some(input) => whole_input(notation, input)?,
            None => notation.bind(self.parameters.drain(..).map(named).collect())?,
        };
        Ok(WrittenTest { values, answer: stated_in(notation, &self.others) })
    }
}

fn named((name, value): (String, Literal)) -> Argument {
    Argument { name: Some(name), value }
}

fn holds_cases(key: &str, value: &Literal) -> bool {
    let is_named = || ["cases", "tests", "testcases", "examples"].contains(&&*names::plain(key));
    holds_objects(value) || matches!(value, Literal::List(_)) && is_named()
}

/// Whether a literal is a list, or has a parameter, an input or an answer somewhere in it.
fn has_case(notation: &Notation, literal: &Literal) -> bool {
    let Literal::Object(object) = literal else { return matches!(literal, Literal::List(_)) };
    object.members.iter().any(|(key, value)| {
        let is_known =
            notation.index(key).is_some() || names::is_input(key) || AnswerName::of(key).is_some();
        is_known || holds_objects(value) && has_case(notation, value)
    })
}

/// The answer among the members of an object, which may be in an object of its own.
fn stated_in(notation: &Notation, members: &[(String, Literal)]) -> Option<Result<Value, String>> {
    let value = |literal: &Literal| match literal {
        Literal::Null => None,
        Literal::Object(inner) => {
            stated_in(notation, &inner.members).or_else(|| Some(notation.answer(literal.clone())))
        }
        _ => Some(notation.answer(literal.clone())),
    };
    let stated = members.iter().filter_map(|(name, literal)| {
        Some(Stated { name, kind: AnswerName::of(name)?, value: value(literal) })
    });
    let stated: Vec<Stated<'_>> = stated.collect();
    if !stated.is_empty() {
        return answer::settle(&stated);
    }
    let may_be = |(name, literal): &&(String, Literal)| {
        value(literal).is_some_and(|value| notation.may_be_answer(name, &value))
    };
    answer::doubt(&members.iter().filter(may_be).map(|(name, _)| &**name).collect::<Vec<_>>())
}

fn is_result(result: &Literal) -> bool {
    matches!(result, Literal::Object(result) if result.members.iter().any(|(key, _)| key == "counterexample"))
}

fn counterexample(result: Literal) -> Option<Literal> {
    let Literal::Object(result) = result else { return None };
    let (_, case) = result.members.into_iter().find(|(key, _)| key == "counterexample")?;
    (case != Literal::Null).then_some(case)
}

/// The values in an object, in a list of arguments, or in a string that holds their text.
fn whole_input(notation: &Notation, input: Literal) -> Result<Vec<Value>, String> {
    let as_only_value = match &input {
        Literal::Object(_) => None,
        Literal::Text(text)
            if !notation.is_spelled(0, text) && listing::one_input(notation, text).is_ok() =>
        {
            None
        }
        _ => (notation.arity() == 1).then(|| notation.bind(vec![positional(input.clone())])),
    };
    match (input, as_only_value) {
        (_, Some(Ok(values))) => Ok(values),
        (Literal::Object(object), _) => {
            notation.bind(object.members.into_iter().map(named).collect())
        }
        (Literal::Text(text), _) => listing::one_input(notation, &text),
        (Literal::List(items), Some(refusal)) if items.len() != 1 => refusal,
        (Literal::List(items), _) => notation.bind(items.into_iter().map(positional).collect()),
        (other, _) => notation.bind(vec![positional(other)]),
    }
}
