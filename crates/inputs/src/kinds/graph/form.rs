//! The three ways to write edges as a value.

use wording_model::{Dice, Value};

use super::family::Links;
use crate::call::Call;
use crate::fault::Fault;
use crate::phrases::{at_index, misfit};
use crate::range::shuffle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphForm {
    /// `[u, v]` or `[u, v, label]` for each edge.
    Edges,
    /// For each node, its neighbours.
    Adjacency,
    /// For each node after the first, a smaller one.
    Parents,
}

/// Nodes are numbered from 0 here.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: Option<Value>,
}

impl Edge {
    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.from, &mut self.to);
    }
}

pub fn links(edges: &[Edge]) -> Links {
    edges.iter().map(|edge| (edge.from, edge.to)).collect()
}

#[derive(Clone, Copy, Debug)]
pub struct Writing {
    pub form: GraphForm,
    /// The name of node 0.
    pub first: i64,
    pub is_directed: bool,
    pub has_labels: bool,
}

impl Writing {
    pub fn parse(call: &Call<'_>, is_directed: bool) -> Result<Self, Fault> {
        let form = match call.text("form", "edges")? {
            "edges" => GraphForm::Edges,
            "adjacency" => GraphForm::Adjacency,
            "parents" => GraphForm::Parents,
            _ => return Err(call.fault(r#"`form` must be "edges", "adjacency" or "parents""#)),
        };
        let has_labels = call.optional("label").is_some();
        if has_labels && form != GraphForm::Edges {
            return Err(call.fault(r#"only the form "edges" has a place for a `label`"#));
        }
        let first = call.integer("first", 1)?;
        if first.unsigned_abs() > 1_000_000_000 {
            return Err(call.fault("`first` must be from -1,000,000,000 to 1,000,000,000"));
        }
        Ok(Self { form, first, is_directed, has_labels })
    }

    /// Shuffles labels, directions and order, but now and then leaves some or all of them be.
    pub fn disguise(self, nodes: usize, edges: &mut [Edge], dice: &mut Dice) {
        if self.form == GraphForm::Parents || dice.one_in(6) {
            return;
        }
        let mut names: Vec<usize> = (0..nodes).collect();
        match dice.below(8) {
            0 => {}
            1 => names.reverse(),
            // The first node is often a root or a start, and so keeps its place at the end of a path.
            2 | 3 => shuffle(names.get_mut(1..).unwrap_or_default(), dice),
            _ => shuffle(&mut names, dice),
        }
        // No edge is turned round, all are, or about half.
        let turned = if self.is_directed { 0 } else { dice.pick(&[0, 2, 1, 1, 1]) };
        for edge in edges.iter_mut() {
            edge.from = names[edge.from];
            edge.to = names[edge.to];
            if dice.below(2) < turned {
                edge.reverse();
            }
        }
        if !dice.one_in(4) {
            shuffle(edges, dice);
        }
    }

    pub fn write(self, nodes: usize, edges: Vec<Edge>) -> Value {
        let name = |node: usize| Value::Integer(self.first + node as i64);
        match self.form {
            GraphForm::Edges => {
                let row =
                    |edge: Edge| [name(edge.from), name(edge.to)].into_iter().chain(edge.label);
                edges.into_iter().map(|edge| row(edge).collect::<Value>()).collect()
            }
            GraphForm::Adjacency => {
                let mut lists = vec![Vec::new(); nodes];
                for Edge { from, to, .. } in edges {
                    lists[from].push(name(to));
                    if !self.is_directed {
                        lists[to].push(name(from));
                    }
                }
                lists.into_iter().map(Value::List).collect()
            }
            GraphForm::Parents => {
                let mut parents = vec![name(0); nodes.saturating_sub(1)];
                for Edge { from, to, .. } in edges {
                    parents[from.max(to).saturating_sub(1)] = name(from.min(to));
                }
                Value::List(parents)
            }
        }
    }

    /// An error is to follow the value's name.
    pub fn read(self, nodes: usize, value: &Value) -> Result<Vec<Edge>, String> {
        let Value::List(items) = value else { return Err(misfit("an array", value)) };
        let mut edges = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            self.read_item(nodes, index, item, &mut edges).map_err(at_index(index))?;
        }
        if self.form == GraphForm::Adjacency && !self.is_directed {
            self.check_mutual(&edges)?;
            edges.retain(|edge| edge.from <= edge.to);
        }
        Ok(edges)
    }

    fn read_item(
        self,
        nodes: usize,
        index: usize,
        item: &Value,
        edges: &mut Vec<Edge>,
    ) -> Result<(), String> {
        match self.form {
            GraphForm::Edges => {
                let fields = item.items();
                if fields.len() != 2 + usize::from(self.has_labels) {
                    return Err(misfit(
                        if self.has_labels { "[u, v, label]" } else { "[u, v]" },
                        item,
                    ));
                }
                let from = self.node(nodes, &fields[0]).map_err(at_index(0))?;
                let to = self.node(nodes, &fields[1]).map_err(at_index(1))?;
                edges.push(Edge { from, to, label: fields.get(2).cloned() });
            }
            GraphForm::Adjacency => {
                let Value::List(neighbours) = item else { return Err(misfit("an array", item)) };
                for (place, neighbour) in neighbours.iter().enumerate() {
                    let to = self.node(nodes, neighbour).map_err(at_index(place))?;
                    edges.push(Edge { from: index, to, label: None });
                }
            }
            GraphForm::Parents => {
                edges.push(Edge { from: self.node(index + 1, item)?, to: index + 1, label: None });
            }
        }
        Ok(())
    }

    fn node(self, nodes: usize, value: &Value) -> Result<usize, String> {
        let &Value::Integer(name) = value else { return Err(misfit("an integer", value)) };
        let first = self.first;
        let last = first + nodes as i64 - 1;
        if name < first || name > last {
            return Err(format!(" is {name}, and must be from {first} to {last}"));
        }
        Ok((name - first) as usize)
    }

    /// With no directions, each node lists the other, and once.
    fn check_mutual(self, edges: &[Edge]) -> Result<(), String> {
        let mut links = links(edges);
        super::family::check_simple(&links, true, self.first)?;
        links.sort_unstable();
        match links.iter().find(|&&(from, to)| links.binary_search(&(to, from)).is_err()) {
            Some(&(from, to)) => {
                let [from, to] = [from, to].map(|node| self.first + node as i64);
                Err(format!(" has {to} as a neighbour of {from}, but not {from} as one of {to}"))
            }
            None => Ok(()),
        }
    }
}
