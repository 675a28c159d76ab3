//! The list of built-in games.

use std::sync::Arc;

use wording_engine::{AnyGame, Case, GameModule};
use wording_game::{Pieces, Position, Wording};

use crate::module::BuiltInGame;

/// The built-in games, with their solvers.
#[derive(Clone, Default)]
pub struct Roster {
    /// The Wording Game.
    pub wording: Arc<BuiltInGame<Wording>>,
    /// Remove Colored Pieces.
    pub pieces: Arc<BuiltInGame<Pieces>>,
}

impl Roster {
    /// Every game, in the order of reports.
    pub fn games(&self) -> Vec<&dyn AnyGame> {
        vec![&self.wording, &self.pieces]
    }

    /// A position that was read from text, joined to its game.
    pub fn case(&self, position: Position) -> Case {
        match position {
            Position::Wording(position) => self.wording.case(position),
            Position::Pieces(row) => self.pieces.case(row),
        }
    }
}
