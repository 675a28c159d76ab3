//! Tells which form a text has, and which game it is of.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::cursor::Cursor;
use crate::found::{self, Readings, is_whole};
use crate::listing::{self, Surroundings, label};
use crate::notation::{Notation, Tests};
use crate::table::{self, Header};
use crate::{code, contest, json, markup, object, toml};

const FORMS: &str = "cases are read from JSON, TOML, one value a line, a statement's examples, a table \
    whose headers name the parameters, calls and asserts, and a judge's input";

/// What is known of a text before it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// Nothing.
    Any,
    /// It is a judge's input, so it has no prose.
    Judge,
    /// This program stored it, so it is JSON.
    Stored,
}

/// Reads a text that may be of any of these games. The result is never empty.
///
/// # Panics
/// If there is no game.
pub fn read_any(notations: &[&Notation], text: &str, source: TextKind) -> Readings {
    let text = with_newlines(text.trim_start_matches('\u{feff}'));
    let start = Cursor::new(&text);
    let in_other_forms = |text: Cursor| of_the_likeliest(notations, |one| one.in_any_form(text));
    let mut found = if source == TextKind::Stored {
        json::read(notations, start, |rest| vec![Err(rest.error("it is no stored case"))])
    } else if json::starts(start) {
        json::read(notations, start, in_other_forms)
    } else if source == TextKind::Judge {
        of_the_likeliest(notations, |one| one.as_a_judges_input(start))
    } else if let Some(tables) = toml::parse(start) {
        tables.map_or_else(|error| vec![Err(error)], |tables| object::of_any(notations, tables))
    } else if let Some(found) = of_each_that_is_called(notations, start) {
        found
    } else {
        in_other_forms(start)
    };
    let is_only_words =
        || text.chars().all(|letter| letter.is_alphabetic() || letter.is_whitespace());
    if found.is_empty() || found.iter().all(Result::is_err) && is_only_words() {
        found = vec![Err(start.error("no case found"))];
    }
    if let [Err(first), ..] = &mut found[..]
        && source != TextKind::Stored
        && first.place.line == 1
    {
        first.cause = format!("{}; {FORMS}", first.cause);
    }
    found
}

/// One file may test the functions of several games.
fn of_each_that_is_called(notations: &[&Notation], text: Cursor) -> Option<Readings> {
    let called =
        notations.iter().filter(|one| notations.len() > 1 && code::calls_solver(one, text));
    let mut found: Readings = called.flat_map(|one| one.in_any_form(text)).collect();
    found::sort(&mut found);
    (!found.is_empty()).then_some(found)
}

/// The first reading that takes all of a text in its game's own letters, or else the one with the most
/// such cases that gets furthest.
pub(crate) fn of_the_likeliest(
    notations: &[&Notation],
    read: impl Fn(&Notation) -> Readings,
) -> Readings {
    let mut readings = Vec::new();
    for notation in notations {
        let found = read(notation);
        if notations.len() == 1 || is_whole(&found) && notation.spells_all(&found) {
            return found;
        }
        let cases =
            found.chunks(1).filter(|input| input[0].is_ok() && notation.spells_all(input)).count();
        let first_error = found.iter().find_map(|input| Some(input.as_ref().err()?.place));
        readings.push(((cases, is_whole(&found), first_error), found));
    }
    readings.into_iter().min_by_key(|(merit, _)| Reverse(*merit)).expect("there is a game").1
}

impl Notation {
    /// Every input in a text, and an error for each that cannot be read. It is never empty.
    pub fn read(&self, text: &str, source: TextKind) -> Readings {
        read_any(&[self], text, source)
    }

    /// A judge's file has bare words, or else literals, as `gen --format leetcode` writes them.
    fn as_a_judges_input(&self, text: Cursor) -> Readings {
        let inputs = contest::read_file(self, text);
        if is_whole(&inputs) && self.spells_all(&inputs) || !text.rest.contains(['[', '"', '=']) {
            let is_of_another_game = is_whole(&inputs) && !self.resembles_any(&inputs);
            return if is_of_another_game { Vec::new() } else { inputs };
        }
        listing::read(self, text, Surroundings::Nothing)
    }

