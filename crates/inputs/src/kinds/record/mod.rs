//! `record(type, ...)`: a fixed row of fields.

use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::{Dice, Shape, Spent, Type, Value};

use crate::bound::Scope;
use crate::builder::{Builder, Parsed};
use crate::call::Call;
use crate::counting::{digits, product};
use crate::kind::{Edit, Focus, Kind, Mutation, Observations, Resize, Wish, items_mut};
use crate::phrases::{at_index, counted, misfit};
use crate::range::{Range, up_to};

#[derive(Debug)]
struct Tuple {
    fields: Vec<Arc<dyn Kind>>,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let (call, fields) = Call::variadic("record", json)?;
    if fields.is_empty() {
        return Err(call.fault("a record needs a field"));
    }
    let fields = fields.iter().map(|field| builder.kind(field, "a record's field", call.line));
    Ok(Arc::new(Tuple { fields: fields.collect::<Result<_, _>>()? }))
}

/// The type of a list that holds one value of each of these.
pub fn row_type(fields: impl Iterator<Item = Type>) -> Type {
    let common = |left, right| match (left, right) {
        (Type::Integer(left), Type::Integer(right)) => Type::Integer(left.max(right)),
        (left, right) if left == right => left,
        _ => Type::Any,
    };
    fields.reduce(common).unwrap_or(Type::Any).list()
}

impl Tuple {
    /// Moves the second integer near the first, which makes a short interval of the two.
    fn bring_close(&self, values: &mut [Value], closeness: i64, scope: Scope<'_>, dice: &mut Dice) {
        let is_integer = |(_, value): &(_, &mut Value)| matches!(value, Value::Integer(_));
        let mut integers = self.fields.iter().zip(values).filter(is_integer);
        let (Some((_, &mut Value::Integer(first))), Some((field, second))) =
            (integers.next(), integers.next())
        else {
            return;
        };
        field.renumber(second, scope, &mut |range, _| {
            let distance = 1 + up_to((range.count() / closeness.unsigned_abs()).max(1), dice);
            range.nearest(i128::from(first) + i128::from(closeness.signum()) * i128::from(distance))
        });
    }
}

impl Kind for Tuple {
    fn as_type(&self) -> Type {
        row_type(self.fields.iter().map(|field| field.as_type()))
    }

    fn shape(&self) -> Shape {
        Shape::Row(self.fields.iter().map(|field| field.shape()).collect())
    }

    fn letters(&self) -> String {
        self.fields.iter().map(|field| field.letters()).collect()
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        self.fields.iter().map(|field| field.weight(sizes)).fold(0, u64::saturating_add)
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
        for (field, value) in self.fields.iter().zip(value.items()) {
            field.observe(value, evidence);
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        if value.items().len() != self.fields.len() {
            let wanted = format!("an array of {}", counted(self.fields.len(), "field"));
            return Err(misfit(&wanted, value));
        }
        for (index, (field, value)) in self.fields.iter().zip(value.items()).enumerate() {
            field.check(value, scope).map_err(at_index(index))?;
        }
        Ok(())
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let mut values: Vec<Value> =
            self.fields.iter().map(|field| field.draw(wish, dice)).collect();
        if let Some(closeness) = wish.closeness {
            self.bring_close(&mut values, closeness, wish.scope, dice);
        }
        Value::List(values)
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        product(self.fields.iter().map(|field| field.count(scope)))
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        let ranks = digits(self.fields.len(), rank, |index| self.fields[index].count(scope));
        self.fields.iter().zip(ranks).map(|(field, rank)| field.nth(scope, rank)).collect()
    }

    fn has_gaps(&self) -> bool {
        self.fields.iter().any(|field| field.has_gaps())
    }

    fn renumber(&self, value: &mut Value, scope: Scope<'_>, edit: &mut Edit<'_>) {
        for (field, value) in self.fields.iter().zip(items_mut(value)) {
            field.renumber(value, scope, edit);
        }
    }

    fn integers(&self, scope: Scope<'_>) -> Option<Range> {
        let ranges = self.fields.iter().filter_map(|field| field.integers(scope));
        ranges
            .reduce(|all, next| Range { low: all.low.min(next.low), high: all.high.max(next.high) })
    }

    fn spells(&self, text: &str) -> bool {
        self.fields.iter().any(|field| field.spells(text))
    }

    fn plant(&self, value: &mut Value, text: &str, scope: Scope<'_>, dice: &mut Dice) {
        let able: Vec<usize> =
            (0..self.fields.len()).filter(|&index| self.fields[index].spells(text)).collect();
        let index = dice.pick(&able);
        self.fields[index].plant(&mut items_mut(value)[index], text, scope, dice);
    }

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let index = dice.below(self.fields.len());
        self.fields[index].mutate(&mut items_mut(value)[index], mutation, dice);
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        for (field, value) in self.fields.iter().zip(items_mut(value)) {
            field.fit(value, resize);
        }
    }

    fn shrink(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
        let mut fields = self.fields.iter().enumerate();
        fields.try_for_each(|(index, field)| field.shrink(&mut part.item(index)))
    }
}
