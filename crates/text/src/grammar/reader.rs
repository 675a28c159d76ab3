//! Walks the statements of a document, and puts its cases and answers together.
//!
//! An answer belongs to the case that it shares an assertion or a bracket with, or whose variables
//! the assertion names. Any other answer is a stray, and is placed once the whole document is known.

mod brackets;
mod calls;

use std::mem;

use wording_game::{GameKind, Player};

use self::brackets::Bracket;
use super::Context;
use super::answers::{Answer, Strays, answer_at, holds_answers, remarked};
use super::lexer::Lexer;
use super::list::List;
use super::outline::Outline;
use super::pairs::{Pairs, holds_rows};
use super::row::{Setting, row_at};
use super::solution::Solution;
use super::token::{Around, Kind, Sign, Statement, Token};
use super::variables::{Value, Variables, unpack};
use super::vocabulary::{Role, answer};
use crate::draft::Draft;
use crate::error::Fault;
use crate::scan::Cursor;

/// Everything in the text that is a case or should have been one, in order.
pub(crate) fn document(cursor: Cursor<'_>, context: Context) -> Vec<Draft> {
    let mut reader = Reader { hint: context.hint, ..Reader::default() };
    Lexer::new(cursor, context).for_each(|statement| reader.statement(statement));
    reader.pairs.give_up(0, &mut reader.cases);
    reader.strays.settle(&mut reader.cases);
    reader.cases
}

#[derive(Default)]
struct Reader {
    hint: Option<GameKind>,
    cases: Vec<Draft>,
    pairs: Pairs,
    strays: Strays,
    variables: Variables,
    solution: Solution,
    /// The case whose variables the statement before passed to a function.
    called: Option<usize>,
    /// The case that the statement before gave to the solver, or why an answer to it is lost.
    solved: Option<Result<usize, Fault>>,
    part: Part,
    /// The latest `Input` label, and the number of cases before it.
    input: Option<(usize, usize)>,

    // The rest is about the current statement.
    cases_before: usize,
    brackets: Vec<Bracket>,
    /// The index of the list that last completed a case.
    completed: Option<usize>,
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

impl Reader {
    fn statement(&mut self, mut statement: Statement<'_>) {
        if statement.is_inert() {
            return;
        }
        if let Some(solved) = self.solved.take().filter(|_| statement.remark)
            && let Some(answer) = remarked(&statement.tokens)
        {
            return match solved {
                Ok(case) => self.cases[case].state(answer),
                Err(fault) => self.add([fault.into()]),
            };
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
        self.pairs.swapped |= outline.bare && outline.b_first;
        if outline.asserting || outline.starts_case {
            self.part = Part::Data;
        } else if statement.new_paragraph && self.part == Part::Explanation {
            self.part = Part::Afterword;
        }

        let resumed = statement.remark.then(|| mem::replace(&mut self.part, Part::Explanation));
        for index in 0..statement.tokens.len() {
            self.token(&mut statement.tokens, index, outline);
        }
        self.part = resumed.unwrap_or(self.part);
        self.pairs.give_up(usize::from(!outline.asserting), &mut self.cases);
        let whole = self.brackets.is_empty();
        self.check_closed();
        self.conclude(&statement.tokens, outline.asserted.filter(|_| whole), outline);
    }

    fn token(&mut self, tokens: &mut [Token<'_>], index: usize, outline: Outline) {
        let (token, around) = (&tokens[index], Around::new(tokens, index));
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_literal |= token.is_literal();
        }
        let muted = self.part == Part::Explanation;
        let setting = Setting {
            bare: outline.bare && self.part == Part::Data,
            aside: self.part != Part::Data,
            asserting: outline.asserting,
            in_call: self.brackets.last().is_some_and(|bracket| bracket.sign == Sign::Call),
            hint: self.hint,
            latest: self.cases.last().and_then(Draft::game),
        };
        match &token.kind {
            Kind::Sign(sign @ (Sign::Open(_) | Sign::Call)) => self.open(*sign, token.at, around),
            Kind::Sign(Sign::Close) => self.close(),
            Kind::Word(_, role @ (Role::Input | Role::Heading | Role::Aside)) => {
                self.label(*role, token.at, around)
            }
            Kind::List(list) if !muted && holds_answers(list) => {
                self.pairs.give_up(0, &mut self.cases);
                for value in list.iter().filter_map(answer) {
                    self.strays.push(self.cases.len(), Answer { value, label: Some(Role::Output) });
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

    fn row(&mut self, mut row: Draft, around: Around<'_, '_>, outline: Outline) {
        let bracket = self.brackets.last();
        let in_solver = bracket.is_some_and(|bracket| bracket.in_solver);
        if outline.asserting && outline.calls_solver && !in_solver {
            // It is the assertion's message.
            return;
        }
        // A call on nothing but the row only converts it.
        let converted = (around.previous(), around.next()) == (Some(Sign::Call), Some(Sign::Close));
        if bracket.is_some_and(|bracket| bracket.builder) && !converted {
            row = Fault::new(row.at, "the row is not written out in one piece").into();
        }
        self.add([row]);
        if !in_solver {
            self.variables.bind(around, &Value::Row(self.cases.len() - 1));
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
                    *case = Fault::new(at, "a third list: a case has two").into();
                }
            }
            Kind::List(mut list) => {
                if computed {
                    list.words = Err(Fault::new(at, "the list is not written out in one piece"));
                }
                let name = list.name;
                let second = self.pairs.push(list, self.brackets.len(), self.hint, &mut self.cases);
                if second {
                    self.completed = Some(index);
                }
                if !self.brackets.last().is_some_and(|bracket| bracket.in_solver) {
                    let player =
                        name.unwrap_or(Player::BOTH[usize::from(second != self.pairs.swapped)]);
                    let value = Value::List(self.cases.len() - usize::from(second), player);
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

    fn label(&mut self, role: Role, at: usize, around: Around<'_, '_>) {
        let heads = around.before.len() < 2
            || around.next() == Some(Sign::Bind)
            || around.previous().is_none() && role == Role::Aside;
        if !heads || !self.brackets.is_empty() {
            return;
        }
        self.part = if role == Role::Aside { Part::Explanation } else { Part::Data };
        if role == Role::Input {
            self.input = Some((at, self.cases.len()));
        } else {
            self.pairs.give_up(0, &mut self.cases);
        }
    }

    /// Whether a list is one of a case, as opposed to a link, an attribute or a test's title.
    fn counts(&self, list: &List, around: Around<'_, '_>, setting: Setting) -> bool {
        let partner = |next: &Token<'_>| match &next.kind {
            Kind::List(next) => next.firm || !self.brackets.is_empty(),
            _ => false,
        };
        let mut ahead = around.ahead().filter(|token| token.role() != Some(Role::Other));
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
            _ if holds_rows(list) => list.firm || setting.bare || setting.asserting,
            _ => list.firm || setting.bare && !attribute(),
        }
    }

    fn answer(&mut self, answer: Answer, outline: Outline) {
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
                    self.cases.push(Fault::new(at, "this input is not a case").into());
                }
                self.strays.push(self.cases.len(), answer);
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
                || token.role() == Some(Role::Other)
        })
}
