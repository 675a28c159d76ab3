//! Lowers a size, and makes the values follow.

use std::ops::Range;

use wording_model::Value;

use crate::description::Description;
use crate::input::Draft;
use crate::kind::Resize;
use crate::range;

impl Description {
    pub(crate) fn fit(&self, values: &mut [Value], resize: &mut Resize<'_>) {
        for (parameter, value) in self.schema.parameters.iter().zip(values) {
            parameter.kind.fit(value, resize);
        }
    }

    /// Lowers a size by a stretch of its items, and with it all that depends on it.
    pub(crate) fn resize(
        &self,
        draft: &mut Draft,
        size: usize,
        stretch: Range<usize>,
        follows: bool,
    ) -> Option<()> {
        let mut after = draft.sizes.clone();
        after[size] -= stretch.len() as i64;
        if after[size] < self.size_limits[size].low {
            return None;
        }
        let below = |(limit, &high): (&range::Range, &i64)| range::Range { low: limit.low, high };
        let windows = self.size_limits.iter().zip(&after).map(below).collect();
        // An input that is too long meets no need on its limits, and may shrink all the same.
        self.search().settle_within(&mut after, windows);

        let cut = Some((size, stretch.start));
        let mut resize = Resize { after: &after, cut, follows, ..Resize::none(&draft.sizes) };
        self.fit(&mut draft.values, &mut resize);
        let mut last = after.clone();
        for (bound, length) in resize.shortened {
            let size = bound.size?;
            let least = self.size_limits[size].low.max(self.schema.sizes[size].low.at(&after));
            last[size] = last[size].min(bound.size_above(length as i64).max(least));
        }
        self.fit(&mut draft.values, &mut Resize { after: &last, ..Resize::none(&after) });
        draft.sizes = last;
        Some(())
    }
}
