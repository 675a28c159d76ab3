use wording_baselines::Baseline;
use wording_game::{GameKind, Limits, Position};
use wording_gen::{Bytes, Draw, Shapes};

use super::{Solver, Standing};
use crate::Game;

/// One of the two games that come with solvers, profiles, shapes and a fuzzer encoding.
pub trait BuiltIn: Game + Draw + Shapes + Bytes + Into<Position> + 'static {
    const KIND: GameKind;
    const BASELINES: &[Baseline<Self>];

    /// The optimal solver.
    fn core() -> Solver<'static, Self>;

    /// The position inside, if it is of this game.
    fn of(position: &Position) -> Option<&Self>;

    fn within(&self, limits: Limits) -> bool;

    /// Every solver: `core`, then the baselines.
    fn roster() -> Vec<Solver<'static, Self>> {
        let baselines = Self::BASELINES.iter().map(|baseline| Solver {
            standing: if baseline.sound { Standing::Sound } else { Standing::KnownBad },
            ..Solver::sound(baseline.name, baseline.about, &baseline.solve)
        });
        [Self::core()].into_iter().chain(baselines).collect()
    }
}
