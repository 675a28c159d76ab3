use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::error::Error;
use crate::markdown::marked_blocks;
use crate::prompt::{completed, continued};
use crate::snippet::{Snippet, label, outside};

const CODE_KEYS: &[&str] = &["solution", "completion", "code"];

/// A row of JSON Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Its line in the file, from 1.
    pub line: usize,
    /// Its `task_id` or `id`.
    pub id: Option<Value>,
    /// What is under the key for code, or why nothing is.
    pub answer: Result<Answer, Error>,
    /// Every different string in it, after the key that it is under.
    pub others: Vec<(String, String)>,
}

/// Code, or prose with code in it. Its lines are counted from its own start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Each fenced block if it has any, or else all of it; with what it needs of the row's `prompt`.
    pub snippets: Vec<Snippet>,
    /// The rest, with the lines of the snippets left empty.
    pub prose: String,
}

/// The rows of JSON Lines. Their code is under the key `field`, or by default `solution`,
/// `completion` or `code`.
pub fn rows(text: &str, field: Option<&str>) -> impl Iterator<Item = Row> {
    let filled = (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty());
    filled.map(move |(line, json)| match serde_json::from_str(json) {
        Ok(object) => row(line, &object, field.as_ref().map_or(CODE_KEYS, std::slice::from_ref)),
        Err(error) => {
            let answer = Err(Error::json("a JSON object", line, &error));
            Row { line, id: None, answer, others: Vec::new() }
        }
    })
}

fn row(line: usize, object: &Map<String, Value>, code_keys: &[&str]) -> Row {
    let first_of = |keys: &[&str]| {
        let mut entries = keys.iter().filter_map(|&key| object.get_key_value(key));
        entries.find(|(_, value)| !value.is_null())
    };
    let string = |keys: &[&str]| first_of(keys).and_then(|(_, value)| value.as_str());
    let language = string(&["language", "lang"]).and_then(label);
    let answer = string(code_keys).map(|text| answer(text, string(&["prompt"]), language));
    let answer = answer.ok_or_else(|| {
        let wanted: Vec<_> = code_keys.iter().map(|key| format!("{key:?}")).collect();
        let wanted = wanted.join(" or ");
        let found: BTreeSet<_> = object.keys().collect();
        let message = format!("the row has no string under {wanted}; its keys are {found:?}");
        Error { line, message }
    });
    let others = object.iter().flat_map(|(key, value)| {
        let strings = strings_in(value).into_iter().filter(|&text| Some(text) != string(code_keys));
        strings.map(|text| (key.clone(), text.to_owned()))
    });
    let id = first_of(&["task_id", "id"]).map(|(_, id)| id.clone());
    Row { line, id, answer, others: others.collect() }
}

fn strings_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings_in).collect(),
        Value::Object(members) => members.values().flat_map(strings_in).collect(),
        _ => Vec::new(),
    }
}

fn answer(text: &str, prompt: Option<&str>, language: Option<String>) -> Answer {
    let text = with_fences_on_their_own_lines(text);
    let mut snippets = code_in(&text);
    let prose = outside(&text, &snippets);
    let prompt = prompt.and_then(|prompt| code_in(prompt).pop());
    for (index, snippet) in snippets.iter_mut().enumerate() {
        snippet.label = snippet.label.take().or_else(|| language.clone());
        let Some(prompt) = &prompt else { continue };
        // Only the first piece of code can go on where the prompt ends.
        let joined = continued(&prompt.text, &snippet.text).filter(|_| index == 0);
        if let Some(joined) = joined.or_else(|| completed(&prompt.text, &snippet.text)) {
            snippet.text = joined;
        }
    }
    Answer { snippets, prose }
}

/// Models open a fence at the end of a sentence, and close one at the end of a line of code.
fn with_fences_on_their_own_lines(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if !text.contains("```") {
        return text;
    }
    // Markdown itself reads a fence that follows only the marks of lists and quotations.
    let trailing_fence = regex!(r"(?m)^([^`\n]*[^`\s\d>.*+-][^`\n]*)(```[\w+#]*)[ \t]*$");
    trailing_fence.replace_all(&text, "$1\n$2").into_owned()
}

/// Each piece of code in what may be prose. There is at least one.
fn code_in(text: &str) -> Vec<Snippet> {
    let mut found = marked_blocks(text);
    match text.split_once("\n```") {
        _ if found.is_empty() => found.push(Snippet::whole(text)),
        // A lone fence with no label may close a block that the prompt opened.
        Some((before, _)) if found[0].label.is_none() && text.matches("```").count() == 1 => {
            found.insert(0, Snippet::whole(&format!("{before}\n")));
        }
        _ => {}
    }
    found
}
