//! JSON objects: stored cases, reports and the records of benchmarks.
//!
//! The key decides what a value is. A string under an unknown key is free text and is not read.

use std::collections::HashSet;

use wording_game::GameKind;

use super::column::{Column, Trust, trusted, unanimous};
use super::json::{self, Context};
use super::list::{ListSite, list};
use super::vocabulary::{Meaning, answer, is_exact_row, meaning};
use crate::draft::Draft;
use crate::error::{Damage, excerpt};
use crate::scan::Cursor;
use crate::words::Words;
use crate::write::FORMAT;

const RULES_FILE: &str = "; the cases of a rules file need --game FILE.py";

/// Whether the brace at the cursor opens an object with quoted keys. One that `starts_line` may be
/// damaged before its first colon.
pub(super) fn starts_record(mut cursor: Cursor<'_>, starts_line: bool) -> bool {
    cursor.bump();
    cursor.skip_blanks();
    if json::key(&mut { cursor }).is_ok() {
        return true;
    } else if !starts_line || cursor.sees("\"\"") {
        return false;
    }
    if cursor.peek() != Some('"') {
        cursor.word();
        return cursor.peek().is_none() || cursor.sees("\":");
    }
    json::string(&mut cursor).is_err() || {
        cursor.skip_blanks();
        !matches!(cursor.peek(), Some(',' | '}' | '.' | '=' | 's'))
    }
}

/// The cases in the object at the cursor. Any damage in it loses them all.
pub(super) fn record(cursor: &mut Cursor<'_>, context: Context) -> Result<Vec<Draft>, Damage> {
    let mut record = Record { at: cursor.at, ..Record::default() };
    json::sequence(cursor, context, |cursor, context| record.member(cursor, context))?;
    record.finish()
}

#[derive(Default)]
struct Record<'a> {
    at: usize,
    keys: HashSet<String>,
    game: Option<(GameKind, usize)>,
    lists: [Option<Words>; 2],
    row: Option<Draft>,
    /// The cases in its values.
    nested: Vec<Draft>,
    /// A problem statement, which is read only if the record has no other case.
    statement: Option<(Cursor<'a>, Context)>,
    /// The values under each key of answers.
    answers: Vec<(Column, Vec<Option<bool>>)>,
}

