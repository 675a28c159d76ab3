//! A place in a text that knows its line. It is copied to look ahead.

use super::Unreadable;

#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The start of a text's first line, quoted for a message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let mut letters = text.chars().take_while(|letter| !matches!(letter, '\r' | '\n'));
    let start: String = letters.by_ref().take(MOST).collect();
    let more = if letters.next().is_some() { "..." } else { "" };
    format!("{start:?}{more}")
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str, line: usize) -> Self {
        Self { rest, line }
    }

    /// The text from here to a later place in it.
    pub fn up_to(self, end: Self) -> Self {
        Self { rest: &self.rest[..self.rest.len() - end.rest.len()], ..self }
    }

    pub fn peek(self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    pub fn take_letter(&mut self) -> Option<char> {
        let letter = self.peek()?;
        self.advance(letter.len_utf8());
        Some(letter)
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()))
    }

    pub fn take_name(&mut self) -> &'a str {
        self.take_while(is_in_name)
    }

    /// The rest of this line, without the line break, which is passed too.
    pub fn take_line(&mut self) -> &'a str {
        let line = self.take_while(|letter| letter != '\n');
        self.take_letter();
        line.strip_suffix('\r').unwrap_or(line)
    }

    /// The start of each line from here on.
    pub fn lines(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let start = self;
            self.take_line();
            (!start.rest.is_empty()).then_some(start)
        })
    }

    /// Passes white space within the line.
    pub fn skip_blanks(&mut self) {
        self.take_while(|letter| letter.is_whitespace() && letter != '\n');
    }

    /// Passes white space and comments.
    pub fn skip_space(&mut self) {
        loop {
            self.take_while(char::is_whitespace);
            if self.rest.starts_with("/*") {
                self.skip_past("*/");
            } else if self.is_at_comment() {
                self.take_line();
            } else {
                return;
            }
        }
    }

    pub fn skip_past(&mut self, end: &str) {
        self.advance(self.rest.find(end).map_or(self.rest.len(), |at| at + end.len()));
    }

    pub fn is_at_comment(self) -> bool {
        self.rest.starts_with('#') || self.rest.starts_with("//")
    }

    pub fn is_at_line_end(mut self) -> bool {
        self.skip_blanks();
        matches!(self.peek(), None | Some('\n'))
    }

    /// Passes `symbol` if it comes next on this line. A name must not go on after it.
    pub fn eat(&mut self, symbol: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        let Some(after) = ahead.rest.strip_prefix(symbol) else { return false };
        if symbol.ends_with(is_in_name) && after.starts_with(is_in_name) {
            return false;
        }
        ahead.advance(symbol.len());
        *self = ahead;
        true
    }

    pub fn eat_any(&mut self, symbols: &[&str]) -> bool {
        symbols.iter().any(|symbol| self.eat(symbol))
    }

    pub fn error(self, cause: impl Into<String>) -> Unreadable {
        Unreadable { line: self.line, cause: cause.into() }
    }
}
