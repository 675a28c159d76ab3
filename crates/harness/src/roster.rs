//! The list of built-in games.

use std::sync::Arc;

use wording_engine::AnyGame;
use wording_game::{Pieces, Wording};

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
    /// Every game, in the order of reports. Their sweeps are compiled here, with full optimization.
    #[inline(never)]
    pub fn games(&self) -> Vec<&dyn AnyGame> {
        vec![&self.wording, &self.pieces]
    }
}
