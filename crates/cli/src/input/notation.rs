//! From text to cases: the one place where a rules file's game differs from the built-in ones.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use wording_engine::{Answer, Case, Game};
use wording_game::GameKind;
use wording_harness::Roster;
use wording_rules::{Rules, catalogue};
use wording_text::{Entry, Error};

use super::mixed;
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
    pub stated: Option<Answer>,
    body: Body,
}

enum Body {
    BuiltIn(Roster, Entry),
    /// The case, or the rule that it breaks.
    Rules(Result<Case, String>),
}

impl Body {
    fn valid(&self) -> Option<&Case> {
        if let Self::Rules(Ok(case)) = self { Some(case) } else { None }
    }
}

impl Noted {
    /// The case exactly as written, or the rule that it breaks.
    pub fn strict(self) -> Result<Case, String> {
        match self.body {
            Body::BuiltIn(roster, entry) => {
                entry.strict().map(|position| roster.case(position)).map_err(|error| error.cause())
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

    /// The cases in a part of a file, which has so many lines `before` it. One that names a game from
    /// the catalogue is read as that game's, unless the user chose rules.
    pub fn cases(&self, games: &Games, bytes: &[u8], before: usize) -> Vec<Result<Noted>> {
        let text = wording_text::decode(bytes);
        let is_of_another_notation = |game: &str| match self {
            Self::BuiltIn(..) => catalogue::find(game).is_some(),
            Self::Rules(rules) => game != rules.facts().name(),
        };
        if games.rules.is_some() || !mixed::games_named(&text).any(is_of_another_notation) {
            return self.own_cases(bytes, before);
        }
        let cases = mixed::cases(&text).into_iter();
        cases.flat_map(|(lines, case)| self.as_named(games, case, before + lines)).collect()
    }

    /// One case, in the notation of the game that it names.
    fn as_named(&self, games: &Games, text: &str, before: usize) -> Vec<Result<Noted>> {
        let Some(game) = mixed::games_named(text).next() else {
            return self.own_cases(text.as_bytes(), before);
        };
        match catalogue::find(game) {
            None => Self::of(games).own_cases(text.as_bytes(), before),
            Some(entry) if games.includes(game) => match games.shelf.get(entry) {
                Ok((rules, _lease)) => of_rules(rules, text, before),
                Err(halt) => vec![Err(halt.into())],
            },
            // Nobody wants it, so its game is not loaded.
            Some(_) => {
                let body = Body::Rules(Err(format!("it is a case of {game}")));
                vec![Ok(Noted { line: before + 1, game: game.to_owned(), stated: None, body })]
            }
        }
    }

    fn own_cases(&self, bytes: &[u8], before: usize) -> Vec<Result<Noted>> {
        match self {
            Self::BuiltIn(roster, hint) => {
                let entries = wording_text::read_all(bytes, *hint).into_iter();
                entries.map(|entry| built_in(roster, entry, before)).collect()
            }
            Self::Rules(rules) => of_rules(rules, &wording_text::decode(bytes), before),
        }
    }

    /// The answers in an answer file. Those to several cases have a line each.
    pub fn answers(&self, bytes: &[u8], cases: &[&Noted]) -> Result<Vec<Answer>> {
        let Self::Rules(rules) = self else {
            return Ok(wording_text::read_answers(bytes)?.into_iter().map(Answer::from).collect());
        };
        let text = wording_text::decode(bytes);
        let answer = |index: usize, text| {
            let case = cases.get(index).and_then(|noted| noted.body.valid());
            rules.read_answer(case, text)
        };
        if cases.len() == 1 {
            return Ok(vec![answer(0, &text)?.context("it holds no answer, or more than one")?]);
        }
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let of_line = |(index, (number, line))| {
            answer(index, line)?.with_context(|| format!("line {number} is no answer"))
        };
        lines.enumerate().map(of_line).collect()
    }
}

fn built_in(roster: &Roster, entry: Result<Entry, Error>, before: usize) -> Result<Noted> {
    let entry = entry.map_err(|error| {
        anyhow!("line {}, column {}: {}", before + error.line(), error.column(), error.cause())
    })?;
    let (line, game) = (before + entry.line(), entry.game().name().to_owned());
    let stated = entry.stated().map(Answer::from);
    Ok(Noted { line, game, stated, body: Body::BuiltIn(roster.clone(), entry) })
}

fn of_rules(rules: &Arc<Rules>, text: &str, before: usize) -> Vec<Result<Noted>> {
    let found = match rules.read(text) {
        Ok(found) => found,
        Err(halt) => return vec![Err(halt.into())],
    };
    let cases = found.into_iter().map(|read| {
        let read =
            read.map_err(|error| anyhow!("line {}: {}", before + error.line, error.cause))?;
        let game = read.game.unwrap_or_else(|| rules.facts().name().to_owned());
        Ok(Noted {
            line: before + read.line,
            game,
            stated: read.stated,
            body: Body::Rules(read.case),
        })
    });
    cases.collect()
}
