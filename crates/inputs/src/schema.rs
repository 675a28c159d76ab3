//! The sizes and the parameters of an input.

use std::sync::Arc;

use wording_model::{Shape, Value};

use crate::axis::Dimension;
use crate::bound::{Bound, Scope};
use crate::kind::Kind;
use crate::range::Range;
use crate::sizes::{Need, Size};

/// The part of a description that caps do not change.
#[derive(Debug, Default)]
pub struct Schema {
    pub sizes: Vec<Size>,
    pub parameters: Vec<NamedKind>,
    pub needs: Vec<Need>,
    pub dimensions: Vec<Dimension>,
    /// The sizes of the least input.
    pub least: Vec<i64>,
}

#[derive(Debug)]
pub struct NamedKind {
    pub name: String,
    pub kind: Arc<dyn Kind>,
    pub shape: Shape,
    /// The axis of its integers.
    pub magnitude: Option<usize>,
    /// Their upper bounds.
    pub ceilings: Vec<Bound>,
}

impl NamedKind {
    /// Its integers and letters, each with its range.
    pub fn numbers(&self, value: &Value, scope: Scope<'_>) -> Vec<(Range, i64)> {
        let mut numbers = Vec::new();
        self.kind.renumber(&mut value.clone(), scope, &mut |range, number| {
            numbers.push((range, number));
            number
        });
        numbers
    }
}

impl Schema {
    pub fn is_length(&self, size: usize) -> bool {
        self.dimensions.iter().any(|dimension| dimension.length.size == Some(size))
    }
}
