//! What a function has returned, as the type that the problem wants.

use serde_json::Value as Json;
use wording_discover::Declared;
use wording_model::{Failure, Type, Value, Verdict};

const ODD_TRUTH: &str = "it returns integers other than 0 and 1, which were taken for true";

pub fn read(
    returned: &Json,
    wanted: &Type,
    declared: &Declared,
    notes: &mut Vec<String>,
) -> Result<Value, Failure> {
    convert(returned, wanted, declared, notes).ok_or_else(|| {
        let kind = match returned {
            Json::Bool(_) => "a boolean",
            Json::Number(_) => "an integer",
            Json::String(_) => "a string",
            Json::Array(_) => "a list",
            Json::Null | Json::Object(_) => "null",
        };
        misfit(kind, &returned.to_string(), wanted)
    })
}

pub fn misfit(kind: &str, value: &str, wanted: &Type) -> Failure {
    let lack = match wanted {
        Type::Bool => "neither true nor false".into(),
        Type::Integer(_) => "no 64-bit integer".into(),
        Type::Text | Type::Letter => "no string".into(),
        Type::List(item) => format!("no list of {}", plural(item)),
        Type::Any => "no truth value, 64-bit integer, string or list of those".into(),
    };
    let detail = format!("returned {value:.200}, which is {lack}");
    Failure::new(Verdict::WrongAnswer, format!("returned {kind}"), detail)
}

fn plural(item: &Type) -> String {
    match item {
        Type::Bool => "truth values".into(),
        Type::Integer(_) => "64-bit integers".into(),
        Type::Text | Type::Letter => "strings".into(),
        Type::List(item) => format!("lists of {}", plural(item)),
        Type::Any => "truth values, 64-bit integers, strings or lists".into(),
    }
}

fn convert(
    returned: &Json,
    wanted: &Type,
    declared: &Declared,
    notes: &mut Vec<String>,
) -> Option<Value> {
    let items = |items: &[Json], wanted: &Type, notes: &mut Vec<String>| {
        let items = items.iter().enumerate();
        items.map(|(index, item)| convert(item, wanted, declared.item(index), notes)).collect()
    };
    match (returned, wanted) {
        (Json::Bool(truth), Type::Bool | Type::Any) => Some(Value::Bool(*truth)),
        (Json::Number(number), _) => number_as(number.as_i64()?, wanted, declared, notes),
        (Json::String(text), Type::Text | Type::Letter | Type::Any) => Some(text.as_str().into()),
        (Json::String(text), Type::List(_))
            if declared.takes(wanted) && *declared == Declared::Text =>
        {
            Some(text.split_inclusive(|_| true).collect())
        }
        (Json::Array(returned), Type::List(item)) => items(returned, item, notes),
        (Json::Array(returned), Type::Any) => items(returned, wanted, notes),
        (Json::Array(codes), Type::Text) if declared.item(0).is_character() => {
            let codes: Option<Vec<i64>> = codes.iter().map(Json::as_i64).collect();
            Some(spell(&codes?, declared.item(0)))
        }
        _ => None,
    }
}

fn number_as(
    number: i64,
    wanted: &Type,
    declared: &Declared,
    notes: &mut Vec<String>,
) -> Option<Value> {
    match (wanted, declared) {
        (Type::Bool, _) | (Type::Any, Declared::Bool) => {
            if !matches!(number, 0 | 1) && notes.is_empty() {
                notes.push(ODD_TRUTH.into());
            }
            Some(Value::Bool(number != 0))
        }
        (Type::Any, Declared::CodeUnit | Declared::CodePoint) => Some(spell(&[number], declared)),
        (Type::Integer(_) | Type::Any, _) => Some(Value::Integer(number)),
        (Type::Text | Type::Letter, _) => {
            declared.is_character().then(|| spell(&[number], declared))
        }
        (Type::List(_), _) => None,
    }
}

/// The string that characters with these codes make.
fn spell(codes: &[i64], character: &Declared) -> Value {
    if *character == Declared::CodePoint {
        let letter = |&code| u32::try_from(code).ok().and_then(char::from_u32);
        let letters = codes.iter().map(|code| letter(code).unwrap_or(char::REPLACEMENT_CHARACTER));
        return Value::Text(letters.collect());
    }
    // C's `char` may be signed.
    let bytes: Vec<u8> = codes.iter().map(|&code| code as u8).collect();
    Value::Text(String::from_utf8_lossy(&bytes).into_owned())
}
