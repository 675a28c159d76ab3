//! Other people's solutions: finding them in files, and putting them before the engine.

mod built;
mod containers;
mod dataset;
mod finder;
mod piece;
mod process;
mod published;
pub mod reference;
mod scan;
mod submission;

pub use built::{Builder, BuiltSolution};
pub use finder::Finder;
pub use submission::Submission;
