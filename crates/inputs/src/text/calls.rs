//! Finds the assertions in test code, and the calls of the game's function. Each is a case or an
//! error. No code is run.

use super::assertion::{self, Claim, Style, is_at_end, last_name};
use super::cursor::{Cursor, excerpt, is_in_name};
use super::fit::plain;
use super::label::{Label, label};
use super::literal::{self, Dialect, Literal};
use super::{Found, Reader, Test, Unreadable, Written};

/// Functions that take a game's values, and are never its solver.
const BUILT_IN: [&str; 8] = ["len", "sum", "min", "max", "abs", "sorted", "all", "any"];

const PRINTERS: [&str; 4] = ["print", "println", "Println", "log"];

/// Words that may stand before a call. Any other word there is part of a definition.
const KEYWORDS: [&str; 12] =
    ["return", "if", "elif", "else", "while", "not", "and", "or", "in", "await", "yield", "print"];

/// In a statement, a call may be a mere mention.
pub fn read(reader: &Reader, text: Cursor, is_statement: bool) -> Found {
    if !text.rest.contains('(') && !text.rest.contains("assert ") {
        return Vec::new();
    }
    let names = reader.signature.names.iter().map(|name| plain(name)).collect();
    let mut code = Code { names, is_statement, cursor: text, line_start: text, claims: Vec::new() };
    while let Some(letter) = code.cursor.peek() {
        code.step(letter);
    }
    let claims = std::mem::take(&mut code.claims);
    let mut understood = claims.iter().filter_map(|(_, claim)| claim.as_ref().ok());
    let calls_by_name = understood.any(|claim| code.is_solver(claim.function));
    let test = |claim: Claim| {
        let is_foreign = calls_by_name || BUILT_IN.contains(&claim.function);
        if is_foreign && !code.is_solver(claim.function) {
            return Err(format!("{} is not the game's function", excerpt(claim.function)));
        }
        let values = reader.bind(claim.arguments)?;
        Ok(Test { values, answer: claim.answer.map(|answer| reader.answer(answer)).transpose()? })
    };
    let inputs = claims.into_iter().map(|(line, claim)| {
        let test = claim.map_err(str::to_owned).and_then(test);
        test.map(|test| Written::of(line, test)).map_err(|cause| Unreadable { line, cause })
    });
    inputs.collect()
}

struct Code<'a> {
    /// The [`plain`] names of the game's function.
    names: Vec<String>,
    is_statement: bool,
    cursor: Cursor<'a>,
    line_start: Cursor<'a>,
    /// Each with its line.
    claims: Vec<(usize, Result<Claim<'a>, &'static str>)>,
}

fn indentation(mut line: Cursor) -> usize {
    line.take_while(|letter| matches!(letter, ' ' | '\t')).len()
}

impl<'a> Code<'a> {
    fn is_solver(&self, function: &str) -> bool {
        self.names.contains(&plain(function))
    }

