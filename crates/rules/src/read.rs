//! Reads cases from text: JSON objects, LeetCode's one value a line, and a statement's examples.

use serde_json::{Deserializer, Map, Value as Json};
use wording_call::{Problem, Type, Value};
use wording_engine::explanation::{clip, count};

/// The `format` of a stored case.
pub const FORMAT: u32 = 2;

const ANSWER_KEYS: [&str; 5] = ["answer", "expected", "output", "result", "alice_wins"];

/// A case as it is written, which may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The game that it says it is of.
    pub game: Option<String>,
    /// One for each parameter, unless it is of another game.
    pub values: Vec<Json>,
    /// The answer that it states.
    pub answer: Option<Value>,
}

/// Why text is no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    /// The line, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

/// Every case in a text, up to the first thing that cannot be read, and then that.
pub fn read(problem: &Problem, text: &str) -> Vec<Result<Written, Unreadable>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['“', '”'], "\"");
    let (values, cases) = (vec![None; problem.signature.parameters.len()], Vec::new());
    let mut scan = Scan { problem, rest: &text, line: 1, start: 1, values, cases };
    let error = scan.all().err().map(|cause| Unreadable { line: scan.line, cause });
    scan.cases.into_iter().map(Ok).chain(error.map(Err)).collect()
}

/// The answer that a test set writes as `text`, if it is of this type.
pub fn read_answer(text: &str, wanted: &Type) -> Option<Value> {
    let (text, bare) = (text.trim(), text.trim().trim_matches('"'));
    match wanted {
        Type::Bool => bare.to_lowercase().parse().ok().map(Value::Bool),
        Type::Integer(_) => bare.trim_end_matches(".0").parse().ok().map(Value::Integer),
        _ if text.starts_with('"') => serde_json::from_str(text).ok(),
        _ => (!text.is_empty()).then(|| Value::Text(text.to_owned())),
    }
}

struct Scan<'a> {
    problem: &'a Problem,
    rest: &'a str,
    line: usize,
    /// The case that is being read: its line, and its values so far.
    start: usize,
    values: Vec<Option<Json>>,
    cases: Vec<Written>,
}

/// The word before a line's colon in lower case, or the word that is all of it, and what follows.
fn label(line: &str) -> (String, &str) {
    let (head, tail) = line.split_once(':').unwrap_or((line, ""));
    (head.trim_matches(|it: char| !it.is_alphabetic()).to_lowercase(), tail)
}

fn starts_example(line: &str) -> bool {
    matches!(&*label(line).0, "input" | "example")
}

