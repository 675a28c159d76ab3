//! The solver's own code, whose tables and letters are no cases.
//!
//! Its body is told by indentation, which works in any language. If that is lost, or the body has
//! an example in it, the rest is read like any other text.

use super::outline::Outline;
use super::token::{Kind, Sign, Statement, Token};
use super::vocabulary::{Meaning, is_exact_row};

#[derive(Default)]
pub(super) struct Solution {
    /// The indentation of the latest line.
    line: usize,
    /// That of the definition, until its body ends.
    definition: Option<usize>,
}

impl Solution {
    /// Whether the next statement is the solver's definition or in its body.
    pub fn holds(&mut self, statement: &Statement<'_>, outline: Outline) -> bool {
        let tokens = &statement.tokens[..];
        self.line = statement.indent.unwrap_or(self.line);
        let mut head = tokens.iter().take_while(|token| !token.is(Sign::Close));
        if outline.defines_solver && !head.any(is_written_out) {
            self.definition = Some(self.line);
            return true;
        }
        let Some(definition) = self.definition else { return false };
        let answers = tokens.iter().any(|token| token.truth().is_some());
        let example = outline.calls_solver
            || (outline.starts_case || outline.asserting || answers)
                && tokens.iter().any(is_written_out)
            || tokens.first().is_some_and(is_label);
        let opens = tokens.first().is_none_or(|token| token.is(Sign::Open('{')));
        if example || statement.indent.is_some() && self.line <= definition && !opens {
            self.definition = None;
        }
        self.definition.is_some() && self.line > definition
    }
}

/// Whether a token has words or a row in it, and not just a blank or a single piece.
fn is_written_out(token: &Token<'_>) -> bool {
    match &token.kind {
        Kind::List(list) => list.certain && list.iter().any(|word| !matches!(word, "" | "A" | "B")),
        Kind::Text(text) => text.len() > 1 && is_exact_row(text),
        _ => false,
    }
}

/// Whether a token announces an example. In lower case, `case` and `input` are code.
fn is_label(token: &Token<'_>) -> bool {
    matches!(&token.kind, Kind::Word(word, Meaning::Input | Meaning::Heading)
        if !word.starts_with(char::is_lowercase))
}
