//! Positions of the two games, valid by construction.
//!
//! This crate knows what a position *is*, and nothing about who wins it or which moves are legal.
//! That is why the solvers and the oracle that judges them can all depend on it.
//!
//! ```
//! use wording_game::{Pieces, Wording};
//!
//! let position = Wording::new(["fig", "fir"], ["fin", "hop"])?;
//! assert_eq!(&position.b()[1], "hop");
//!
//! let error = Wording::new(["fig", "fir"], ["fir"]).unwrap_err();
//! assert_eq!(error.to_string(), r#"word 1 of list b, "fir", is in both lists"#);
//!
//! assert_eq!(Pieces::new("AAABABB")?.colors().len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod error;
mod limits;
mod list;
mod pieces;
mod player;
mod position;
pub mod published;
mod refill;
mod wording;

pub use error::{PiecesError, Rule, WordingError};
pub use limits::{Breach, Limits};
pub use list::WordList;
pub use pieces::Pieces;
pub use player::Player;
pub use position::{GameKind, Position};
pub use refill::Refill;
pub use wording::{Move, Wording};
