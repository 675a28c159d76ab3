//! What a rules file defines, and the questions that it answers without a search.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use wording_call::Value;
use wording_engine::explanation::clip;
use wording_engine::{Caps, Halt};

use crate::cache::Cache;
use crate::domain::Domain;
use crate::input::Input;
use crate::python::{Python, RulesFile, json};

/// A last resort: a search ends itself well within this.
const TIME: Duration = Duration::from_secs(12);
/// Characters of an input that a message shows.
const SHOWN: usize = 300;

#[derive(Deserialize)]
struct Description {
    function: String,
    names: Vec<String>,
    domains: Vec<Domain>,
    lines: HashMap<String, Option<u32>>,
}

pub struct Rulebook {
    pub file: RulesFile,
    pub python: Python,
    pub function: String,
    pub names: Vec<String>,
    pub domains: Vec<Domain>,
    /// The functions that it defines, each with the line that it starts on.
    lines: HashMap<String, Option<u32>>,
    validity: Cache<bool>,
    outputs: Cache<String>,
}

impl Rulebook {
    pub fn load(file: RulesFile) -> Result<Self, Halt> {
        let (python, mut replies) = (Python::new(&file, TIME)?, Vec::new());
        if let Some(failure) = python.ask("describe", &[()], &mut replies)? {
            return Err(Halt::Game(failure.detail));
        }
        let Description { function, names, domains, lines } = replies.remove(0);
        let domains = domains.iter().map(|domain| domain.capped(Caps::default())).collect();
        let (validity, outputs) = (Cache::new(), Cache::new());
        Ok(Self { file, python, function, names, domains, lines, validity, outputs })
    }

    pub fn defines(&self, name: &str) -> bool {
        self.lines.contains_key(name)
    }

    /// The domains within the caps, as far as their shortest lists allow.
    pub fn capped(&self, caps: Caps) -> Vec<Domain> {
        self.domains.iter().map(|domain| domain.capped(caps)).collect()
    }

    pub fn arguments(&self, input: &Input) -> Vec<Value> {
        self.domains.iter().zip(&input.data).map(|(domain, datum)| domain.value(datum)).collect()
    }

    /// How an input falls outside the domains.
    pub fn breach(&self, domains: &[Domain], input: &Input) -> Option<String> {
        let mut parameters = self.names.iter().zip(domains).zip(&input.data);
        parameters.find_map(|((name, domain), it)| domain.breach(it).map(|how| name.clone() + &how))
    }

    /// `rules.py:12: what`, with the line on which a function starts.
    pub fn at(&self, function: &str, what: &str) -> String {
        format!("{}: {what}", self.file.place(self.lines.get(function).copied().flatten()))
    }

    /// A message, and below it the input: `stones = [5,3,1], k = 2`.
    pub fn blame(&self, message: &str, input: &Input) -> Halt {
        let named = self.names.iter().zip(self.arguments(input));
        let named: Vec<_> = named.map(|(name, it)| format!("{name} = {}", json(&it))).collect();
        Halt::Game(format!("{message}\n  input: {}", clip(&named.join(", "), SHOWN)))
    }

    /// Calls one of the file's functions on each input.
    fn call<T: DeserializeOwned>(&self, name: &str, inputs: &[&Input]) -> Result<Vec<T>, Halt> {
        let questions: Vec<_> = inputs.iter().map(|input| self.arguments(input)).collect();
        let mut replies = Vec::new();
        match self.python.ask(name, &questions, &mut replies)? {
            Some(failure) => Err(self.blame(&failure.detail, inputs[replies.len()])),
            None => Ok(replies),
        }
    }

    /// Those that keep to the domains and to `valid`.
    pub fn admit(&self, domains: &[Domain], mut inputs: Vec<Input>) -> Result<Vec<Input>, Halt> {
        inputs.retain(|input| self.breach(domains, input).is_none());
        if self.defines("valid") {
            let work = |inputs: &[&Input]| self.call("valid", inputs);
            let mut valid =
                self.validity.get(&inputs, |it| &it.data, |_, _| true, work)?.into_iter();
            inputs.retain(|_| valid.next() == Some(true));
        }
        Ok(inputs)
    }

    pub fn admits(&self, domains: &[Domain], input: &Input) -> Result<bool, Halt> {
        Ok(!self.admit(domains, vec![input.clone()])?.is_empty())
    }

    /// What a whole program reads, ending in a newline.
    pub fn stdin(&self, input: &Input) -> Result<String, Halt> {
        if !self.defines("stdin") {
            return Err(Halt::Game(self.at("stdin", "the contest form needs a function `stdin`")));
        }
        let text: String = self.call("stdin", &[input])?.remove(0);
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }

    /// What a whole program prints.
    pub fn stdout(&self, answer: &Value) -> Result<String, Halt> {
        let work = |answers: &[&Value]| {
            let mut texts = Vec::new();
            match self.python.ask("stdout", answers, &mut texts)? {
                Some(failure) => Err(Halt::Game(format!("{}\n  answer: {answer}", failure.detail))),
                None => Ok(texts),
            }
        };
        Ok(self.outputs.get([answer], |it| it, |_, _| true, work)?.remove(0))
    }
}
