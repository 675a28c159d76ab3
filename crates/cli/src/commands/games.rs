//! `games`: the games that come with the program. It runs none of them.

use std::io::{self, Write};

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::json;
use wording_harness::Roster;
use wording_rules::catalogue::{self, ENTRIES};
use wording_text::FORMAT;

use crate::args::GamesArgs;
use crate::games::no_such_game;
use crate::layout::{stack, wrap};
use crate::output::{self, BOLD, paint};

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
    let header = paint(BOLD, line("name", "problem", "function"));
    let lines = games.iter().map(|game| {
        let function = game.functions.first().unwrap_or(&"(a whole program)");
        let remark = if game.built_in { " (built in)" } else { "" };
        line(game.name, &format!("{}{remark}", game.problem), function)
    });
    Ok(output::print(&stack(vec![[header].into_iter().chain(lines).collect(), wrap(ADVICE)]))?)
}

/// The columns fit all but the longest few names, which would double the width of every line.
fn line(name: &str, problem: &str, function: &str) -> String {
    format!("{name:20}  {problem:39}  {function}")
}

fn list(roster: &Roster) -> Vec<Listed<'_>> {
    let built_in = roster.games().into_iter().map(|game| {
        let facts = game.facts();
        Listed {
            name: facts.name(),
            problem: facts.title.unwrap_or_default(),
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
