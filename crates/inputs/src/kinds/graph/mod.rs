//! `graph(nodes, edges, ...)`, and all that a tree shares with it: a tree is a [`Network`] with
//! another [`Family`].

mod family;
mod form;
mod mutate;
mod network;
mod numbering;
mod pairs;
mod simplify;
mod styles;

use std::sync::Arc;

use serde_json::Value as Json;

use self::family::Graphs;
pub use self::family::{Census, Family, Links, components};
pub use self::form::{GraphForm, Writing};
pub use self::network::Network;
use crate::builder::{Builder, Parsed};
use crate::call::Call;

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let names = ["nodes", "edges", "first", "label", "form", "directed", "acyclic", "connected"];
    let call = Call::bind("graph", &names, json)?;
    let nodes = builder.count(&call, "nodes", 0, false)?;
    let edges = builder.count(&call, "edges", 0, false)?;
    let family = Graphs {
        directed: call.flag("directed")?,
        acyclic: call.flag("acyclic")?,
        connected: call.flag("connected")?,
    };
    let writing = Writing::parse(&call, family.directed)?;
    if writing.form == GraphForm::Parents {
        return Err(call.fault("only a tree has the form \"parents\""));
    }
    builder.need(call.fault("the graph has too few nodes for so many edges"), move |scope| {
        edges.count(scope.sizes) as i128 - i128::from(family.most_edges(nodes.count(scope.sizes)))
    });
    if family.connected {
        let fault = call.fault("the graph has too few edges to be connected");
        builder.at_most(nodes.plus(-1), edges, fault)?;
    }
    Ok(Arc::new(Network::parse(&call, builder, nodes, edges, writing, family)?))
}
