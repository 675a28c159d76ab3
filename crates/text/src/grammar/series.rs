//! Accounts for everything: where cases stand in a series, each member is a case or an error.
//!
//! A member can be computed in endless ways. It is known all the same, by having an answer and the
//! [`Shape`] of a case that was read, but no case of its own.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::cell::{Cell, groups};
use super::loops::{LoopVariables, asserts_of_each};
use super::outline::Outline;
use super::parameters::Parameters;
use super::token::{Around, Kind, Sign, Token, is_definer};
use super::variables::assignment;
use super::vocabulary::{Meaning, is_constructor, is_printer};
use crate::draft::Draft;
use crate::error::Damage;

/// What the members of one series have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    /// It calls the solver, or is meant as a case for some other reason. It needs no neighbour.
    Sure,
    /// It calls the function of this name.
    Call(String),
    /// It is a bracket among the elements of a collection.
    Element,
    /// It is a line of the paragraph with this number.
    Line(usize),
}

/// A member that is an error if it has an answer, and a case of its shape turns up.
struct Suspect {
    span: Range<usize>,
    shape: Shape,
    answered: bool,
    /// The cases that were taken from it, though they are only parts of what is computed.
    misread: Range<usize>,
}

#[derive(Default)]
pub(super) struct Series {
    pub paragraph: usize,
    pub parameters: Parameters,
    /// The shapes in which a case has been read.
    shapes: HashSet<Shape>,
    suspects: Vec<Suspect>,
    loop_variables: LoopVariables,
    /// The suspects of the statement before, and of the statement that set each variable.
    latest: Range<usize>,
    results: HashMap<String, Range<usize>>,
}

