//! Which edges make a graph of a given sort.

use std::collections::HashSet;
use std::fmt::Debug;

use wording_model::Dice;

use super::{pairs, styles};
use crate::counting::Arrangement;

/// Edges with no labels, between nodes that are numbered from 0.
pub type Links = Vec<(usize, usize)>;

/// The numbers of nodes and edges of one graph.
#[derive(Clone, Copy)]
pub struct Census {
    pub nodes: usize,
    pub edges: usize,
}

/// A sort of graph, whatever its labels and however it is written.
pub trait Family: Debug + Send + Sync {
    /// Whether there is no way to drop a node but to merge it into a neighbour.
    fn is_connected(&self) -> bool;

    /// The links have no loop and no repetition. An error is to follow the value's name.
    fn check(&self, nodes: usize, links: &Links) -> Result<(), String>;

    /// The caller shuffles the labels and the order.
    fn draw(&self, piece: Census, dice: &mut Dice) -> Links;

    /// The number of ranks. Unless it is to be `whole`, it may leave out relabellings.
    fn count(&self, piece: Census, is_whole: bool) -> u64;

    /// Links that may yet fail `check`, but not at rank 0.
    fn nth(&self, piece: Census, is_whole: bool, rank: u64) -> Links;
}

#[derive(Clone, Copy, Debug)]
pub struct Graphs {
    pub directed: bool,
    /// With no directions, this makes a forest.
    pub acyclic: bool,
    /// Whatever the directions.
    pub connected: bool,
}

impl Graphs {
    pub fn most_edges(self, nodes: usize) -> u64 {
        match (self.directed, self.acyclic) {
            (false, true) => nodes.saturating_sub(1) as u64,
            (true, false) => 2 * pairs::count(nodes),
            _ => pairs::count(nodes),
        }
    }

    fn pairs(self, nodes: usize) -> u64 {
        pairs::count(nodes) * if self.directed { 2 } else { 1 }
    }
}

impl Family for Graphs {
    fn is_connected(&self) -> bool {
        self.connected
    }

    fn check(&self, nodes: usize, links: &Links) -> Result<(), String> {
        if !self.connected && !self.acyclic {
            return Ok(());
        }
        let components = components(nodes, links);
        let has_cycle = || match self.directed {
            true => has_directed_cycle(nodes, links),
            false => links.len() + components > nodes,
        };
        if self.connected && components > 1 {
            Err(" is not connected".into())
        } else if self.acyclic && has_cycle() {
            Err(" has a cycle".into())
        } else {
            Ok(())
        }
    }

    fn draw(&self, piece: Census, dice: &mut Dice) -> Links {
        styles::draw(*self, piece, dice)
    }

    fn count(&self, piece: Census, _: bool) -> u64 {
        Arrangement::SET.count(self.pairs(piece.nodes), piece.edges)
    }

    fn nth(&self, piece: Census, _: bool, rank: u64) -> Links {
        let ranks = Arrangement::SET.nth(self.pairs(piece.nodes), piece.edges, rank);
        ranks.into_iter().map(|rank| pairs::nth(piece.nodes, rank)).collect()
    }
}

/// Refuses loops and repeated edges. Nodes are named from `first`.
pub fn check_simple(links: &Links, is_directed: bool, first: i64) -> Result<(), String> {
    let mut seen = HashSet::with_capacity(links.len());
    let name = |node: usize| first + node as i64;
    for &(from, to) in links {
        if from == to {
            return Err(format!(" has an edge from {} to itself", name(from)));
        }
        if !seen.insert(pairs::key(from, to, is_directed)) {
            return Err(format!(" has the edge from {} to {} twice", name(from), name(to)));
        }
    }
    Ok(())
}

/// The number of connected parts, by union-find.
pub fn components(nodes: usize, links: &Links) -> usize {
    let mut leader: Vec<usize> = (0..nodes).collect();
    let mut count = nodes;
    for &(from, to) in links {
        let [from, to] = [from, to].map(|mut node| {
            while leader[node] != node {
                leader[node] = leader[leader[node]];
                node = leader[node];
            }
            node
        });
        leader[from.max(to)] = from.min(to);
        count -= usize::from(from != to);
    }
    count
}

/// Takes away nodes that nothing points to. Those on a cycle are left.
fn has_directed_cycle(nodes: usize, links: &Links) -> bool {
    let mut successors = vec![Vec::new(); nodes];
    let mut pointed_at = vec![0_usize; nodes];
    for &(from, to) in links {
        successors[from].push(to);
        pointed_at[to] += 1;
    }
    let mut free: Vec<usize> = (0..nodes).filter(|&node| pointed_at[node] == 0).collect();
    while let Some(node) = free.pop() {
        for &next in &successors[node] {
            pointed_at[next] -= 1;
            if pointed_at[next] == 0 {
                free.push(next);
            }
        }
    }
    pointed_at.iter().any(|&count| count > 0)
}
