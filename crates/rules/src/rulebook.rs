//! What a rules file defines, and the questions that it answers without a search.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wording_engine::Halt;
use wording_inputs::{Description, Input};
use wording_model::explanation::clip;
use wording_model::{Type, Value};
use wording_text::Notation;

use crate::cache::Cache;
use crate::python::{Python, RulesFile, Setback, json};

/// For a function that searches nothing. Python takes one that needs longer for hung.
const TIME: Duration = Duration::from_secs(4);
/// Characters of an input that a message shows.
const SHOWN: usize = 300;

/// What Python says of a file, besides its `INPUT`.
#[derive(Deserialize)]
pub struct Settings {
    /// The names in `FUNCTION`.
    pub names: Vec<String>,
    pub tests: Option<TestLimits>,
    pub ignores_case: bool,
    /// The first player's score for play that never ends.
    pub endless: Option<f64>,
    pub has_parts: bool,
    /// Whether it has `PLAY`.
    pub plays: bool,
    pub examples: Vec<Example>,
    /// The functions that it defines, each with the line that it starts on.
    lines: HashMap<String, Option<usize>>,
    input: serde_json::Value,
}

/// `TESTS`.
#[derive(Deserialize)]
pub struct TestLimits {
    pub most: usize,
    /// The index of a size, and the limit of its sum.
    pub totals: Vec<(usize, i64)>,
    pub counted: bool,
}

#[derive(Deserialize)]
pub struct Example {
    pub values: Vec<Value>,
    pub answer: Value,
    pub line: usize,
}

pub struct Rulebook {
    pub file: RulesFile,
    pub python: Python,
    pub settings: Settings,
    pub description: Description,
    /// Writes the default form of a judge's input.
    plain: Notation,
    /// The least input that `valid` admits, once that is known.
    pub least: OnceLock<Input>,
    validity: Cache<bool>,
    outputs: Cache<String>,
}

impl Rulebook {
    pub fn load(file: RulesFile) -> Result<Self, Halt> {
        let python = Python::new(&file)?;
        let mut replies = Vec::new();
        if let Some(Setback { failure, .. }) = python.ask("describe", &[()], TIME, &mut replies)? {
            return Err(Halt::Game(failure.detail));
        }
        let mut settings: Settings = replies.remove(0);
        settings.ignores_case = file.ignores_case.unwrap_or(settings.ignores_case);
        let description = Description::parse(&settings.input).map_err(|fault| {
            Halt::Game(format!("{}: {}", file.place(fault.line), fault.message))
        })?;
        Ok(Self {
            plain: Notation::new("", description.layout(), Type::Any),
            least: OnceLock::new(),
            validity: Cache::default(),
            outputs: Cache::default(),
            file,
            python,
            settings,
            description,
        })
    }

