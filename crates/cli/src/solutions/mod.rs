//! Other people's solutions: finding them in files, and putting them before the engine.

mod containers;
mod contestant;
mod dataset;
mod finder;
mod piece;
mod process;
mod published;
pub mod reference;
mod scan;
mod submission;

pub use contestant::{Builder, Contestant};
pub use finder::Finder;
pub use submission::Submission;
