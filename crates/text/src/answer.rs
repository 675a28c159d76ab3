//! Answers, as test sets state them and as programs print them.

use wording_model::{Type, Value};

use crate::cursor::excerpt;
use crate::literal::{self, Literal, QUOTES};
use crate::names::{self, AnswerName};
use crate::notation::Notation;

/// The words for true and for false in every game, besides those two.
const TRUTHS: [[&str; 2]; 5] =
    [["yes", "no"], ["1", "0"], ["alice", "bob"], ["first", "second"], ["✅", "❌"]];

/// An answer as a program prints it, with no newline at its end: a list as words, and a list of
/// lists one a line.
pub fn words(answer: &Value) -> String {
    let has_lists = answer.items().iter().any(|item| matches!(item, Value::List(_)));
    let joined = |separator| answer.items().iter().map(words).collect::<Vec<_>>().join(separator);
    match answer {
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Integer(integer) => integer.to_string(),
        Value::Text(text) => text.clone(),
        Value::List(_) if has_lists => joined("\n"),
        Value::List(_) => joined(" "),
    }
}

/// The answer of this type that `text` is, either as a literal or as printed words.
pub fn read_answer(text: &str, wanted: &Type) -> Option<Value> {
    let text = text.trim();
    let is_quoted = text.starts_with(QUOTES);
    match (wanted, literal::whole(text)) {
        (Type::Text | Type::Letter, _) if !is_quoted => printed(text, wanted),
        // A string of digits may start with a zero, and one of brackets may be `()`.
        (Type::Any, _) if !is_quoted && !text.starts_with('[') => printed(text, wanted),
        (Type::List(_), Ok(literal)) if !is_quoted && !matches!(literal, Literal::List(_)) => {
            printed(text, wanted)
        }
        (_, Ok(literal)) => typed(literal, wanted),
        (_, Err(_)) if text.starts_with('"') => None,
        (Type::List(_), Err(_)) if text.starts_with('[') => None,
        (_, Err(_)) => printed(text, wanted),
    }
}

fn printed(text: &str, wanted: &Type) -> Option<Value> {
    let has_lines = text.contains('\n');
    match wanted {
        Type::Bool => text.to_lowercase().parse().ok().map(Value::Bool),
        Type::Integer(_) => text.parse().ok().map(Value::Integer),
        Type::Text | Type::Letter => (!text.is_empty()).then(|| text.into()),
        Type::List(item) if matches!(**item, Type::List(_)) || **item == Type::Any && has_lines => {
            text.lines().map(|line| printed(line.trim(), item)).collect()
        }
        Type::List(item) => text.split_whitespace().map(|word| printed(word, item)).collect(),
        Type::Any if has_lines => printed(text, &Type::Any.list()),
        Type::Any => plainest(text),
    }
}

/// One line as an integer, a truth, a list of those, or else a string.
fn plainest(line: &str) -> Option<Value> {
    let scalar = |word: &str| {
        let integer = word.parse::<i64>().ok().filter(|integer| integer.to_string() == word);
        integer.map(Value::Integer).or_else(|| printed(word, &Type::Bool))
    };
    let list = || line.split_whitespace().map(scalar).collect();
    printed(line, &Type::Text).map(|text| scalar(line).or_else(list).unwrap_or(text))
}

fn typed(literal: Literal, wanted: &Type) -> Option<Value> {
    match (literal, wanted) {
        (Literal::Bool(truth), Type::Bool | Type::Any) => Some(truth.into()),
        (Literal::Integer(integer), Type::Integer(_) | Type::Any) => Some(integer.into()),
        (Literal::Integer(integer), Type::Text) => Some(integer.to_string().into()),
        (Literal::Bool(truth), Type::Text) => Some(truth.to_string().into()),
        (Literal::Text(text), Type::Text | Type::Letter | Type::Any) => Some(text.into()),
        (Literal::Text(text), _) if !text.starts_with(QUOTES) => read_answer(&text, wanted),
        (Literal::List(items), Type::List(item)) => {
            items.into_iter().map(|literal| typed(literal, item)).collect()
        }
        (Literal::List(items), Type::Any) => {
            items.into_iter().map(|literal| typed(literal, wanted)).collect()
        }
        _ => None,
    }
}