impl Scan<'_> {
    fn all(&mut self) -> Result<(), String> {
        // What stands above the first example is the statement, unless it has values of its own.
        let mut above = self.rest.lines().take_while(|line| !starts_example(line));
        let is_prose = |line: &str| !line.trim_start().starts_with(['[', '{', '"']);
        if self.rest.lines().any(starts_example) && above.all(is_prose) {
            self.pass_prose();
        }
        loop {
            let is_padding = |it: char| it.is_whitespace() || ",;*".contains(it);
            self.advance_to(self.rest.trim_start_matches(is_padding).len());
            let Some(line) = self.rest.lines().next() else { return self.end_case() };
            // A line may hold a million values, and no label is long.
            let head = &line[..line.char_indices().nth(40).map_or(line.len(), |(at, _)| at)];
            let (word, tail) = label(head);
            let tail = &line[head.len() - tail.len()..];
            match &*word {
                _ if line.starts_with(['[', '{', '"']) => self.value()?,
                "input" | "example" => {
                    self.end_case()?;
                    self.advance_to(self.rest.len() - line.len() + tail.len());
                }
                "output" | "expected" | "expected output" | "answer" => {
                    self.advance_to(self.rest.len() - line.len() + tail.len());
                    self.answer()?;
                }
                "explanation" | "constraints" | "note" => self.pass_prose(),
                _ if ["#", "//", "```"].iter().any(|start| line.starts_with(start)) => {
                    self.advance_to(self.rest.len() - line.len())
                }
                _ if line.starts_with('`') => self.advance_to(self.rest.len() - 1),
                _ => self.value()?,
            }
        }
    }

    /// Moves on until so many bytes are left.
    fn advance_to(&mut self, left: usize) {
        let passed;
        (passed, self.rest) = self.rest.split_at(self.rest.len() - left);
        self.line += passed.matches('\n').count();
    }

    fn pass_prose(&mut self) {
        let prose = self.rest.split_inclusive('\n').take_while(|line| !starts_example(line));
        self.advance_to(self.rest.len() - prose.map(str::len).sum::<usize>());
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.problem.signature.parameters.iter().map(|parameter| &*parameter.name)
    }

    fn end_case(&self) -> Result<(), String> {
        let missing = self.names().zip(&self.values).find(|(_, value)| value.is_none());
        match missing.filter(|_| self.values.iter().any(Option::is_some)) {
            Some((name, _)) => Err(format!("the case on line {} has no {name}", self.start)),
            None => Ok(()),
        }
    }

    /// Reads the rest of a line, or the next line, as the last case's answer.
    fn answer(&mut self) -> Result<(), String> {
        self.end_case()?;
        let is_padding = |it: char| it.is_whitespace() || "*`".contains(it);
        self.advance_to(self.rest.trim_start_matches(is_padding).len());
        let line = self.rest.lines().next().unwrap_or_default();
        let answer = self.as_answer(line.trim_end_matches(is_padding))?;
        let open = self.cases.last_mut().filter(|case| case.answer.is_none());
        open.ok_or("this answer has no case")?.answer = Some(answer);
        self.advance_to(self.rest.len() - line.len());
        Ok(())
    }

    fn as_answer(&self, text: &str) -> Result<Value, String> {
        let wanted = &self.problem.signature.answer;
        let kind = match wanted {
            Type::Bool => "true or false",
            Type::Integer(_) => "an integer",
            _ => "a string",
        };
        read_answer(text, wanted).ok_or(format!("an answer is {kind}, not {}", clip(text, 40)))
    }

    /// Reads a value, which may have a name: a whole object, a parameter, or an answer.
    fn value(&mut self) -> Result<(), String> {
        let name = self.rest.split(|it: char| !it.is_alphanumeric() && it != '_').next();
        let name = name.unwrap_or_default();
        let after = self.rest[name.len()..].trim_start().strip_prefix(['=', ':']);
        let mut place = self.values.iter().position(Option::is_none).unwrap_or(0);
        if let Some(after) = after {
            let known = self.names().position(|known| known.eq_ignore_ascii_case(name));
            let takes = &self.problem.takes;
            place = known.ok_or(format!("{name:?} is none of the parameters {takes}"))?;
            self.advance_to(after.trim_start().len());
        }
        let mut stream = Deserializer::from_str(self.rest).into_iter();
        let value: Option<Json> = match stream.next() {
            Some(Err(error)) if self.rest.starts_with(['[', '{', '"']) => {
                self.line += error.line().saturating_sub(1);
                let error = error.to_string();
                return Err(format!(
                    "damaged JSON: {}",
                    error.split(" at line").next().unwrap_or_default()
                ));
            }
            value => value.and_then(Result::ok),
        };
        let parameter = &self.problem.signature.parameters[place];
        let (fits, kind) = match parameter.holds {
            Type::Integer(_) => (value.as_ref().is_some_and(Json::is_number), "an integer"),
            Type::Text => {
                (value.as_ref().is_some_and(Json::is_string), "a string in double quotes")
            }
            _ => (value.as_ref().is_some_and(Json::is_array), "an array in JSON"),
        };
        let line = self.rest.lines().next().unwrap_or_default();
        let is_open = self.cases.last().is_some_and(|case| case.answer.is_none());
        // Without a label, any text would pass for an answer that is a string.
        let is_clear = value.is_some() || self.problem.signature.answer == Type::Bool;
        let could_be_answer = after.is_none() && self.end_case().is_ok() && is_open && is_clear;
        match value {
            Some(Json::Object(object)) => self.object(object)?,
            Some(Json::Array(all)) if all.first().is_some_and(Json::is_object) => {
                self.objects(all)?
            }
            Some(value) if fits => self.parameter(place, value)?,
            _ if could_be_answer && self.as_answer(line).is_ok() => {
                return self.answer();
            }
            _ => {
                let (name, found) = (&parameter.name, clip(line, 40));
                return Err(format!("expected {name} as {kind}, found {found:?}"));
            }
        }
        self.advance_to(self.rest.len() - stream.byte_offset());
        Ok(())
    }

    fn parameter(&mut self, place: usize, value: Json) -> Result<(), String> {
        if self.values.iter().all(Option::is_none) {
            self.start = self.line;
        }
        if self.values[place].replace(value).is_some() {
            self.end_case()?;
        }
        if self.values.iter().all(Option::is_some) {
            let values = self.values.iter_mut().filter_map(Option::take).collect();
            self.cases.push(Written { line: self.start, game: None, values, answer: None });
        }
        Ok(())
    }

    fn objects(&mut self, objects: Vec<Json>) -> Result<(), String> {
        objects.into_iter().try_for_each(|object| match object {
            Json::Object(object) => self.object(object),
            other => Err(format!("{} is no case", clip(&other.to_string(), 40))),
        })
    }

    /// A case, or a report with counterexamples in it.
    fn object(&mut self, mut object: Map<String, Json>) -> Result<(), String> {
        self.end_case()?;
        let format = object.get("format").filter(|it| **it != 1 && **it != FORMAT);
        format.map_or(Ok(()), |it| Err(format!("expected format {FORMAT}, found {it}")))?;
        if let Some(Json::Array(results)) = object.remove("results") {
            let found = results.into_iter().filter_map(|it| it.get("counterexample").cloned());
            return self.objects(found.filter(|case| !case.is_null()).collect());
        }
        let game = object.get("game").and_then(Json::as_str).map(str::to_owned);
        let mut case = Written { line: self.line, game, values: Vec::new(), answer: None };
        if case.game.as_ref().is_none_or(|game| *game == self.problem.name) {
            let stated = ANSWER_KEYS.iter().find_map(|&key| object.remove(key));
            let stated = stated.filter(|answer| !answer.is_null());
            case.answer = stated.map(|answer| self.as_answer(&answer.to_string())).transpose()?;
            let mut input = match object.remove("input") {
                Some(Json::Object(input)) if input.len() > self.values.len() => {
                    let (values, takes) = (count(input.len(), "value"), &self.problem.takes);
                    return Err(format!("its input has {values}, for the parameters {takes}"));
                }
                Some(Json::Object(input)) => input,
                _ => object,
            };
            let value = |name| input.remove(name).ok_or(format!("this case has no {name}"));
            case.values = self.names().map(value).collect::<Result<_, _>>()?;
        }
        self.cases.push(case);
        Ok(())
    }
}
