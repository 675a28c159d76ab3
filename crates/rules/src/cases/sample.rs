//! Finding inputs that `valid` admits.

use std::ops::RangeInclusive;

use wording_engine::Halt;
use wording_inputs::{Description, Input};
use wording_model::Dice;
use wording_model::explanation::number;

use super::mend::Mender;
use super::point::Point;
use crate::rulebook::Rulebook;

/// Candidates go to `valid` in groups of these sizes, so that a lenient one costs one round trip.
const GROUPS: [usize; 4] = [1, 3, 12, 48];
/// So many candidates are mended, before the others are only tried.
const MENDINGS: usize = 4;
/// The search ends once its candidates have so many items together.
const MOST_ITEMS: usize = 1_000_000;
/// `valid` has to admit one in so many of the inputs of a survey.
const RAREST: usize = 200;
/// A survey's random inputs are no larger than this, or than the least there are.
const SURVEYED_SIZE: usize = 100;

/// The first input that `make` makes and the rules admit, if one comes up in good time.
pub fn find(book: &Rulebook, mut make: impl FnMut() -> Input) -> Result<Option<Input>, Halt> {
    let mut items = 0;
    for group in GROUPS {
        let mut candidates = Vec::new();
        while candidates.len() < group && items < MOST_ITEMS {
            let candidate = make();
            items += candidate.weight();
            candidates.push(candidate);
        }
        if let Some(input) = book.valid_among(candidates)?.into_iter().next() {
            return Ok(Some(input));
        }
    }
    Ok(None)
}

/// A random input in the ranges that the rules admit, mended if it has to be.
pub fn draw(
    book: &Rulebook,
    description: &Description,
    ranges: &[RangeInclusive<u64>],
    dice: &mut Dice,
) -> Result<Option<Input>, Halt> {
    let mut items = 0;
    for _ in 0..MENDINGS {
        let input = description.draw(ranges, dice);
        items += input.weight();
        if book.validity(&[&input])?[0] {
            return Ok(Some(input));
        }
        let mended = Mender { book, description, ranges }.mend(input, dice)?;
        if mended.is_some() || items > MOST_ITEMS {
            return Ok(mended);
        }
    }
    find(book, || description.draw(ranges, dice))
}

/// The valid inputs among the smallest, of which there are at most `most`, in ascending order.
pub fn smallest(
    book: &Rulebook,
    description: &Description,
    most: usize,
) -> Result<Vec<Input>, Halt> {
    book.valid_among(enumerate(description, most))
}

fn enumerate(description: &Description, most: usize) -> Vec<Input> {
    let least = description.least(1);
    let most = most.min(MOST_ITEMS / least.first().map_or(1, |input| input.weight() + 1)).max(4);
    let sizes: Vec<u32> = (1..most as u32).collect();
    let size = sizes.partition_point(|&size| description.count(size) <= most as u64).max(1) as u32;
    let indices = 0..description.count(size).min(most as u64);
    let mut inputs: Vec<Input> = indices.filter_map(|index| description.nth(size, index)).collect();
    inputs.extend(least);
    inputs.sort_unstable();
    inputs.dedup();
    inputs
}

/// Some valid inputs, from the least on. There is at least one.
pub fn survey(book: &Rulebook) -> Result<Vec<Input>, Halt> {
    let description = &book.description;
    let mut tried = enumerate(description, if book.defines("valid") { 800 } else { 100 });
    for case in 0..tried.len().max(200) as u64 * u64::from(book.defines("valid")) {
        let dice = &mut Dice::new(0, case);
        let point = Point::sized(description, dice.any_magnitude(SURVEYED_SIZE) as u64);
        let input = description.draw(&point.ranges(description, |_| false), dice);
        let is_heavy = input.weight() * case as usize > MOST_ITEMS;
        tried.push(input);
        if is_heavy {
            break;
        }
    }
    tried.sort_unstable();
    tried.dedup();
    let admitted = book.valid_among(tried.clone())?;
    match tried.iter().find(|input| admitted.binary_search(input).is_err()) {
        Some(refused) if admitted.len() * RAREST < tried.len() => {
            let what = format!(
                "`valid` admits {} of {} inputs, too few to test with; state what you can in \
                 `INPUT`. This is the least that it refuses:",
                number(admitted.len()),
                number(tried.len())
            );
            Err(book.blame(&book.at("valid", &what), refused))
        }
        _ if admitted.is_empty() => Err(Halt::Game(book.at("INPUT", "`INPUT` admits nothing"))),
        _ => Ok(admitted),
    }
}
