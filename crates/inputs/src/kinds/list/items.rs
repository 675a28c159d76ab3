//! The items of an array: random ones, and distinct ones.

use std::collections::HashSet;
use std::iter;

use wording_model::{Dice, Shape, Value};

use super::array::Array;
use super::patterned;
use crate::bound::Scope;
use crate::kind::{Hack, Spread, Wish, weight};
use crate::range::shuffle;

/// Over half of all lists of records have their integers close together.
const CLOSENESS: [(usize, Option<i64>); 6] =
    [(10, None), (3, Some(6)), (5, Some(10)), (3, Some(16)), (1, Some(i64::MAX)), (1, Some(-10))];

impl Array {
    pub fn draw_items(&self, length: usize, wish: Wish<'_>, dice: &mut Dice) -> Vec<Value> {
        if let Some(count) = wish.loose_items {
            let wish = Wish {
                is_pressed: false,
                loose_items: None,
                room: (wish.room / length).max(1),
                ..wish
            };
            return (0..count.min(length)).map(|_| self.item.draw(wish, dice)).collect();
        }
        // The lists inside a list often agree on where their integers come from.
        let is_inherited = !matches!(wish.spread, Spread::Motley) && dice.one_in(2);
        let spread = if is_inherited { wish.spread } else { Spread::any(dice) };
        let closeness =
            dice.weighted(&CLOSENESS).filter(|_| matches!(self.item.shape(), Shape::Row(_)));
        // Short intervals are most telling when they lie all over the range.
        let is_scattered = closeness.is_some() && !dice.one_in(6);
        let has_floor = self.item_axes.iter().any(|&axis| wish.floor(Some(axis)) > 0);
        let mut required = has_floor.then(|| self.item.draw(Wish { spread, ..wish }, dice));
        let room = (wish.room / length).max(1);
        let ordinary = Wish { is_pressed: has_floor && dice.one_in(3), room, closeness, ..wish };
        let fresh = |spread, dice: &mut Dice| self.item.draw(Wish { spread, ..ordinary }, dice);
        // There is no room for the copies that a pattern would make of a large item.
        let large = required.take_if(|item| weight(item) > 2 * room);
        let keys = wish.hack.and_then(|hack| self.keys(hack, length, wish.scope));
        let mut items = match keys {
            Some(keys) => keys,
            None if is_scattered => required
                .into_iter()
                .chain(iter::repeat_with(|| fresh(Spread::Uniform, dice)))
                .take(length)
                .collect(),
            None => patterned(length, spread, required, dice, fresh),
        };
        if let Some(large) = large {
            items[dice.below(length)] = large;
        }
        if self.row.distinct {
            let is_dense = dice.one_in(3);
            let another = || (!is_dense).then(|| fresh(Spread::Uniform, dice));
            self.separate(&mut items, &[wish.scope, wish.limits], another);
            match dice.below(8) {
                0 => items.sort_unstable(),
                1 => items.sort_unstable_by(|left, right| right.cmp(left)),
                2 => {}
                _ => shuffle(&mut items, dice),
            }
        }
        items
    }

    fn keys(&self, hack: Hack, length: usize, scope: Scope<'_>) -> Option<Vec<Value>> {
        if self.item.shape() != Shape::Number {
            return None;
        }
        let mut range = None;
        self.item.renumber(&mut 0.into(), scope, &mut |allowed, number| {
            range = Some(allowed);
            number
        });
        Some(hack.keys(range?, length)?.into_iter().map(Value::Integer).collect())
    }

    /// Replaces each item that came before by a `fresh` one, or else by the plainest that is left in
    /// the first of the scopes to have any.
    pub fn separate(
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
