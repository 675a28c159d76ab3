use std::borrow::Cow;

use super::list::List;
use super::vocabulary::Role;
use crate::draft::Draft;

pub(super) struct Token<'a> {
    pub at: usize,
    pub kind: Kind<'a>,
}

pub(super) enum Kind<'a> {
    Word(Cow<'a, str>, Role),
    /// A string. It starts after its opening quote.
    Text(Cow<'a, str>),
    List(Box<List>),
    /// A record, a contest or a fault: whatever needs no context.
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

    pub fn role(&self) -> Option<Role> {
        if let Kind::Word(_, role) = self.kind { Some(role) } else { None }
    }

    pub fn word(&self) -> Option<&str> {
        if let Kind::Word(word, _) = &self.kind { Some(word) } else { None }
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
