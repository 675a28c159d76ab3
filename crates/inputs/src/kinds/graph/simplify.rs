//! Makes a graph smaller, and then writes it more plainly.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use wording_model::{Spent, Value};

use super::form::{Edge, GraphForm};
use super::network::Network;
use super::pairs;
use crate::kind::{Focus, Resize, items_mut};

impl Network {
    /// Drops the nodes and edges that lower sizes have no room for.
    pub(super) fn follow(&self, value: &mut Value, resize: &mut Resize<'_>) {
        let nodes = self.nodes.count(resize.before);
        let lost = resize.excess(self.nodes, nodes);
        let wanted = self.edges.count(resize.after);
        let Ok(mut edges) = self.writing.read(nodes, value) else { return };
        if lost.is_empty() && edges.len() == wanted {
            return;
        }
        if resize.follows || self.family.is_connected() {
            contract(nodes, &mut edges, &lost);
        }
        let mut seen = HashSet::new();
        let key = |from, to| pairs::key(from, to, self.writing.is_directed);
        edges.retain_mut(|edge| {
            let is_lost = lost.contains(&edge.from) || lost.contains(&edge.to);
            for node in [&mut edge.from, &mut edge.to] {
                *node -= if *node >= lost.end { lost.len() } else { 0 };
            }
            !is_lost && edge.from != edge.to && seen.insert(key(edge.from, edge.to))
        });
        edges.drain(resize.excess(self.edges, edges.len()));

        let nodes = nodes - lost.len();
        if edges.len() < wanted && !resize.shorten(self.edges, edges.len()) {
            let label = self.label.as_ref().and_then(|label| label.nth(resize.scope(), 0));
            let unused =
                pairs::all(nodes, self.writing.is_directed).filter(|pair| !seen.contains(pair));
            let added = unused.map(|(from, to)| Edge { from, to, label: label.clone() });
            edges.extend(added.take(wanted - edges.len()));
        }
        *value = self.writing.write(nodes, edges);
    }

    pub(super) fn simplify(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
        let sizes = part.sizes();
        let nodes = self.nodes.count(&sizes);
        let edges = self.edges.count(&sizes);
        self.rewrite(part, nodes, |edges| self.tidy(edges))?;
        self.rewrite(part, nodes, |edges| {
            rename(edges, &breadth_first(nodes, edges));
            self.tidy(edges);
        })?;
        if let Some(label) = self.label.as_ref().filter(|_| part.is_thorough()) {
            (0..edges).try_for_each(|edge| label.shrink(&mut part.item(edge).item(2)))?;
        }
        if !part.is_exhaustive() || nodes > 2 * crate::shrink::FEW {
            return Ok(());
        }
        for (first, second) in pairs::all(nodes, false) {
            let mut names: Vec<usize> = (0..nodes).collect();
            names.swap(first, second);
            self.rewrite(part, nodes, |edges| rename(edges, &names))?;
            self.rewrite(part, nodes, |edges| {
                rename(edges, &names);
                self.tidy(edges);
            })?;
        }
        for edge in 0..edges {
            self.rewrite(part, nodes, |edges| edges[edge].reverse())?;
            for earlier in 0..edge {
                self.rewrite(part, nodes, |edges| edges.swap(earlier, edge))?;
            }
            for node in 0..nodes {
                self.rewrite(part, nodes, |edges| edges[edge].from = node)?;
                self.rewrite(part, nodes, |edges| edges[edge].to = node)?;
            }
        }
        if self.writing.form == GraphForm::Adjacency {
            for node in 0..nodes {
                part.item(node).attempt(|list| {
                    items_mut(list).sort_unstable();
                    Some(())
                })?;
            }
        }
        Ok(())
    }

    fn rewrite(
        &self,
        part: &mut Focus<'_>,
        nodes: usize,
        edit: impl FnOnce(&mut [Edge]),
    ) -> Result<bool, Spent> {
        part.attempt(|value| {
            let mut edges = self.writing.read(nodes, value).ok()?;
            edit(&mut edges);
            *value = self.writing.write(nodes, edges);
            Some(())
        })
    }

    /// Puts the edges in order, and if it may the smaller node of each first.
    fn tidy(&self, edges: &mut [Edge]) {
        for edge in edges.iter_mut().filter(|edge| !self.writing.is_directed && edge.from > edge.to)
        {
            edge.reverse();
        }
        edges.sort_unstable();
    }
}

pub(super) fn rename(edges: &mut [Edge], names: &[usize]) {
    for edge in edges {
        edge.from = names[edge.from];
        edge.to = names[edge.to];
    }
}

fn neighbours(nodes: usize, edges: &[Edge]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); nodes];
    for edge in edges {
        neighbours[edge.from].push(edge.to);
        neighbours[edge.to].push(edge.from);
    }
    neighbours
}

/// For each node, its turn in a search from node 0.
fn breadth_first(nodes: usize, edges: &[Edge]) -> Vec<usize> {
    let neighbours = neighbours(nodes, edges);
    let mut turns = vec![None; nodes];
    let mut turn = 0;
    for root in 0..nodes {
        let mut waiting = VecDeque::from([root]);
        while let Some(node) = waiting.pop_front() {
            if turns[node].is_none() {
                turns[node] = Some(turn);
                turn += 1;
                waiting.extend(&neighbours[node]);
            }
        }
    }
    turns.into_iter().flatten().collect()
}

/// Moves the edges of each lost node to a node that stays, the least one that reaches it through
/// lost nodes alone. So what was connected still is, and a parent is still smaller than its child.
fn contract(nodes: usize, edges: &mut [Edge], lost: &Range<usize>) {
    let neighbours = neighbours(nodes, edges);
    let mut heirs: Vec<usize> = (0..nodes).collect();
    for heir in (0..nodes).filter(|node| !lost.contains(node)) {
        let mut waiting = neighbours[heir].clone();
        while let Some(node) = waiting.pop() {
            if lost.contains(&heirs[node]) {
                heirs[node] = heir;
                waiting.extend(&neighbours[node]);
            }
        }
    }
    rename(edges, &heirs);
}
