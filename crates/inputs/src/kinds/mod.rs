//! The kinds of value. A new one is a folder here and a line in [`PARSERS`].

mod graph;
mod grid;
mod list;
mod number;
mod record;
mod tree;

pub use self::number::size;
use crate::builder::Parser;

pub const PARSERS: &[(&str, Parser)] = &[
    ("integer", number::parse),
    ("string", list::parse_string),
    ("array", list::parse_array),
    ("record", record::parse),
    ("tree", tree::parse),
    ("graph", graph::parse),
    ("grid", grid::parse),
];

/// The names of the types that a description can use, apart from `size`.
pub fn constructors() -> Vec<&'static str> {
    PARSERS.iter().map(|&(name, _)| name).collect()
}
