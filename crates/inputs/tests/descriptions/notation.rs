//! Descriptions in about the notation of a rules file: `n = size(1, 9); a: array(integer(1, n), n)`.
//! Each statement counts as a line.

use std::ops::RangeInclusive;

use serde_json::{Map, Value as Json, json};
use wording_inputs::{Description, Fault, Input};
use wording_model::Value;

pub fn parse(text: &str) -> Result<Description, Fault> {
    let mut names = Vec::new();
    let mut sizes = Vec::new();
    let mut parameters = Vec::new();
    for (line, statement) in (1..).zip(text.split("; ")) {
        if let Some((name, rest)) = statement.split_once(": ") {
            parameters.push(json!({"name": name, "type": argument(rest, &names, line)}));
        } else {
            let (name, rest) = statement.split_once(" = ").unwrap();
            let bounds = &argument(rest, &names, line)["args"];
            sizes.push(json!({"low": bounds[0], "high": bounds[1], "line": line}));
            names.push(name);
        }
    }
    Description::parse(&json!({"sizes": sizes, "parameters": parameters}))
}

pub fn describe(text: &str) -> Description {
    parse(text).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn argument(text: &str, sizes: &[&str], line: usize) -> Json {
    if let Some((kind, inside)) = text.split_once('(') {
        let mut args = Vec::new();
        let mut kwargs = Map::new();
        for part in split(&inside[..inside.len() - 1]) {
            match part.split_once('=').filter(|(name, _)| !name.contains('(')) {
                Some((name, rest)) => _ = kwargs.insert(name.into(), argument(rest, sizes, line)),
                None => args.push(argument(part, sizes, line)),
            }
        }
        return json!({"kind": kind, "args": args, "kwargs": kwargs, "line": line});
    }
    let (times, rest) = text.split_once('*').unwrap_or(("1", text));
    let (name, plus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
    match sizes.iter().position(|&size| size == name) {
        Some(size) => {
            let times: i64 = times.parse().unwrap();
            json!({"size": size, "times": times, "plus": plus.parse::<i64>().unwrap_or(0)})
        }
        None => serde_json::from_str(&text.replace('\'', "\"")).unwrap_or(json!({"other": text})),
    }
}

fn split(arguments: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_comma = move |letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    arguments.split(is_comma).map(str::trim).filter(|part| !part.is_empty())
}

/// Values as JSON, with commas between them and either quote.
pub fn values(text: &str) -> Vec<Value> {
    serde_json::from_str(&format!("[{}]", text.replace('\'', "\""))).unwrap()
}

pub fn shown(input: &Input) -> String {
    let values: Vec<String> = input.values().iter().map(Value::to_string).collect();
    values.join(", ").replace('"', "'")
}

pub fn anywhere(description: &Description) -> Vec<RangeInclusive<u64>> {
    description.axes().iter().map(|axis| axis.least..=axis.most).collect()
}

pub fn at_the_limits(description: &Description) -> Vec<RangeInclusive<u64>> {
    description.axes().iter().map(|axis| axis.most..=axis.most).collect()
}

pub fn integer(value: &Value) -> i64 {
    let Value::Integer(number) = value else { panic!("{value} is no integer") };
    *number
}

pub fn integers(list: &Value) -> Vec<i64> {
    list.items().iter().map(integer).collect()
}

pub fn text(value: &Value) -> &str {
    let Value::Text(text) = value else { panic!("{value} is no string") };
    text
}

/// The neighbours of each node, whatever the directions. Node 0 is there even if it is not used.
pub fn neighbours(nodes: i64, edges: &Value) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); nodes as usize + 1];
    for edge in edges.items() {
        let [from, to] = [0, 1].map(|end| integer(&edge.items()[end]) as usize);
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    neighbours
}

/// The number of edges from `root` to each node that it reaches.
pub fn distances(neighbours: &[Vec<usize>], root: usize) -> Vec<usize> {
    let mut found = vec![(root, 0)];
    let mut is_found = vec![false; neighbours.len()];
    is_found[root] = true;
    let mut next = 0;
    while let Some(&(node, distance)) = found.get(next) {
        for &other in &neighbours[node] {
            if !std::mem::replace(&mut is_found[other], true) {
                found.push((other, distance + 1));
            }
        }
        next += 1;
    }
    found.into_iter().map(|(_, distance)| distance).collect()
}
