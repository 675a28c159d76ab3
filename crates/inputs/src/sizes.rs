//! Chooses the sizes of a case. Not every choice leaves room for a value: three nodes cannot have
//! four edges. Each kind states its needs, and only this file knows how to meet them.

use std::fmt;
use std::sync::Arc;

use wording_model::Dice;

use crate::bound::{Bound, Scope};
use crate::counting::last_where;
use crate::fault::Fault;
use crate::range::{Range, any_magnitude};

type Shortfall = dyn Fn(Scope<'_>) -> i128 + Send + Sync;

/// Something that the sizes must allow.
#[derive(Clone)]
pub struct Need {
    /// How far they are from it. It is met at 0 and below.
    pub shortfall: Arc<Shortfall>,
    /// What to say if no sizes meet it.
    pub fault: Fault,
}

impl Need {
    pub fn is_met(&self, scope: Scope<'_>) -> bool {
        (self.shortfall)(scope) <= 0
    }
}

impl fmt::Debug for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

/// What `size(low, high)` states. A size is never negative.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub low: Bound,
    pub high: Bound,
}

/// A search among the sizes that the limits allow.
#[derive(Clone, Copy)]
pub struct SizeSearch<'a> {
    pub needs: &'a [Need],
    /// The range of each size.
    pub limits: &'a [Range],
    /// The greatest measure on each axis.
    pub most: &'a [u64],
}

impl<'a> SizeSearch<'a> {
    pub fn unmet(self, sizes: &[i64]) -> Option<&'a Need> {
        self.needs.iter().find(|need| !need.is_met(Scope::new(sizes, self.most)))
    }

    /// Moves the sizes until they meet every need: within their windows if that will do, else below
    /// them, and only then above. Returns whether it could.
    pub fn settle(self, sizes: &mut [i64], windows: &[Range]) -> bool {
        if self.unmet(sizes).is_none() {
            return true;
        }
        let lowered = (windows.iter().zip(self.limits))
            .map(|(window, limit)| Range { low: limit.low, high: window.high });
        self.settle_within(sizes, windows.to_vec())
            || self.settle_within(sizes, lowered.collect())
            || self.settle_within(sizes, self.limits.to_vec())
    }

    pub fn settle_within(self, sizes: &mut [i64], mut windows: Vec<Range>) -> bool {
        for _ in 0..=4 * self.needs.len() {
            let Some(need) = self.unmet(sizes) else { return true };
            if !self.meet(need, sizes, &mut windows) {
                break;
            }
        }
        false
    }

    /// Later sizes give way first. A window closes behind its size, so no need undoes another's move.
    fn meet(self, need: &Need, sizes: &mut [i64], windows: &mut [Range]) -> bool {
        for (size, window) in windows.iter_mut().enumerate().rev() {
            let start = sizes[size];
            let mut shortfall_at = |value: i64| {
                sizes[size] = value;
                (need.shortfall)(Scope::new(sizes, self.most)).max(0)
            };
            let ends = [start, window.low, window.high];
            let best = ends.into_iter().min_by_key(|&end| shortfall_at(end)).unwrap_or(start);
            let least = shortfall_at(best);
            let is_as_good = |value| shortfall_at(value as i64) <= least;
            sizes[size] = last_where(best as u64, start as u64, is_as_good) as i64;
            if sizes[size] > start {
                window.low = sizes[size];
            } else if sizes[size] < start {
                window.high = sizes[size];
            }
            if least == 0 {
                return true;
            }
        }
        false
    }

    /// Random sizes that meet every need, within the windows as far as may be.
    pub fn draw(self, windows: &[Range], dice: &mut Dice) -> Option<Vec<i64>> {
        let mut sizes: Vec<i64> = windows.iter().map(|window| window.any(dice)).collect();
        if self.unmet(&sizes).is_none() {
            return Some(sizes);
        }
        let wanted = sizes.clone();
        if !self.settle(&mut sizes, windows) {
            return None;
        }
        // A size that gave way is at the edge of what can be, where every graph is complete.
        for (size, &window) in windows.iter().enumerate() {
            if sizes[size] != wanted[size] && window.contains(sizes[size]) {
                let end = if sizes[size] < wanted[size] { window.low } else { window.high };
                self.scatter(&mut sizes, size, end, dice);
            }
        }
        Some(sizes)
    }

    /// Moves a size some way towards `end`, as far as the other sizes let it.
    fn scatter(self, sizes: &mut [i64], size: usize, end: i64, dice: &mut Dice) {
        let edge = sizes[size];
        let mut allows = |value: i64| {
            sizes[size] = value;
            self.unmet(sizes).is_none()
        };
        let far = last_where(edge as u64, end as u64, |value| allows(value as i64)) as i64;
        let step = any_magnitude(far.abs_diff(edge), dice) as i64 * (far - edge).signum();
        let value = if dice.one_in(2) { edge + step } else { far - step };
        if !allows(value) {
            sizes[size] = edge;
        }
    }

    /// Sizes that meet every need, with one of them as near to `value` as may be.
    pub fn nearest(self, size: usize, value: i64, known: &[i64]) -> Vec<i64> {
        let mut best = known.to_vec();
        last_where(known[size] as u64, value as u64, |value| {
            let mut sizes = known.to_vec();
            let mut windows = self.limits.to_vec();
            sizes[size] = value as i64;
            windows[size] = Range::only(value as i64);
            let is_settled = self.settle_within(&mut sizes, windows);
            if is_settled {
                best = sizes;
            }
            is_settled
        });
        best
    }

    /// Small sizes that meet every need, or a need that stands in the way.
    pub fn least(self) -> Result<Vec<i64>, &'a Need> {
        let lowest: Vec<i64> = self.limits.iter().map(|limit| limit.low).collect();
        let Some(obstacle) = self.unmet(&lowest) else { return Ok(lowest) };
        let scattered = (0..200).map(|attempt| {
            let mut dice = Dice::new(0, attempt);
            let start = |limit: &Range| limit.nth(any_magnitude(limit.count() - 1, &mut dice));
            self.limits.iter().map(start).collect()
        });
        let mut starts = [lowest.clone()].into_iter().chain(scattered);
        let found = starts.find_map(|mut sizes: Vec<i64>| {
            self.settle_within(&mut sizes, self.limits.to_vec()).then_some(sizes)
        });
        let mut sizes = found.ok_or(obstacle)?;
        for size in 0..sizes.len() {
            let below: Vec<Range> =
                lowest.iter().zip(&sizes).map(|(&low, &high)| Range { low, high }).collect();
            sizes = SizeSearch { limits: &below, ..self }.nearest(size, lowest[size], &sizes);
        }
        Ok(sizes)
    }
}
