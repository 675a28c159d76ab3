//! A problem's input as data. There is no Python, no I/O and no game in here.
//!
//! A [`Description`] is some sizes and, for each parameter, a kind of value. The kinds have a folder
//! each in `kinds`. The files beside it do what concerns a whole input, and know no kind.

#![forbid(unsafe_code)]

mod admit;
mod aim;
mod axis;
mod bound;
mod builder;
mod call;
mod counting;
mod description;
mod draw;
mod enumerate;
mod fault;
mod input;
mod kind;
mod kinds;
mod mutate;
mod parse;
mod phrases;
mod range;
mod rows;
mod schema;
mod shrink;
mod sizes;

pub use axis::{Axis, Grows};
pub use description::Description;
pub use fault::Fault;
pub use input::Input;
pub use kind::Hack;
pub use kinds::constructors;
pub use rows::Table;
