//! One process of a solution: loading, then cases under the limits.

mod clock;
mod function;
mod life;
mod plan;
mod watch;
mod whole;
mod wire;

pub use life::{Exchange, Instance};
pub use plan::{PlainBuild, Plan, Protocol};
pub use watch::Stop;
pub use wire::{crash, out_of_memory, type_letter};
