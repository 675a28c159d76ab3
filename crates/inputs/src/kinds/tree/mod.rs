//! `tree(nodes, first, label, form)`. Labels and forms are those of a graph.

mod shapes;

use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::Dice;

pub use self::shapes::any_shape;
use super::graph::{Census, Family, GraphForm, Links, Network, Writing, components};
use crate::builder::{Builder, Parsed};
use crate::call::Call;
use crate::counting::{Arrangement, digits};

#[derive(Debug)]
struct Trees {
    /// Whether a parent is always smaller than its child.
    is_increasing: bool,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let call = Call::bind("tree", &["nodes", "first", "label", "form"], json)?;
    let nodes = builder.count(&call, "nodes", 1, false)?;
    let writing = Writing::parse(&call, false)?;
    let family = Trees { is_increasing: writing.form == GraphForm::Parents };
    Ok(Arc::new(Network::parse(&call, builder, nodes, nodes.plus(-1), writing, family)?))
}

impl Family for Trees {
    fn is_connected(&self) -> bool {
        true
    }

    fn check(&self, nodes: usize, links: &Links) -> Result<(), String> {
        match components(nodes, links) {
            1 => Ok(()),
            _ => Err(" is no tree: it has a cycle, and is not connected".into()),
        }
    }

    fn draw(&self, piece: Census, dice: &mut Dice) -> Links {
        any_shape(piece.nodes, dice)
    }

    /// Every shape occurs among the trees in which each node has a smaller parent.
    fn count(&self, piece: Census, is_whole: bool) -> u64 {
        if is_whole && !self.is_increasing {
            Arrangement::default().count(piece.nodes as u64, piece.nodes.saturating_sub(2))
        } else {
            Arrangement::PERMUTATION.count(piece.edges as u64, piece.edges)
        }
    }

    fn nth(&self, piece: Census, is_whole: bool, rank: u64) -> Links {
        if is_whole && !self.is_increasing {
            let code = digits(piece.nodes.saturating_sub(2), rank, |_| piece.nodes as u64);
            return shapes::decode(
                piece.nodes,
                code.into_iter().map(|node| node as usize).collect(),
            );
        }
        let parents = digits(piece.edges, rank, |place| place as u64 + 1);
        parents.into_iter().map(|parent| parent as usize).zip(1..).collect()
    }
}
