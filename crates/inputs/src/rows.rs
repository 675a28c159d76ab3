//! The lists of an input as a table, so that single rows can be exchanged.

use wording_model::Value;

use crate::description::Description;
use crate::input::Input;
use crate::kind::{Resize, items_mut};

/// The parameters that are lists of one length. A row has an item of each.
#[derive(Debug)]
pub struct Table {
    /// Their indices.
    pub parameters: Vec<usize>,
}

impl Table {
    /// The rows that an input has in it.
    pub fn rows(&self, input: &Input) -> Vec<Vec<Value>> {
        rows(self.parameters.iter().map(|&index| &input.values()[index]))
    }
}

/// The first items of some lists, then their second ones, and so on.
pub fn rows<'a>(lists: impl Iterator<Item = &'a Value>) -> Vec<Vec<Value>> {
    let lists: Vec<&[Value]> = lists.map(Value::items).collect();
    let length = lists.iter().map(|list| list.len()).min().unwrap_or(0);
    (0..length).map(|row| lists.iter().map(|list| list[row].clone()).collect()).collect()
}

impl Description {
    /// Lists that one size ties are one table, and any other list is a table by itself.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        for (index, parameter) in self.schema.parameters.iter().enumerate() {
            let is_list = matches!(parameter.shape, wording_model::Shape::Sequence(..));
            let Some(length) = parameter.kind.length().filter(|_| is_list) else { continue };
            match tables.iter_mut().find(|(other, _)| *other == length) {
                Some((_, Table { parameters })) => parameters.push(index),
                None => tables.push((length, Table { parameters: vec![index] })),
            }
        }
        tables.into_iter().map(|(_, table)| table).collect()
    }

    /// The input with these rows in the place of its first ones, if that is valid.
    pub fn with_rows(&self, input: &Input, table: &Table, rows: Vec<Vec<Value>>) -> Option<Input> {
        let mut draft = input.draft();
        for (place, row) in rows.into_iter().enumerate() {
            for (&index, item) in table.parameters.iter().zip(row) {
                *items_mut(&mut draft.values[index]).get_mut(place)? = item;
            }
        }
        self.fit(&mut draft.values, &mut Resize::none(&draft.sizes));
        self.check(&draft.values, self.scope(&draft.sizes)).ok()?;
        Some(self.input(draft))
    }
}
