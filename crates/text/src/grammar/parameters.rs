//! Reads the rows of a table by its [`Names`], such as those in `for b, a, want in cases`.
//!
//! Names may come before or after their table, so they are applied once the document is known.
//! They fit each row that has as many cells, and has its position in the cells that they say.

use std::collections::HashSet;

use wording_game::Player::Bob;

use super::cell::Cell;
use super::column::{Column, trusted, unanimous};
use super::names::{Names, is_b_first};
use super::token::{Sign, Statement};
use super::vocabulary::answer;
use crate::draft::{Body, Draft};
use crate::error::Damage;

const UNCLEAR: &str = "names in this file put b before a, or give the answer for Bob, \
                       and it is not clear whether this case follows them";

/// A case that is written as cells.
struct Unnamed {
    case: usize,
    /// For each cell, whether it holds the position, and the answer that it would be.
    cells: Vec<(bool, Option<bool>)>,
    /// The answers that need no name to be taken for one, and those that have a key.
    plain: Vec<bool>,
    keyed: Vec<(Column, Option<bool>)>,
    asserted: bool,
    /// The names in its own statement, which overrule all others.
    names: Vec<Column>,
}

#[derive(Default)]
pub(super) struct Parameters {
    pub names: Names,
    rows: Vec<Unnamed>,
}

impl Parameters {
    /// Notes the cells of a case. On a line by themselves, keys are labels, which have other rules.
    pub fn row(&mut self, case: usize, cells: &[Cell<'_, '_>], is_line: bool, asserted: bool) {
        let by_order = cells.iter().filter(|cell| cell.is_position() || !cell.has(Sign::Bind));
        let value = |cell: &Cell<'_, '_>| {
            if let [only] = cell.tokens { answer(only.text()?) } else { cell.truth }
        };
        self.names.used = true;
        self.rows.push(Unnamed {
            case,
            cells: by_order.map(|cell| (cell.is_position(), value(cell))).collect(),
            plain: cells.iter().filter_map(|cell| cell.truth).collect(),
            keyed: cells.iter().filter(|_| !is_line).filter_map(Cell::keyed).collect(),
            asserted,
            names: self.names.current.clone(),
        });
    }

    /// Gives each row the players and the answer that its names say.
    pub fn apply(mut self, cases: &mut [Draft]) {
        self.names.statement(&Statement { new_paragraph: true, ..Statement::default() }, None);
        let for_bob =
            |names: &Vec<Column>| names.iter().any(|name| matches!(name, Column::Wins(Bob, _)));
        let any_for_bob = self.names.declared.iter().any(for_bob);
        for row in &self.rows {
            let (case, plain) = (&mut cases[row.case], unanimous(row.plain.iter().copied()));
            let reading = |names: &Vec<Column>| {
                Some((case.by_order && is_b_first(names), row.answer_under(names, plain)?))
            };
            let readings: HashSet<_> = match reading(&row.names) {
                Some(own) => [own].into(),
                None => self.names.declared.iter().filter_map(reading).collect(),
            };
            let unusual = case.by_order && is_b_first(&row.names)
                || plain.is_some() && (any_for_bob || for_bob(&row.names));
            if readings.len() > 1
                || case.by_order && self.names.crossed
                || readings.is_empty() && unusual
            {
                *case = Damage::new(case.at, UNCLEAR).into();
                continue;
            }
            case.by_order &= readings.is_empty();
            let (swap, stated) = readings.into_iter().next().unwrap_or((false, plain));
            if let (true, Ok(Body::Lists(lists))) = (swap, &mut case.body) {
                lists.swap(0, 1);
            }
            if !row.keyed.is_empty() {
                case.stated = unanimous(trusted(&row.keyed));
            } else if stated != plain || !row.plain.is_empty() && !row.asserted {
                case.stated = stated;
            }
        }
        if self.names.crossed || self.names.declared.iter().any(|names| is_b_first(names)) {
            for case in cases.iter_mut().filter(|case| case.by_order) {
                *case = Damage::new(case.at, UNCLEAR).into();
            }
        }
    }
}

impl Unnamed {
    /// The answer under these names, if they fit. It is the `plain` one unless they name another.
    fn answer_under(&self, names: &[Column], plain: Option<bool>) -> Option<Option<bool>> {
        let pairs = || names.iter().copied().zip(self.cells.iter().copied());
        let fits = names.len() == self.cells.len()
            && pairs().all(|(name, cell)| name == Column::Other || name.holds_position() == cell.0);
        let values: Vec<_> = pairs().map(|(name, cell)| (name, cell.1)).collect();
        let named = names.iter().any(|name| name.trust().is_some());
        let stated = if named { unanimous(trusted(&values)) } else { plain };
        (fits && (named && stated.is_some() || names.iter().any(|name| name.holds_position())))
            .then_some(stated)
    }
}
