//! The largest inputs that the rules admit.

use wording_engine::Halt;
use wording_inputs::Description;
use wording_model::Dice;

use super::mend::Mender;
use super::point::Point;
use super::sample;
use crate::rulebook::Rulebook;

/// Each halves what is unknown of an axis, on a logarithmic scale.
const BISECTIONS: usize = 9;

/// The limits of one test.
pub fn limits(book: &Rulebook, description: &Description) -> Point {
    let mut limits = Point::of(description, |_, axis| axis.most);
    for &(size, total) in book.settings.tests.iter().flat_map(|tests| &tests.totals) {
        let limit = &mut limits.0[description.axis_of_size(size)];
        *limit = total.unsigned_abs().min(*limit);
    }
    limits
}

/// The limits, if `valid` admits them all at once. Otherwise the points that are left when the axes go
/// up from `start` one after another, with each as the first in turn.
pub fn peaks(book: &Rulebook, start: &Point) -> Result<Vec<Point>, Halt> {
    let limits = limits(book, &book.description);
    let axes = book.description.axes();
    if !book.defines("valid") || is_admitted(book, &limits)? {
        return Ok(vec![limits]);
    }
    let growing: Vec<usize> =
        (0..axes.len()).filter(|&axis| start.0[axis] < limits.0[axis]).collect();
    let mut peaks = Vec::new();
    for first in 0..growing.len().clamp(1, 3) {
        let mut peak = start.clone();
        for &axis in growing.iter().cycle().skip(first).take(growing.len()) {
            peak = raise(book, peak, axis, limits.0[axis])?;
        }
        // One axis may have waited for another, as `k` does for `n` where `k <= n`.
        if let Some(&axis) = growing.get(first) {
            peak = raise(book, peak, axis, limits.0[axis])?;
        }
        peaks.push(peak);
    }
    peaks.dedup();
    Ok(peaks)
}

fn raise(book: &Rulebook, mut admitted: Point, axis: usize, limit: u64) -> Result<Point, Halt> {
    let mut refused = admitted.clone();
    refused.0[axis] = limit;
    if refused == admitted || is_admitted(book, &refused)? {
        return Ok(refused);
    }
    for _ in 0..BISECTIONS {
        let between = admitted.towards(&refused, 0.5);
        if between == admitted || between == refused {
            break;
        }
        if is_admitted(book, &between)? { admitted = between } else { refused = between }
    }
    Ok(admitted)
}

fn is_admitted(book: &Rulebook, point: &Point) -> Result<bool, Halt> {
    let ranges = point.ranges_with(&book.description, |_| true, |_| 1);
    let description = &book.description;
    let dice = &mut Dice::new(0, 0);
    let input = description.draw(&ranges, dice);
    Ok(Mender { book, description, ranges: &ranges }.seems_mendable(&input, dice)?
        || book.validity(&[&input])?[0]
        || sample::draw(book, description, &ranges, dice)?.is_some())
}
