//! Makes positions in four ways: [`Draw`]n at random, enumerated as [`Shapes`], [`Aim`]ed at a
//! solution's constants, and decoded from a fuzzer's [`Bytes`], as they are or [`Scaled`] up. Each
//! builds valid positions directly and never rejects one.
//!
//! ```
//! use wording_game::{Limits, Wording};
//! use wording_gen::{Dice, Draw, Profile};
//!
//! let mut position = Wording::default();
//! position.draw(&mut Dice::new(7, 0), Profile::Small, Limits::CONTEST);
//! assert!((2..=16).contains(&position.words()));
//! ```

#![forbid(unsafe_code)]

mod aim;
mod pieces;
mod profile;
mod scaled;
mod split;
mod wording;

pub use profile::Profile;
use wording_game::Limits;
pub use wording_model::{Constants, Dice};

/// Positions that can be drawn at random, in place.
pub trait Draw {
    /// Becomes a position of the given profile: a pure function of the three arguments. A profile
    /// that does not [apply](Profile::applies_to) to this game stands for the default mix.
    fn draw(&mut self, dice: &mut Dice, profile: Profile, limits: Limits);

    /// Becomes a position in any style with about `size` words a side, or pieces.
    fn draw_sized(&mut self, dice: &mut Dice, size: usize, limits: Limits);
}

/// Positions whose shapes can be numbered, smaller ones first.
pub trait Shapes {
    /// The greatest size that can be enumerated.
    const MAX_SIZE: u32;
    /// The number of positions that stand for each shape.
    const SPELLINGS: u32;

    /// The number of shapes of up to `size` words or pieces, or `None` beyond [`Self::MAX_SIZE`].
    fn shapes(size: u32) -> Option<u64>;

    /// Becomes one spelling of shape number `index`.
    ///
    /// # Panics
    /// If there is no such shape.
    fn spell(&mut self, index: u64, spelling: u32);
}

/// Positions built around the numbers and strings in a solution's text, on which its faults often
/// turn.
pub trait Aim {
    /// Becomes a position within `limits`: a pure function of the four arguments. Counting `turn`
    /// from 0 takes the most telling and the cheapest uses of the constants first. Some turns vary
    /// the published examples, so there need be no constants.
    fn aim(&mut self, dice: &mut Dice, constants: &Constants, turn: u64, limits: Limits);
}

/// Positions that a fuzzer can steer. Any bytes are a position, and changing a byte changes little.
pub trait Bytes {
    /// The position that `bytes` stand for.
    fn decode(bytes: &[u8]) -> Self;

    /// Bytes that decode to this position.
    fn encode(&self) -> Vec<u8>;
}

/// Positions of any size within the contest limits, for which a fuzzer needs only a few bytes.
pub trait Scaled {
    /// The position that `bytes` stand for. Any bytes will do, and each sets one aspect of it.
    fn decode_scaled(bytes: &[u8]) -> Self;
}