/// An answer under a name.
pub(crate) struct Stated<'a> {
    pub name: &'a str,
    pub kind: AnswerName,
    /// Nothing if its cell is empty.
    pub value: Option<Result<Value, String>>,
}

/// The answer that a row or an object states. If two that count differ, neither is believed.
pub(crate) fn settle(stated: &[Stated<'_>]) -> Option<Result<Value, String>> {
    let counting =
        stated.iter().filter(|one| one.kind.counts(stated.iter().map(|other| other.kind)));
    let mut answers = counting.filter_map(|one| {
        let answer = match (one.value.clone()?, one.kind.is_negated) {
            (Ok(Value::Bool(truth)), true) => Ok(Value::Bool(!truth)),
            (Ok(_), true) => Err(format!("{} is no answer of this game", excerpt(one.name))),
            (answer, _) => answer,
        };
        Some((one.name, answer))
    });
    let (name, first) = answers.next()?;
    let Some((other_name, other)) = answers.find(|(_, other)| *other != first) else {
        return Some(first);
    };
    Some(first.and_then(|first| {
        let [name, other_name] = [name, other_name].map(excerpt);
        Err(format!("it has two answers: {first} by {name}, and {} by {other_name}", other?))
    }))
}

impl Notation {
    /// The answer that a test set's text states: as a literal, as printed words, or as a word for a
    /// truth value.
    ///
    /// # Errors
    /// If it is none.
    pub fn answer_in_text(&self, text: &str) -> Result<Value, String> {
        let answer = self.truth(text).or_else(|| read_answer(text, &self.answer));
        answer.ok_or_else(|| self.no_answer(&excerpt(text)))
    }

    pub(crate) fn answer(&self, literal: Literal) -> Result<Value, String> {
        let truth = match &literal {
            Literal::Bool(truth) if self.answer == Type::Bool => Some(Value::Bool(*truth)),
            Literal::Text(word) => self.truth(word),
            Literal::Integer(number @ (0 | 1)) => self.truth(&number.to_string()),
            _ => None,
        };
        if let Some(truth) = truth {
            return Ok(truth);
        }
        let found = literal.describe();
        typed(literal, &self.answer).ok_or_else(|| self.no_answer(&found))
    }

    /// The truth value that a word stands for, in a game whose answers are such.
    pub(crate) fn truth(&self, word: &str) -> Option<Value> {
        let word = word.trim().trim_matches(QUOTES);
        let own = self.answer_words.iter().map(|(word, truth)| (&**word, *truth));
        let pairs = [["true", "false"]].into_iter().chain(TRUTHS);
        let mut known = own.chain(pairs.flat_map(|[yes, no]| [(yes, true), (no, false)]));
        let (_, truth) = known.find(|(known, _)| known.eq_ignore_ascii_case(word))?;
        (self.answer == Type::Bool).then_some(Value::Bool(truth))
    }

    /// Whether a value under a name that means nothing to us may well be the answer.
    pub(crate) fn may_be_answer(&self, name: &str, value: &Result<Value, String>) -> bool {
        matches!(value, Ok(Value::Bool(_) | Value::Integer(_))) && !names::is_bookkeeping(name)
    }

    fn no_answer(&self, found: &str) -> String {
        format!("an answer is {}, not {found}", describe(&self.answer))
    }
}

/// Why a row whose names include no answer's still cannot pass for one that states none.
pub(crate) fn doubt(names: &[&str]) -> Option<Result<Value, String>> {
    let names: Vec<String> = names.iter().map(|name| excerpt(name)).collect();
    let cause =
        format!("the answer may be under {}; if so, call it `expected`", names.join(" or "));
    (!names.is_empty()).then_some(Err(cause))
}

fn describe(wanted: &Type) -> String {
    match wanted {
        Type::Bool => "true or false".to_owned(),
        Type::Integer(_) => "an integer".to_owned(),
        Type::Text | Type::Letter => "a string".to_owned(),
        Type::List(item) => format!("a list of which each item is {}", describe(item)),
        Type::Any => "a truth value, an integer, a string or a list".to_owned(),
    }
}
