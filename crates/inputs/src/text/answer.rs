//! Answers, as test sets state them and as programs print them.

use wording_model::{Type, Value};

use super::Reader;
use super::cursor::excerpt;
use super::literal::{self, Literal, QUOTES};

/// The [`plain`](super::fit::plain) names of an answer. Where there are several, the first counts.
pub const NAMES: [&str; 9] = [
    "answer",
    "expected",
    "expectedoutput",
    "expectedanswer",
    "expectedresult",
    "want",
    "output",
    "result",
    "alicewins",
];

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

impl Reader<'_> {
    pub(super) fn answer_in_text(&self, text: &str) -> Result<Value, String> {
        read_answer(text, &self.signature.answer).ok_or_else(|| self.no_answer(&excerpt(text)))
    }

    pub(super) fn answer(&self, literal: Literal) -> Result<Value, String> {
        let found = literal.describe();
        typed(literal, &self.signature.answer).ok_or_else(|| self.no_answer(&found))
    }

    fn no_answer(&self, found: &str) -> String {
        format!("an answer is {}, not {found}", describe(&self.signature.answer))
    }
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
