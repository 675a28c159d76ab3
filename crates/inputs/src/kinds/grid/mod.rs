//! `grid(alphabet, rows, columns, once)`: rows of letters, in which each of `once` stands once.

mod fill;
mod mutate;

use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::{Dice, Shape, Spent, Type, Value};

use super::list::{Alphabet, check_exactly};
use crate::bound::{Bound, Scope};
use crate::builder::{Builder, Parsed};
use crate::call::Call;
use crate::counting::Arrangement;
use crate::kind::{Edit, Focus, Kind, Mutation, Observations, Resize, Wish, items_mut, remove};
use crate::phrases::{at_index, counted, misfit};

#[derive(Debug)]
struct Grid {
    alphabet: Alphabet,
    rows: Bound,
    columns: Bound,
    once: Vec<char>,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let call = Call::bind("grid", &["alphabet", "rows", "columns", "once"], json)?;
    let once = call.text("once", "")?;
    let alphabet = Alphabet::parse(&call, once)?;
    if let Some(letter) = once.chars().find(|&letter| once.matches(letter).count() > 1) {
        return Err(call.fault(format!("`once` has {letter:?} twice")));
    }
    let rows = builder.count(&call, "rows", 0, false)?;
    let columns = builder.count(&call, "columns", 0, true)?;
    let once: Vec<char> = once.chars().collect();
    let needed = once.len() as i128;
    builder.need(
        call.fault("the grid has too few cells for the letters of `once`"),
        move |scope| {
            let rows = rows.count(scope.sizes) as i128;
            let columns = columns.count(scope.sizes) as i128;
            // An empty grid comes nearer by growing either way.
            if needed > 0 && rows * columns == 0 {
                return needed + i128::from(rows == 0) + i128::from(columns == 0);
            }
            needed - rows * columns
        },
    );
    Ok(Arc::new(Grid { alphabet, rows, columns, once }))
}

/// The letters, row after row.
fn cells(grid: &Value) -> Vec<char> {
    let rows = grid.items().iter().map(|row| if let Value::Text(row) = row { row } else { "" });
    rows.flat_map(str::chars).collect()
}

impl Grid {
    fn area(&self, sizes: &[i64]) -> usize {
        self.rows.count(sizes).saturating_mul(self.columns.count(sizes))
    }

    fn value(&self, cells: &[char], sizes: &[i64]) -> Value {
        let columns = self.columns.count(sizes);
        let row = |row: usize| cells.iter().skip(row * columns).take(columns).collect::<String>();
        (0..self.rows.count(sizes)).map(row).collect()
    }

    /// The number of last cells among which an enumeration puts the letters of `once`, and the
    /// number of ways to fill the others.
    fn varying(&self, scope: Scope<'_>) -> (usize, u64) {
        let most = scope.breadth.saturating_mul(scope.breadth).max(self.once.len() as u64);
        let cells = most.min(self.area(scope.sizes) as u64) as usize;
        (
            cells,
            Arrangement::default().count(self.alphabet.range().count(), cells - self.once.len()),
        )
    }
}

impl Kind for Grid {
    fn as_type(&self) -> Type {
        Type::Text.list()
    }

    fn shape(&self) -> Shape {
        Shape::Sequence(Box::new(Shape::Word(self.columns.as_length())), self.rows.as_length())
    }

