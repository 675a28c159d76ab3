//! Tells a row of pieces from a word or string that only mentions one.

use wording_game::GameKind;

use super::answers::answer_at;
use super::token::{Around, Kind, Sign, Token};
use super::vocabulary::{
    Meaning, answer, is_exact_row, is_string_type, is_template, looks_like_row,
};
use crate::draft::Draft;
use crate::error::Damage;

/// What the rest of the document says about a possible row.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    /// The statement has only data and labels, and is no part of an explanation.
    pub bare: bool,
    /// It is part of an explanation.
    pub aside: bool,
    pub asserting: bool,
    /// The bracket around it. In a call, a word without quotes is usually a variable.
    pub bracket: Option<Sign>,
    /// The game that the user named.
    pub hint: Option<GameKind>,
    /// The game of the case before.
    pub latest: Option<GameKind>,
}

/// The row that a token is, if it is one.
pub(super) fn row_at(token: &Token<'_>, around: Around<'_, '_>, setting: Setting) -> Option<Draft> {
    let alone = around.before.is_empty() && around.after.is_empty();
    let among_rows = setting.hint.or(setting.latest) == Some(GameKind::Pieces);
    let (text, quoted) = match &token.kind {
        Kind::Text(text) => (text, true),
        // Backticks are passed over as Markdown, so this is how a template literal arrives.
        Kind::Word(word, _) if setting.bracket == Some(Sign::Call) => {
            (Some(word).filter(|w| w.len() > 1 && is_exact_row(w))?, true)
        }
        // In code, `(a, True)` has a variable.
        Kind::Word(_, Meaning::List(_))
            if setting.bracket.is_some() && !among_rows && !setting.bare =>
        {
            return None;
        }
        Kind::Word(word, Meaning::Other | Meaning::List(_))
            if looks_like_row(word) || alone && among_rows && is_shouted(word) =>
        {
            (word, false)
        }
        Kind::Sign(Sign::Quote) if opens_row(around, setting) => {
            return Some(Damage::new(token.at, "this quote is not closed").into());
        }
        _ => return None,
    };
    let likely = text.is_empty() || looks_like_row(text);
    let owner = owner(around);
    let is_row = match owner {
        Some((Meaning::Colors, _)) => true,
        Some((Meaning::Solver, _)) => quoted,
        Some((Meaning::Input, _)) if quoted => likely || setting.bare,
        _ if !is_cell(around) || is_sought(around) => false,
        _ if answered(around) => likely || among_rows && !text.contains(' '),
        _ if setting.asserting => {
            quoted && (looks_like_row(text) || (likely || among_rows) && is_sole_argument(around))
        }
        _ if !setting.bare => alone && !setting.aside,
        _ if quoted => likely || alone && !text.contains(' '),
        // `a` and `b` beside each other head the columns of a table.
        _ if token.meaning() != Some(Meaning::Other) && !alone => {
            owner.is_some() && around.after.is_empty()
        }
        _ => setting.hint != Some(GameKind::Wording) || !text.starts_with(char::is_lowercase),
    };
    // `"".join(..)` has no pieces to lose.
    if !is_row || text.is_empty() && around.next() == Some(Sign::Operator) {
        return None;
    }
    let continued = around.after.first().is_some_and(|next| match &next.kind {
        Kind::Word(word, _) if !quoted => looks_like_row(word),
        Kind::Word(word, _) => matches!(&**word, "x" | "if" | "for" | "repeat" | "times"),
        Kind::Text(_) => true,
        _ => next.is(Sign::Operator),
    });
    if continued || is_template(text) {
        return Some(Damage::new(token.at, "the row is not written out in one piece").into());
    }
    let at = owner.map_or(token.at, |(_, at)| at);
    Some(Draft { at, ..Draft::row(token.at, text.to_string()) })
}

/// Whether a quote that is not closed was meant to hold a row.
fn opens_row(around: Around<'_, '_>, setting: Setting) -> bool {
    let row_follows = around.after.first().and_then(Token::word).is_some_and(is_exact_row);
    match owner(around) {
        Some((Meaning::Colors, _)) => true,
        Some(_) => row_follows,
        None => row_follows && (setting.asserting || setting.bare && around.after.len() == 1),
    }
}

/// The name that a value is given to, or the solver that it is passed to, and where that stands.
fn owner(around: Around<'_, '_>) -> Option<(Meaning, usize)> {
    let mut bound = false;
    for token in around.back() {
        match &token.kind {
            Kind::Sign(Sign::Bind | Sign::Arrow | Sign::Call | Sign::Open('{')) => bound = true,
            Kind::Word(word, _) if is_string_type(word) => {}
            Kind::Word(_, Meaning::Input) => return Some((Meaning::Input, token.at)),
            Kind::Word(word, _) if bound && word.eq_ignore_ascii_case("s") => {
                return Some((Meaning::Input, token.at));
            }
            Kind::Word(_, meaning @ (Meaning::Colors | Meaning::Solver)) if bound => {
                return Some((*meaning, token.at));
            }
            _ => return None,
        }
    }
    None
}

/// Whether a word is all capitals and no answer: among rows, that is a row gone wrong.
fn is_shouted(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_uppercase()) && answer(word).is_none()
}

/// Whether a string is passed to a method of a row, as in `colors.count("A")`.
fn is_sought(around: Around<'_, '_>) -> bool {
    matches!(around.before, [.., row, _, call]
        if row.meaning() == Some(Meaning::Colors) && call.is(Sign::Call))
}

fn is_sole_argument(around: Around<'_, '_>) -> bool {
    matches!(around.before, [.., callee, _] if callee.meaning() == Some(Meaning::Other))
        && (around.previous(), around.next()) == (Some(Sign::Call), Some(Sign::Close))
}

/// Whether a value stands by itself, as in a table, and not in a sentence or an expression.
fn is_cell(around: Around<'_, '_>) -> bool {
    let starts = around.before.last().is_none_or(|before| match before.kind {
        Kind::Sign(Sign::Bind) => around
            .back()
            .nth(1)
            .is_some_and(|name| name.meaning().is_some_and(|meaning| meaning != Meaning::Other)),
        Kind::Sign(Sign::Quote) => answered(around),
        Kind::Sign(sign) => matches!(sign, Sign::Open(_) | Sign::Call | Sign::Comma),
        Kind::Word(_, meaning) => {
            matches!(
                meaning,
                Meaning::Input | Meaning::Number | Meaning::Colors | Meaning::Truth(_)
            )
        }
        _ => false,
    });
    starts && (answered(around) || !matches!(around.next(), Some(Sign::Arrow | Sign::Bind)))
}

/// Whether an answer is the next cell, or the one before in the same bracket.
fn answered(around: Around<'_, '_>) -> bool {
    let between = |token: &Token<'_>| {
        matches!(token.sign(), Some(Sign::Comma | Sign::Bind | Sign::Arrow | Sign::Close))
            || matches!(token.meaning(), Some(Meaning::Output | Meaning::Expected))
    };
    let follows = around.ahead().position(|token| !between(token)).is_some_and(|index| {
        answer_at(&around.after[index], Around::new(around.after, index)).is_some()
    });
    follows
        || matches!(around.before, [.., open, truth, comma] if comma.is(Sign::Comma)
            && truth.truth().is_some()
            && matches!(open.sign(), Some(Sign::Open(_) | Sign::Call)))
}
