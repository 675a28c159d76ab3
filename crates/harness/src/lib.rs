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
//! in; another game joins them by implementing [`Game`].

#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod engine;
mod finding;
mod game;
mod games;
mod shrinker;
mod trial;

pub use finding::{Failure, Finding, Verdict};
pub use game::Game;
pub use shrinker::{Shrinker, Spent};
pub use trial::{Trial, assert_solves};
pub use wording_game::{Limits, Pieces, Player, WordList, Wording};
pub use wording_gen::{Dice, Profile};
