//! Walks the statements of a document, and puts its cases and answers together.
//!
//! An answer belongs to the case that it shares an assertion or a bracket with, or whose variables
//! the assertion names. Any other answer is loose, and is placed once the whole document is known.

mod brackets;
mod calls;

use std::mem;

use wording_game::{GameKind, Player};

use super::answers::{LooseAnswers, Stated, answer_at, holds_answers, remarked};
use super::json::Context;
use super::lexer::Lexer;
use super::list::List;
use super::outline::Outline;
use super::pairs::{Pairs, holds_rows};
use super::row::{Setting, row_at};
use super::series::Series;
use super::solution::Solution;
use super::token::{Around, Kind, Sign, Statement, Token};
use super::variables::{Binding, Variables, unpack};
use super::vocabulary::{Meaning, answer};
use crate::draft::Draft;
use crate::error::Damage;
use crate::scan::Cursor;

/// Everything in the text that is a case or should have been one, in order.
pub(crate) fn pasted(cursor: Cursor<'_>, hint: Option<GameKind>) -> Vec<Draft> {
    search(cursor, Context { search, hint, depth: 0 })
}

fn search(cursor: Cursor<'_>, context: Context) -> Vec<Draft> {
    let mut finder = CaseFinder { hint: context.hint, ..CaseFinder::default() };
    Lexer::new(cursor, context).for_each(|statement| finder.statement(statement));
    finder.pairs.give_up(0, &mut finder.cases);
    let mut missing = finder.loose.settle(&mut finder.cases);
    missing.extend(finder.series.settle(&mut finder.cases));
    if !missing.is_empty() {
        finder.cases.extend(missing.into_iter().map(|at| Damage::unread(at).into()));
        finder.cases.sort_by_key(|case| case.at);
    }
    finder.cases
}

#[derive(Default)]
struct CaseFinder {
    hint: Option<GameKind>,
    cases: Vec<Draft>,
    pairs: Pairs,
    loose: LooseAnswers,
    variables: Variables,
    solution: Solution,
    series: Series,
    /// The case whose variables the statement before passed to a function.
    called: Option<usize>,
    /// The case that the statement before gave to the solver.
    solved: Option<usize>,
    part: Part,
    /// The latest `Input` label, and the number of cases before it.
    input: Option<(usize, usize)>,

    // The rest is about the current statement.
    cases_before: usize,
    brackets: Vec<Bracket>,
    /// The index of the list that last completed a case.
    completed: Option<usize>,
}

struct Bracket {
    at: usize,
    sign: Sign,
    cases_before: usize,
    /// An answer that came before the bracket's case.
    answer: Option<bool>,
    /// Whether it holds the arguments of the solver.
    solver: bool,
    /// Whether it is among them, however deep.
    in_solver: bool,
}

/// The part of an example that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Data,
    /// The first paragraph of an explanation, where nothing is a case.
    Explanation,
    /// Its later paragraphs, where a case has to be named.
    Afterword,
}

impl CaseFinder {
    fn statement(&mut self, mut statement: Statement<'_>) {
        if statement.is_inert() {
            return;
        }
        let solved = self.solved.take().filter(|_| statement.remark);
        match (remarked(&statement.tokens), solved) {
            (Some(answer), Some(case)) => return self.cases[case].state(answer),
            (Some(_), None) if self.series.answer_latest() && statement.remark => return,
            _ => {}
        }
        unpack(&mut statement.tokens);
        if self.solution.holds(&statement, Outline::of(&statement)) {
            self.part = Part::Data;
            return;
        }
        self.variables.update(&mut statement.tokens, statement.assertion.is_some());
        let outline = Outline::of(&statement);
        if outline.asserting {
            self.pairs.give_up(0, &mut self.cases);
        }
        self.cases_before = self.cases.len();
        self.completed = None;
        self.series.paragraph += usize::from(statement.new_paragraph);
        self.series
            .parameters
            .names
            .statement(&statement, outline.call.filter(|_| outline.calls_solver));
        if outline.asserting || outline.starts_case {
            self.part = Part::Data;
        } else if statement.new_paragraph && self.part == Part::Explanation {
            self.part = Part::Afterword;
        }

        let resumed = statement.remark.then(|| mem::replace(&mut self.part, Part::Explanation));
        let mut counts = vec![self.cases.len()];
        for index in 0..statement.tokens.len() {
            self.token(&mut statement.tokens, index, outline);
            counts.push(self.cases.len());
        }
        self.part = resumed.unwrap_or(self.part);
        self.pairs.give_up(usize::from(!outline.asserting), &mut self.cases);
        let whole = self.brackets.is_empty();
        self.check_closed();
        let (tokens, count) = (&statement.tokens[..], self.cases.len());
        self.conclude(tokens, outline.asserted.filter(|_| whole), outline);
        if self.part != Part::Explanation {
            let names_case = self.called.is_some() || self.cases.len() > count;
            self.series.statement(tokens, &counts, outline, names_case);
        }
    }

