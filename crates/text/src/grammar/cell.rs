//! A statement that has been read, seen as brackets with cells in them.

use std::ops::Range;

use super::answers::answer_at;
use super::column::Column;
use super::token::{Around, Kind, Sign, Token};
use super::vocabulary::{Meaning, answer, converts, looks_like_row};

/// The tokens between two commas. There is at least one.
pub(super) struct Cell<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    /// The indices of the cases that end in it.
    pub cases: Range<usize>,
    /// The truth value that ends it, unless that has a name or is compared with something.
    pub truth: Option<bool>,
}

/// The cells of each bracket, inner ones first, and then those of the statement, each with the
/// tokens around them. `counts` has the number of cases before each token, and after the last.
pub(super) fn groups<'t, 'a>(
    tokens: &'t [Token<'a>],
    counts: &[usize],
    mut visit: impl FnMut(Around<'t, 'a>, &[Cell<'t, 'a>]),
) {
    let mut close = |starts: Vec<usize>, end: usize| {
        let ends = starts[1..].iter().map(|start| start - 1).chain([end]);
        let spans = starts.iter().copied().zip(ends).filter(|(start, end)| start < end);
        let cell = |(start, end): (usize, usize)| Cell {
            tokens: &tokens[start..end],
            cases: counts[start]..counts[end],
            truth: truth(tokens, end - 1),
        };
        visit(
            Around { before: &tokens[..starts[0]], after: &tokens[end..] },
            &spans.map(cell).collect::<Vec<_>>(),
        );
    };
    let (mut starts, mut outer) = (vec![0], Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        match token.sign() {
            Some(Sign::Open(_) | Sign::Call) => {
                outer.push(std::mem::replace(&mut starts, vec![index + 1]))
            }
            Some(Sign::Comma) => starts.push(index + 1),
            Some(Sign::Close) => outer
                .pop()
                .into_iter()
                .for_each(|next| close(std::mem::replace(&mut starts, next), index)),
            _ => {}
        }
    }
    outer.into_iter().chain([starts]).rev().for_each(|starts| close(starts, tokens.len()));
}

fn truth(tokens: &[Token<'_>], index: usize) -> Option<bool> {
    let around = Around::new(tokens, index);
    let named = matches!(around.before, [.., name, bind] if bind.is(Sign::Bind) && name.word().is_some_and(|word| !looks_like_row(word)));
    let stated = answer_at(&tokens[index], around).filter(|stated| stated.label.is_none())?;
    (!named && around.previous() != Some(Sign::Equals)).then_some(stated.value)
}

impl<'a> Cell<'_, 'a> {
    /// No rule looks at more of a cell, which keeps the reading of nested brackets linear.
    fn head(&self) -> &[Token<'a>] {
        &self.tokens[..self.tokens.len().min(64)]
    }

    pub fn any(&self, wanted: impl Fn(&Token<'a>) -> bool) -> bool {
        self.head().iter().any(wanted)
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.any(|token| token.is(sign))
    }

    /// Whether it has a case in it, or one of the lists of a case.
    pub fn is_position(&self) -> bool {
        !self.cases.is_empty() || self.any(|token| matches!(token.kind, Kind::Cases(_)))
    }

    /// Whether it has one case together with its answer.
    pub fn is_whole(&self) -> bool {
        self.cases.len() == 1 && self.any(|token| token.truth().is_some())
    }

    /// Whether it has a list, or a string that could be part of a row.
    pub fn spells(&self) -> bool {
        self.any(|token| match &token.kind {
            Kind::Text(text) => looks_like_row(text),
            Kind::List(list) => list.certain,
            _ => false,
        })
    }

    /// Whether it plainly makes a value, as `x + "A"` and `repeat("A", 5)` do.
    pub fn computes(&self) -> bool {
        let call =
            self.head().iter().position(|token| token.is(Sign::Call) || token.is(Sign::Comma));
        let (lead, rest) =
            self.head().split_at(call.map_or(self.head().len(), |call| call.saturating_sub(1)));
        let counts = |token: &Token<'_>| {
            token.meaning() == Some(Meaning::Number) || token.is_among("repeat Repeat")
        };
        let repeats =
            rest.get(1).is_some_and(|token| token.is(Sign::Call)) && rest.iter().any(counts);
        let lists = self.head().iter().filter(|token| matches!(token.kind, Kind::Cases(_))).count();
        let solves = self.any(|token| token.meaning() == Some(Meaning::Solver));
        (repeats || lead.iter().any(|token| token.is(Sign::Operator))) && lists < 2 && !solves
    }

    /// Whether it is only a string, with a key at most.
    pub fn is_title(&self) -> bool {
        matches!(self.tokens, [title] | [_, _, title] if matches!(title.kind, Kind::Text(_)))
            && !self.computes()
    }

    /// Whether it ends in `true` or `false` after anything but `=`, as `"AAA" to true` does.
    pub fn ends_in_truth(&self) -> bool {
        matches!(self.tokens, [.., before, last] if last.truth().is_some() && !before.is(Sign::Bind) && !before.is(Sign::Equals))
    }

    /// Whether it calls a function that is not known to be the solver or a conversion.
    pub fn calls_unknown(&self) -> bool {
        self.head().windows(2).any(|two| {
            two[1].is(Sign::Call)
                && two[0].meaning() != Some(Meaning::Solver)
                && !two[0].word().is_some_and(converts)
        })
    }

    /// The answer in a cell such as `want: true`, and its column.
    pub fn keyed(&self) -> Option<(Column, Option<bool>)> {
        let [key, bind, value] = self.tokens else { return None };
        let column = Column::named(key.word().filter(|_| bind.is(Sign::Bind))?);
        column.trust().and(Some((column, Some(answer(value.text()?)?))))
    }
}
