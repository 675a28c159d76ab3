//! Goes through code once, from name to name, and collects what it claims of any function.

use super::assertion::{self, Asserted, AssertionStyle, Claim};
use super::call::{is_definition, is_mention, is_printing};
use super::term::{self, Term, last_name, skip_statement};
use super::variables::Variables;
use crate::cursor::{Cursor, is_in_name};
use crate::literal;
use crate::notation::Notation;

/// What the body of an `if` does, if its condition means that the test has failed.
const COMPLAINTS: [&str; 7] =
    ["t.Error", "t.Fatal", "t.Fail", "panic", "raise ", "throw ", "fail("];

pub struct CodeScan<'a> {
    pub notation: &'a Notation,
    pub cursor: Cursor<'a>,
    pub line_start: Cursor<'a>,
    pub variables: Variables<'a>,
    pub claims: Vec<Claim<'a>>,
    /// The calls of other functions for which nothing is stated. They count if such a function does.
    pub other_calls: Vec<Claim<'a>>,
    pub has_assertions: bool,
    /// The bytes up to here are part of an assertion that could not be followed.
    pub unclear_until: usize,
    /// The names that a decorator has given values, for the function that follows it.
    pub decorated: Vec<&'a str>,
    pub is_statement: bool,
}

fn indentation(mut line: Cursor) -> usize {
    line.take_while(|letter| matches!(letter, ' ' | '\t')).len()
}

impl<'a> CodeScan<'a> {
    pub fn of(notation: &'a Notation, text: Cursor<'a>, is_statement: bool) -> Self {
        let mut scan = Self {
            notation,
            cursor: text,
            line_start: text,
            variables: Variables::default(),
            claims: Vec::new(),
            other_calls: Vec::new(),
            has_assertions: false,
            unclear_until: 0,
            decorated: Vec::new(),
            is_statement,
        };
        while let Some(letter) = scan.cursor.peek() {
            scan.step(letter);
        }
        scan
    }

    /// The end of what stands between the start of the statement and `place`.
    pub fn before(&self, place: Cursor<'a>) -> &'a str {
        const LONGEST: usize = 200;
        let line = self.line_start.up_to(place).rest;
        let ends = |&(index, letter): &(usize, char)| {
            "\n;".contains(letter) || line.len() - index > LONGEST
        };
        line.char_indices()
            .rfind(ends)
            .map_or(line, |(index, letter)| &line[index + letter.len_utf8()..])
    }

    fn step(&mut self, letter: char) {
        // An apostrophe or a lifetime opens no string.
        let follows_word = || {
            let before = self.before(self.cursor);
            before.ends_with(['&', '<']) || !["", "f", "r", "b", "u"].contains(&last_name(before))
        };
        if self.cursor.rest.starts_with("#[should_panic") {
            self.cursor.take_line();
            self.skip_failing_block();
        } else if self.cursor.is_at_comment() {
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
        let path = term::path(&mut self.cursor);
        let before = self.before(start).trim_end();
        let is_called = self.cursor.rest.starts_with("!(") || { self.cursor }.eat("(");
        let is_keyword = path == "assert"
            && self.cursor.rest.starts_with([' ', '\t'])
            && (before.is_empty() || before.ends_with([':', '{', '>', '`', '-']))
            && !{ self.cursor }.eat_any(&["=", ":"]);
        let style = AssertionStyle::of(path).filter(|_| is_called || is_keyword);
        if self.notation.is_function(last_name(path)) && (is_called || self.is_at_function()) {
            if is_definition(before) || !is_called {
                self.skip_block();
            } else if !self.is_statement || !is_mention(self.cursor) {
                self.call(start, last_name(path));
            }
        } else if let Some(style) = style {
            self.assertion(style);
        } else if matches!(path, "if" | "elif") {
            self.condition();
        } else if !self.binding(start, path) {
            self.other_name(start, path, is_called);
        }
    }

    /// Whether a function is being assigned, as in JavaScript.
    fn is_at_function(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat("=") && (ahead.eat("function") || ahead.short_line().contains("=>"))
    }

    fn other_name(&mut self, start: Cursor<'a>, path: &'a str, is_called: bool) {
        if start.at < self.unclear_until
            && let Term::Call(call) = self.variables.get(path)
        {
            self.claims.push(Claim { call, said: Asserted::Unclear });
        }
        if !is_printing(self.before(start)) {
            self.variables.mention(path);
        }
        if is_called {
            self.call(start, last_name(path));
        }
    }

    /// What cannot be followed is gone through name by name, so that no call in it is missed.
    fn assertion(&mut self, style: AssertionStyle) {
        self.has_assertions = true;
        let takes_function = style == AssertionStyle::Chained && { self.cursor }.eat("(()");
        if style == AssertionStyle::Throws || takes_function {
            return self.skip_failing_block();
        }
        let mut ahead = self.cursor;
        match assertion::assertion(&mut ahead, style, &self.variables) {
            Some(claim) => {
                self.cursor = ahead;
                self.claim(claim);
            }
            None if self.cursor.at >= self.unclear_until => {
                let mut end = self.cursor;
                skip_statement(&mut end);
                self.unclear_until = end.at;
            }
            None => {}
        }
    }

    /// `if got := f(1); got != 2` states the answer 2, and so does `if f(1) == 2` unless it complains.
    fn condition(&mut self) {
        let mut ahead = self.cursor;
        ahead.skip_blanks();
        let start = ahead;
        let name = ahead.take_name();
        if ahead.eat(":=") && self.assign(start, name, &mut ahead) {
            ahead.eat(";");
            self.cursor = ahead;
        }
        let line = self.cursor.short_line();
        let mut below = self.cursor;
        below.advance(line.len());
        below.take_letter();
        let complains =
            COMPLAINTS.iter().any(|word| line.contains(word) || below.short_line().contains(word));
        if complains || line.contains("!=") || line.contains("==") {
            let mut ahead = self.cursor;
            let style = AssertionStyle::Holds(!complains && !line.contains("!="));
            match assertion::assertion(&mut ahead, style, &self.variables) {
                Some(claim) if self.notation.is_function(claim.call.function) || complains => {
                    self.cursor = ahead;
                    self.claim(claim);
                }
                _ if complains => {
                    self.unclear_until = self.cursor.at + line.find('{').unwrap_or(line.len())
                }
                _ => {}
            }
        }
    }

    /// Passes a statement that is meant to fail, and the block that it opens.
    fn skip_failing_block(&mut self) {
        let start = self.cursor;
        skip_statement(&mut self.cursor);
        if start
            .up_to(self.cursor)
            .rest
            .split('#')
            .next()
            .is_some_and(|code| code.trim_end().ends_with(':'))
        {
            self.skip_block();
        }
    }

    /// Passes this line and those that are indented under it, up to any example in a docstring.
    fn skip_block(&mut self) {
        let depth = indentation(self.line_start);
        self.cursor.take_line();
        let is_example = |mut line: Cursor| line.eat(">>>");
        let is_inside = |line: Cursor| {
            line.is_at_line_end() || indentation(line) > depth || line.short_line().trim() == "{"
        };
        while !self.cursor.rest.is_empty() && is_inside(self.cursor) && !is_example(self.cursor) {
            self.cursor.take_line();
        }
        self.line_start = self.cursor;
    }
}
