use std::iter;

use crate::Dice;

/// `total` cut at random into `parts` numbers, any of which may be 0.
pub(crate) fn split(dice: &mut Dice, total: usize, parts: usize) -> Vec<usize> {
    let mut cuts: Vec<usize> = (1..parts).map(|_| dice.between(0, total)).collect();
    cuts.sort_unstable();
    let (starts, ends) = (iter::once(&0).chain(&cuts), cuts.iter().chain([&total]));
    starts.zip(ends).take(parts).map(|(start, end)| end - start).collect()
}
