//! Reads a piece of code just well enough to tell its functions, and which of them is the solution.

pub mod candidates;
pub mod clues;
pub mod declared;
pub mod entry;
pub mod evidence;
pub mod fit;
pub mod generics;
pub mod inspection;
pub mod language;
pub mod listing;
pub mod namesakes;
pub mod roles;
pub mod scaffolding;
