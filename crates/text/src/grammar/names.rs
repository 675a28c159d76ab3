//! The names that a document gives to the cells of its tables: parameters, the variables of a
//! loop, the fields of a type, and headers.

use std::collections::{HashMap, HashSet};
use std::{mem, slice};

use wording_game::Player::{Alice, Bob};

use super::column::Column;
use super::token::{Kind, Sign, Statement, Token};
use super::variables::declared;

#[derive(Default)]
pub(super) struct Names {
    /// The names that may be those of any table.
    pub declared: HashSet<Vec<Column>>,
    /// The names in the current statement, and whether it has rows of its own for them.
    pub current: Vec<Column>,
    pub used: bool,
    /// Whether the solver is given two names in the other order than they stand for.
    pub crossed: bool,
    /// Each name, with the number of names before it.
    order: HashMap<String, usize>,
    /// The fields of a type that is being declared.
    fields: Option<Vec<Column>>,
    /// Whether the next function takes its arguments by name, so that their order means nothing.
    by_name: bool,
}

impl Names {
    /// Takes in the next statement. It may have a `call` of the solver.
    pub fn statement(&mut self, statement: &Statement<'_>, call: Option<usize>) {
        let (tokens, parameters) = (&statement.tokens[..], declared(&statement.tokens));
        let spelled = tokens.iter().position(|token| token.is_among("parametrize namedtuple"));
        let names = match spelled {
            Some(start) => {
                self.by_name = tokens[start].is_among("parametrize");
                let list = tokens[start..].iter().find(|token| token.is_literal());
                self.columns(list.map_or(&[], slice::from_ref))
            }
            None if parameters.is_empty() => headers(tokens),
            None if mem::take(&mut self.by_name) => Vec::new(),
            None => self.columns(parameters),
        };
        let last = mem::replace(&mut self.current, names);
        let used = mem::take(&mut self.used);
        self.declare((!used).then_some(last));
        self.note_fields(tokens, statement.new_paragraph);
        self.crossed |= call.and_then(|call| self.crosses(&tokens[call + 1..])) == Some(true);
    }

    fn note_fields(&mut self, mut tokens: &[Token<'_>], new_paragraph: bool) {
        let start = tokens.iter().take(8).position(|token| token.is_among("struct class record"));
        let ended = self.fields.take_if(|_| start.is_some() || new_paragraph);
        self.declare(ended);
        if let Some(start) = start {
            let is_python = tokens.last().is_some_and(|last| last.is(Sign::Bind));
            let body = tokens[start..].splitn(2, |token| token.sign().is_some()).nth(1);
            tokens = body.filter(|_| !is_python).unwrap_or_default();
            self.fields = Some(Vec::new());
        }
        let Some(mut fields) = self.fields.take() else { return };
        let ends =
            |token: &Token<'_>| token.is_literal() || token.is(Sign::Close) || token.is(Sign::Call);
        let end = tokens.iter().position(ends);
        fields.extend(self.columns(&tokens[..end.unwrap_or(tokens.len())]));
        if end.is_some() { self.declare(Some(fields)) } else { self.fields = Some(fields) }
    }

    fn declare(&mut self, names: Option<Vec<Column>>) {
        let means = |names: &Vec<Column>| names.iter().any(|name| *name != Column::Other);
        // The cap keeps the matching of rows with names linear.
        if self.declared.len() < 1024 {
            self.declared.extend(names.filter(|names| names.len() > 1).filter(means));
        }
    }

    /// Whether two arguments that are only names stand the wrong way round.
    fn crosses(&self, arguments: &[Token<'_>]) -> Option<bool> {
        let is_plain = |token: &Token<'_>| token.word().is_some() || token.is(Sign::Comma);
        let end = arguments.iter().position(|token| !is_plain(token))?;
        let mut names = cells(&arguments[..end]).filter_map(|cell| cell.last()?.word());
        let names = [names.next()?, names.next().filter(|_| arguments[end].is(Sign::Close))?];
        match names.map(Column::named) {
            [Column::Other, Column::Other] => {
                Some(self.order.get(names[1])? < self.order.get(names[0])?)
            }
            columns => Some(is_b_first(&columns)),
        }
    }

    /// The names in a declaration, which has types around them, or has them in a string or a list.
    fn columns(&mut self, tokens: &[Token<'_>]) -> Vec<Column> {
        let mut column = |name: &str| {
            let before = self.order.len();
            self.order.entry(name.to_owned()).or_insert(before);
            Column::named(name)
        };
        let mut columns = Vec::new();
        for cell in cells(tokens) {
            let has_default = cell.iter().any(|token| token.is(Sign::Bind));
            match cell.last().map(|token| &token.kind).filter(|_| !has_default) {
                Some(Kind::List(list)) => columns.extend(list.iter().map(&mut column)),
                Some(Kind::Text(text)) => {
                    columns.extend(text.replace(',', " ").split_whitespace().map(&mut column))
                }
                _ if cell.iter().filter_map(Token::word).all(|word| word == "self") => {}
                _ => {
                    let mut words = cell.iter().filter_map(Token::word).map(&mut column);
                    columns
                        .push(words.find(|name| *name != Column::Other).unwrap_or(Column::Other));
                }
            }
        }
        columns
    }
}

/// The names in a line of words, which may head a table that no parser knows.
fn headers(tokens: &[Token<'_>]) -> Vec<Column> {
    if tokens.iter().any(|token| token.is_literal() || token.is(Sign::Call)) {
        return Vec::new();
    }
    let name = |cell: &[Token<'_>]| {
        Column::named(&Vec::from_iter(cell.iter().filter_map(Token::word)).join(" "))
    };
    let head = tokens.split(|token| token.is(Sign::Bind)).next().unwrap_or_default();
    let spaced: Option<_> =
        head.chunks(1).map(|word| Some(name(word)).filter(|name| *name != Column::Other)).collect();
    spaced.unwrap_or_else(|| cells(head).map(name).collect())
}

fn cells<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split(|token| token.is(Sign::Comma)).filter(|cell| !cell.is_empty())
}

pub(super) fn is_b_first(names: &[Column]) -> bool {
    let place = |player| names.iter().position(|name| *name == Column::List(player));
    place(Bob).zip(place(Alice)).is_some_and(|(b, a)| b < a)
}
