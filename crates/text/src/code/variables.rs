//! What the names in test code stand for. A name is forgotten as soon as it may have changed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use super::term::Term;
use crate::cursor::{Cursor, Place};
use crate::literal::{self, Literal, Object};

#[derive(Default)]
pub struct Variables<'a> {
    known: HashMap<String, Variable<'a>>,
    /// The bytes that gave a value which has been looked up. They are no case of their own.
    used: RefCell<Vec<Range<usize>>>,
}

struct Variable<'a> {
    term: Term<'a>,
    /// Where its value is written.
    value: Cursor<'a>,
    statement: Range<usize>,
}

/// `self.row` is `row`.
fn key(name: &str) -> &str {
    name.strip_prefix("self.").or(name.strip_prefix("this.")).unwrap_or(name)
}

impl<'a> Variables<'a> {
    pub fn set(&mut self, name: &str, term: Term<'a>, value: Cursor<'a>, statement: Range<usize>) {
        self.known.insert(key(name).to_owned(), Variable { term, value, statement });
    }

    /// `row.want` is a member of each object in the column `row`.
    pub fn get(&self, path: &str) -> Term<'a> {
        let mut names = key(path).split('.');
        let Some(variable) = self.look_up(names.next().unwrap_or_default()) else {
            return Term::Unknown;
        };
        names.fold(variable.term.clone(), |term, name| match term {
            Term::Column(rows) => column(&rows, |row| member(row, name)),
            _ => Term::Unknown,
        })
    }

    /// Reads a list, or a name that stands for one, as the rows of a table.
    pub fn rows(&self, cursor: &mut Cursor<'a>) -> Option<Vec<(Place, Literal)>> {
        cursor.skip_space();
        let start = *cursor;
        let rows =
            written_rows(cursor).inspect(|_| self.used.borrow_mut().push(start.at..cursor.at));
        rows.or_else(|| {
            *cursor = start;
            cursor.eat("&");
            written_rows(&mut self.look_up(key(super::term::path(cursor)))?.value.clone())
        })
    }

    /// Gives names to the cells of each row, or one name to whole rows.
    pub fn name_columns(&mut self, names: &[&str], rows: &[(Place, Literal)], at: Cursor<'a>) {
        for (index, name) in names.iter().enumerate() {
            let term = column(rows, |row| match row {
                Literal::Object(_) => member(row, name).or((names.len() == 1).then_some(row)),
                _ if names.len() == 1 => Some(row),
                Literal::List(cells) if cells.len() == names.len() => cells.get(index),
                _ => None,
            });
            self.set(name, term, at, 0..0);
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.known.remove(key(name));
    }

    /// A value that is handed to unknown code, or has a method called on it, may change.
    pub fn mention(&mut self, path: &str) {
        let name = key(path).split('.').next().unwrap_or_default();
        if self.known.get(name).is_some_and(|variable| matches!(variable.term, Term::Literal(_))) {
            self.forget(name);
        }
    }

    pub fn into_used(self) -> Vec<Range<usize>> {
        self.used.into_inner()
    }

    fn look_up(&self, name: &str) -> Option<&Variable<'a>> {
        self.known
            .get(name)
            .inspect(|variable| self.used.borrow_mut().push(variable.statement.clone()))
    }
}

fn column<'a>(rows: &[(Place, Literal)], cell: impl Fn(&Literal) -> Option<&Literal>) -> Term<'a> {
    let cells = rows.iter().map(|(place, row)| Some((*place, cell(row)?.clone())));
    cells.collect::<Option<_>>().map_or(Term::Unknown, Term::Column)
}

fn member<'a>(row: &'a Literal, name: &str) -> Option<&'a Literal> {
    let Literal::Object(row) = row else { return None };
    row.members.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

/// Reads a list. If Go's `[]struct{...}` stands before it, its rows get the names of the fields.
pub fn written_rows(cursor: &mut Cursor) -> Option<Vec<(Place, Literal)>> {
    if !cursor.eat("[]struct") {
        return literal::placed_items(cursor);
    }
    let declared = cursor.eat("{").then(|| cursor.take_while(|letter| letter != '}'))?;
    cursor.take_letter();
    let fields = declared
        .split(['\n', ';'])
        .flat_map(|line| line.split("//").next().unwrap_or_default().split(','));
    let fields: Vec<&str> = fields.filter_map(|field| field.split_whitespace().next()).collect();
    let named = |(place, row)| match row {
        Literal::List(cells) if cells.len() == fields.len() => {
            let members = fields.iter().map(|field| field.to_string()).zip(cells).collect();
            (place, Literal::Object(Object { place, members }))
        }
        row => (place, row),
    };
    Some(literal::placed_items(cursor)?.into_iter().map(named).collect())
}
