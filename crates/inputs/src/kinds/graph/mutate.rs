//! Small changes of a graph. Those that leave its family are refused afterwards.

use wording_model::{Dice, Value};

use super::form::Edge;
use super::network::Network;
use super::simplify::rename;
use crate::kind::Mutation;

impl Network {
    pub(super) fn change(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let wish = mutation.wish;
        let mut nodes = self.nodes.count(wish.scope.sizes);
        let Ok(mut edges) = self.writing.read(nodes, value) else { return };
        let spare_nodes = mutation.counts(self.nodes).high - nodes as i64;
        let spare =
            spare_nodes.min(mutation.counts(self.edges).high - edges.len() as i64).max(0) as usize;
        let [one, other] = [dice.below(nodes), dice.below(nodes)];
        let chosen = dice.below(edges.len());
        let label = self.label.as_ref().map(|label| label.draw(wish, dice));
        match dice.below(15) {
            _ if nodes == 0 => return,
            _ if mutation.grows => nodes += lengthen(&mut edges, nodes, spare, label, dice),
            0 | 1 => {
                let more = dice.rarely_large(1, spare.max(1)).min(spare);
                nodes += lengthen(&mut edges, nodes, more, label, dice);
            }
            2..=4 => edges.push(Edge { from: one, to: other, label }),
            _ if edges.is_empty() => return,
            5..=7 => _ = edges.remove(chosen),
            8 | 9 | 14 => {
                // The first nodes are often where play starts.
                let mut names: Vec<usize> = (0..nodes).collect();
                names.swap(dice.below(nodes.min(3)), other);
                if dice.one_in(2) {
                    (1..nodes.min(3))
                        .for_each(|start| names.swap(start, dice.between(1, nodes - 1)));
                }
                rename(&mut edges, &names);
            }
            10 if label.is_some() => edges[chosen].label = label,
            10 if self.writing.is_directed => edges[chosen].reverse(),
            _ if dice.one_in(2) => edges[chosen].from = one,
            _ => edges[chosen].to = one,
        }
        mutation.resize(self.edges, edges.len());
        mutation.resize(self.nodes, nodes);
        *value = self.writing.write(nodes, edges);
    }
}

/// Adds a path of so many new nodes, within an edge or as a tail. Returns their number.
fn lengthen(
    edges: &mut Vec<Edge>,
    nodes: usize,
    more: usize,
    label: Option<Value>,
    dice: &mut Dice,
) -> usize {
    let mut last = dice.below(nodes);
    let mut end = None;
    if !edges.is_empty() && dice.one_in(2) {
        let divided = edges.remove(dice.below(edges.len()));
        last = divided.from;
        end = Some(divided.to);
    }
    for node in (nodes..nodes + more).chain(end) {
        edges.push(Edge { from: last, to: node, label: label.clone() });
        last = node;
    }
    more
}
