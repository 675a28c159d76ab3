//! What every kind of value can do. Kinds and whole inputs meet here, and know no more of each other.

mod evidence;
mod hack;
mod mutation;
mod part;
mod primes;
mod resize;
mod spread;
mod wish;

use std::fmt::Debug;

use wording_model::{Dice, Shape, Spent, Type, Value};

pub use self::evidence::Observations;
pub use self::hack::Hack;
pub use self::mutation::Mutation;
pub use self::part::{Edits, Focus, find, find_mut, remove};
pub use self::resize::Resize;
pub use self::spread::{Spread, nudge};
pub use self::wish::{LONGEST, Wish};
use crate::bound::{Bounds, Scope};
use crate::range::Range;

/// Changes one integer, or one letter as its place in the alphabet, within the range it is given.
pub type Edit<'a> = dyn FnMut(Range, i64) -> i64 + 'a;

/// A type with its limits.
///
/// `observe` and `check` take any value. The other methods take valid ones, and sizes that meet the
/// needs that the kind stated when it was parsed.
pub trait Kind: Debug + Send + Sync {
    fn as_type(&self) -> Type;

    fn shape(&self) -> Shape;

    /// The limits of its length, if it is a row of like items.
    fn length(&self) -> Option<Bounds> {
        None
    }

    /// About how many integers and letters its shortest value has.
    fn weight(&self, sizes: &[i64]) -> u64;

    /// Notes what a value shows of the sizes and the axes.
    fn observe(&self, value: &Value, evidence: &mut Observations);

    /// An error is to follow the value's name.
    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String>;

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value;

    /// The number of ranks that `nth` takes, at most `u64::MAX`.
    fn count(&self, scope: Scope<'_>) -> u64;

    /// Its values from the plainest on. Rank 0 always has one.
    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value>;

    /// Whether some ranks have no value of their own.
    fn has_gaps(&self) -> bool {
        false
    }

    /// Edits each integer and letter in turn, but not those that only give the value its structure.
    /// Shrinking and aiming at numbers need no more than this.
    fn renumber(&self, value: &mut Value, scope: Scope<'_>, edit: &mut Edit<'_>);

    /// The range of the integers in it that can vary.
    fn integers(&self, _scope: Scope<'_>) -> Option<Range> {
        None
    }

    /// The letters of its strings.
    fn letters(&self) -> String {
        String::new()
    }

    /// Whether it is a list that has to be in ascending order.
    fn is_sorted(&self) -> bool {
        false
    }

    /// Whether it has strings with all these letters.
    fn spells(&self, _text: &str) -> bool {
        false
    }

    /// Puts a text that it spells into a value.
    fn plant(&self, _value: &mut Value, _text: &str, _scope: Scope<'_>, _dice: &mut Dice) {}

    /// Changes a value a little. It need not stay valid, though mostly it should.
    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice);

    /// Whether it is a long list with hardly any different items, though it could have many.
    fn is_flat(&self, _value: &Value, _scope: Scope<'_>) -> bool {
        false
    }

    /// Makes a value suit other sizes, and mends what an edit may have broken.
    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>);

    /// Tries the edits that neither lower a size nor change a number.
    fn shrink(&self, _part: &mut Focus<'_>) -> Result<(), Spent> {
        Ok(())
    }
}

pub fn items_mut(value: &mut Value) -> &mut [Value] {
    match value {
        Value::List(items) => items,
        _ => &mut [],
    }
}

/// The number of items or letters, if it is a list or a string.
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Text(text) => Some(text.chars().count()),
        _ => None,
    }
}

/// The number of its integers and letters.
pub fn weight(value: &Value) -> usize {
    match value {
        Value::List(items) => items.iter().map(weight).sum(),
        other => length(other).unwrap_or(1),
    }
}
