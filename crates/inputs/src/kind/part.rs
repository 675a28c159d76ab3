//! What a kind sees of the shrinker.

use std::ops::Range;

use wording_model::{Spent, Value};

use crate::bound::Bound;
use crate::kind::length;

/// The best input so far, and the offer of edits to it.
pub trait Edits {
    fn values(&self) -> &[Value];

    fn sizes(&self) -> &[i64];

    /// Whether it is time for edits whose number grows with the value.
    fn is_thorough(&self) -> bool;

    /// Whether it is time for edits whose number grows faster than that.
    fn is_exhaustive(&self) -> bool;

    /// Offers what `edit` makes of the values, and returns whether that is the new best.
    fn edit(&mut self, edit: &mut dyn FnMut(&mut [Value]) -> Option<()>) -> Result<bool, Spent>;

    /// Removes stretches of the list or the string at a path, down to its shortest.
    fn cut_at(&mut self, path: &[usize], shortest: Bound) -> Result<(), Spent>;
}

/// One value inside the best input.
pub struct Focus<'a> {
    editor: &'a mut dyn Edits,
    /// The index of a parameter, and then of an item at each level.
    path: Vec<usize>,
}

impl<'a> Focus<'a> {
    pub fn parameter(editor: &'a mut dyn Edits, parameter: usize) -> Self {
        Self { editor, path: vec![parameter] }
    }

    pub fn item(&mut self, index: usize) -> Focus<'_> {
        Focus { editor: self.editor, path: [&self.path[..], &[index]].concat() }
    }

    /// An edit that sorts a list may have taken it away.
    pub fn value(&self) -> Option<&Value> {
        find(self.editor.values(), &self.path)
    }

    pub fn len(&self) -> usize {
        self.value().and_then(length).unwrap_or(0)
    }

    pub fn sizes(&self) -> Vec<i64> {
        self.editor.sizes().to_vec()
    }

    pub fn is_thorough(&self) -> bool {
        self.editor.is_thorough()
    }

    pub fn is_exhaustive(&self) -> bool {
        self.editor.is_exhaustive()
    }

    /// Offers what `edit` makes of the value, and returns whether that is the new best.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut Value) -> Option<()>) -> Result<bool, Spent> {
        let mut edit = Some(edit);
        self.editor.edit(&mut |values| edit.take()?(find_mut(values, &self.path)?))
    }

    pub fn cut(&mut self, shortest: Bound) -> Result<(), Spent> {
        self.editor.cut_at(&self.path, shortest)
    }
}

pub fn find<'a>(values: &'a [Value], path: &[usize]) -> Option<&'a Value> {
    path[1..].iter().try_fold(&values[path[0]], |value, &index| value.items().get(index))
}

pub fn find_mut<'a>(values: &'a mut [Value], path: &[usize]) -> Option<&'a mut Value> {
    path[1..].iter().try_fold(&mut values[path[0]], |value, &index| match value {
        Value::List(items) => items.get_mut(index),
        _ => None,
    })
}

/// Removes items or letters, if they are there.
pub fn remove(value: &mut Value, stretch: Range<usize>) -> Option<()> {
    if stretch.end > length(value)? {
        return None;
    }
    match value {
        _ if stretch.is_empty() => {}
        Value::List(items) => _ = items.drain(stretch),
        Value::Text(text) => {
            *text =
                text.chars().take(stretch.start).chain(text.chars().skip(stretch.end)).collect();
        }
        _ => {}
    }
    Some(())
}
