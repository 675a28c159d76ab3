//! A problem's input as data. There is no Python, no I/O and no game in here.
//!
//! It exists for rules files, and is no part of the promised interface.

#![forbid(unsafe_code)]

mod layout;
pub mod text;

pub use layout::{Layout, Length, Shape};
