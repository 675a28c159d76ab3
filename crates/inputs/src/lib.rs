//! A problem's input as data. There is no Python, no I/O and no game in here.
//!
//! A [`Description`] is some sizes and, for each parameter, a kind of value. The kinds have a folder
//! each in `kinds`. The files beside it do what concerns a whole input, and know no kind.
//!
//! It exists for rules files, and is no part of the promised interface.

#![forbid(unsafe_code)]

mod admit;
mod aim;
mod axis;
mod bound;
mod counting;
mod description;
mod draw;
mod enumerate;
mod input;
mod kinds;
mod parse;
mod phrases;
mod range;
mod shrink;
mod sizes;

pub use axis::{Axis, Caps, Grows};
pub use description::Description;
pub use input::Input;
pub use kinds::constructors;
pub use parse::Fault;
