//! The length of an array or a string.

use wording_model::{Dice, Length};

use crate::bound::{Bound, Bounds, Scope};
use crate::builder::Builder;
use crate::call::Call;
use crate::fault::Fault;
use crate::kind::{LONGEST, Wish};
use crate::phrases::counted;
use crate::range::{Range, any_magnitude};

/// Lists of more lengths than this count as too many to number.
const MOST_LENGTHS: usize = 4096;

/// Reads `shortest` and `longest`.
pub fn parse(call: &Call<'_>, builder: &mut Builder, is_string: bool) -> Result<Bounds, Fault> {
    let shortest = builder.bound(call, "shortest")?;
    let longest = match call.optional("longest") {
        Some(_) => builder.bound(call, "longest")?,
        None => shortest,
    };
    builder.in_order(shortest, longest, call.line)?;
    let fault = call.fault("the shortest length must be from 0 to 1,000,000");
    if shortest.at(&builder.lowest) > LONGEST as i64 {
        return Err(fault);
    }
    builder.at_most(Bound::constant(0), shortest, fault)?;
    let item = if builder.is_inside() { "[i]" } else { "" };
    let name = format!("len({}{item})", builder.current.name);
    Ok(builder.length(shortest, longest, name, is_string && builder.is_inside()))
}

pub fn shape(length: Bounds, builder: &Builder) -> Length {
    match length.axis {
        Some(_) => Length::Free { may_be_empty: length.low.at(&builder.lowest) <= 0 },
        None => length.low.as_length(),
    }
}

pub fn check(limits: Bounds, length: usize, noun: &str, scope: Scope<'_>) -> Result<(), String> {
    if limits.axis.is_none() && limits.low.size.is_some() {
        return check_exactly(limits.low, length, noun, scope);
    }
    let Range { low, high } = limits.range(scope);
    let may_be_longer = scope.allows_longer && limits.high.size.is_none();
    if (length as i64) < low {
        Err(format!(" has {}, and the least is {low}", counted(length, noun)))
    } else if length as i64 > high && !may_be_longer {
        Err(format!(" has {}, and the limit is {high}", counted(length, noun)))
    } else {
        Ok(())
    }
}

pub fn check_exactly(
    bound: Bound,
    length: usize,
    noun: &str,
    scope: Scope<'_>,
) -> Result<(), String> {
    match bound.at(scope.sizes) {
        wanted if wanted == length as i64 => Ok(()),
        wanted => Err(format!(" has {}, and must have {wanted}", counted(length, noun))),
    }
}

/// A length that is at most `supply` unless it has to be more.
pub fn draw(limits: Bounds, supply: u64, wish: Wish<'_>, dice: &mut Dice) -> usize {
    let allowed = limits.range(wish.scope).up_to(wish.room.min(LONGEST) as u64);
    let low = allowed.nearest(wish.floor(limits.axis).into());
    let range = Range { low, high: allowed.nearest(supply.into()).max(low) };
    let length = match wish.length {
        Some(length) if range.contains(length as i64) => length as i64,
        _ if wish.is_pressed => range.any(dice),
        _ => range.nth(any_magnitude(range.count() - 1, dice)),
    };
    length as usize
}

/// The lengths that an enumeration takes, each with the number of its last items that vary.
pub fn layers(range: Range, scope: Scope<'_>) -> impl Iterator<Item = (usize, usize)> {
    let lengths = range.low as usize..=range.nearest(scope.breadth.into()) as usize;
    lengths.map(move |length| (length, scope.breadth.min(length as u64) as usize))
}

/// The sum of the counts of the layers.
pub fn total(counts: impl Iterator<Item = u64>) -> u64 {
    let mut total: u64 = 0;
    for (seen, count) in counts.enumerate() {
        total = total.saturating_add(count);
        if total == u64::MAX || seen >= MOST_LENGTHS && count > 1 || seen > LONGEST {
            return u64::MAX;
        }
    }
    total
}

/// The layer that a rank falls in, and the rank within it.
pub fn locate<L>(layers: impl Iterator<Item = (L, u64)>, mut rank: u64) -> Option<(L, u64)> {
    for (layer, count) in layers {
        match rank.checked_sub(count) {
            Some(rest) => rank = rest,
            None => return Some((layer, rank)),
        }
    }
    None
}
