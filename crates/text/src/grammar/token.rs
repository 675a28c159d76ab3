use std::borrow::Cow;

use super::list::List;
use super::vocabulary::{Meaning, among};
use crate::draft::Draft;

pub(super) struct Token<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Word(Cow<'a, str>, Meaning),
    /// A string. It starts after its opening quote.
    Text(Cow<'a, str>),
    List(Box<List>),
    /// A record, a contest or damage: whatever needs no context.
    Cases(Vec<Draft>),
    Sign(Sign),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Open(char),
    /// The parenthesis after a function's name.
    Call,
    Close,
    /// `,` or `|`.
    Comma,
    /// `=`, `:` or `:=`.
    Bind,
    /// `->` or `=>`.
    Arrow,
    /// `==`; also `!=`, after a [`Not`](Self::Not).
    Equals,
    Not,
    /// `+`, `*`, an ellipsis or a method: the literal beside it is not the whole value.
    Operator,
    /// A quote that opens no string.
    Quote,
}

impl Token<'_> {
    pub fn sign(&self) -> Option<Sign> {
        if let Kind::Sign(sign) = self.kind { Some(sign) } else { None }
    }

    pub fn is(&self, sign: Sign) -> bool {
        self.sign() == Some(sign)
    }

    pub fn truth(&self) -> Option<bool> {
        if let Kind::Word(_, Meaning::Truth(value)) = self.kind { Some(value) } else { None }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        if let Kind::Word(_, meaning) = self.kind { Some(meaning) } else { None }
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
    }

    /// Whether this is one of `words`, which have spaces between them.
    pub fn is_among(&self, words: &str) -> bool {
        self.word().is_some_and(|word| among(words, word))
    }

    /// The letters of a word or a string.
    pub fn text(&self) -> Option<&str> {
        if let Kind::Word(text, _) | Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// Whether this spells out data, as opposed to naming it.
    pub fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Text(_) | Kind::List(_) | Kind::Cases(_))
    }
}

/// A line, or several that belong together.
#[derive(Default)]
pub(super) struct Statement<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The index of the word that makes this an assertion.
    pub assertion: Option<usize>,
    /// Whether this is a comment after code.
    pub remark: bool,
    /// Whether its assertion is inside a comment.
    pub commented_out: bool,
    /// Whether a blank line comes before it.
    pub new_paragraph: bool,
    /// How far it is indented, if it starts a line.
    pub indent: Option<usize>,
}

impl Statement<'_> {
    /// Whether what looks like cases in it is none: it is switched off, or it names a test.
    pub fn is_inert(&self) -> bool {
        let first = self.tokens.first().and_then(Token::word);
        let titles =
            ["TEST_CASE", "SCENARIO", "TEST", "TEST_F", "DisplayName", "ParameterizedTest"];
        let is_title = first.is_some_and(|word| titles.contains(&word))
            && self.tokens.get(1).and_then(Token::sign) == Some(Sign::Call)
            && self.assertion.is_none();
        self.commented_out || is_title
    }
}

/// The tokens on either side of one.
#[derive(Clone, Copy)]
pub(super) struct Around<'t, 'a> {
    pub before: &'t [Token<'a>],
    pub after: &'t [Token<'a>],
}

impl<'t, 'a> Around<'t, 'a> {
    /// No rule looks further than this, which keeps the reading of a long statement linear.
    const REACH: usize = 12;

    pub fn new(tokens: &'t [Token<'a>], index: usize) -> Self {
        Self { before: &tokens[..index], after: &tokens[index + 1..] }
    }

    /// The tokens before, nearest first.
    pub fn back(self) -> impl Iterator<Item = &'t Token<'a>> {
        self.before.iter().rev().take(Self::REACH)
    }

    pub fn ahead(self) -> impl Iterator<Item = &'t Token<'a>> {
        self.after.iter().take(Self::REACH)
    }

    pub fn previous(self) -> Option<Sign> {
        self.before.last()?.sign()
    }

    pub fn next(self) -> Option<Sign> {
        self.after.first()?.sign()
    }
}

pub(super) fn is_definer(token: &Token<'_>) -> bool {
    token.is_among("def fn fun func function bool boolean void")
}
