//! `array(item, shortest, longest, sorted, distinct)`.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value as Json;
use wording_call::{Type, Value};
use wording_dice::Dice;

use super::{length, patterned};
use crate::admit::Evidence;
use crate::bound::{Extent, Scope};
use crate::counting::Row;
use crate::draw::Wish;
use crate::kinds::number::choices;
use crate::kinds::{Edit, Kind, Parsed, Spread, items_mut};
use crate::layout::{Length, Shape};
use crate::parse::{Builder, Call};
use crate::phrases::{at_index, misfit};
use crate::range::Range;
use crate::shrink::{Part, Resize, Spent};
use crate::sizes::Need;

#[derive(Debug)]
struct Array {
    item: Arc<dyn Kind>,
    /// Where these are not met there is no item, and the array is empty.
    item_needs: Vec<Need>,
    /// The axes along which an item can grow.
    item_axes: Vec<usize>,
    /// Whether the items are strings that no size ties. An enumeration takes only a few of those.
    has_words: bool,
    length: Extent,
    known_length: Length,
    row: Row,
}

/// The arrays of one length in an enumeration.
struct Layer<'a> {
    fixed: usize,
    varying: usize,
    /// The number of values that the varying items take.
    base: u64,
    item_scope: Scope<'a>,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let call = Call::bind("array", &["item", "shortest", "longest", "sorted", "distinct"], json)?;
    let length = length::parse(&call, builder, false)?;
    let row = Row { sorted: call.flag("sorted")?, distinct: call.flag("distinct")? };
    let first_need = builder.needs.len();
    let first_axis = builder.axes.len();
    let item = builder.kind(call.required("item")?, "an array's item", call.line)?;
    let item_axes = (first_axis..builder.axes.len()).chain(builder.current.magnitude).collect();
    let item_needs = builder.only_if_any(length.low, first_need);
    if row.distinct && item.has_gaps() {
        return Err(call.fault("trees and graphs cannot be `distinct`; state that in `valid`"));
    }
    let has_words = matches!(item.shape(), Shape::Word(Length::Free { .. } | Length::Fixed(_)));
    let known_length = length::shape(length, builder);
    let array =
        Arc::new(Array { item, item_needs, item_axes, has_words, length, known_length, row });
    if row.distinct {
        let supply = array.supply(Scope::new(&builder.highest, &[]));
        if let Some(axis) = length.axis.filter(|_| supply > 0) {
            builder.axes[axis].most = builder.axes[axis].most.min(supply);
        }
        let array = array.clone();
        builder.need(call.fault("there are too few distinct items"), move |scope| {
            i128::from(length.low.at(scope.sizes)) - i128::from(array.supply(scope))
        });
    }
    Ok(array)
}

impl Array {
    /// The most items that there are values for.
    fn supply(&self, scope: Scope<'_>) -> u64 {
        if !self.item_needs.iter().all(|need| need.is_met(scope)) {
            0
        } else if self.row.distinct {
            self.item.count(scope.whole())
        } else {
            u64::MAX
        }
    }

    fn layers<'a>(&self, scope: Scope<'a>) -> impl Iterator<Item = (Layer<'a>, u64)> {
        let supply = self.supply(scope);
        let base = match supply {
            0 => 0,
            _ if self.has_words => choices(self.item.count(scope.whole()), scope),
            _ => self.item.count(scope),
        };
        length::layers(self.length.range(scope).up_to(supply), scope).map(
            move |(length, varying)| {
                let fixed = length - varying;
                let takes_any = self.has_words || self.row.distinct && fixed > 0;
                let item_scope = if takes_any { scope.whole() } else { scope };
                let base = if self.row.distinct { base.min(supply - fixed as u64) } else { base };
                (Layer { fixed, varying, base, item_scope }, self.row.count(base, varying))
            },
        )
    }

    /// Replaces each item that came before by a `fresh` one, or else by the plainest that is left in
    /// the first of the scopes to have any.
    fn separate(
        &self,
        items: &mut [Value],
        scopes: &[Scope<'_>],
        mut fresh: impl FnMut() -> Option<Value>,
    ) {
        let mut seen = HashSet::with_capacity(items.len());
        let repeated: Vec<&mut Value> =
            items.iter_mut().filter(|item| !seen.insert(Value::clone(item))).collect();
        let mut plainest = scopes.iter().flat_map(|&scope| {
            (0..self.supply(scope)).filter_map(move |rank| self.item.nth(scope, rank))
        });
        for item in repeated {
            let mut candidates = fresh().into_iter().chain(&mut plainest);
            let Some(new) = candidates.find(|new| seen.insert(new.clone())) else { return };
            *item = new;
        }
    }
}

impl Kind for Array {
    fn as_type(&self) -> Type {
        self.item.as_type().list()
    }

    fn shape(&self) -> Shape {
        Shape::Sequence(Box::new(self.item.shape()), self.known_length)
    }

    fn length(&self) -> Option<Extent> {
        Some(self.length)
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        (self.length.low.count(sizes).max(1) as u64).saturating_mul(self.item.weight(sizes).max(1))
    }

