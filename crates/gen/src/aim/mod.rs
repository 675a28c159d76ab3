//! Positions built around the constants in a solution's text.
//!
//! Each game has a *sketch* of a small position with a chosen winner, and a table of *uses*: ways
//! to put a number or a string into it. Of every four turns, three take the next use of the next
//! constant, for each player and each winner. The fourth varies a published example or combines
//! uses at random, and so do all turns once the constants have run out.

mod pieces;
mod schedule;
mod sketch;
mod wording;

use wording_game::{Limits, Pieces, Wording};
use wording_model::Constants;

use self::pieces::RowSketch;
use self::schedule::aimed;
use self::wording::ListsSketch;
use crate::{Aim, Dice};

impl Aim for Wording {
    fn aim(&mut self, dice: &mut Dice, constants: &Constants, turn: u64, limits: Limits) {
        *self = aimed::<ListsSketch>(dice, constants, turn, limits);
    }
}

impl Aim for Pieces {
    fn aim(&mut self, dice: &mut Dice, constants: &Constants, turn: u64, limits: Limits) {
        *self = aimed::<RowSketch>(dice, constants, turn, limits);
    }
}