impl<'a> Record<'a> {
    fn member(&mut self, cursor: &mut Cursor<'a>, context: Context) -> Result<(), Damage> {
        let at = cursor.at;
        let key = text(json::key(cursor)?);
        if !self.keys.insert(key.clone()) {
            return Err(Damage::new(at, format!("the key {} occurs twice", excerpt(&key))));
        }
        let start = *cursor;
        let quoted = matches!(start.peek(), Some('"' | '\''));
        match (key.as_str(), meaning(&key)) {
            ("format", _) => {
                json::value(cursor, context)?;
                let found = text(start.until(cursor.at));
                if found != FORMAT.to_string() {
                    let advice = if found == "2" { RULES_FILE } else { "" };
                    let cause =
                        format!("expected format {FORMAT}, found {}{advice}", excerpt(&found));
                    return Err(Damage::new(start.at, cause));
                }
            }
            ("game", _) => {
                let name = text(json::value(cursor, context)?);
                let unknown = || {
                    Damage::new(start.at, format!("unknown game {}{RULES_FILE}", excerpt(&name)))
                };
                self.game = Some((GameKind::named(&name).ok_or_else(unknown)?, start.at));
            }
            ("alice_wins", _) if truth(start).is_none() => {
                return Err(start.expected("true or false"));
            }
            (_, Meaning::List(player)) if key == "a" || key == "b" || start.sees("[") => {
                if self.lists[player as usize].replace(words(cursor)?).is_some() {
                    return Err(Damage::new(at, format!("a second list {}", player.list_name())));
                }
            }
            (name, _) if matches!(name, "colors" | "colours") || name == "s" && quoted => {
                let colors = json::string(cursor)?;
                self.row = Some(Draft::row(colors.at, text(colors)));
            }
            (_, meaning) if !start.sees("{") && holds_answers(&key, meaning, start) => {
                self.answers.push((Column::named(&key), answers(cursor, context)?));
            }
            ("args" | "arguments" | "params" | "in", _) | (_, Meaning::Input) => {
                let found = cases(cursor, context)?;
                if found.is_empty() {
                    return Err(Damage::new(start.at, "this input is not a case"));
                }
                self.nested.extend(found);
            }
            (name, _) if holds_tests(name) => {
                let found = cases(cursor, context)?;
                // Benchmarks pack their hidden tests, and an audit must not pass without them.
                if found.is_empty() && quoted && name.ends_with("cases") && cursor.at > start.at + 4
                {
                    return Err(Damage::new(
                        start.at,
                        "these tests are not in a form that can be read",
                    ));
                }
                self.nested.extend(found);
            }
            ("content" | "description" | "problem_description" | "question" | "prompt", _)
                if quoted =>
            {
                self.statement.get_or_insert((json::string(cursor)?, context));
            }
            (row, _) if is_exact_row(row) && truth(start).is_some() => {
                cursor.word();
                self.nested.push(Draft { stated: truth(start), ..Draft::row(at, key) });
            }
            ("note" | "origin", _) => drop(json::value(cursor, context)?),
            _ => self.nested.extend(records(cursor, context)?),
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<Draft>, Damage> {
        let damage = |cause: &'static str| Err(Damage::new(self.at, cause));
        let has = |key| self.keys.contains(key);
        let mut cases = match (self.lists, self.row) {
            ([Some(a), Some(b)], None) => vec![Draft::lists(self.at, a, b)],
            ([None, None], Some(row)) => vec![Draft { at: self.at, ..row }],
            ([None, None], None) => Vec::new(),
            (_, Some(_)) => return damage("the object has both a row and a list of words"),
            ([None, _], None) => return damage("the object has list b but no list a"),
            ([_, None], None) => return damage("the object has list a but no list b"),
        };
        let most = self.answers.iter().max_by_key(|(column, _)| column.trust());
        let answer = |index| {
            let cell = |(column, values): &(Column, Vec<Option<bool>>)| {
                (*column, values.get(index).copied().flatten())
            };
            unanimous(trusted(&Vec::from_iter(self.answers.iter().map(cell))))
        };
        let answers: Vec<_> = (0..most.map_or(0, |(_, values)| values.len())).map(answer).collect();
        let own = cases.len();
        cases.extend(self.nested);
        if cases.is_empty() {
            // A result in a report names its game and may have no counterexample.
            let answered = self.statement.is_none() && answers.iter().any(Option::is_some);
            if (answered || has("game")) && !has("solver") {
                return damage("the object has neither lists a and b nor colors");
            }
            return Ok(self
                .statement
                .map_or(cases, |(text, context)| (context.search)(text, context)));
        }
        if let Some((game, at)) = self.game
            && let Some(other) = cases.iter().filter_map(Draft::game).find(|&other| other != game)
        {
            return Err(Damage::new(
                at,
                format!("the game is {game}, but the case is one of {other}"),
            ));
        }
        if answers.len() == cases.len() || answers.len() == own {
            for (case, answer) in cases.iter_mut().zip(answers) {
                case.stated = answer.or(case.stated);
            }
        } else if answers.iter().any(Option::is_some) {
            let (inputs, outputs) = (cases.len(), answers.len());
            return Err(Damage::new(self.at, format!("{inputs} inputs, but {outputs} answers")));
        }
        Ok(cases)
    }
}

fn holds_answers(key: &str, meaning: Meaning, value: Cursor<'_>) -> bool {
    matches!(meaning, Meaning::Output | Meaning::Expected)
        || truth(value).is_some() && Column::named(key).trust() == Some(Trust::Expected)
}

fn holds_tests(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    matches!(&*key, "examples" | "input_output" | "test_code" | "test_list")
        || ["test", "tests", "cases"].iter().any(|end| key.rsplit('_').next() == Some(end))
        || key.ends_with("testcases")
}

fn text(mut cursor: Cursor<'_>) -> String {
    cursor.take(|_| true).into_owned()
}

fn truth(mut cursor: Cursor<'_>) -> Option<bool> {
    cursor.word().to_ascii_lowercase().parse().ok()
}

/// A list, or a string that holds one.
fn words(cursor: &mut Cursor<'_>) -> Result<Words, Damage> {
    let start = *cursor;
    let found = match cursor.peek() {
        Some('[' | '(') => list(cursor, ListSite::Json)?,
        Some('"' | '\'') => {
            let mut inner = json::string(cursor)?;
            let found = if inner.sees("[") { list(&mut inner, ListSite::Named)? } else { None };
            found.filter(|_| inner.peek().is_none())
        }
        _ => None,
    };
    found.map(|(words, _)| words).ok_or_else(|| start.expected("a list of words"))
}

/// One answer or an array of them. What is no answer, such as an error message, states nothing.
fn answers(cursor: &mut Cursor<'_>, context: Context) -> Result<Vec<Option<bool>>, Damage> {
    if !cursor.sees("[") {
        return Ok(vec![answer(text(json::value(cursor, context)?).trim().trim_matches('"'))]);
    }
    gather(cursor, context, answers)
}

/// The cases in a value that is meant to hold some, in any form.
fn cases(cursor: &mut Cursor<'_>, context: Context) -> Result<Vec<Draft>, Damage> {
    let mut first = *cursor;
    first.bump();
    first.skip_blanks();
    let mut inner = first;
    let holds_arguments = inner.eat_all("[\"") && is_exact_row(&inner.word()) && inner.sees("\"]");
    let holds_documents = holds_arguments
        || first.sees("{")
        || first.sees("\"assert")
        || first.eat('"') && first.peek().is_some_and(|ch| ch.is_ascii_digit());
    match cursor.peek() {
        Some('{') => record(cursor, context),
        Some('[') if holds_documents => gather(cursor, context, cases),
        _ => Ok((context.search)(json::value(cursor, context)?, context)),
    }
}

/// The cases in the objects of a value that may hold anything.
fn records(cursor: &mut Cursor<'_>, context: Context) -> Result<Vec<Draft>, Damage> {
    match cursor.peek() {
        Some('{') => record(cursor, context),
        Some('[') => gather(cursor, context, records),
        _ => json::value(cursor, context).map(|_| Vec::new()),
    }
}

/// All that `element` finds in the array at the cursor.
fn gather<T>(
    cursor: &mut Cursor<'_>,
    context: Context,
    element: fn(&mut Cursor<'_>, Context) -> Result<Vec<T>, Damage>,
) -> Result<Vec<T>, Damage> {
    let mut found = Vec::new();
    json::sequence(cursor, context, |cursor, context| {
        element(cursor, context).map(|more| found.extend(more))
    })?;
    Ok(found)
}