    /// What stands between the start of the line and `place`.
    fn before(&self, place: Cursor<'a>) -> &'a str {
        self.line_start.up_to(place).rest
    }

    fn step(&mut self, letter: char) {
        // An apostrophe or a lifetime opens no string.
        let follows_word =
            || self.before(self.cursor).ends_with(|last| is_in_name(last) || "&<".contains(last));
        if self.cursor.is_at_comment() {
            self.cursor.take_while(|letter| letter != '\n');
        } else if self.cursor.rest.starts_with("/*") {
            self.cursor.skip_past("*/");
        } else if self.cursor.rest.starts_with("\"\"\"") {
            // A docstring is read on, since it may hold examples.
            self.cursor.advance(3);
        } else if letter == '"' || letter == '\'' && !follows_word() {
            _ = literal::string(&mut self.cursor);
        } else if is_in_name(letter) {
            self.name();
        } else if self.cursor.take_letter() == Some('\n') {
            self.line_start = self.cursor;
        }
    }

    fn name(&mut self) {
        let start = self.cursor;
        let path = assertion::path(&mut self.cursor);
        let before = self.before(start).trim_end();
        let is_called = self.cursor.rest.starts_with("!(") || { self.cursor }.eat("(");
        let is_keyword = path == "assert"
            && self.cursor.rest.starts_with([' ', '\t'])
            && (before.is_empty() || before.ends_with([':', ';', '{', '>', '`', '-']))
            && !{ self.cursor }.eat_any(&["=", ":"]);
        if !is_called && !is_keyword {
            return;
        }
        let claim = if self.is_solver(last_name(path)) {
            if is_definition(before) {
                return self.skip_body();
            }
            if self.is_statement && is_mention(self.cursor) {
                return;
            }
            self.bare_call(last_name(path), before)
        } else if let Some(style) = Style::of(path) {
            assertion::assertion(&mut self.cursor, style)
        } else {
            return;
        };
        if claim.is_err() {
            // One error is enough for a line.
            self.cursor.take_while(|letter| letter != '\n');
        }
        self.claims.push((start.line, claim));
    }

    /// Passes the solver's own lines, in which it may call itself.
    fn skip_body(&mut self) {
        let depth = indentation(self.line_start);
        self.cursor.take_line();
        let is_example = |mut line: Cursor| line.eat(">>>");
        let is_inside = |line: Cursor| line.is_at_line_end() || indentation(line) > depth;
        while !self.cursor.rest.is_empty() && is_inside(self.cursor) && !is_example(self.cursor) {
            self.cursor.take_line();
        }
        self.line_start = self.cursor;
    }

    /// A call outside any assertion. Its answer may follow `==`, stand below a doctest's prompt or
    /// in a comment after it is printed, or be what `if got := f(1); got != 2` complains of missing.
    fn bare_call(&mut self, function: &'a str, before: &str) -> Result<Claim<'a>, &'static str> {
        let claim = assertion::call(&mut self.cursor, function)?;
        let mut ahead = self.cursor;
        let lead = before.trim_end_matches(['(', ' ']);
        let states_answer = if lead.ends_with(">>>") && ahead.is_at_line_end() {
            ahead.take_line();
            true
        } else if PRINTERS.contains(&last_name(lead)) && ahead.eat(")") {
            ahead.eat(";");
            let has_comment = ahead.eat_any(&["#", "//"]);
            ahead.skip_blanks();
            let is_other_label = label(&mut ahead).is_some_and(|label| label != Label::Answer);
            ahead.eat_any(&["->", "=>"]);
            has_comment && !is_other_label
        } else if let Some(variable) = lead.strip_suffix(":=") {
            ahead.eat(";") && ahead.eat(last_name(variable.trim_end())) && ahead.eat("!=")
        } else if last_name(lead) == "if" {
            ahead.eat_any(&["!==", "!="])
        } else {
            !lead.ends_with('!')
                && last_name(lead) != "not"
                && ahead.eat_any(&["===", "==", "->", "=>"])
        };
        let answer = states_answer.then(|| literal::read(&mut ahead, Dialect::Code).ok()).flatten();
        let answer = answer.filter(|answer| *answer != Literal::Null && is_at_end(ahead));
        Ok(Claim { answer, ..claim })
    }
}

/// Whether parentheses hold only names, as in `play(n, k)`, or a sentence goes on after them.
fn is_mention(mut arguments: Cursor) -> bool {
    let mut after = arguments;
    if assertion::call(&mut after, "").is_err() {
        arguments.eat("(");
        arguments.take_while(|letter| is_in_name(letter) || ", ".contains(letter));
        return arguments.eat(")");
    }
    after.take_while(|letter| " `".contains(letter));
    after.peek().is_some_and(|next| next.is_alphabetic() || next == '.')
}

/// Whether the function's name follows `def`, `func` or a type.
fn is_definition(before: &str) -> bool {
    let ends_type = before.ends_with(['*', '&', '>', ']'])
        && !["&&", "=>", ">>>", " >", " *"].iter().any(|operator| before.ends_with(operator));
    let word = last_name(before);
    before.len() > 1 && ends_type || !word.is_empty() && !KEYWORDS.contains(&word)
}
