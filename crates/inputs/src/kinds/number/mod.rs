//! Integers, and sizes that stand as values.

use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::{Dice, Shape, Type, Value, Width};

use crate::bound::{Bound, Bounds, Scope};
use crate::builder::{Builder, Parsed};
use crate::call::Call;
use crate::kind::{Edit, Kind, Mutation, Observations, Resize, Wish};
use crate::phrases::misfit;
use crate::range::{Range, any_magnitude};

/// An integer with no more values than this takes them all in any enumeration.
const NARROW: u64 = 10;

#[derive(Debug)]
struct Integer {
    extent: Bounds,
    width: Width,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let call = Call::bind("integer", &["low", "high"], json)?;
    let low = builder.bound(&call, "low")?;
    let high = builder.bound(&call, "high")?;
    builder.in_order(low, high, call.line)?;
    let extent = builder.integers(low, high);
    Ok(integer(extent, builder))
}

/// The integer that is always this bound.
pub fn size(bound: Bound, builder: &Builder) -> Arc<dyn Kind> {
    integer(Bounds::exactly(bound), builder)
}

fn integer(extent: Bounds, builder: &Builder) -> Arc<dyn Kind> {
    let Range { low, high } = builder.widest(extent.low, extent.high);
    let is_narrow = i32::try_from(low).is_ok() && i32::try_from(high).is_ok();
    Arc::new(Integer { extent, width: if is_narrow { Width::Bits32 } else { Width::Bits64 } })
}

/// How many of so many values an enumeration takes.
pub fn choices(all: u64, scope: Scope<'_>) -> u64 {
    if all <= NARROW { all } else { all.min(scope.breadth.max(1)) }
}

impl Kind for Integer {
    fn as_type(&self) -> Type {
        Type::Integer(self.width)
    }

    fn shape(&self) -> Shape {
        match self.extent.low.size {
            Some(size) if self.extent == Bounds::exactly(Bound::of_size(size)) => Shape::Size(size),
            Some(_) if self.extent.low == self.extent.high => {
                Shape::Multiple(self.extent.low.as_length())
            }
            _ => Shape::Number,
        }
    }

    fn weight(&self, _: &[i64]) -> u64 {
        1
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
        if let Value::Integer(number) = value {
            evidence.saw(self.extent, *number);
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        let &Value::Integer(number) = value else { return Err(misfit("an integer", value)) };
        match self.extent.range(scope) {
            range if range.contains(number) => Ok(()),
            Range { low, high } if low == high => Err(format!(" is {number}, and must be {low}")),
            Range { low, high } => Err(format!(" is {number}, and must be from {low} to {high}")),
        }
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let range = self.extent.range(wish.scope);
        let range = match wish.floor(self.extent.axis) {
            0 => range,
            floor => beyond(range, floor, dice),
        };
        wish.spread.draw(range, dice).into()
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        choices(self.extent.range(scope).count(), scope)
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        Some(self.extent.range(scope).nth(rank).into())
    }

    fn renumber(&self, value: &mut Value, scope: Scope<'_>, edit: &mut Edit<'_>) {
        if let Value::Integer(number) = value {
            *number = edit(self.extent.range(scope), *number);
        }
    }

    fn integers(&self, scope: Scope<'_>) -> Option<Range> {
        let lowest = Range { low: self.extent.low.with(0), ..self.extent.range(scope) };
        self.extent.axis.map(|axis| lowest.up_to(scope.most[axis]))
    }

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let Value::Integer(number) = value else { return };
        let is_size = self.extent.axis.is_none();
        let range = if is_size {
            mutation.counts(self.extent.low)
        } else {
            self.extent.range(mutation.wish.limits)
        };
        let old = i128::from(*number);
        let sign = dice.pick(&[-1, 1]);
        *number = range.nearest(match dice.below(6) {
            _ if mutation.grows => range.high.into(),
            _ if is_size => old + sign,
            0 | 1 => old + sign,
            2 => old + sign * i128::from(any_magnitude(number.unsigned_abs(), dice)),
            3 => {
                let wished = self.extent.range(mutation.wish.scope);
                dice.pick(&[wished.low, wished.high]).into()
            }
            4 if range.low < 0 => -old,
            _ => mutation.wish.spread.draw(self.extent.range(mutation.wish.scope), dice).into(),
        });
        if is_size {
            mutation.resize(self.extent.low, *number as usize);
        }
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        let Value::Integer(number) = value else { return };
        let Bounds { low, high, .. } = self.extent;
        let mut moved = i128::from(*number);
        if resize.follows && low.size.is_none() {
            let lost = resize.excess(high, high.count(resize.before));
            moved -=
                (moved - i128::from(low.plus) - lost.start as i128).clamp(0, lost.len() as i128);
        }
        *number = self.extent.range(resize.scope()).nearest(moved);
    }
}

/// The values on one side of zero that have at least this magnitude, or else the greatest.
fn beyond(range: Range, magnitude: u64, dice: &mut Dice) -> Range {
    let magnitude = i128::from(magnitude.min(range.magnitude()));
    let has_positive = i128::from(range.high) >= magnitude;
    let has_negative = i128::from(range.low) <= -magnitude;
    if has_positive && !(has_negative && dice.one_in(2)) {
        Range { low: range.nearest(magnitude), high: range.high }
    } else {
        Range { low: range.low, high: range.nearest(-magnitude) }
    }
}
