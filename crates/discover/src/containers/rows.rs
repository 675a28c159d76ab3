use std::collections::BTreeSet;

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::containers::damage::Damage;
use crate::containers::lines::LineEnds;
use crate::containers::markdown::marked_blocks;
use crate::containers::prompt::{completed, continued};
use crate::containers::snippet::{Snippet, label, outside};

const CODE_KEYS: &[&str] = &["solution", "completion", "code", "code_list"];

/// A row of a dataset, or one of the solutions that it lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatasetRow {
    /// Its line in the file, from 1.
    pub line: usize,
    /// Its number, from 1, if its row has a list of solutions.
    pub item: Option<usize>,
    /// Its `task_id`, `question_id` or `id`.
    pub id: Option<Value>,
    /// What is under the key for code, or why nothing is.
    pub answer: Result<Completion, Damage>,
    /// Every different string in it, after the key that it is under.
    pub others: Vec<(String, String)>,
}

/// Code, or prose with code in it. Its lines are counted from its own start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// Each fenced block if it has any, or else all of it; with what it needs of the row's `prompt`.
    pub snippets: Vec<Snippet>,
    /// The rest, with the lines of the snippets left empty.
    pub prose: String,
}

/// The rows of JSON Lines, or of one JSON array. Their code is under the key `field`, or by default one
/// of [`CODE_KEYS`].
pub fn rows<'a>(text: &'a str, field: Option<&'a str>) -> impl Iterator<Item = DatasetRow> {
    let ends = LineEnds::of(text);
    let placed = |json: &'a str| (ends.line_at(json.as_ptr().addr() - text.as_ptr().addr()), json);
    let whole = serde_json::from_str::<Vec<&RawValue>>(text)
        .or_else(|_| serde_json::from_str(text).map(|one| vec![one]));
    let texts: Vec<(usize, &str)> = match whole {
        Ok(rows) => rows.into_iter().map(|row| placed(row.get())).collect(),
        Err(_) => (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty()).collect(),
    };
    texts.into_iter().flat_map(move |(line, json)| match serde_json::from_str(json) {
        Ok(object) => {
            records(line, &object, field.as_ref().map_or(CODE_KEYS, std::slice::from_ref))
        }
        Err(error) => {
            let answer = Err(Damage::json("a JSON object", line, &error));
            vec![DatasetRow { line, item: None, id: None, answer, others: Vec::new() }]
        }
    })
}

fn records(line: usize, object: &Map<String, Value>, code_keys: &[&str]) -> Vec<DatasetRow> {
    let first_of = |keys: &[&str]| {
        keys.iter().filter_map(|&key| object.get(key)).find(|value| !value.is_null())
    };
    let string = |keys: &[&str]| first_of(keys).and_then(Value::as_str);
    let code: Vec<(Option<usize>, &str)> = match first_of(code_keys) {
        Some(Value::String(text)) => vec![(None, text)],
        Some(Value::Array(items)) => (1..)
            .zip(items)
            .map(|(item, text)| (Some(item), text.as_str().unwrap_or_default()))
            .collect(),
        _ => Vec::new(),
    };
    let others = object.iter().flat_map(|(key, value)| {
        let strings =
            strings_in(value).into_iter().filter(|text| code.iter().all(|(_, code)| code != text));
        strings.map(|text| (key.clone(), text.to_owned()))
    });
    let mut others: Vec<(String, String)> = others.collect();
    let id = first_of(&["task_id", "question_id", "id"]).cloned();
    if code.is_empty() {
        let wanted: Vec<_> = code_keys.iter().map(|key| format!("{key:?}")).collect();
        let found: BTreeSet<_> = object.keys().collect();
        let message =
            format!("the row has no string under {}; its keys are {found:?}", wanted.join(" or "));
        return vec![DatasetRow {
            line,
            item: None,
            id,
            answer: Err(Damage { line, message }),
            others,
        }];
    }
    let language = string(&["language", "lang"]).and_then(label);
    let record = |(item, text)| {
        let answer = Ok(answer(text, string(&["prompt"]), language.clone()));
        // What else the row has is accounted for once, with its first solution.
        DatasetRow { line, item, id: id.clone(), answer, others: std::mem::take(&mut others) }
    };
    code.into_iter().map(record).collect()
}

fn strings_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings_in).collect(),
        Value::Object(members) => members.values().flat_map(strings_in).collect(),
        _ => Vec::new(),
    }
}

fn answer(text: &str, prompt: Option<&str>, language: Option<String>) -> Completion {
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
    Completion { snippets, prose }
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
