//! `array(item, shortest, longest, sorted, distinct)`.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::{Dice, Length, Shape, Spent, Type, Value};

use super::{length, splice};
use crate::bound::{Bounds, Scope};
use crate::builder::{Builder, MOST_WEIGHT, Parsed};
use crate::call::Call;
use crate::counting::Arrangement;
use crate::kind::{Edit, Focus, Kind, Mutation, Observations, Resize, Wish, items_mut, weight};
use crate::kinds::number::choices;
use crate::phrases::{at_index, misfit};
use crate::range::Range;
use crate::sizes::Need;

/// A long list with no more different items than this is flat.
const FLAT: usize = 4;

#[derive(Debug)]
pub struct Array {
    pub item: Arc<dyn Kind>,
    /// Where these are not met there is no item, and the array is empty.
    item_needs: Vec<Need>,
    /// The axes along which an item can grow.
    pub item_axes: Vec<usize>,
    /// Whether the items are strings that no size ties. An enumeration takes only a few of those.
    has_words: bool,
    length: Bounds,
    known_length: Length,
    pub row: Arrangement,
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
    let row = Arrangement { sorted: call.flag("sorted")?, distinct: call.flag("distinct")? };
    let first_need = builder.needs.len();
    let first_axis = builder.axes.len();
    let earlier_uses = builder.size_uses;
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
        if let Some(axis) = length.axis.filter(|_| builder.size_uses == earlier_uses) {
            let supply = array.supply(Scope::new(&builder.lowest, &[]));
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
    pub fn supply(&self, scope: Scope<'_>) -> u64 {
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
}

impl Kind for Array {
    fn as_type(&self) -> Type {
        self.item.as_type().list()
    }

    fn shape(&self) -> Shape {
        Shape::Sequence(Box::new(self.item.shape()), self.known_length)
    }

    fn length(&self) -> Option<Bounds> {
        Some(self.length)
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        (self.length.low.count(sizes).max(1) as u64).saturating_mul(self.item.weight(sizes).max(1))
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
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
        let supply = self.supply(wish.scope);
        let affordable = MOST_WEIGHT / self.item.weight(wish.scope.sizes).max(1);
        let room = self.supply(wish.limits).min(affordable).min(wish.room as u64) as usize;
        let length = length::draw(self.length, supply, Wish { room, ..wish }, dice);
        if length == 0 {
            return Value::List(Vec::new());
        }
        let scope = if supply > 0 { wish.scope } else { wish.limits };
        let mut items = self.draw_items(length, Wish { scope, length: None, ..wish }, dice);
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

    fn letters(&self) -> String {
        self.item.letters()
    }

    fn is_sorted(&self) -> bool {
        self.row.sorted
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

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let Value::List(items) = value else { return };
        let wish = mutation.wish;
        let heaviest = self
            .item
            .weight(wish.scope.sizes)
            .max(items.iter().map(weight).max().unwrap_or(1) as u64);
        let lengths = mutation.lengths(self.length).up_to(wish.room as u64 / heaviest.max(1));
        if mutation.grows {
            splice::grow(items, lengths.high as usize, dice);
        } else if !items.is_empty() && dice.one_in(2) {
            let place = dice.below(items.len());
            return self.item.mutate(&mut items[place], mutation, dice);
        } else if self.supply(wish.scope) > 0 {
            splice::splice(items, lengths, dice, |dice| self.item.draw(wish, dice));
        }
        mutation.follow(self.length, value);
    }

    fn is_flat(&self, value: &Value, scope: Scope<'_>) -> bool {
        let mut seen = HashSet::new();
        let is_varied = value.items().iter().any(|item| seen.insert(item) && seen.len() > FLAT);
        !is_varied && value.items().len() > 4 * FLAT && self.item.count(scope) > 4 * FLAT as u64
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        let Value::List(items) = value else { return };
        items.drain(resize.excess(self.length.high, items.len()));
        let length = items.len().max(self.length.low.count(resize.after));
        splice::repeat_to(items, length);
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

    fn shrink(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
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
