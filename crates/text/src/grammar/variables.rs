//! Follows variables from where a case is written out to the call that uses it.
//!
//! Nothing is evaluated. A variable stands for its latest literal until something changes it, and a
//! call is about a case only if it passes exactly that case's variables.

use std::collections::HashMap;

use wording_game::Player::{self, Alice, Bob};

use super::token::{Around, Kind, Sign, Token, is_definer};
use super::vocabulary::{Meaning, converts, is_constructor, is_exact_row, is_string_type};

#[derive(Default)]
pub(super) struct Variables(HashMap<String, Binding>);

/// What a variable holds. A number is the index of a case.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Binding {
    List(usize, Player),
    Row(usize),
    /// What the solver returned for the case.
    Result(usize),
    Truth(bool),
    /// A row whose name does not say that it is one. It is a case once the solver is given it.
    UnusedRow(String),
    Changed,
}

/// What a call with variables for arguments is about.
pub(super) enum Arguments {
    Case(usize),
    /// A row that has just turned out to be a case.
    Row(String),
    Changed,
    Unknown,
}

impl Variables {
    pub fn set(&mut self, name: &str, value: Binding) {
        self.0.insert(name.to_owned(), value);
    }

    /// Gives `value` to the variable, if any, that a literal is assigned to.
    pub fn bind(&mut self, around: Around<'_, '_>, value: &Binding) {
        let own = |token: &&Token<'_>| !token.is_literal() && !token.is(Sign::Comma);
        // A name stands right before the literal, or before `=`, or before the `:` of its type.
        let mut is_name = true;
        for token in around.back().take_while(own) {
            match token.word() {
                Some(word) if is_string_type(word) || is_constructor(word) => {}
                Some(word) if is_name => {
                    self.set(word, value.clone());
                    is_name = false;
                }
                _ => is_name |= token.is(Sign::Bind),
            }
        }
    }

