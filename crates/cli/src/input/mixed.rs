//! JSON whose cases are of several games. Each game has its own reader, so the text is taken apart.

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

/// How the lines start that may stand between cases: comments, and the fences of pasted text.
const REMARKS: [&str; 3] = ["#", "//", "```"];

#[derive(Deserialize)]
struct Report<'a> {
    #[serde(borrow)]
    results: Vec<Outcome<'a>>,
}

#[derive(Deserialize)]
struct Outcome<'a> {
    #[serde(borrow)]
    counterexample: Option<&'a RawValue>,
}

/// The value of each key `game` in a text, whether the JSON around it is whole or not.
pub fn games_named(text: &str) -> impl Iterator<Item = &str> {
    text.split(r#""game""#).skip(1).filter_map(|rest| {
        let value = rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
        Some(value.split_once('"')?.0)
    })
}

/// The text of each case, with the number of lines before it. What is no JSON is kept as a case too,
/// for a reader to say what is wrong with it.
pub fn cases(text: &str) -> Vec<(usize, &str)> {
    let mut cases = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let length = match Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) if rest.starts_with(['{', '[']) => {
                take_apart(value, &mut cases);
                value.get().len()
            }
            _ if REMARKS.iter().any(|start| rest.starts_with(start)) => {
                rest.find('\n').unwrap_or(rest.len())
            }
            _ => {
                let length = rest.find("\n{").unwrap_or(rest.len());
                cases.push(&rest[..length]);
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    let mut counted = 0;
    let mut lines = 0;
    let with_lines = |case: &str| {
        let start = case.as_ptr().addr() - text.as_ptr().addr();
        lines += text[counted..start].matches('\n').count();
        counted = start;
        (lines, &text[start..start + case.len()])
    };
    cases.into_iter().map(with_lines).collect()
}

/// A value is a case, a list of cases or a report.
fn take_apart<'a>(value: &'a RawValue, cases: &mut Vec<&'a str>) {
    let text = value.get();
    if games_named(text).next().is_none() {
        cases.push(text);
    } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(text) {
        cases.extend(items.into_iter().map(RawValue::get));
    } else if let Ok(Report { results }) = serde_json::from_str(text) {
        cases.extend(results.into_iter().filter_map(|result| Some(result.counterexample?.get())));
    } else {
        cases.push(text);
    }
}
