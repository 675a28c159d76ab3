use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::error::Error;
use crate::markdown::fences;
use crate::snippet::{Snippet, label};

const CODE_KEYS: &[&str] = &["solution", "completion", "code"];

/// The code in each row of JSON Lines: each fenced block if it has any, or else all of it.
///
/// It is under the key `field`, or by default `solution`, `completion` or `code`. A body that
/// continues the row's `prompt` is joined to it. A bad row is an error, and the rest go on.
pub fn rows(text: &str, field: Option<&str>) -> impl Iterator<Item = Result<Vec<Snippet>, Error>> {
    let filled = (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty());
    filled.map(move |(line, json)| match field {
        Some(field) => row(line, json, &[field]),
        None => row(line, json, CODE_KEYS),
    })
}

fn row(line: usize, json: &str, code_keys: &[&str]) -> Result<Vec<Snippet>, Error> {
    let row: Map<String, Value> =
        serde_json::from_str(json).map_err(|error| Error::json("a JSON object", line, &error))?;
    let first_of = |keys: &[&str]| keys.iter().find_map(|&k| row.get(k).filter(|v| !v.is_null()));
    let id = first_of(&["task_id", "id"]).cloned();
    let Some(Value::String(answer)) = first_of(code_keys) else {
        let wanted =
            code_keys.iter().map(|key| format!("{key:?}")).collect::<Vec<_>>().join(" or ");
        let found: BTreeSet<_> = row.keys().collect();
        let message = format!("the row has no string under {wanted}; its keys are {found:?}");
        return Err(Error { line, id, message });
    };
    let language = first_of(&["language", "lang"]).and_then(Value::as_str).and_then(label);
    let prompt = first_of(&["prompt"]).and_then(Value::as_str);
    let mut stub = prompt.and_then(|prompt| code_in(prompt).pop()).map(|(_, stub)| stub);
    let snippets = code_in(answer).into_iter().map(|(label, code)| {
        // Only the first piece of code can continue the prompt.
        let text = match stub.take() {
            Some(stub) if continues(&stub, &code) => join(&stub, &code),
            _ => code,
        };
        Snippet { line, label: label.or(language.clone()), id: id.clone(), text, first_line: None }
    });
    Ok(snippets.collect())
}

/// The label and the text of each piece of code in what may be prose. There is at least one.
fn code_in(text: &str) -> Vec<(Option<String>, String)> {
    let mut found: Vec<_> = fences(text).into_iter().map(|f| (f.label, f.text)).collect();
    match text.split_once("\n```") {
        _ if found.is_empty() => found.push((None, text.to_owned())),
        // A lone fence with no label may close a block that the prompt opened.
        Some((before, _)) if found[0].0.is_none() && text.matches("```").count() == 1 => {
            found.insert(0, (None, format!("{before}\n")));
        }
        _ => {}
    }
    found
}

/// Whether `code` is only the body of the last function that `stub` begins.
fn continues(stub: &str, code: &str) -> bool {
    let Some(function) = stub.lines().rev().find_map(function_begun) else { return false };
    let is_indented = code.trim_start_matches(['\r', '\n']).starts_with([' ', '\t']);
    let is_left_open = stub.ends_with([' ', '\t']) || stub.trim_end().ends_with('{');
    (is_indented || is_left_open)
        && !code.lines().any(|line| function_begun(line) == Some(function))
}

/// The word before the parameters, if the line looks like the head of a function.
fn function_begun(line: &str) -> Option<&str> {
    let head = line.trim_end().strip_suffix([':', '{']).filter(|head| head.contains(')'))?;
    head.split('(').next()?.split_whitespace().next_back()
}

/// A body that brings its own indentation starts a line. Any other goes on where the stub ends.
fn join(stub: &str, body: &str) -> String {
    if body.starts_with([' ', '\t']) {
        format!("{}\n{body}", stub.trim_end())
    } else {
        format!("{stub}{body}")
    }
}
