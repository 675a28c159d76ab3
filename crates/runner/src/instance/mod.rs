//! One process of a solution: loading, then cases under the limits.

mod answer;
mod arguments;
mod converse;
mod function;
mod lines;
mod load;
mod plan;
mod watch;
mod whole;
mod wire;

pub use plan::{PlainBuild, Plan, Protocol};
pub use watch::{Instance, Stop};
pub use wire::{crash, out_of_memory};
