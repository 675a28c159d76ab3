//! Punctuation and comments. What has no [`Sign`], such as Markdown's emphasis, is passed over.

use std::mem;

use super::Lexer;
use crate::error::Damage;
use crate::grammar::token::{Kind, Sign, Token};
use crate::grammar::vocabulary::{Meaning, is_exact_row, meaning};
use crate::scan::is_word;

impl Lexer<'_> {
    pub(super) fn sign(&mut self, ch: char) -> bool {
        let at = self.cursor.at;
        if self.cursor.sees_comment() {
            return self.comment();
        }
        self.cursor.bump();
        let sign = match ch {
            ';' if self.depth == 0
                && self.latest().is_some_and(Token::is_literal)
                && self.statement.assertion.is_none()
                && !matches!(meaning(&self.cursor.past_spaces().word()), Meaning::Claim(_)) =>
            {
                Sign::Comma
            }
            ';' => return false,
            // The braces of `${"AAB"} | ${true}` make no list, and only hold a cell.
            '$' if self.starts_cell() && self.cursor.eat('{') => {
                self.in_template_cell = true;
                return true;
            }
            '}' if self.depth == 0 && mem::take(&mut self.in_template_cell) => return true,
            ')' | ']' | '}' => return self.close(ch, at),
            ',' | '|' => Sign::Comma,
            '=' if self.previous == '!' || self.cursor.sees("=") => {
                self.cursor.skip(|ch| ch == '=');
                Sign::Equals
            }
            '=' | '-' if self.cursor.eat('>') => Sign::Arrow,
            '→' => Sign::Arrow,
            ':' if self.cursor.eat(':') => return true,
            ':' | '=' => {
                self.cursor.eat('=');
                Sign::Bind
            }
            '!' if self.previous == 'w' && matches!(self.cursor.peek(), Some('(' | '[')) => {
                return true;
            }
            '!' => Sign::Not,
            '#' if self.cursor.eat('[') => return true,
            '-' if self.starts_block_list() => {
                self.push_list(at, Err(Damage::new(at, "expected a list in brackets")), true);
                return true;
            }
            _ if self.is_operator(ch) => Sign::Operator,
            _ => return true,
        };
        match (sign, &mut self.name) {
            (Sign::Bind | Sign::Arrow, Some(name)) => name.bound |= name.words < 2,
            (Sign::Comma, name) if ch == ',' => *name = None,
            _ => {}
        }
        self.push(at, Kind::Sign(sign));
        true
    }

    fn starts_cell(&self) -> bool {
        self.depth == 0 && self.latest().is_none_or(|last| last.is(Sign::Comma))
    }

    /// Whether the character just read computes with a value, and is not Markdown or a full stop.
    fn is_operator(&self, ch: char) -> bool {
        let Some(last) = self.latest() else { return false };
        let mut ahead = self.cursor;
        match ch {
            '…' => true,
            '+' => last.sign().is_none_or(|sign| sign == Sign::Close),
            '*' if self.previous == '*' || ahead.sees("*") => false,
            '%' => last.is_literal(),
            '*' => {
                let factor =
                    ahead.past_spaces().peek().is_some_and(|ch| ch.is_ascii_digit() || ch == '(');
                last.meaning() == Some(Meaning::Number)
                    || factor && last.word().is_some_and(is_exact_row)
                    || last.is_literal()
                        && (factor
                            || self.previous == ' '
                            || self.depth > 0
                            || ahead.peek().is_some_and(is_word))
            }
            '.' if ahead.sees(".") => true,
            '.' if last.is_literal() => {
                let method = ahead.word();
                let converts = ["to", "into", "as", "iter", "map", "clone", "c_str"];
                ahead.sees("(") && !converts.iter().any(|start| method.starts_with(start))
            }
            _ => false,
        }
    }

    /// A comment inside brackets is passed. Any other may hold an example or an answer.
    fn comment(&mut self) -> bool {
        if self.depth == 0 || self.cursor.in_comment {
            self.cursor.in_comment = true;
            self.cursor.skip(|ch| matches!(ch, '/' | '#'));
            // A semicolon or a brace has already ended the code before it.
            self.statement.remark |=
                self.statement.tokens.is_empty() && self.statement.indent.is_none();
            // The slashes of a URL start no remark.
            self.remark = !self.statement.tokens.is_empty() && self.previous != ':';
            return !self.remark;
        }
        self.cursor.skip_comment();
        true
    }

    /// Whether a dash starts a YAML list. That is refused, since its end would be a guess.
    fn starts_block_list(&self) -> bool {
        self.previous == '\n'
            && matches!(&self.statement.tokens[..], [.., name, bind]
                if name.is_among("a b") && bind.is(Sign::Bind))
    }
}
