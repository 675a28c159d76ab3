//! What can be said about a statement as a whole.

use super::assertion::asserted;
use super::token::{Kind, Sign, Statement, Token, is_definer};
use super::variables::assignment;
use super::vocabulary::{Meaning, looks_like_row, meaning};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub asserting: bool,
    /// The answer that it asserts.
    pub asserted: Option<bool>,
    /// It has only data and labels.
    pub bare: bool,
    /// It starts with a bracket, as a row does that is cut off from its table.
    pub starts_bracket: bool,
    /// It tests a condition, in which `true` is no answer.
    pub conditional: bool,
    /// It is a list, starts with `a =` or `colors =`, or calls the solver: no explanation does.
    pub starts_case: bool,
    pub calls_solver: bool,
    /// It starts the solver's code. A `solve()` that has no parameters is a main program.
    pub defines_solver: bool,
    /// The index of the bracket of that call, or else of the first call that might be the solver's.
    pub call: Option<usize>,
    /// If it is an assignment, then the variable holds the solver's result.
    pub keeps_result: bool,
}

impl Outline {
    pub fn of(statement: &Statement<'_>) -> Self {
        let tokens = &statement.tokens[..];
        let call_of = |meaning: Meaning| {
            (1..tokens.len()).find(|&index| {
                tokens[index].is(Sign::Call) && tokens[index - 1].meaning() == Some(meaning)
            })
        };
        let solver = call_of(Meaning::Solver);
        let defines = tokens.iter().take(solver.unwrap_or(0)).rev().take(2).any(is_definer);
        let calls_solver = solver.is_some() && !defines;
        let names_result = tokens.iter().any(is_result);
        let opens_closure = matches!(tokens, [.., close, arrow]
            if (close.sign(), arrow.sign()) == (Some(Sign::Close), Some(Sign::Arrow)));
        let stranger =
            || call_of(Meaning::Other).filter(|_| names_result || statement.assertion.is_some());
        Self {
            asserting: statement.assertion.is_some(),
            asserted: statement.assertion.and_then(|start| asserted(tokens.get(start..)?)),
            bare: tokens.iter().all(is_data) && !opens_closure,
            starts_bracket: matches!(tokens.first().and_then(Token::sign), Some(Sign::Open(_))),
            conditional: tokens.first().and_then(Token::word) == Some("if"),
            starts_case: solver.is_some()
                || assigns(tokens)
                || matches!(tokens, [Token { kind: Kind::List(list), .. }] if list.certain),
            calls_solver,
            defines_solver: match solver {
                Some(call) => defines && tokens.get(call + 1).and_then(Token::word).is_some(),
                None => assigns_solver(tokens),
            },
            call: if solver.is_some() { solver.filter(|_| !defines) } else { stranger() },
            keeps_result: calls_solver || names_result,
        }
    }
}

fn is_data(token: &Token<'_>) -> bool {
    match &token.kind {
        Kind::Word(word, Meaning::Other) => looks_like_row(word),
        Kind::Word(_, meaning) => !matches!(meaning, Meaning::Claim(_) | Meaning::Solver),
        _ => true,
    }
}

/// Whether the solver's name is given to a function or a closure.
fn assigns_solver(tokens: &[Token<'_>]) -> bool {
    matches!(assignment(tokens), Some((name, [first, ..])) if meaning(name) == Meaning::Solver
        && (is_definer(first) || first.is(Sign::Open('('))))
}

fn is_result(token: &Token<'_>) -> bool {
    token.meaning() == Some(Meaning::Output) || token.is_among("actual got res")
}

/// A capital, as in `Alice: ...`, or prose at the end tells an explanation from an assignment.
fn assigns(tokens: &[Token<'_>]) -> bool {
    let [name, bind, ..] = tokens else { return false };
    bind.is(Sign::Bind)
        && tokens.last().is_some_and(is_data)
        && matches!(name.meaning(), Some(Meaning::List(_) | Meaning::Colors))
        && name.word().is_some_and(|word| word.starts_with(char::is_lowercase))
}