    fn observe(&self, value: &Value, evidence: &mut Evidence) {
        if let Value::List(items) = value {
            evidence.saw(self.length, items.len() as i64);
            items.iter().for_each(|item| self.item.observe(item, evidence));
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        let Value::List(items) = value else { return Err(misfit("an array", value)) };
        length::check(self.length, items.len(), "item", scope)?;
        for (index, item) in items.iter().enumerate() {
            self.item.check(item, scope).map_err(at_index(index))?;
        }
        if self.row.sorted && !items.is_sorted() {
            return Err(" is not sorted".into());
        }
        if self.row.distinct && items.iter().collect::<HashSet<_>>().len() < items.len() {
            return Err(" has an item twice".into());
        }
        Ok(())
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let supply = self.supply(wish.limits);
        let item_weight = self.item.weight(wish.scope.sizes).max(1) as usize;
        let room = (8 * wish.room / item_weight).min(wish.room) as u64;
        let wish_for_length = Wish { room: supply.min(room) as usize, ..wish };
        let length = length::draw(self.length, self.supply(wish.scope), wish_for_length, dice);
        if length == 0 {
            return Value::List(Vec::new());
        }
        let has_items = self.supply(wish.scope) > 0;
        let scope = if has_items { wish.scope } else { wish.limits };
        let spread = if dice.one_in(2) { Spread::any(dice) } else { wish.spread };
        let spread = if matches!(spread, Spread::Motley) { Spread::any(dice) } else { spread };
        let pressed = Wish { scope, spread, length: None, ..wish };
        let has_floor = self.item_axes.iter().any(|&axis| wish.floor(Some(axis)) > 0);
        let required = has_floor.then(|| self.item.draw(pressed, dice));
        let is_pressed = has_floor && dice.one_in(3);
        let ordinary = Wish { is_pressed, room: (wish.room / length).max(1), ..pressed };
        let fresh = |spread, dice: &mut Dice| self.item.draw(Wish { spread, ..ordinary }, dice);
        // One item may have had all the room, and then there is none for copies of it.
        let is_large = |item: &Value| crate::input::length(item) > Some(8 * ordinary.room);
        let large = required.clone().filter(is_large);
        let mut items =
            patterned(length, spread, required.filter(|_| large.is_none()), dice, fresh);
        if let Some(large) = large {
            items[dice.below(length)] = large;
        }
        if self.row.distinct {
            let is_dense = dice.one_in(3);
            let another = || (!is_dense).then(|| fresh(Spread::Uniform, dice));
            self.separate(&mut items, &[scope, wish.limits], another);
            if !self.row.sorted {
                match dice.below(8) {
                    0 => items.sort_unstable(),
                    1 => items.sort_unstable_by(|left, right| right.cmp(left)),
                    2 => {}
                    _ => crate::range::shuffle(&mut items, dice),
                }
            }
        }
        if self.row.sorted {
            items.sort_unstable();
        }
        Value::List(items)
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        length::total(self.layers(scope).map(|(_, count)| count))
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        let (Layer { fixed, varying, base, item_scope }, rank) =
            length::locate(self.layers(scope), rank)?;
        let step = u64::from(self.row.distinct);
        let head = (0..fixed as u64).map(|place| place * step);
        let tail = self.row.nth(base, varying, rank).into_iter();
        let ranks = head.chain(tail.map(|rank| rank + fixed as u64 * step));
        let items = ranks.map(|rank| self.item.nth(item_scope, rank));
        let mut items = items.collect::<Option<Vec<Value>>>()?;
        if self.row.sorted {
            items.sort_unstable();
        }
        Some(Value::List(items))
    }

    fn has_gaps(&self) -> bool {
        self.item.has_gaps()
    }

    fn renumber(&self, value: &mut Value, scope: Scope<'_>, edit: &mut Edit<'_>) {
        items_mut(value).iter_mut().for_each(|item| self.item.renumber(item, scope, edit));
    }

    fn integers(&self, scope: Scope<'_>) -> Option<Range> {
        self.item.integers(scope)
    }

    fn spells(&self, text: &str) -> bool {
        self.item.spells(text)
    }

    fn plant(&self, value: &mut Value, text: &str, scope: Scope<'_>, dice: &mut Dice) {
        let items = items_mut(value);
        if let Some(item) = items.get_mut(dice.below(items.len())) {
            self.item.plant(item, text, scope, dice);
        }
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        let Value::List(items) = value else { return };
        items.drain(resize.excess(self.length.high, items.len()));
        if !self.item_needs.iter().all(|need| need.is_met(resize.scope())) {
            items.clear();
        }
        items.iter_mut().for_each(|item| self.item.fit(item, resize));
        if self.row.distinct {
            self.separate(items, &[resize.scope()], || None);
        }
        if self.row.sorted {
            items.sort_unstable();
        }
    }

    fn shrink(&self, part: &mut Part<'_, '_>) -> Result<(), Spent> {
        part.cut(self.length.low)?;
        part.attempt(|value| {
            items_mut(value).sort_unstable();
            Some(())
        })?;
        if part.is_thorough() || part.len() <= 4 {
            (0..part.len()).try_for_each(|index| self.item.shrink(&mut part.item(index)))?;
        }
        Ok(())
    }
}