    /// Takes in what a statement does to variables, apart from binding them to cases, and reads a
    /// variable that holds `true` or `false` as that.
    pub fn update(&mut self, tokens: &mut [Token<'_>], asserting: bool) {
        for token in declared(tokens) {
            match &token.kind {
                Kind::Word(name, _) => drop(self.0.remove(&**name)),
                Kind::List(names) => names.iter().for_each(|name| drop(self.0.remove(name))),
                _ => {}
            }
        }
        match assignment(tokens) {
            _ if asserting => {
                for index in 0..tokens.len() {
                    if let Some(&Binding::Truth(value)) = self.value_at(tokens, index)
                        && let Kind::Word(_, meaning) = &mut tokens[index].kind
                    {
                        *meaning = Meaning::Truth(value);
                    }
                }
            }
            Some((name, [Token { kind: Kind::Word(_, Meaning::Truth(value)), .. }])) => {
                self.set(name, Binding::Truth(*value))
            }
            Some((name, value)) => {
                let derived = value.is_empty() || value.iter().any(|t| t.word() == Some(name));
                match (sole_row(value), self.0.get_mut(name)) {
                    (Some(row), _) => self.set(name, Binding::UnusedRow(row.to_owned())),
                    (None, Some(old)) if derived => *old = Binding::Changed,
                    _ => drop(self.0.remove(name)),
                }
            }
            None => {}
        }
    }

    /// What the call that opens at `call` is about. If that is a new case, its index is `next`.
    pub fn arguments(&mut self, tokens: &[Token<'_>], call: usize, next: usize) -> Arguments {
        let (mut values, mut helpers, mut depth) = (Vec::new(), Vec::new(), 1);
        for (index, token) in (call + 1..).zip(Around::new(tokens, call).ahead()) {
            match token.sign() {
                Some(Sign::Call | Sign::Open(_)) => {
                    depth += 1;
                    helpers.extend(tokens[index - 1].word().filter(|name| !converts(name)));
                }
                Some(Sign::Close) if depth == 1 => break,
                Some(Sign::Close) => depth -= 1,
                Some(Sign::Operator) => return Arguments::Unknown,
                // A `*` between words is passed over as Markdown.
                _ if token.meaning() == Some(Meaning::Number)
                    && tokens[index - 1].word().is_some() =>
                {
                    return Arguments::Unknown;
                }
                _ => values.extend(self.value_at(tokens, index).map(|value| (value, token))),
            }
        }
        // C passes each list with its length.
        values.dedup_by_key(|(value, _)| *value);
        match values[..] {
            // A function that both lists go through only converts them.
            _ if !helpers.is_empty() && helpers != [helpers[0]; 2] => Arguments::Unknown,
            [(&Binding::Row(case), _)] => Arguments::Case(case),
            [(&Binding::List(a, Alice), _), (&Binding::List(b, Bob), _)] if a == b => {
                Arguments::Case(a)
            }
            [(Binding::UnusedRow(row), name)] => {
                let row = row.clone();
                self.set(name.word().unwrap_or_default(), Binding::Row(next));
                Arguments::Row(row)
            }
            _ if values.iter().any(|(value, _)| **value == Binding::Changed) => Arguments::Changed,
            _ => Arguments::Unknown,
        }
    }

    /// The case whose result a statement mentions, if there is just one.
    pub fn result(&self, tokens: &[Token<'_>]) -> Option<usize> {
        let mut cases =
            (0..tokens.len()).filter_map(|index| match self.value_at(tokens, index)? {
                Binding::Result(case) => Some(*case),
                _ => None,
            });
        cases.next().filter(|&first| cases.all(|case| case == first))
    }

    /// The value of a word, unless it names a keyword argument or a field of something else.
    fn value_at(&self, tokens: &[Token<'_>], index: usize) -> Option<&Binding> {
        let around = Around::new(tokens, index);
        let is_field = around.before.last().is_some_and(|owner| {
            owner.meaning() == Some(Meaning::Other) && !owner.is_among("self this mut")
        });
        let is_variable = !is_field && around.next() != Some(Sign::Bind);
        self.0.get(tokens[index].word().filter(|_| is_variable)?)
    }
}

/// The tokens in which a statement declares names anew: the head of a loop, or parameters.
pub(super) fn declared<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let first = |sign: Sign| tokens.iter().position(|token| token.is(sign));
    if matches!(tokens.first().and_then(Token::word), Some("for" | "foreach")) {
        let ends = |token: &Token<'_>| token.is(Sign::Bind) || token.is_among("in of");
        &tokens[..tokens.iter().position(ends).unwrap_or(tokens.len())]
    } else if let Some(call) = first(Sign::Call)
        && tokens[..call].iter().rev().take(2).any(is_definer)
    {
        tokens[call..].split(|token| token.is(Sign::Close)).next().unwrap_or_default()
    } else if let Some(arrow) = first(Sign::Arrow)
        && let Some(open) = tokens[..arrow].iter().rposition(|t| t.is(Sign::Open('(')))
    {
        &tokens[open..arrow]
    } else {
        tokens
            .splitn(2, |token| token.is_among("do"))
            .nth(1)
            .filter(|rest| rest.first().is_some_and(|bar| bar.is(Sign::Comma)))
            .unwrap_or_default()
    }
}

/// The row that is all of a value, apart from a conversion and a semicolon.
fn sole_row<'t>(value: &'t [Token<'_>]) -> Option<&'t str> {
    let mut rest = value.iter().filter(|token| {
        !matches!(token.sign(), Some(Sign::Call | Sign::Close | Sign::Comma))
            && !token.word().is_some_and(is_string_type)
    });
    match (&rest.next()?.kind, rest.next()) {
        (Kind::Text(row), None) if is_exact_row(row) => Some(row),
        _ => None,
    }
}

/// The variable that a statement sets, and what to. If it is changed in place, that is nothing.
pub(super) fn assignment<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t str, &'t [Token<'a>])> {
    let binds = |token: &Token<'_>| token.is(Sign::Bind);
    let length = tokens.iter().take_while(|token| binds(token) || token.word().is_some()).count();
    let (head, rest) = tokens.split_at(length);
    if let Some((first, last)) = head.iter().position(binds).zip(head.iter().rposition(binds)) {
        return Some((head[..first].last()?.word()?, &tokens[last + 1..]));
    }
    let changed = match (head, rest.first()?.sign()?) {
        ([.., name], Sign::Operator) if rest.get(1).is_some_and(binds) => name,
        ([kind, name], Sign::Call) if kind.word().is_some_and(is_string_type) => name,
        ([name, method], Sign::Call) if method.meaning() == Some(Meaning::Other) => name,
        _ => return None,
    };
    Some((changed.word()?, &[]))
}

/// Rewrites `a, b = X, Y` as `a = X, b = Y`, less the second `=`.
pub(super) fn unpack(tokens: &mut [Token<'_>]) {
    let Some(bind) = tokens.iter().position(|token| token.is(Sign::Bind)) else {
        return;
    };
    let owner = |index: usize| match tokens[index].meaning() {
        Some(Meaning::List(player)) => Some((index, player)),
        _ => None,
    };
    let names: Vec<(usize, Player)> = (0..bind).filter_map(owner).take(3).collect();
    let is_list = |&index: &usize| matches!(tokens[index].kind, Kind::List(_));
    let lists: Vec<usize> = (bind..tokens.len()).filter(is_list).take(3).collect();
    if let (&[(first, x), (second, y)], &[_, later]) = (&names[..], &lists[..])
        && (second, y) == (first + 2, x.opponent())
        && tokens[first + 1].is(Sign::Comma)
        && tokens[bind + 1..later].iter().all(|token| !token.is(Sign::Bind))
    {
        for (index, player) in lists.into_iter().zip([x, y]) {
            if let Kind::List(list) = &mut tokens[index].kind {
                list.name = Some(player);
            }
        }
        // Each name moves to just before its list.
        tokens[second..later].rotate_left(1);
        tokens[first..bind - 1].rotate_left(1);
    }
}
