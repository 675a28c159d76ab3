//! What can be said about a statement as a whole.

use wording_game::Player;

use super::assertion::asserted;
use super::row::looks_like_row;
use super::token::{Kind, Sign, Statement, Token};
use super::variables::assignment;
use super::vocabulary::{Role, role};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub asserting: bool,
    /// The answer that it asserts.
    pub asserted: Option<bool>,
    /// It has only data and labels.
    pub bare: bool,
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
    /// It has `b, a`, as a table's header does, and assigns nothing.
    pub b_first: bool,
}

impl Outline {
    pub fn of(statement: &Statement<'_>) -> Self {
        let tokens = &statement.tokens[..];
        let call_of = |role: Role| {
            (1..tokens.len()).find(|&index| {
                tokens[index].sign() == Some(Sign::Call) && tokens[index - 1].role() == Some(role)
            })
        };
        let solver = call_of(Role::Solver);
        let defines = tokens.iter().take(solver.unwrap_or(0)).rev().take(2).any(is_definer);
        let calls_solver = solver.is_some() && !defines;
        let names_result = tokens.iter().any(is_result);
        let binds = tokens.iter().any(|token| token.sign() == Some(Sign::Bind));
        let opens_closure = matches!(tokens, [.., close, arrow]
            if (close.sign(), arrow.sign()) == (Some(Sign::Close), Some(Sign::Arrow)));
        let stranger =
            || call_of(Role::Other).filter(|_| names_result || statement.assertion.is_some());
        Self {
            asserting: statement.assertion.is_some(),
            asserted: statement.assertion.and_then(|start| asserted(tokens.get(start..)?)),
            bare: tokens.iter().all(is_data) && !opens_closure,
            conditional: tokens.first().and_then(Token::word) == Some("if"),
            starts_case: solver.is_some()
                || assigns(tokens)
                || matches!(tokens, [Token { kind: Kind::List(list), .. }] if list.firm),
            calls_solver,
            defines_solver: match solver {
                Some(call) => defines && tokens.get(call + 1).and_then(Token::word).is_some(),
                None => assigns_solver(tokens),
            },
            call: if solver.is_some() { solver.filter(|_| !defines) } else { stranger() },
            keeps_result: calls_solver || names_result,
            b_first: !binds
                && tokens.windows(3).any(|three| {
                    three[0].role() == Some(Role::List(Player::Bob))
                        && three[1].sign() == Some(Sign::Comma)
                        && three[2].role() == Some(Role::List(Player::Alice))
                }),
        }
    }
}

fn is_data(token: &Token<'_>) -> bool {
    match &token.kind {
        Kind::Word(word, Role::Other) => looks_like_row(word),
        Kind::Word(_, role) => !matches!(role, Role::Claim(_) | Role::Solver),
        _ => true,
    }
}

pub(super) fn is_definer(token: &Token<'_>) -> bool {
    matches!(token.word(), Some("def" | "fn" | "fun" | "func" | "function" | "bool" | "boolean"))
}

/// Whether the solver's name is given to a function or a closure.
fn assigns_solver(tokens: &[Token<'_>]) -> bool {
    matches!(assignment(tokens), Some((name, [first, ..])) if role(name) == Role::Solver
        && (is_definer(first) || first.sign() == Some(Sign::Open('('))))
}

fn is_result(token: &Token<'_>) -> bool {
    token.role() == Some(Role::Output) || matches!(token.word(), Some("actual" | "got" | "res"))
}

/// A capital, as in `Alice: ...`, or prose at the end tells an explanation from an assignment.
fn assigns(tokens: &[Token<'_>]) -> bool {
    let [name, bind, ..] = tokens else { return false };
    bind.sign() == Some(Sign::Bind)
        && tokens.last().is_some_and(is_data)
        && matches!(name.role(), Some(Role::List(_) | Role::Colors))
        && name.word().is_some_and(|word| word.starts_with(char::is_lowercase))
}
