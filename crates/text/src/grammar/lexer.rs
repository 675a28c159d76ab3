//! Splits a document into statements of tokens.
//!
//! A statement ends with its line or at a semicolon. It runs on while it is plainly unfinished,
//! so that an unbalanced bracket in prose costs one line and not the rest of the document.

mod bracket;
mod quote;
mod sign;
mod word;

use std::mem;

use wording_game::Player;

use super::json::Context;
use super::token::{Kind, Sign, Statement, Token};
use super::vocabulary::{Meaning, answer};
use crate::draft::Draft;
use crate::scan::{Cursor, is_word};

/// A statement is held whole, so one that goes on for this many tokens without data is cut.
const MOST_WITHOUT_LITERAL: usize = 4096;

pub(super) struct Lexer<'a> {
    cursor: Cursor<'a>,
    context: Context,
    statement: Statement<'a>,
    /// The brackets that are open in the statement.
    depth: usize,
    /// The character before the cursor. All words count as `'w'`.
    previous: char,
    /// The latest name of a list that has not met its list.
    name: Option<Name>,
    /// Whether the statement has a literal.
    has_literal: bool,
    /// Whether one of them is surely a list.
    has_list: bool,
    /// How many tokens have followed the latest literal.
    since_literal: usize,
    /// Whether the statement prints, so that its strings are messages.
    printing: bool,
    /// Whether the next statement is a comment after code.
    remark: bool,
    /// Whether a cell of a template table, such as `${"AAB"}`, is open.
    in_template_cell: bool,
}

#[derive(Clone, Copy)]
struct Name {
    player: Player,
    at: usize,
    /// Whether `=` or `:` has followed, so that it is not just the article "a".
    bound: bool,
    /// How many words have followed. A type takes a few, and a sentence more.
    words: u8,
}

impl Name {
    fn new(player: Player, at: usize) -> Self {
        Self { player, at, bound: false, words: 0 }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Statement<'a>> {
        let (mut breaks, mut indent) = (0, (self.cursor.at == 0).then_some(0));
        while let Some(blank) = self.cursor.bump_if(|ch| matches!(ch, ' ' | '\n')) {
            breaks += usize::from(blank == '\n');
            indent = if blank == '\n' { Some(0) } else { indent.map(|spaces| spaces + 1) };
        }
        self.cursor.peek()?;
        self.cursor.in_comment &= breaks == 0;
        let remark = self.remark && breaks == 0;
        *self = Self::new(self.cursor, self.context);
        self.statement =
            Statement { remark, new_paragraph: breaks > 1, indent, ..Statement::default() };
        while self.step() && self.since_literal < MOST_WITHOUT_LITERAL {}
        Some(mem::take(&mut self.statement))
    }
}

impl<'a> Lexer<'a> {
    pub fn new(cursor: Cursor<'a>, context: Context) -> Self {
        let statement = Statement::default();
        Self {
            cursor,
            context,
            statement,
            depth: 0,
            previous: ' ',
            name: None,
            has_literal: false,
            has_list: false,
            since_literal: 0,
            printing: false,
            remark: false,
            in_template_cell: false,
        }
    }

    /// Reads a token or passes a character, and tells whether the statement goes on.
    fn step(&mut self) -> bool {
        self.cursor.skip_invisible();
        let Some(ch) = self.cursor.peek() else { return false };
        let goes_on = match ch {
            '\n' => self.line_break(),
            '[' | '{' | '(' => self.open(ch),
            '"' | '\'' => self.quote(ch),
            '`' if self.printing && self.depth > 0 => self.quote(ch),
            _ if is_word(ch) => self.word(),
            _ => self.sign(ch),
        };
        self.previous = match ch {
            '[' | '{' | '(' if self.latest().is_some_and(Token::is_literal) => ']',
            _ if is_word(ch) => 'w',
            _ => ch,
        };
        goes_on
    }

    fn latest(&self) -> Option<&Token<'a>> {
        self.statement.tokens.last()
    }

    fn push(&mut self, at: usize, kind: Kind<'a>) {
        let token = Token { at, kind };
        self.has_literal |= token.is_literal();
        self.since_literal = if token.is_literal() { 0 } else { self.since_literal + 1 };
        self.statement.tokens.push(token);
    }

    fn push_draft(&mut self, draft: Draft) {
        self.push(draft.at, Kind::Cases(vec![draft]));
    }

    fn line_break(&mut self) -> bool {
        self.cursor.in_comment = false;
        if self.statement.tokens.is_empty() {
            // Looking ahead from each of many blank lines would take quadratic time.
            return false;
        }
        let mut next = self.cursor;
        next.skip(|ch| matches!(ch, ' ' | '\n' | '>'));
        let announces = |token: &Token<'_>| {
            use Meaning::{Colors, Expected, Input, List, Output};
            matches!(token.meaning(), Some(Colors | Expected | Input | List(_) | Output))
        };
        let unfinished = match &self.statement.tokens[..] {
            [] => false,
            _ if self.depth > 0 && self.statement.assertion.is_some() => true,
            [.., last] if last.is_literal() && (next.sees("+ \"") || next.sees("+\"")) => true,
            [.., name, bind] if bind.is(Sign::Bind) && announces(name) => true,
            [.., last] if matches!(last.meaning(), Some(Meaning::Output | Meaning::Expected)) => {
                answer(&{ next }.word()).is_some()
            }
            [.., last] => match last.sign() {
                Some(Sign::Equals) => self.statement.assertion.is_some(),
                Some(Sign::Bind) => self.name.is_some_and(|name| name.bound),
                Some(Sign::Close) if next.sees(".") || next.sees("== ") => true,
                Some(Sign::Open(_) | Sign::Call | Sign::Comma | Sign::Not) => self.depth > 0,
                _ => {
                    self.depth > 0
                        && matches!(next.peek(), Some(')' | ']' | '}' | ',' | '=' | '!' | '+'))
                }
            },
        };
        if unfinished {
            self.cursor = next;
        }
        unfinished
    }
}
