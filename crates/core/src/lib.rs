//! Optimal solvers for both games. Each module opens with the reason it is right.
//!
//! ```
//! use wording_game::{Pieces, Wording};
//!
//! let position = Wording::new(["fig", "fir"], ["fin", "hop"])?;
//! assert!(wording_core::wording::alice_wins(&position));
//! let line: Vec<_> = wording_core::wording::line(&position).map(|m| position.word(m)).collect();
//! assert_eq!(line, ["fig", "fin", "fir"]);
//!
//! assert!(!wording_core::pieces::alice_wins(&Pieces::new("AAABBB")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]

pub mod pieces;
pub mod wording;
