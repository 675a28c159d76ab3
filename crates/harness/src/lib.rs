//! Tests a solver for a two-player game against an oracle, and shrinks what it gets wrong.
//!
//! From a `#[test]` of your own, hand [`assert_solves`] a function that says whether Alice wins:
//!
//! ```should_panic
//! use wording_harness::{Pieces, assert_solves};
//!
//! fn winner_of_game(colors: &str) -> bool {
//!     colors.matches("AAA").count() > colors.matches("BBB").count()
//! }
//!
//! // Panics with: colors = "AAAABBB": expected true, got false
//! assert_solves(|row: &Pieces| winner_of_game(row.colors()));
//! ```
//!
//! [`Trial`] sets the seed, the number of cases and their kind. [`Wording`] and [`Pieces`] are built
//! in; another game joins them by implementing [`Game`], and gets its oracle from [`minimax`].

#![forbid(unsafe_code)]

mod built_in;
mod finding;
mod fuzz;
mod game;
mod minimax;
mod module;
mod pieces;
mod roster;
mod sources;
mod stages;
mod trial;
mod wording;

pub use built_in::BuiltIn;
pub use finding::{Failure, Finding};
pub use game::Game;
pub use minimax::minimax;
pub use trial::{Trial, assert_solves};
pub use wording_game::{Limits, Pieces, Player, WordList, Wording};
pub use wording_gen::{Dice, Profile};
pub use wording_model::{Shrinker, Spent, Verdict};

/// What the command line and the fuzz targets are built on. It may change in any release.
pub mod internal {
    pub use crate::built_in::{About, Encoding};
    pub use crate::fuzz::FuzzTarget;
    pub use crate::module::BuiltInGame;
    pub use crate::roster::Roster;
}

/// The manual's examples are tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
