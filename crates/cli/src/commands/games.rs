//! `games`: the games that come with the program. It runs none of them.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::json;
use wording_rules::catalogue::{self, ENTRIES};

use crate::Roster;
use crate::args::GamesArgs;
use crate::games::no_such_game;
use crate::layout::{stack, table, wrap};
use crate::output::{self, BOLD, paint};
use crate::report::FORMAT;

const ADVICE: &str = "`check FILE` tells the game by the function in the file. A program that reads \
    standard input needs --game NAME. `games NAME` prints the rules of any game but the built-in ones.";

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    problem: &'a str,
    /// None if solutions are whole programs.
    functions: Vec<&'a str>,
    built_in: bool,
}

pub fn run(roster: &Roster, args: &GamesArgs) -> Result<()> {
    if let Some(name) = &args.name {
        return print_rules(roster, name);
    }
    let games = list(roster);
    if args.json {
        return Ok(output::print_json(&json!({"format": FORMAT, "games": games}))?);
    }
    let mut rows = vec![["name", "function", "problem"].map(|title| paint(BOLD, title))];
    for game in games {
        let function = game.functions.first().unwrap_or(&"(whole program)");
        let remark = if game.built_in { " (built in)" } else { "" };
        rows.push([
            game.name.to_owned(),
            function.to_string(),
            format!("{}{remark}", game.problem),
        ]);
    }
    Ok(output::print(&stack(vec![table(&rows, &[]), wrap(ADVICE)]))?)
}

fn list(roster: &Roster) -> Vec<Listed<'_>> {
    let built_in = roster.games().into_iter().map(|game| {
        let facts = game.facts();
        Listed {
            name: facts.name(),
            problem: facts.glossary.title.unwrap_or_default(),
            functions: facts.problem.signature.names.iter().map(String::as_str).collect(),
            built_in: true,
        }
    });
    let published = ENTRIES.iter().map(|entry| Listed {
        name: entry.name,
        problem: entry.title(),
        functions: entry.functions(),
        built_in: false,
    });
    built_in.chain(published).collect()
}

fn print_rules(roster: &Roster, name: &str) -> Result<()> {
    match catalogue::find(name) {
        Some(entry) => Ok(io::stdout().write_all(entry.source.as_bytes())?),
        None if roster.games().iter().any(|game| game.facts().name() == name) => {
            bail!("{name} is built in, so it has no rules file")
        }
        None => Err(no_such_game(roster, name)),
    }
}
