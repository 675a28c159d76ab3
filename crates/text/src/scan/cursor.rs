use std::borrow::Cow;
use std::ops::Range;

use super::glyph::{Glyph, glyph};
use crate::error::{Damage, excerpt};

/// A position in the text. It is `Copy`: to look ahead, move a copy.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    pub at: usize,
    /// Whether this is inside a comment, where [`Cursor::skip_blanks`] passes no others. Otherwise
    /// each bracket in a block of comments would look ahead over the whole block.
    pub in_comment: bool,
}

/// Whether `ch` can be part of a word. Foreign characters are, so that they get reported.
pub(crate) fn is_word(ch: char) -> bool {
    ch.is_ascii_alphanumeric() || ch == '_' || !(ch.is_ascii() || matches!(ch, '…' | '→'))
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, in_comment: false }
    }

    pub fn within(text: &'a str, span: Range<usize>) -> Self {
        Self { text: &text[..span.end], at: span.start, in_comment: false }
    }

    /// A cursor over a part of the text ahead.
    pub fn part(self, span: Range<usize>) -> Self {
        Self::within(self.text, self.at + span.start..self.at + span.end)
    }

    /// A cursor over the text ahead, less any `padding` at its ends.
    pub fn trimmed(self, padding: fn(char) -> bool) -> Self {
        let kept = self.raw().trim_end_matches(padding);
        self.part(kept.len() - kept.trim_start_matches(padding).len()..kept.len())
    }

    /// A cursor for which the text stops at `end`.
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end], ..self }
    }

    /// The text ahead, as it is spelled.
    #[inline]
    pub fn raw(self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    fn glyph(self) -> Option<Glyph> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ (b' '..=b'~' | b'\n') if !matches!(byte, b'\\' | b'&' | b'<') => {
                Some(Glyph { ch: char::from(byte), start: self.at, end: self.at + 1 })
            }
            _ => glyph(self.text, self.at),
        }
    }

    #[inline]
    pub fn peek(self) -> Option<char> {
        self.glyph().map(|glyph| glyph.ch)
    }

    #[inline]
    pub fn bump(&mut self) -> Option<char> {
        self.bump_if(|_| true)
    }

    /// Takes the next character if it is `wanted`. Invisible ones are passed in any event.
    #[inline]
    pub fn bump_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let Some(Glyph { ch, start, end }) = self.glyph() else {
            self.at = self.text.len();
            return None;
        };
        let taken = wanted(ch);
        self.at = if taken { end } else { start };
        taken.then_some(ch)
    }

    pub fn skip_invisible(&mut self) {
        self.bump_if(|_| false);
    }

    #[inline]
    pub fn eat(&mut self, wanted: char) -> bool {
        self.bump_if(|ch| ch == wanted).is_some()
    }

    /// Takes all of `wanted` or nothing.
    pub fn eat_all(&mut self, wanted: &str) -> bool {
        let mut ahead = *self;
        let found = wanted.chars().all(|ch| ahead.eat(ch));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn sees(mut self, wanted: &str) -> bool {
        self.eat_all(wanted)
    }

    /// Passes characters while they are `wanted`, and counts them.
    #[inline]
    pub fn skip(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.bump_if(&wanted).is_some() {
            count += 1;
        }
        count
    }

    /// Takes characters while they are `wanted`, which every ASCII letter has to be. A run of
    /// plain letters is not copied.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Cow<'a, str> {
        let raw = self.raw();
        let letters = raw.bytes().take_while(u8::is_ascii_alphabetic).count();
        self.at += letters;
        let mut taken = Cow::Borrowed(&raw[..letters]);
        while let Some(ch) = self.bump_if(&wanted) {
            taken.to_mut().push(ch);
        }
        taken
    }

    pub fn word(&mut self) -> Cow<'a, str> {
        self.take(is_word)
    }

    /// The cursor after any spaces on this line.
    pub fn past_spaces(mut self) -> Self {
        self.skip(|ch| ch == ' ');
        self
    }

    /// Whether a comment starts here. None does in `Case #1` or `#[test]`.
    pub fn sees_comment(mut self) -> bool {
        match self.bump_if(|ch| matches!(ch, '#' | '/')) {
            Some('/') => matches!(self.peek(), Some('/' | '*')),
            Some(_) => !matches!(self.peek(), Some('0'..='9' | '[')),
            None => false,
        }
    }

    /// Passes white space, comments and the `>` of quoted Markdown.
    pub fn skip_blanks(&mut self) {
        loop {
            self.skip(|ch| matches!(ch, ' ' | '\n' | '>'));
            if self.in_comment || !self.sees_comment() {
                return;
            }
            self.skip_comment();
        }
    }

    pub fn skip_comment(&mut self) {
        if self.eat_all("/*") {
            // Giving up at the next `/*` keeps unclosed comments from being scanned again.
            while !self.eat_all("*/") && !self.sees("/*") && self.bump().is_some() {}
        } else {
            self.skip(|ch| ch != '\n');
        }
    }

    /// The error of finding whatever is here in place of `wanted`.
    pub fn expected(mut self, wanted: &str) -> Damage {
        let at = self.at;
        let found = match self.peek() {
            None => "the end of the text".to_owned(),
            Some(ch) if is_word(ch) => excerpt(&self.word()),
            Some(ch) => format!("{ch:?}"),
        };
        Damage::new(at, format!("expected {wanted}, found {found}"))
    }
}
