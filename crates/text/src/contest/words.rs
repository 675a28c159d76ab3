//! The words of a judge's input, line by line.

use crate::cursor::{Cursor, Place, excerpt};
use crate::found::Unreadable;

/// How closely a text must keep to its form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    /// Each line holds what the form says, so an empty line is an empty value.
    Exact,
    /// As a program reads: a line break matters only where nothing else tells a length.
    Loose,
    /// The whole text is one line, so a list of unknown length takes what the rest leaves.
    Ignored,
}

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub breaks: Breaks,
    /// What is left of the current line.
    current: Cursor<'a>,
    /// How many words that is.
    pub in_line: usize,
    /// The lines below it.
    below: Cursor<'a>,
    /// How many of those count, and how many have words.
    pub lines: usize,
    filled_lines: usize,
}

impl<'a> Words<'a> {
    pub fn new(below: Cursor<'a>, breaks: Breaks) -> Self {
        let text = below.rest;
        let filled_lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        let lines = if breaks == Breaks::Exact { text.lines().count() } else { filled_lines };
        if breaks == Breaks::Ignored {
            let in_line = text.split_whitespace().count();
            return Self {
                breaks,
                current: below,
                in_line,
                below: below.end(),
                lines: 0,
                filled_lines: 0,
            };
        }
        let current = below.up_to(below);
        Self { breaks, current, in_line: 0, below, lines, filled_lines }
    }

    pub fn is_at_end(&self) -> bool {
        self.in_line == 0 && self.filled_lines == 0
    }

    pub fn has_filled_lines(&self) -> bool {
        self.filled_lines > 0
    }

    /// The text from the next line on.
    pub fn unread(&self) -> Cursor<'a> {
        if self.in_line > 0 { self.current } else { self.below }
    }

    pub fn next_place(&self) -> Place {
        let mut ahead = self.unread();
        if self.breaks != Breaks::Exact {
            ahead.take_while(char::is_whitespace);
        }
        ahead.place
    }

    /// Starts a line of the form. Returns false if the text has none left.
    pub fn start_line(&mut self) -> bool {
        if self.breaks != Breaks::Exact {
            self.find_word();
            return true;
        }
        self.load_line()
    }

    /// Ends a line of the form.
    pub fn end_line(&self) -> Result<(), Unreadable> {
        if self.breaks == Breaks::Exact { self.end_input() } else { Ok(()) }
    }

    pub fn end_input(&self) -> Result<(), Unreadable> {
        match self.in_line {
            0 => Ok(()),
            _ => Err(self.error(format!("{} is left over", excerpt(self.current.rest.trim())))),
        }
    }

    fn load_line(&mut self) -> bool {
        if self.below.rest.is_empty() {
            return false;
        }
        if self.has_filled_lines() {
            self.current.place = self.below.place;
        }
        self.current.rest = self.below.take_line();
        self.in_line = self.current.rest.split_whitespace().count();
        self.filled_lines -= usize::from(self.in_line > 0);
        self.lines -= usize::from(self.in_line > 0 || self.breaks == Breaks::Exact);
        true
    }

    fn find_word(&mut self) {
        while self.in_line == 0 && self.filled_lines > 0 {
            self.load_line();
        }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        if self.breaks == Breaks::Loose {
            self.find_word();
        }
        self.in_line = self.in_line.checked_sub(1)?;
        self.current.take_while(char::is_whitespace);
        Some(self.current.take_while(|letter| !letter.is_whitespace()))
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.in_line = 0;
        std::mem::take(&mut self.current.rest)
    }

    pub fn error(&self, cause: String) -> Unreadable {
        self.current.error(cause)
    }

    pub fn missing(&self, what: &str) -> Unreadable {
        let whole = if self.is_at_end() { "input" } else { "line" };
        self.error(format!("the {whole} ends before {what} is complete"))
    }
}
