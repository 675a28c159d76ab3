//! Moving through a text.

use std::fmt;

use crate::found::Unreadable;

/// Where something stands in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The rest of a text, and its place. It is copied to look ahead.
#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub place: Place,
    /// The number of bytes before it.
    pub at: usize,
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
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, place: Place { line: 1, column: 1 }, at: 0 }
    }

    /// Another text in the same place.
    pub fn with(self, text: &str) -> Cursor<'_> {
        Cursor { rest: text, place: self.place, at: self.at }
    }

    pub fn end(mut self) -> Self {
        self.advance(self.rest.len());
        self
    }

    /// The text from here to a later place in it.
    pub fn up_to(self, end: Self) -> Self {
        Self { rest: &self.rest[..end.at - self.at], ..self }
    }

    pub fn peek(self) -> Option<char> {
        self.rest.chars().next()
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.at += bytes;
        match passed.rfind('\n') {
            Some(last) => {
                self.place.line += passed.bytes().filter(|&byte| byte == b'\n').count();
                self.place.column = passed[last..].chars().count();
            }
            None => self.place.column += passed.chars().count(),
        }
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

    /// The rest of this line.
    pub fn line(mut self) -> &'a str {
        self.take_line()
    }

    /// The start of that. One line may hold a million cases, and looking ahead must not read them all.
    pub fn short_line(self) -> &'a str {
        const LONGEST: usize = 200;
        let ends = |&(index, letter): &(usize, char)| letter == '\n' || index >= LONGEST;
        &self.rest
            [..self.rest.char_indices().find(ends).map_or(self.rest.len(), |(index, _)| index)]
    }

    /// Passes white space within the line.
    pub fn skip_blanks(&mut self) {
        self.take_while(|letter| letter.is_whitespace() && letter != '\n');
    }

    /// Passes white space, and comments that end with their line at the latest. So a comment that is
    /// never closed costs one line.
    pub fn skip_space(&mut self) {
        loop {
            self.take_while(char::is_whitespace);
            if self.rest.starts_with("/*") {
                while !self.is_at_line_end() && !self.eat("*/") {
                    self.skip_blanks();
                    self.take_letter();
                }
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

    /// Whether a block of code starts or ends here, in Markdown.
    pub fn is_at_fence(mut self) -> bool {
        self.eat("```")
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
        Unreadable { place: self.place, cause: cause.into() }
    }
}