impl Series {
    /// Takes in a statement, with the number of cases before each token. If it `names_case` through
    /// variables, then its call is accounted for.
    pub fn statement(
        &mut self,
        tokens: &[Token<'_>],
        counts: &[usize],
        outline: Outline,
        names_case: bool,
    ) {
        let first = self.suspects.len();
        self.loop_variables.update(tokens, counts);
        groups(tokens, counts, |around, cells| {
            if let Some(shape) = self.shape(around.before, outline) {
                self.group(around, cells, &shape, outline);
            }
        });
        if let Some(call) = outline.call.filter(|_| names_case) {
            self.suspects.truncate(first);
            self.shapes.extend(self.shape(&tokens[..=call], outline));
        }
        self.latest = first..self.suspects.len();
        let compares = |two: &[Token<'_>]| {
            (two[0].is(Sign::Equals) || two[0].is(Sign::Arrow)) && two[1].truth().is_some()
        };
        let asserts = outline.asserted.is_some() || outline.asserting && asserts_of_each(tokens);
        if asserts || !outline.conditional && tokens.windows(2).any(compares) {
            self.answer_latest();
            let earlier = tokens.iter().filter_map(|token| self.results.remove(token.word()?));
            earlier.flatten().for_each(|index| self.suspects[index].answered = true);
        } else if let Some((name, value)) = assignment(tokens) {
            let is_result = !value.iter().any(|token| token.is(Sign::Equals));
            self.results
                .insert(name.to_owned(), if is_result { self.latest.clone() } else { 0..0 });
        }
    }

    /// Notes that the latest statement has an answer, and tells whether it calls the solver.
    pub fn answer_latest(&mut self) -> bool {
        let latest = &mut self.suspects[self.latest.clone()];
        latest.iter_mut().for_each(|suspect| suspect.answered = true);
        latest.iter().any(|suspect| suspect.shape == Shape::Sure)
    }

    /// The shape of the group that opens after these tokens, if it can be a member.
    fn shape(&self, before: &[Token<'_>], outline: Outline) -> Option<Shape> {
        let Some((opener, before)) = before.split_last() else {
            return (!outline.asserting && !outline.conditional)
                .then_some(Shape::Line(self.paragraph));
        };
        let Some(Kind::Word(name, meaning)) = before.last().map(|token| &token.kind) else {
            return Some(Shape::Element);
        };
        match meaning {
            _ if !opener.is(Sign::Call) => (!opener.is(Sign::Open('('))).then_some(Shape::Element),
            _ if before.iter().rev().take(2).any(is_definer) || is_printer(name) => None,
            Meaning::Solver => Some(Shape::Sure),
            Meaning::Claim(claim) if claim.affirms || claim.compares || claim.names_truth => None,
            _ if is_constructor(name) => Some(Shape::Element),
            _ => Some(Shape::Call(name.to_string())),
        }
    }

    fn group(
        &mut self,
        around: Around<'_, '_>,
        cells: &[Cell<'_, '_>],
        shape: &Shape,
        outline: Outline,
    ) {
        let opens = |cell: &Cell<'_, '_>| matches!(cell.tokens[0].sign(), Some(Sign::Open(_)));
        let has_rows = cells.iter().all(opens) && cells.iter().any(|cell| cell.cases.len() == 1);
        let is_table = *shape == Shape::Element && (has_rows || cells.iter().any(Cell::is_whole));
        // As in `[..] + more`.
        let beside = around.back().nth(1).into_iter().chain(around.after.get(1));
        for operator in beside.filter(|token| is_table && token.is(Sign::Operator)) {
            let span = operator.at..operator.at + 1;
            self.suspects.push(Suspect { span, shape: Shape::Sure, answered: true, misread: 0..0 });
        }
        // One bracket or line may hold row after row, as in `"AAA, true", "B, false"`.
        let (mut answered, mut placed) = (false, false);
        let same_row = |last: &Cell<'_, '_>, next: &Cell<'_, '_>| {
            answered |= last.truth.is_some();
            placed |= !last.cases.is_empty();
            let quoted = *shape == Shape::Element && next.has(Sign::Quote);
            let starts = quoted || placed && (!next.cases.is_empty() || next.computes());
            let ends = is_table || answered && starts;
            (answered, placed) = (answered && !ends, placed && !ends);
            !ends
        };
        for row in cells.chunk_by(same_row) {
            if is_table && !row[0].is_position() && !row[0].is_title() {
                self.suspect(row, &Shape::Sure, true);
            } else if !row.iter().any(Cell::is_position) {
                self.without_case(row, shape, outline);
            } else if !is_table || row[0].truth.is_some() {
                self.with_case(row, shape, outline);
            }
        }
    }

    fn without_case(&mut self, row: &[Cell<'_, '_>], shape: &Shape, outline: Outline) {
        let any = |wanted: fn(&Cell<'_, '_>) -> bool| row.iter().any(wanted);
        let (spells, computes) = (any(|cell| cell.spells()), any(|cell| cell.computes()));
        let (answers, ends_in_truth) = (has_answer(row, shape), any(|cell| cell.ends_in_truth()));
        let has_literal = any(|cell| cell.any(Token::is_literal) || cell.has(Sign::Quote));
        let has_data = has_literal || computes || any(|cell| cell.has(Sign::Call));
        let has_digit = any(|cell| matches!(cell.tokens, [digit] if digit.is_among("0 1")));
        if answers && !matches!(shape, Shape::Line(_)) {
            // As in `check(solve(x), true)`.
            let inner = self.suspects.iter_mut().rev().take(8);
            inner
                .filter(|it| it.span.start >= row[0].tokens[0].at)
                .for_each(|it| it.answered = true);
        }
        let is_looped = row.iter().any(|cell| self.loop_variables.fill(cell));
        match shape {
            Shape::Call(_) if is_looped && outline.asserting => {
                self.suspect(row, &Shape::Sure, true)
            }
            Shape::Call(_) | Shape::Sure if is_looped => self.suspect(row, shape, true),
            Shape::Line(_) => self.suspect(
                row,
                shape,
                answers && (row.len() > 1 || ends_in_truth) || has_data && ends_in_truth,
            ),
            Shape::Sure => self.suspect(row, shape, has_literal || computes),
            _ if spells && (answers || ends_in_truth) => self.suspect(row, &Shape::Sure, true),
            Shape::Call(_) => self.suspect(row, shape, answers || spells || computes),
            _ if spells && has_digit || computes && answers => {
                self.suspect(row, &Shape::Sure, true)
            }
            _ => self.suspect(row, shape, answers && (has_data || outline.starts_bracket)),
        }
    }

    fn with_case(&mut self, row: &[Cell<'_, '_>], shape: &Shape, outline: Outline) {
        let (cases, is_line) = (cases(row), matches!(shape, Shape::Line(_)));
        let answers = has_answer(row, shape);
        let is_member = answers || matches!(shape, Shape::Sure | Shape::Call(_));
        // A cell that has its answer inside a bracket, as `Case("AAA", true)` has, is a row itself.
        let own =
            |cell: &&Cell<'_, '_>| cell.is_position() && (cell.truth.is_some() || !cell.is_whole());
        let mut positions = row.iter().filter(own);
        if !is_line && (answers || cases.len() == 1) && positions.clone().any(Cell::computes) {
            self.suspect(row, &Shape::Sure, true);
        } else if is_member && cases.len() == 1 && positions.any(Cell::calls_unknown) {
            self.suspect(row, shape, true);
        } else if is_member {
            self.shapes.insert(shape.clone());
        }
        if cases.len() == 1 && *shape != Shape::Sure && (answers || row.len() > 1) {
            self.parameters.row(cases.start, row, is_line, outline.asserting);
        }
    }

    /// Only a call can still get its answer from what follows.
    fn suspect(&mut self, row: &[Cell<'_, '_>], shape: &Shape, answered: bool) {
        let last = row.last().and_then(|cell| cell.tokens.last());
        let span = row[0].tokens[0].at..last.map_or(0, |token| token.at + 1);
        if answered || matches!(shape, Shape::Sure | Shape::Call(_)) {
            self.suspects.push(Suspect {
                span,
                shape: shape.clone(),
                answered,
                misread: cases(row),
            });
        }
    }

    /// Where members are missing from the cases. Those that were misread become errors.
    pub fn settle(mut self, cases: &mut [Draft]) -> Vec<usize> {
        self.shapes.insert(Shape::Sure);
        self.parameters.apply(cases);
        self.suspects.retain(|suspect| suspect.answered && self.shapes.contains(&suspect.shape));
        // One error is enough for a member and those around it.
        self.suspects.dedup_by(|outer, inner| {
            outer.misread.is_empty() && outer.span.contains(&inner.span.start)
        });
        for suspect in &self.suspects {
            let misread =
                cases[suspect.misread.clone()].iter_mut().filter(|case| case.body.is_ok());
            misread.for_each(|case| *case = Damage::unread(case.at).into());
        }
        self.suspects.iter().filter(|it| it.misread.is_empty()).map(|it| it.span.start).collect()
    }
}

fn cases(row: &[Cell<'_, '_>]) -> Range<usize> {
    row[0].cases.start..row[row.len() - 1].cases.end
}

/// On a line by themselves, keys are labels, whose answers may be another line's.
fn has_answer(row: &[Cell<'_, '_>], shape: &Shape) -> bool {
    let keys_count = !matches!(shape, Shape::Line(_));
    row.iter().any(|cell| cell.truth.is_some() || keys_count && cell.keyed().is_some())
}
