//! Gives each graph a rank, and in a whole enumeration each way to write it.

use wording_model::Value;

use super::form::{Edge, GraphForm};
use super::network::Network;
use crate::bound::Scope;
use crate::counting::{Arrangement, digits};
use crate::kind::items_mut;

impl Network {
    /// The numbers of ways to order the edges, to turn them, to label them and to choose them.
    pub(super) fn choices(&self, scope: Scope<'_>) -> [u64; 4] {
        let piece = self.piece(scope.sizes);
        let orders = |count: usize| Arrangement::PERMUTATION.count(count as u64, count);
        let (orders, turns) = match self.writing.form {
            _ if !scope.is_whole() => (1, 1),
            GraphForm::Edges if self.writing.is_directed => (orders(piece.edges), 1),
            GraphForm::Edges => (orders(piece.edges), Arrangement::default().count(2, piece.edges)),
            // No graph has more ways to order its lists than one whose lists are full or empty.
            GraphForm::Adjacency => {
                let longest = piece.edges.min(piece.nodes.saturating_sub(1)).max(1);
                let entries = piece.edges * if self.writing.is_directed { 1 } else { 2 };
                let full = Arrangement::default().count(orders(longest), entries / longest);
                (full.saturating_mul(orders(entries % longest)), 1)
            }
            GraphForm::Parents => (1, 1),
        };
        let varying = scope.breadth.min(piece.edges as u64) as usize;
        let labels = match &self.label {
            Some(label) if varying > 0 => Arrangement::default().count(label.count(scope), varying),
            _ => 1,
        };
        let mut shapes = self.family.count(piece, scope.is_whole());
        if piece.nodes as u64 > scope.breadth {
            shapes =
                shapes.min(Arrangement::default().count(scope.breadth, scope.breadth as usize));
        }
        [orders, turns, labels, shapes]
    }

    /// Puts the items of a value in the order of this rank, if it has so many orders.
    fn reorder(&self, value: &mut Value, mut rank: u64) -> Option<()> {
        let lists = match self.writing.form {
            GraphForm::Adjacency => items_mut(value),
            _ => std::slice::from_mut(value),
        };
        for list in lists {
            let items = list.items();
            let orders = Arrangement::PERMUTATION.count(items.len() as u64, items.len());
            let order =
                Arrangement::PERMUTATION.nth(items.len() as u64, items.len(), rank % orders);
            *list = order.into_iter().map(|place| items[place as usize].clone()).collect();
            rank /= orders;
        }
        (rank == 0).then_some(())
    }

    pub(super) fn numbered(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        let piece = self.piece(scope.sizes);
        let choices = self.choices(scope);
        let [order, turns, labels, shape] = digits(4, rank, |place| choices[place])[..] else {
            return None;
        };
        let links = self.family.nth(piece, scope.is_whole(), shape);
        self.family.check(piece.nodes, &links).ok()?;
        let turns = digits(piece.edges, turns, |_| 2);
        let base = |_| self.label.as_ref().map_or(1, |label| label.count(scope));
        let labels = digits(piece.edges, labels, base);
        let mut edges = Vec::with_capacity(piece.edges);
        for (index, (from, to)) in links.into_iter().enumerate() {
            let label = match &self.label {
                Some(label) => Some(label.nth(scope, labels[index])?),
                None => None,
            };
            let (from, to) = if turns[index] == 1 { (to, from) } else { (from, to) };
            edges.push(Edge { from, to, label });
        }
        let mut value = self.writing.write(piece.nodes, edges);
        if order > 0 {
            self.reorder(&mut value, order)?;
        }
        Some(value)
    }
}
