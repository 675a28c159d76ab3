//! Punctuation and comments. What has no [`Sign`], such as Markdown's emphasis, is passed over.

use super::Lexer;
use crate::grammar::token::{Kind, Sign, Token};
use crate::grammar::vocabulary::Role;

impl Lexer<'_> {
    pub(super) fn sign(&mut self, ch: char) -> bool {
        let at = self.cursor.at;
        if matches!(ch, '/' | '#') && self.starts_comment() {
            return self.comment();
        }
        self.cursor.bump();
        let sign = match ch {
            ';' if self.depth == 0
                && self.latest().is_some_and(Token::is_literal)
                && self.statement.assertion.is_none() =>
            {
                Sign::Comma
            }
            ';' => return false,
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
            '!' => Sign::Not,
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

    /// Whether the character just read computes with a value, and is not Markdown or a full stop.
    fn is_operator(&self, ch: char) -> bool {
        let Some(last) = self.latest() else { return false };
        let mut ahead = self.cursor;
        match ch {
            '…' => true,
            '+' => last.sign().is_none_or(|sign| sign == Sign::Close),
            '*' if self.previous == '*' || ahead.sees("*") => false,
            '*' => {
                let factor =
                    ahead.past_spaces().peek().is_some_and(|ch| ch.is_ascii_digit() || ch == '(');
                last.role() == Some(Role::Number)
                    || last.is_literal() && (factor || self.previous == ' ')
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

    fn starts_comment(&self) -> bool {
        let mut ahead = self.cursor;
        let marked = ahead.eat_all("//") || ahead.eat_all("/*") || ahead.eat('#');
        // `Case #1` and `https://` are not comments.
        marked && self.previous != ':' && !ahead.peek().is_some_and(|ch| ch.is_ascii_digit())
    }

    /// A comment inside brackets is passed. Any other may hold an example or an answer.
    fn comment(&mut self) -> bool {
        if self.depth > 0 && self.cursor.sees("/*") {
            self.cursor.skip_blanks();
        } else if self.depth > 0 {
            self.cursor.skip(|ch| ch != '\n');
        } else {
            self.cursor.skip(|ch| matches!(ch, '/' | '#'));
            self.remark = !self.statement.tokens.is_empty();
            return !self.remark;
        }
        true
    }
}