    fn token(&mut self, tokens: &mut [Token<'_>], index: usize, outline: Outline) {
        let (token, around) = (&tokens[index], Around::new(tokens, index));
        let muted = self.part == Part::Explanation;
        let setting = Setting {
            bare: outline.bare && self.part == Part::Data,
            aside: self.part != Part::Data,
            asserting: outline.asserting,
            bracket: self.brackets.last().map(|bracket| bracket.sign),
            hint: self.hint,
            latest: self.cases.last().and_then(Draft::game),
        };
        match &token.kind {
            Kind::Sign(sign @ (Sign::Open(_) | Sign::Call)) => self.open(*sign, token.at, around),
            Kind::Sign(Sign::Close) => self.close(),
            Kind::Word(_, meaning @ (Meaning::Input | Meaning::Heading | Meaning::Aside)) => {
                self.label(*meaning, token.at, around)
            }
            Kind::List(list) if !muted && holds_answers(list) => {
                self.pairs.give_up(0, &mut self.cases);
                for value in list.iter().filter_map(answer) {
                    let stated = Stated { at: token.at, value, label: Some(Meaning::Output) };
                    self.loose.push(self.cases.len(), stated);
                }
            }
            Kind::List(list) if muted || !self.counts(list, around, setting) => {}
            Kind::List(_) | Kind::Cases(_) => self.literal(tokens, index),
            _ => match answer_at(token, around) {
                Some(_) if outline.asserting || outline.conditional => {}
                Some(answer) => self.answer(answer, outline),
                None if muted => {}
                None => {
                    if let Some(row) = row_at(token, around, setting) {
                        self.row(row, around, outline);
                    }
                }
            },
        }
    }

    fn row(&mut self, row: Draft, around: Around<'_, '_>, outline: Outline) {
        let in_solver = self.in_solver();
        if outline.asserting && outline.calls_solver && !in_solver {
            // It is the assertion's message.
            return;
        }
        self.add([row]);
        if !in_solver {
            self.variables.bind(around, &Binding::Row(self.cases.len() - 1));
        }
    }

    /// Moves a list or finished cases out of their token.
    fn literal(&mut self, tokens: &mut [Token<'_>], index: usize) {
        let (at, around) = (tokens[index].at, Around::new(tokens, index));
        let computed = [around.previous(), around.next()].contains(&Some(Sign::Operator));
        let third = self.completed.is_some_and(|last| is_next_cell(&tokens[last + 1..index]));
        // What is left behind is still a literal to the rules that look at neighbours.
        match mem::replace(&mut tokens[index].kind, Kind::Cases(Vec::new())) {
            Kind::List(list) if third && list.name.is_none() => {
                if let Some(case) = self.cases.last_mut().filter(|case| case.body.is_ok()) {
                    *case = Damage::new(at, "a third list: a case has two").into();
                }
            }
            Kind::List(mut list) => {
                // In `a = pad(["fig"], 9)` the name is not the list's own.
                let passed = self
                    .brackets
                    .last()
                    .is_some_and(|call| call.sign == Sign::Call && list.at < call.at);
                if computed || passed {
                    list.words = Err(Damage::new(at, "the list is not written out in one piece"));
                }
                let name = list.name;
                let in_solver = self.in_solver();
                let (depth, before) = (self.brackets.len(), self.cases.len());
                let second = self.pairs.push(list, depth, self.hint, &mut self.cases);
                self.cases[before..].iter_mut().for_each(|case| case.by_order &= !in_solver);
                if second {
                    self.completed = Some(index);
                }
                if !in_solver {
                    let player = name.unwrap_or(Player::BOTH[usize::from(second)]);
                    let value = Binding::List(self.cases.len() - usize::from(second), player);
                    self.variables.bind(Around::new(tokens, index), &value);
                }
            }
            Kind::Cases(cases) => self.add(cases),
            _ => {}
        }
    }

    fn add(&mut self, cases: impl IntoIterator<Item = Draft>) {
        self.pairs.give_up(0, &mut self.cases);
        self.cases.extend(cases);
    }

    fn label(&mut self, meaning: Meaning, at: usize, around: Around<'_, '_>) {
        let heads = around.before.len() < 2
            || around.next() == Some(Sign::Bind)
            || around.previous().is_none() && meaning == Meaning::Aside;
        if !heads || !self.brackets.is_empty() {
            return;
        }
        self.part = if meaning == Meaning::Aside { Part::Explanation } else { Part::Data };
        if meaning == Meaning::Input {
            self.input = Some((at, self.cases.len()));
        } else {
            self.pairs.give_up(0, &mut self.cases);
        }
    }

    /// Whether a list is one of a case, as opposed to a link, an attribute or a test's title.
    fn counts(&self, list: &List, around: Around<'_, '_>, setting: Setting) -> bool {
        let partner = |next: &Token<'_>| match &next.kind {
            Kind::List(next) => next.certain || !self.brackets.is_empty(),
            _ => false,
        };
        let mut ahead = around.ahead().filter(|token| token.meaning() != Some(Meaning::Other));
        let paired = self.pairs.is_waiting_in(self.brackets.len())
            || ahead.next().and_then(Token::sign) == Some(Sign::Comma)
                && ahead.next().is_some_and(partner);
        let attribute = || {
            let mut words = list.iter();
            words.next().is_some_and(|word| word.starts_with(char::is_uppercase))
                && words.next().is_none()
        };
        match around.back().take(2).find_map(Token::word) {
            Some("parametrize" | "ids" | "in" | "choice" | "choices") => false,
            // A solution's empty table: `[""] * 26`.
            _ if list.iter().eq([""]) && around.next() == Some(Sign::Operator) => false,
            _ if list.name.is_some()
                || paired
                || self.brackets.last().is_some_and(|b| b.solver) =>
            {
                true
            }
            _ if self.part != Part::Data => false,
            _ if holds_rows(list) => list.certain || setting.bare || setting.asserting,
            _ => list.certain || setting.bare && !attribute(),
        }
    }

    fn answer(&mut self, answer: Stated, outline: Outline) {
        if self.brackets.is_empty() || answer.label.is_none() {
            self.pairs.give_up(self.brackets.len(), &mut self.cases);
        }
        let count = self.cases.len();
        // A lone answer after a call, as in a comment or a transcript, is that call's.
        let called = self.called.filter(|_| answer.label.is_none() && self.cases_before == count);
        match (self.brackets.last_mut(), called) {
            (Some(bracket), _) if bracket.cases_before < count => {
                self.cases[count - 1].state(answer.value)
            }
            (Some(bracket), _) => bracket.answer = Some(answer.value),
            (None, Some(case)) if outline.bare => self.cases[case].state(answer.value),
            _ if answer.label.is_some() || outline.bare || self.cases_before < count => {
                if let Some((at, _)) = self.input.take().filter(|&(_, before)| before == count) {
                    self.cases.push(Damage::new(at, "this input is not a case").into());
                }
                self.loose.push(self.cases.len(), answer);
            }
            _ => {}
        }
    }
}

/// Whether the tokens between two lists are at most a comma, a type and a name.
fn is_next_cell(between: &[Token<'_>]) -> bool {
    between.len() < 6
        && between.iter().all(|token| {
            matches!(token.sign(), Some(Sign::Comma | Sign::Bind))
                || token.meaning() == Some(Meaning::Other)
        })
}
