//! A call of a solver: the [`Signature`] it has, the [`Value`]s it takes and returns, and the
//! [`Failure`] that it may end with.
//!
//! The engine, the runner and the games all speak in these terms, so none of them needs another's.

#![forbid(unsafe_code)]

mod failure;
mod problem;
mod value;

pub use failure::{Failure, Verdict};
pub use problem::{Clues, Constants, Parameter, Problem, Signature};
pub use value::{Form, Type, Value, Width};
