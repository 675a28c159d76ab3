//! Holds values to a description, and finds the sizes that they do not state.

use wording_model::{Shape, Value};

use crate::bound::Scope;
use crate::description::Description;
use crate::input::{Draft, Input};
use crate::kind::Observations;
use crate::phrases::counted;
use crate::range::Range;

impl Description {
    /// Makes an input of values that fit, whatever the caps. A list or a string may be longer than
    /// its limit, which [`breach`](Self::breach) reports.
    ///
    /// # Errors
    /// What is wrong with the first value that does not fit.
    pub fn admit(&self, values: Vec<Value>) -> Result<Input, String> {
        let wanted = self.schema.parameters.len();
        if values.len() != wanted {
            return Err(format!("expected {}, not {}", counted(wanted, "value"), values.len()));
        }
        let sizes = self.infer_sizes(&values);
        self.check(&values, Self::lenient(&sizes))?;
        Ok(self.input(Draft { values, sizes }))
    }

    /// A way in which an input lies outside the limits or the caps.
    pub fn breach(&self, input: &Input) -> Option<String> {
        if input.values().len() != self.schema.parameters.len() {
            return self.admit(input.values().to_vec()).err();
        }
        self.check(input.values(), self.scope(input.sizes())).err()
    }

    /// How far an input goes along each axis.
    pub fn measure(&self, input: &Input) -> Vec<u64> {
        let mut measures = self.observe(input.values()).measures;
        for (measure, &size) in measures.iter_mut().zip(input.sizes()) {
            *measure = size as u64;
        }
        measures
    }

    pub(crate) fn lenient(sizes: &[i64]) -> Scope<'_> {
        Scope { allows_longer: true, ..Scope::new(sizes, &[]) }
    }

    pub(crate) fn check(&self, values: &[Value], scope: Scope<'_>) -> Result<(), String> {
        (0..scope.sizes.len()).try_for_each(|size| self.check_size(size, scope))?;
        for (parameter, value) in self.schema.parameters.iter().zip(values) {
            let name = &parameter.name;
            parameter.kind.check(value, scope).map_err(|why| {
                if why.starts_with('[') { format!("{name}{why}") } else { format!("`{name}`{why}") }
            })?;
        }
        Ok(())
    }

    fn check_size(&self, size: usize, scope: Scope<'_>) -> Result<(), String> {
        let value = scope.sizes[size];
        let bounds = self.schema.sizes[size];
        let low = bounds.low.at(scope.sizes).max(0);
        let high = bounds.high.at(scope.sizes);
        let limit = scope.most.get(size).map_or(high, |&most| high.min(most as i64));
        let may_be_longer = bounds.high.size.is_none() && self.schema.is_length(size);
        let rule = if value < low || value > high && !may_be_longer {
            format!("must be from {low} to {high}")
        } else if value > limit && !scope.allows_longer {
            format!("the limit is {limit}")
        } else {
            return Ok(());
        };
        let name = &self.axes[size].name;
        let quote = if name.contains(' ') { "" } else { "`" };
        Err(format!("{quote}{name}{quote} is {value}, and {rule}"))
    }

    fn observe(&self, values: &[Value]) -> Observations {
        let sizes = self.schema.sizes.len();
        let mut evidence = Observations {
            stated: vec![None; sizes],
            windows: vec![Range { low: 0, high: i64::MAX }; sizes],
            measures: vec![0; self.axes.len()],
        };
        // A size that is a parameter has the first word.
        for is_size in [true, false] {
            for (parameter, value) in self.schema.parameters.iter().zip(values) {
                if matches!(parameter.shape, Shape::Size(_)) == is_size {
                    parameter.kind.observe(value, &mut evidence);
                }
            }
        }
        evidence
    }

    /// A size that the values only hint at is the least that suits them.
    fn infer_sizes(&self, values: &[Value]) -> Vec<i64> {
        let Observations { stated, mut windows, .. } = self.observe(values);
        let mut highest = Vec::new();
        for (size, bounds) in self.schema.sizes.iter().enumerate() {
            let limit = Range { low: self.size_limits[size].low, high: bounds.high.at(&highest) };
            let low = limit.nearest(windows[size].low.into());
            let high = limit.nearest(windows[size].high.into()).max(low);
            windows[size] = stated[size].map_or(Range { low, high }, Range::only);
            highest.push(windows[size].high);
        }
        let mut sizes: Vec<i64> = windows.iter().map(|window| window.low).collect();
        if stated.contains(&None) && sizes.iter().all(|&size| size >= 0) {
            crate::sizes::SizeSearch { most: &[], ..self.search() }
                .settle_within(&mut sizes, windows);
        }
        sizes
    }
}
