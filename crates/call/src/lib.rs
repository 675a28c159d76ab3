//! A call of a solver: the [`Signature`] it has, the [`Value`]s it takes, and the [`Answer`] or
//! [`Failure`] it ends with.
//!
//! The engine, the runner and the games all speak in these terms, so none of them needs another's.

#![forbid(unsafe_code)]

mod failure;
mod problem;
mod value;

pub use failure::{Failure, Verdict};
pub use problem::{AnswerType, Clues, Constants, Parameter, Problem, Signature, Type, Width};
pub use value::{Answer, Form, Value};