    fn letters(&self) -> String {
        self.alphabet.letters.iter().chain(&self.once).collect()
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        self.area(sizes).max(self.rows.count(sizes)) as u64
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
        let Value::List(rows) = value else { return };
        evidence.saw_count(self.rows, rows.len());
        if let Some(Value::Text(row)) = rows.first() {
            evidence.saw_count(self.columns, row.chars().count());
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        let Value::List(rows) = value else { return Err(misfit("an array of strings", value)) };
        check_exactly(self.rows, rows.len(), "row", scope)?;
        let mut counts = vec![0; self.once.len()];
        let mut check_row = |row: &Value| {
            let Value::Text(text) = row else { return Err(misfit("a string", row)) };
            for letter in text.chars() {
                match self.once.iter().position(|&single| single == letter) {
                    Some(index) => counts[index] += 1,
                    None => self.alphabet.check(letter)?,
                }
            }
            check_exactly(self.columns, text.chars().count(), "letter", scope)
        };
        for (index, row) in rows.iter().enumerate() {
            check_row(row).map_err(at_index(index))?;
        }
        match self.once.iter().zip(counts).find(|&(_, count)| count != 1) {
            Some((letter, count)) => {
                Err(format!(" has {letter:?} {}, and must have it once", counted(count, "time")))
            }
            None => Ok(()),
        }
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let sizes = wish.scope.sizes;
        let columns = self.columns.count(sizes);
        let mut cells = fill::cells(&self.alphabet.letters, self.area(sizes), columns, dice);
        fill::scatter(&self.once, &mut cells, columns, dice);
        self.value(&cells, sizes)
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        let (cells, fillings) = self.varying(scope);
        Arrangement::PERMUTATION.count(cells as u64, self.once.len()).saturating_mul(fillings)
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        let area = self.area(scope.sizes);
        let (varying, _) = self.varying(scope);
        let placings = Arrangement::PERMUTATION.count(varying as u64, self.once.len());
        let base = self.alphabet.range().count();
        let filling = Arrangement::default().nth(base, area - self.once.len(), rank / placings);
        let mut cells: Vec<char> =
            filling.into_iter().map(|place| self.alphabet.letters[place as usize]).collect();
        let places = Arrangement::PERMUTATION.nth(varying as u64, self.once.len(), rank % placings);
        let mut singles: Vec<(u64, &char)> = places.into_iter().zip(&self.once).collect();
        singles.sort_unstable();
        for (place, &letter) in singles {
            cells.insert(area - varying + place as usize, letter);
        }
        Some(self.value(&cells, scope.sizes))
    }

    fn renumber(&self, value: &mut Value, _: Scope<'_>, edit: &mut Edit<'_>) {
        items_mut(value).iter_mut().for_each(|row| self.alphabet.renumber(row, edit));
    }

    fn spells(&self, text: &str) -> bool {
        self.alphabet.spells(text)
    }

    fn plant(&self, value: &mut Value, text: &str, scope: Scope<'_>, dice: &mut Dice) {
        let columns = self.columns.count(scope.sizes);
        let row = dice.below(self.rows.count(scope.sizes));
        let column = dice.between(0, columns.saturating_sub(text.chars().count()));
        let mut cells = cells(value);
        for (cell, letter) in cells.iter_mut().skip(row * columns + column).zip(text.chars()) {
            *cell = letter;
        }
        *value = self.value(&cells, scope.sizes);
    }

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        self.change(value, mutation, dice);
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        remove(value, resize.excess(self.rows, value.items().len()));
        let lost_columns = resize.excess(self.columns, self.columns.count(resize.before));
        for row in items_mut(value) {
            remove(row, lost_columns.clone());
        }
        if self.once.is_empty() {
            return;
        }
        // A letter that has lost its cell takes another.
        let mut cells = cells(value);
        for &letter in &self.once {
            if !cells.contains(&letter)
                && let Some(cell) = cells.iter_mut().find(|cell| !self.once.contains(cell))
            {
                *cell = letter;
            }
        }
        *value = self.value(&cells, resize.after);
    }

    /// Moves the letters of `once`.
    fn shrink(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
        if !part.is_exhaustive() {
            return Ok(());
        }
        let sizes = part.sizes();
        for &letter in &self.once {
            for place in 0..self.area(&sizes) {
                part.attempt(|value| {
                    let mut cells = cells(value);
                    let from = cells.iter().position(|&cell| cell == letter)?;
                    cells.swap(from, place);
                    *value = self.value(&cells, &sizes);
                    Some(())
                })?;
            }
        }
        Ok(())
    }
}
