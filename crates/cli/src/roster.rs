//! The built-in solvers, and picking among them.

use anyhow::{Result, bail};
use wording_game::{GameKind, Pieces, Wording};
use wording_harness::engine::{BuiltIn, Solver};

/// The solvers of both games.
pub struct Roster {
    /// Those of the Wording Game.
    pub wording: Vec<Solver<'static, Wording>>,
    /// Those of Remove Colored Pieces.
    pub pieces: Vec<Solver<'static, Pieces>>,
}

/// Evaluates `$body` with `$solvers` bound to a roster's solvers for `$game`, whatever their type.
macro_rules! with_solvers {
    ($roster:expr, $game:expr, |$solvers:ident| $body:expr) => {
        match $game {
            wording_game::GameKind::Wording => {
                let $solvers = $roster.wording.as_slice();
                $body
            }
            wording_game::GameKind::Pieces => {
                let $solvers = $roster.pieces.as_slice();
                $body
            }
        }
    };
}
pub(crate) use with_solvers;

impl Default for Roster {
    fn default() -> Self {
        Self { wording: Wording::roster(), pieces: Pieces::roster() }
    }
}

impl Roster {
    /// The solvers that `--game` and `--solver` leave.
    pub(crate) fn select(&self, game: Option<GameKind>, names: &[String]) -> Result<Self> {
        fn keep<G: BuiltIn>(
            solvers: &[Solver<'static, G>],
            game: Option<GameKind>,
            names: &[String],
        ) -> Vec<Solver<'static, G>> {
            let named =
                |solver: &Solver<'_, G>| names.is_empty() || names.iter().any(|n| n == solver.name);
            let wanted = game.is_none_or(|game| game == G::KIND);
            solvers.iter().filter(|solver| wanted && named(solver)).cloned().collect()
        }
        let known = self.names(game);
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            let game = game.map(|game| format!(" for {game}")).unwrap_or_default();
            bail!("there is no solver {name:?}{game}; choose from {}", known.join(", "));
        }
        Ok(Self {
            wording: keep(&self.wording, game, names),
            pieces: keep(&self.pieces, game, names),
        })
    }

    /// The games that have solvers.
    pub(crate) fn games(&self) -> Vec<GameKind> {
        GameKind::ALL.into_iter().filter(|&game| !self.names(Some(game)).is_empty()).collect()
    }

    fn names(&self, only: Option<GameKind>) -> Vec<&'static str> {
        let mut names = Vec::new();
        for game in GameKind::ALL.into_iter().filter(|&game| only.is_none_or(|only| only == game)) {
            with_solvers!(self, game, |solvers| {
                for solver in solvers {
                    if !names.contains(&solver.name) {
                        names.push(solver.name);
                    }
                }
            });
        }
        names
    }
}
