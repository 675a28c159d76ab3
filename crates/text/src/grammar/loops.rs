//! Loops and comprehensions, which are never run. A call that is given their variable stands for
//! cases that were not read.

use std::collections::HashSet;

use super::assertion::asserted;
use super::cell::Cell;
use super::token::{Kind, Token};
use super::variables::{assignment, declared};
use super::vocabulary::is_exact_row;

/// The variables that run over rows which are written out, but were not taken for cases.
#[derive(Default)]
pub(super) struct LoopVariables(HashSet<String>);

impl LoopVariables {
    /// Takes in a statement, with the number of cases before each token.
    pub fn update(&mut self, tokens: &[Token<'_>], counts: &[usize]) {
        let assigned = assignment(tokens).map(|(name, _)| name);
        for name in declared(tokens).iter().filter_map(Token::word).chain(assigned) {
            self.0.remove(name);
        }
        for (index, head) in tokens.windows(4).enumerate() {
            if let [keyword, variable, joint, values] = head
                && (keyword.word(), joint.word()) == (Some("for"), Some("in"))
                && let Some(name) = variable.word()
            {
                if has_rows(values) && counts[index] == counts[tokens.len()] {
                    self.0.insert(name.to_owned());
                } else {
                    self.0.remove(name);
                }
            }
        }
    }

    /// Whether a cell is nothing but one of them.
    pub fn fill(&self, cell: &Cell<'_, '_>) -> bool {
        matches!(cell.tokens, [only] if only.word().is_some_and(|name| self.0.contains(name)))
    }
}

/// A lone `A` or `B` is as likely a colour as a row.
fn has_rows(values: &Token<'_>) -> bool {
    let is_row = |word: &str| word.len() > 1 && is_exact_row(word);
    match &values.kind {
        Kind::List(list) => list.iter().any(is_row),
        Kind::Text(text) => text.contains([' ', ',']) && text.split([' ', ',']).any(is_row),
        _ => false,
    }
}

/// Whether an assertion has one answer for every turn of a comprehension: `all(f(x) for x in y)`.
pub(super) fn asserts_of_each(tokens: &[Token<'_>]) -> bool {
    let keyword = tokens.iter().position(|token| token.word() == Some("for"));
    keyword.is_some_and(|keyword| asserted(&tokens[..keyword]).is_some())
}