    /// The name of its game.
    pub fn name(&self) -> String {
        self.file.argument().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn defines(&self, name: &str) -> bool {
        self.settings.lines.contains_key(name)
    }

    /// `rules.py:12: what`, with the line on which a function starts.
    pub fn at(&self, function: &str, what: &str) -> String {
        format!("{}: {what}", self.file.place(self.settings.lines.get(function).copied().flatten()))
    }

    /// `stones = [5,3,1], k = 2`.
    pub fn show(&self, input: &Input) -> String {
        let named = self.plain.layout.iter().zip(input.values());
        let named: Vec<_> =
            named.map(|(field, value)| format!("{} = {}", field.name, json(value))).collect();
        clip(&named.join(", "), SHOWN)
    }

    /// A message, and below it the input.
    pub fn blame(&self, message: &str, input: &Input) -> Halt {
        Halt::Game(format!("{message}\n  input: {}", self.show(input)))
    }

    /// Asks Python the same of each input.
    pub fn call<T: DeserializeOwned>(&self, verb: &str, inputs: &[&Input]) -> Result<Vec<T>, Halt> {
        let questions: Vec<_> = inputs.iter().map(|input| input.values()).collect();
        let mut replies = Vec::new();
        match self.python.ask(verb, &questions, TIME, &mut replies)? {
            Some(Setback { failure, .. }) => {
                Err(self.blame(&failure.detail, inputs[replies.len()]))
            }
            None => Ok(replies),
        }
    }

    /// Asks Python one question that is about no one input.
    pub fn ask<T: DeserializeOwned>(
        &self,
        verb: &str,
        question: impl Serialize,
    ) -> Result<T, Halt> {
        let mut replies = Vec::new();
        match self.python.ask(verb, &[question], TIME, &mut replies)? {
            Some(setback) => Err(Halt::Game(setback.failure.detail)),
            None => Ok(replies.remove(0)),
        }
    }

    /// What `generate` draws with this seed.
    pub fn generate(&self, seed: u32) -> Result<Input, Halt> {
        let input = self.admit_within_limits(self.ask("generate", seed)?)?;
        input.map_err(|rule| {
            Halt::Game(self.at("generate", &format!("`generate` made an invalid input: {rule}")))
        })
    }

    /// As [`admit`](Self::admit), where a list that is too long breaks a rule too.
    pub fn admit_within_limits(&self, values: Vec<Value>) -> Result<Result<Input, String>, Halt> {
        Ok(self
            .admit(values)?
            .and_then(|input| self.description.breach(&input).map_or(Ok(input), Err)))
    }

    /// What `valid` says of each.
    pub fn validity(&self, inputs: &[&Input]) -> Result<Vec<bool>, Halt> {
        if !self.defines("valid") {
            return Ok(vec![true; inputs.len()]);
        }
        self.validity.get(inputs, |input| input, |_, _| true, |inputs| self.call("valid", inputs))
    }

    /// Those that `valid` admits.
    pub fn valid_among(&self, inputs: Vec<Input>) -> Result<Vec<Input>, Halt> {
        let validity = self.validity(&inputs.iter().collect::<Vec<_>>())?;
        let pairs = inputs.into_iter().zip(validity);
        Ok(pairs.filter_map(|(input, is_valid)| is_valid.then_some(input)).collect())
    }

    /// The input with these values, or the rule that they break.
    pub fn admit(&self, values: Vec<Value>) -> Result<Result<Input, String>, Halt> {
        Ok(match self.description.admit(values) {
            Ok(input) if !self.validity(&[&input])?[0] => {
                Err(format!("`valid` in {} refuses it", self.file.place(None)))
            }
            admitted => admitted,
        })
    }

    /// What a whole program reads for these tests. It ends in a newline.
    pub fn stdin(&self, tests: &[&Input]) -> Result<String, Halt> {
        Ok(self.count_of_tests(tests.len()) + &self.tests_as_text(tests)?)
    }

    /// The line that comes before so many tests, if there is one.
    pub fn count_of_tests(&self, tests: usize) -> String {
        let is_counted = self.settings.tests.as_ref().is_some_and(|limits| limits.counted);
        if is_counted { format!("{tests}\n") } else { String::new() }
    }

    pub fn tests_as_text(&self, tests: &[&Input]) -> Result<String, Halt> {
        let mut stdin = String::new();
        let texts: Vec<String> = if self.defines("stdin") {
            self.call("stdin", tests)?
        } else {
            tests.iter().map(|test| self.plain.contest(test.values())).collect()
        };
        for text in texts {
            stdin += &text;
            if !text.ends_with('\n') {
                stdin.push('\n');
            }
        }
        Ok(stdin)
    }

    /// What a whole program prints for each answer.
    pub fn stdout(&self, answers: &[&Value]) -> Result<Vec<String>, Halt> {
        if !self.defines("stdout") {
            return Ok(answers.iter().map(|answer| wording_text::words(answer)).collect());
        }
        let work = |answers: &[&Value]| {
            let mut texts = Vec::new();
            let Some(Setback { failure, .. }) =
                self.python.ask("stdout", answers, TIME, &mut texts)?
            else {
                return Ok(texts);
            };
            let answer = clip(&answers[texts.len()].to_string(), SHOWN);
            Err(Halt::Game(format!("{}\n  answer: {answer}", failure.detail)))
        };
        self.outputs.get(answers, |answer| answer, |_, _| true, work)
    }
}