    /// HTML is taken out first. Other markup could as well be part of a value, so it is taken out only
    /// if the text cannot be read with it.
    fn in_any_form(&self, text: Cursor) -> Readings {
        let without_html = markup::without_html(text.rest);
        let text = text.with(&without_html);
        let found = self.as_it_stands(text);
        if is_whole(&found) && self.spells_all(&found) {
            return found;
        }
        let mended = markup::mended(text.rest, &self.layout);
        let again = (mended != text.rest).then(|| self.as_it_stands(text.with(&mended)));
        let is_better =
            |again: &Readings| is_whole(again) && (!is_whole(&found) || self.spells_all(again));
        again.filter(is_better).unwrap_or(found)
    }

    /// Any word can be a string of the contest form, so that form yields to a sign of another.
    fn as_it_stands(&self, start: Cursor) -> Readings {
        let text = start.rest;
        let is_blank = text.trim().is_empty();
        if !is_blank && text.split_whitespace().all(|word| word.parse::<i64>().is_ok()) {
            return self.only_numbers(start);
        }
        let has_punctuation = text.contains(['[', '{', '"', '=', ':', ',', '(']);
        if !has_punctuation {
            let inputs = contest::read(self, start);
            if is_whole(&inputs) && self.spells_all(&inputs) && !label::has_example(start) {
                return inputs;
            }
        }
        let (literals, is_marked) = self.with_literals(start);
        let has_brackets = text.contains(['[', '{']);
        if is_marked || has_brackets && is_whole(&literals) {
            return literals;
        }
        let inputs = contest::read(self, start);
        let may_be_literals = has_brackets || is_blank || literals.iter().any(Result::is_ok);
        match is_whole(&inputs) {
            true if is_whole(&literals) && !self.spells_all(&inputs) => literals,
            true if self.resembles_any(&inputs) => inputs,
            true => Vec::new(),
            false if may_be_literals => literals,
            false => inputs,
        }
    }

    /// Numbers that follow a wrong count of tests would pass for one value a line.
    fn only_numbers(&self, start: Cursor) -> Readings {
        let inputs = contest::read(self, start);
        if is_whole(&inputs) && self.resembles_any(&inputs) || self.tests == Tests::Counted {
            return inputs;
        }
        let (literals, _) = self.with_literals(start);
        if literals.iter().any(Result::is_ok) || is_whole(&inputs) { literals } else { inputs }
    }

    /// Also tells whether the text has a mark that no judge's input has: a quote, a label, a
    /// table's header or a call.
    fn with_literals(&self, mut rest: Cursor) -> (Readings, bool) {
        let mut found = Vec::new();
        let mut has_table = false;
        // In a statement, a table without answers is as likely to show the moves of a game.
        let is_statement = label::has_example(rest);
        let header_at =
            |line| Header::at(self, line).filter(|header| header.has_answers() || !is_statement);
        while let Some(header) = rest.lines().find_map(header_at) {
            has_table = true;
            found.extend(self.outside_tables(rest.up_to(header.start), true).0);
            rest = table::read(self, &header, &mut found);
        }
        let (last, is_marked) = self.outside_tables(rest, has_table);
        found.extend(last);
        (found, has_table || is_marked)
    }

    fn outside_tables(&self, text: Cursor, has_table: bool) -> (Readings, bool) {
        let is_statement = label::has_example(text);
        let code = code::read(self, text, code::Context { is_statement, has_table });
        let surroundings = if code.has_calls {
            Surroundings::Code
        } else if has_table || is_statement {
            Surroundings::Prose
        } else {
            Surroundings::Nothing
        };
        let mut found = code.found;
        found.extend(listing::read(self, text.with(&code.rest), surroundings));
        found::sort(&mut found);
        (found, surroundings != Surroundings::Nothing || label::is_marked(self, text))
    }
}

/// Makes a newline of each lone carriage return.
fn with_newlines(text: &str) -> Cow<'_, str> {
    if text.split('\r').skip(1).all(|after| after.starts_with('\n')) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"))
}
