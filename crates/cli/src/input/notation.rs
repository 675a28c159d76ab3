//! From text to cases: the one place where a rules file's game differs from the built-in ones.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use wording_call::Value;
use wording_engine::{Case, GameModule, case};
use wording_game::GameKind;
use wording_harness::Roster;
use wording_rules::Rules;
use wording_text::{Entry, Error};

use crate::games::Games;
use crate::output;

/// The way in which the cases of a run are written.
#[derive(Clone)]
pub enum Notation {
    /// Any usual way. The game that the user chose settles text that could be of either.
    BuiltIn(Roster, Option<GameKind>),
    Rules(Arc<Rules>),
}

/// A case as text gives it.
pub struct Noted {
    pub line: usize,
    pub game: String,
    pub stated: Option<Value>,
    body: Body,
}

enum Body {
    BuiltIn(Roster, Entry),
    /// The case, or the rule that it breaks.
    Rules(Result<Case, String>),
}

impl Noted {
    /// The case exactly as written, or the rule that it breaks.
    pub fn strict(self) -> Result<Case, String> {
        match self.body {
            Body::BuiltIn(roster, entry) => {
                entry.strict().map(|position| roster.case(position)).map_err(|it| it.cause())
            }
            Body::Rules(case) => case,
        }
    }

    /// The case with its order and letter case put right, and a note of that.
    pub fn repaired(self) -> Result<Case> {
        match self.body {
            Body::BuiltIn(roster, entry) => {
                let (position, repairs) = entry.repaired()?;
                repairs.iter().for_each(|repair| output::note(&repair.to_string()));
                Ok(roster.case(position))
            }
            Body::Rules(case) => case.map_err(|rule| anyhow!("line {}: {rule}", self.line)),
        }
    }
}

impl Notation {
    pub fn of(games: &Games) -> Self {
        let hint = games.chosen().and_then(|game| GameKind::named(game.facts().name()));
        games.rules.clone().map_or_else(|| Self::BuiltIn(games.roster.clone(), hint), Self::Rules)
    }

    /// The cases in a part of a file, which has so many lines `before` it.
    pub fn cases(&self, bytes: &[u8], before: usize) -> Vec<Result<Noted>> {
        match self {
            Self::BuiltIn(roster, hint) => {
                let entries = wording_text::read_all(bytes, *hint).into_iter();
                entries.map(|entry| built_in(roster, entry, before)).collect()
            }
            Self::Rules(rules) => of_rules(rules, &wording_text::decode(bytes), before),
        }
    }

    /// The answers in an answer file.
    pub fn answers(&self, bytes: &[u8]) -> Result<Vec<Value>> {
        let Self::Rules(rules) = self else {
            return Ok(wording_text::read_answers(bytes)?.into_iter().map(Value::Bool).collect());
        };
        let text = wording_text::decode(bytes);
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let answer = |(number, line): (usize, &str)| {
            rules.read_printed(line)?.with_context(|| format!("line {number} is no answer"))
        };
        lines.map(answer).collect()
    }
}

fn built_in(roster: &Roster, entry: Result<Entry, Error>, before: usize) -> Result<Noted> {
    let entry = entry.map_err(|error| {
        anyhow!("line {}, column {}: {}", before + error.line(), error.column(), error.cause())
    })?;
    let (line, game) = (before + entry.line(), entry.game().name().to_owned());
    let stated = entry.stated().map(Value::Bool);
    Ok(Noted { line, game, stated, body: Body::BuiltIn(roster.clone(), entry) })
}

fn of_rules(rules: &Arc<Rules>, text: &str, before: usize) -> Vec<Result<Noted>> {
    let problem = &rules.facts().problem;
    let found = match rules.read_contest(text) {
        Ok(Some(written)) => vec![Ok(written)],
        Ok(None) => wording_rules::read(problem, text),
        Err(halt) => return vec![Err(halt.into())],
    };
    if found.is_empty() {
        return vec![Err(anyhow!("no case found: expected the values of {}", problem.takes))];
    }
    let cases = found.into_iter().map(|written| {
        let written = written.map_err(|it| anyhow!("line {}: {}", before + it.line, it.cause))?;
        let game = written.game.unwrap_or_else(|| problem.name.clone());
        let case = match game == problem.name {
            true => rules.position(&written.values)?.map(|input| case(rules, input)),
            false => Err(format!("it is a case of {game}")),
        };
        Ok(Noted {
            line: before + written.line,
            game,
            stated: written.answer,
            body: Body::Rules(case),
        })
    });
    cases.collect()
}
