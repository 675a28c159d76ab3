//! Numbers the pairs of nodes: (0, 1), (0, 2) and so on, and then the same backwards. So the first
//! few of them are connected as soon as any can be, and have a cycle only once any must.

use crate::counting::last_where;

/// The number of pairs with the smaller node first.
pub fn count(nodes: usize) -> u64 {
    (nodes as u64).saturating_mul(nodes.saturating_sub(1) as u64) / 2
}

pub fn nth(nodes: usize, rank: u64) -> (usize, usize) {
    if let Some(rank) = rank.checked_sub(count(nodes)) {
        let (from, to) = nth(nodes, rank);
        return (to, from);
    }
    let before = |from: u64| count(nodes) - count(nodes - from as usize);
    let from = last_where(0, nodes as u64 - 1, |from| before(from) <= rank);
    (from as usize, (from + 1 + rank - before(from)) as usize)
}

/// The pairs in order.
pub fn all(nodes: usize, both_ways: bool) -> impl Iterator<Item = (usize, usize)> {
    let forwards = (0..nodes).flat_map(move |from| (from + 1..nodes).map(move |to| (from, to)));
    let backwards = forwards.clone().take_while(move |_| both_ways);
    forwards.chain(backwards.map(|(from, to)| (to, from)))
}

/// What two edges share if they are the same edge.
pub fn key(from: usize, to: usize, is_directed: bool) -> (usize, usize) {
    if is_directed || from < to { (from, to) } else { (to, from) }
}
