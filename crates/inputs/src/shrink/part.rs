//! What a kind sees of the shrinker.

use std::ops::Range;

use wording_model::Value;

use super::{FEW, Shrinker, Spent};
use crate::bound::Bound;
use crate::input::{Input, length};

/// One value inside the best input.
pub struct Part<'a, 'b> {
    shrinker: &'a mut Shrinker<'b>,
    parameter: usize,
    /// The index of an item at each level.
    path: Vec<usize>,
}

impl<'a, 'b> Part<'a, 'b> {
    pub(super) fn parameter(shrinker: &'a mut Shrinker<'b>, parameter: usize) -> Self {
        Self { shrinker, parameter, path: Vec::new() }
    }

    pub fn item(&mut self, index: usize) -> Part<'_, 'b> {
        let path = [&self.path[..], &[index]].concat();
        Part { shrinker: self.shrinker, parameter: self.parameter, path }
    }

    /// An edit that sorts a list may have taken it away.
    pub fn value(&self) -> Option<&Value> {
        find(&self.shrinker.best, self.parameter, &self.path)
    }

    pub fn len(&self) -> usize {
        self.value().and_then(length).unwrap_or(0)
    }

    pub fn sizes(&self) -> Vec<i64> {
        self.shrinker.best.sizes().to_vec()
    }

    /// Whether it is time for edits whose number grows with the value.
    pub fn is_thorough(&self) -> bool {
        !self.shrinker.is_coarse
    }

    /// Whether it is time for edits whose number grows faster than that.
    pub fn is_exhaustive(&self) -> bool {
        self.is_thorough() && self.shrinker.best.weight() <= 2 * FEW
    }

    /// Offers what `edit` makes of the value, and returns whether that is the new best.
    pub fn attempt(&mut self, edit: impl FnOnce(&mut Value) -> Option<()>) -> Result<bool, Spent> {
        self.shrinker
            .attempt(|draft| edit(find_mut(&mut draft.values[self.parameter], &self.path)?))
    }

    /// Removes stretches of a list or a string, down to its shortest.
    pub fn cut(&mut self, shortest: Bound) -> Result<(), Spent> {
        let Self { shrinker, parameter, path } = self;
        let measure = |best: &Input| {
            let length = find(best, *parameter, path).and_then(length).unwrap_or(0);
            (length, length.saturating_sub(shortest.count(best.sizes())))
        };
        shrinker.each_stretch(measure, |shrinker, stretch| {
            shrinker
                .attempt(|draft| remove(find_mut(&mut draft.values[*parameter], path)?, stretch))
        })
    }
}

fn find<'a>(input: &'a Input, parameter: usize, path: &[usize]) -> Option<&'a Value> {
    path.iter().try_fold(&input.values()[parameter], |value, &index| value.items().get(index))
}

fn find_mut<'a>(value: &'a mut Value, path: &[usize]) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, &index| match value {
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
