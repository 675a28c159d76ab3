//! The judge: exhaustive memoized minimax, written straight from the rules.
//!
//! This crate shares nothing with the solvers it judges but the position types. Minimax has a work
//! budget in each game; beyond it a linear reference takes over, and the [`Ruling`] says which did.
//! The two methods share no code, so each game's `second_opinion` can catch a fault in either.
//!
//! ```
//! use wording_game::Wording;
//! use wording_oracle::{Method, wording};
//!
//! let ruling = wording::judge(&Wording::new(["aa", "ab"], ["ba", "bb"])?);
//! assert_eq!((ruling.alice_wins, ruling.method), (false, Method::Minimax));
//! # Ok::<(), wording_game::WordingError>(())
//! ```

#![forbid(unsafe_code)]

pub mod pieces;
pub mod wording;

use thiserror::Error;
use wording_game::Player;

/// The true answer for a position, and how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// Whether Alice wins when both play perfectly.
    pub alice_wins: bool,
    /// What judged the position.
    pub method: Method,
}

/// A way to judge a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Exhaustive memoized minimax.
    Minimax,
    /// The game's linear reference: backward induction for wording, a playout for pieces.
    Linear,
}

/// Why a line is not a perfectly played game. Turns count from 0.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// The move at this turn breaks the rules.
    #[error("move {} is illegal", .0 + 1)]
    Illegal(usize),
    /// The move at this turn leaves a won game lost.
    #[error("move {} gives the win away", .0 + 1)]
    Blunder(usize),
    /// The line stops although this player can move.
    #[error("the line ends while {0} can still move")]
    Unfinished(Player),
}
