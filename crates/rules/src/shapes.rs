//! The smallest inputs, each with a number.
//!
//! Those of size N have lists of up to N items. Letters and narrow integers take every value, and
//! other items their N plainest. In a list that has to be longer than N, only the last N items vary.

use crate::domain::{Datum, Domain, List};

/// An integer with no more values than this is narrow.
const NARROW: u64 = 10;

/// How many values an integer or an item takes.
fn choices(item: &Domain, is_letter: bool, size: usize) -> u64 {
    let all = item.count();
    if is_letter || all <= NARROW { all } else { all.min(size as u64) }
}

/// The shapes of one list that have one length.
struct Layer {
    fixed: usize,
    varying: usize,
    /// The rank of the first value that varying items take, and the number that they take.
    first: u64,
    base: u64,
    count: u64,
}

fn layers(list: &List, size: usize) -> impl Iterator<Item = Layer> {
    let base = choices(&list.item, list.alphabet.is_some(), size);
    (list.shortest..=list.longest.min(size.max(list.shortest))).map(move |length| {
        let (fixed, varying) = (length.saturating_sub(size), length.min(size));
        let first = if list.distinct { fixed as u64 } else { 0 };
        let base = base.min(list.item.count().saturating_sub(first)).max(1);
        Layer { fixed, varying, first, base, count: base.saturating_pow(varying as u32) }
    })
}

fn count_of(domain: &Domain, size: usize) -> u64 {
    match domain.list() {
        Some(list) => layers(list, size).fold(0, |sum, layer| layer.count.saturating_add(sum)),
        None => choices(domain, false, size),
    }
}

/// Their number, at most `u64::MAX`, with those that are not sorted, distinct or valid.
pub fn count(domains: &[Domain], size: usize) -> u64 {
    domains.iter().fold(1, |product, domain| count_of(domain, size).saturating_mul(product))
}

/// One of them. Each parameter goes from short and plain to long, the last one fastest.
pub fn nth(domains: &[Domain], size: usize, mut index: u64) -> Vec<Datum> {
    let digit = |domain| {
        let count = count_of(domain, size);
        let rank = index % count;
        index /= count;
        nth_of(domain, size, rank)
    };
    let mut data: Vec<Datum> = domains.iter().rev().map(digit).collect();
    data.reverse();
    data
}

fn nth_of(domain: &Domain, size: usize, mut rank: u64) -> Datum {
    let Some(list) = domain.list() else { return domain.nth(rank) };
    let mut passed = |layer: &Layer| rank.checked_sub(layer.count).map(|it| rank = it).is_some();
    let layer = layers(list, size).find(|layer| !passed(layer)).expect("a rank below the count");
    let Layer { fixed, varying, first, base, .. } = layer;
    let head = (0..fixed as u64).map(|at| if list.distinct { at } else { 0 });
    let tail = (0..varying as u32).rev().map(|at| first + rank / base.saturating_pow(at) % base);
    let mut items: Vec<Datum> = head.chain(tail).map(|rank| list.item.nth(rank)).collect();
    if list.sorted && fixed > 0 {
        list.sort(&mut items);
    }
    Datum::List(items)
}
