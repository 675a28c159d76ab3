//! Plays a few small inputs out at once. So most faults in the rules show before any solution is
//! built, and the answers tell their type.

use std::mem::discriminant;
use std::time::Duration;

use wording_engine::{Answer, Halt, Judge};
use wording_inputs::Input;
use wording_model::{Dice, Type, Value, Width};

use crate::answers::Spellings;
use crate::cases::{Point, find, least_budget};
use crate::judges::{Judges, Meter};
use crate::position::{Allowance, Test};
use crate::rulebook::Rulebook;

/// The least inputs that are played, and the random ones.
const LEAST: usize = 20;
const DRAWN: u64 = 12;
/// The moves for the very least, and for each random one.
const MOST_MOVES: u64 = 1_300_000;
const DRAWN_MOVES: u64 = 1_000;
/// No more are played once they have taken this long.
const TIME: Duration = Duration::from_millis(500);

pub struct TrialRun {
    pub answer_type: Type,
    pub spellings: Spellings,
    /// The moves that the least input takes.
    pub least_cost: u64,
}

impl TrialRun {
    /// With the first of the judges, if there is one.
    pub fn of(book: &Rulebook, surveyed: &[Input], judges: &Judges) -> Result<Option<Self>, Halt> {
        let (judge, meter): (&dyn Judge<Test>, &dyn Meter) =
            match (judges.searches.first(), &judges.own) {
                (Some(plain), _) => (&**plain, &**plain),
                (None, Some(own)) => (&**own, &*own.solution),
                (None, None) => return Ok(None),
            };
        let least = Test { input: surveyed[0].clone(), budget: least_budget(MOST_MOVES / 4) };
        let Some(first) = judge.judge(&[&least])?.remove(0).answer else {
            let what = format!("even the least input is too much for {}", judge.name());
            return Err(book.blame(&book.at("moves", &what), &least.input));
        };
        let least_cost = meter.cost(&least.input, MOST_MOVES)?.moves.unwrap_or(MOST_MOVES);

        let mut answers = vec![first];
        let mut time = Duration::ZERO;
        for test in others(book, surveyed, least_budget(least_cost))? {
            if judges.has_minimax() {
                book.call::<()>("look_for_leaks", &[&test.input])?;
            }
            let opinion = judge.judge(&[&test])?.remove(0);
            if let Some(answer) = opinion.answer {
                keep_to_one_type(book, &answers[0], &answer, &test.input)?;
                answers.push(answer);
            }
            time += opinion.time;
            if time > TIME {
                break;
            }
        }
        let answer_type = answers.iter().map(type_of_answer).reduce(common).flatten();
        let answer_type = answer_type.unwrap_or_else(|| Type::Any.list());
        Ok(Some(Self { answer_type, spellings: Spellings::of(book, &answers)?, least_cost }))
    }
}

fn others(book: &Rulebook, surveyed: &[Input], budget: Allowance) -> Result<Vec<Test>, Halt> {
    let description = &book.description;
    let least = surveyed
        .iter()
        .take(LEAST)
        .filter(|input| input.weight() <= 2 * surveyed[0].weight() + LEAST);
    let mut tests: Vec<Test> = least.map(|input| Test { input: input.clone(), budget }).collect();
    let budget =
        Allowance { negamax: DRAWN_MOVES, own: TIME / 2, may_be_too_large: true, ..budget };
    for case in 0..DRAWN {
        let ranges =
            Point::modest(description, 1 + case / 2).ranges(description, |_| case % 2 == 0);
        let dice = &mut Dice::new(0, case);
        tests.extend(
            find(book, || description.draw(&ranges, dice))?.map(|input| Test { input, budget }),
        );
    }
    Ok(tests)
}

/// A function returns one type. A whole program may well print a number or a word.
pub fn keep_to_one_type(
    book: &Rulebook,
    first: &Answer,
    answer: &Answer,
    input: &Input,
) -> Result<(), Halt> {
    match (first, answer) {
        (Answer::Value(first), Answer::Value(answer))
            if discriminant(first) != discriminant(answer) && !book.settings.names.is_empty() =>
        {
            let what = format!(
                "with `FUNCTION`, answers must keep to one type, but after {first} comes {answer}"
            );
            Err(book.blame(&book.at("answer", &what), input))
        }
        _ => Ok(()),
    }
}

fn type_of_answer(answer: &Answer) -> Option<Type> {
    match answer {
        Answer::Value(value) => type_of(value),
        _ => Some(Type::Any),
    }
}

/// An empty list does not tell.
fn type_of(value: &Value) -> Option<Type> {
    match value {
        Value::Bool(_) => Some(Type::Bool),
        Value::Integer(_) => Some(Type::Integer(Width::Bits64)),
        Value::Text(_) => Some(Type::Text),
        Value::List(items) => items.iter().map(type_of).reduce(common)?.map(Type::list),
    }
}

fn common(one: Option<Type>, other: Option<Type>) -> Option<Type> {
    match (one, other) {
        (Some(one), Some(other)) if one == other => Some(one),
        (Some(Type::List(one)), Some(Type::List(other))) => {
            common(Some(*one), Some(*other)).map(Type::list)
        }
        (Some(_), Some(_)) => Some(Type::Any),
        (one, other) => one.or(other),
    }
}
