//! Random graphs: a skeleton, then edges of one style, then any that are still missing.

use std::collections::HashSet;

use wording_model::Dice;

use super::family::{Census, Graphs, Links};
use super::pairs;
use crate::kinds::tree;
use crate::range::shuffle;

/// Where edges go.
#[derive(Clone, Copy)]
enum Style {
    Anywhere,
    /// Between nodes that are at most so far apart, which makes long paths and short cycles.
    Near(usize),
    /// Within groups of so many nodes, which have no edge between them.
    Islands(usize),
    /// From one of so many nodes.
    Hubs(usize),
    /// Between even and odd nodes.
    Bipartite,
}

struct Wiring {
    graphs: Graphs,
    piece: Census,
    links: Links,
    seen: HashSet<(usize, usize)>,
}

pub fn draw(graphs: Graphs, piece: Census, dice: &mut Dice) -> Links {
    let Census { nodes, edges } = piece;
    if edges == 0 {
        return Vec::new();
    }
    let seen = HashSet::with_capacity(edges);
    let mut sketch = Wiring { graphs, piece, links: Vec::with_capacity(edges), seen };
    let is_forest = graphs.acyclic && !graphs.directed;
    if graphs.connected || is_forest || dice.one_in(4) {
        let mut skeleton = tree::any_shape(nodes, dice);
        if dice.one_in(2) {
            shuffle(&mut skeleton, dice);
        }
        let is_mixed = dice.one_in(2);
        for (parent, child) in skeleton {
            match is_mixed && dice.one_in(2) {
                true => sketch.add(child, parent),
                false => sketch.add(parent, child),
            }
        }
    } else if dice.one_in(4) {
        let longest = nodes.min(edges);
        let length = if dice.one_in(2) { longest } else { dice.any_magnitude(longest) }.max(2);
        for node in 0..nodes - nodes % length {
            sketch.add(node, node - node % length + (node + 1) % length);
        }
    }

    // A group has to be this large to hold its share of the edges.
    let crowd = (2 * edges / nodes + 2).min(nodes);
    let style = match dice.below(8) {
        0 => Style::Near(crowd),
        1 | 2 => Style::Islands(dice.between(crowd, crowd.max(nodes.div_ceil(2)))),
        3 => Style::Hubs(crowd.div_ceil(2)),
        4 => Style::Bipartite,
        _ => Style::Anywhere,
    };
    sketch.sprinkle(style, 4 * edges, dice);
    if graphs.most_edges(nodes) > 4 * edges as u64 {
        sketch.sprinkle(Style::Anywhere, 8 * edges, dice);
    }
    sketch.complete(dice);
    sketch.links
}

impl Wiring {
    fn is_full(&self) -> bool {
        self.links.len() == self.piece.edges
    }

    /// Adds an edge if it may be added. With no cycles allowed, every edge leads upwards.
    fn add(&mut self, from: usize, to: usize) {
        let (from, to) = pairs::key(from, to, !self.graphs.acyclic);
        let key = pairs::key(from, to, self.graphs.directed);
        if !self.is_full() && from != to && self.seen.insert(key) {
            self.links.push((from, to));
        }
    }

    fn sprinkle(&mut self, style: Style, attempts: usize, dice: &mut Dice) {
        let nodes = self.piece.nodes;
        for _ in 0..attempts {
            if self.is_full() {
                return;
            }
            let from = dice.below(nodes);
            let to = match style {
                Style::Anywhere => dice.below(nodes),
                Style::Near(reach) => from + dice.between(1, reach),
                Style::Islands(size) => from - from % size + dice.below(size),
                Style::Hubs(hubs) => dice.below(hubs),
                Style::Bipartite => dice.below(nodes) & !1 | !from & 1,
            };
            match dice.one_in(2) {
                _ if to >= nodes => {}
                true => self.add(from, to),
                false => self.add(to, from),
            }
        }
    }

    /// Chooses the rest among all pairs. Only a dense graph gets here, so they are not too many.
    fn complete(&mut self, dice: &mut Dice) {
        if self.is_full() {
            return;
        }
        let both_ways = self.graphs.directed && !self.graphs.acyclic;
        let all = pairs::all(self.piece.nodes, both_ways).filter(|pair| !self.seen.contains(pair));
        let mut unused: Links = all.take(4 * self.piece.edges).collect();
        shuffle(&mut unused, dice);
        unused.into_iter().for_each(|(from, to)| self.add(from, to));
    }
}
