//! What a problem's `INPUT` states.

use std::sync::Arc;

use wording_model::{Caps, Field, Layout};

use crate::axis::{Axis, Grows};
use crate::bound::{Scope, saturated};
use crate::input::{Draft, Input};
use crate::range::Range;
use crate::schema::{NamedKind, Schema};
use crate::sizes::SizeSearch;

/// The inputs that a problem allows.
#[derive(Clone, Debug)]
pub struct Description {
    pub(crate) schema: Arc<Schema>,
    pub(crate) axes: Vec<Axis>,
    /// The `most` of each axis.
    pub(crate) most: Vec<u64>,
    /// The range of each size, as its axis has it.
    pub(crate) size_limits: Vec<Range>,
}

impl Description {
    pub(crate) fn new(schema: Arc<Schema>, axes: Vec<Axis>) -> Self {
        let limit = |axis: &Axis| Range { low: axis.least as i64, high: axis.most as i64 };
        let size_limits = axes[..schema.sizes.len()].iter().map(limit).collect();
        let most = axes.iter().map(|axis| axis.most).collect();
        Self { schema, axes, most, size_limits }
    }

    /// The parameters of a function that takes such an input.
    pub fn parameters(&self) -> Vec<wording_model::Parameter> {
        let declare = |parameter: &NamedKind| wording_model::Parameter {
            name: parameter.name.clone(),
            holds: parameter.kind.as_type(),
        };
        self.schema.parameters.iter().map(declare).collect()
    }

    /// All that the writer and the reader of cases need to know.
    pub fn layout(&self) -> Layout {
        let field = |parameter: &NamedKind| Field {
            letters: parameter.kind.letters().chars().collect(),
            is_sorted: parameter.kind.is_sorted(),
            ..Field::new(&parameter.name, parameter.shape.clone())
        };
        self.schema.parameters.iter().map(field).collect()
    }

    /// The ways in which an input can grow.
    pub fn axes(&self) -> &[Axis] {
        &self.axes
    }

    /// The index of a size's axis.
    pub fn axis_of_size(&self, size: usize) -> usize {
        size
    }

    /// The value of a size in an input of this description.
    pub fn size_of(&self, input: &Input, size: usize) -> i64 {
        input.sizes()[size]
    }

    /// The same with lower limits, but none so low that it rules out the least input.
    #[must_use]
    pub fn capped(&self, caps: Caps) -> Self {
        if (Caps { many_tests: false, ..caps }) == Caps::default() {
            return self.clone();
        }
        let mut axes = self.axes.clone();
        let floors = self.measure(&self.first());
        for (index, (axis, floor)) in axes.iter_mut().zip(floors).enumerate() {
            axis.most = axis.most.min(self.cap_on(index, caps).max(floor).max(axis.least));
        }
        // One size's cap may hold down another.
        let capped = Self::new(self.schema.clone(), axes.clone());
        for (size, limit) in capped.size_limits.iter().enumerate() {
            let greatest = capped.search().nearest(size, limit.high, &self.schema.least);
            axes[size].most = greatest[size] as u64;
        }
        Self::new(self.schema.clone(), axes)
    }

    fn cap_on(&self, axis: usize, caps: Caps) -> u64 {
        if !self.schema.is_length(axis) {
            return caps.magnitude.unwrap_or(u64::MAX);
        }
        let lengths = self.schema.dimensions.iter().filter(|each| each.length.size == Some(axis));
        let allowed = lengths.filter_map(|dimension| {
            let cap = saturated(dimension.cap(caps)? as u64);
            Some(dimension.length.size_below(cap).max(0) as u64)
        });
        allowed.min().unwrap_or(u64::MAX)
    }

    /// Its own greatest lengths and integer, where it has any.
    pub fn limits(&self) -> Caps {
        let most: Vec<i64> = self.most.iter().map(|&most| saturated(most)).collect();
        let longest = |is_word: bool| {
            let lengths = self.schema.dimensions.iter().filter(|each| each.is_word == is_word);
            lengths.map(|dimension| dimension.length.count(&most)).max()
        };
        let integers = self.axes.iter().filter(|axis| axis.grows == Grows::Magnitude);
        let magnitude = integers.map(|axis| axis.most).max();
        Caps { items: longest(false), word_length: longest(true), magnitude, many_tests: false }
    }

    /// The draft must be valid.
    pub(crate) fn input(&self, draft: Draft) -> Input {
        Input::new(draft, self.schema.clone())
    }

    pub(crate) fn search(&self) -> SizeSearch<'_> {
        SizeSearch { needs: &self.schema.needs, limits: &self.size_limits, most: &self.most }
    }

    pub(crate) fn scope<'a>(&'a self, sizes: &'a [i64]) -> Scope<'a> {
        Scope::new(sizes, &self.most)
    }
}
