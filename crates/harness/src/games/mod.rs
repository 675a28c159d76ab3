//! The two built-in games, wired to their generators, oracles, solvers and shrinking passes.

mod pieces_passes;
mod wording_passes;

use wording_baselines::Baseline;
use wording_game::{GameKind, Limits, Pieces, Position, Wording, published};
use wording_gen::{Dice, Draw, Profile};
use wording_oracle::Ruling;

use crate::engine::{BuiltIn, Solver};
use crate::{Game, Shrinker, Spent};

impl Game for Wording {
    fn generate(&mut self, dice: &mut Dice) {
        self.draw(dice, Profile::Mixed, Limits::CONTEST);
    }

    fn alice_wins(&self) -> bool {
        self.ruling().alice_wins
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        wording_passes::run(shrinker)
    }

    fn examples() -> Vec<Self> {
        published::wording().into_iter().map(|(position, _)| position).collect()
    }

    fn weight(&self) -> usize {
        2 * self.words() + self.letters() / 16
    }

    fn ruling(&self) -> Ruling {
        wording_oracle::wording::judge(self)
    }

    fn size(&self) -> usize {
        self.words()
    }
}

impl BuiltIn for Wording {
    const KIND: GameKind = GameKind::Wording;
    const BASELINES: &[Baseline<Self>] = wording_baselines::WORDING;

    fn core() -> Solver<'static, Self> {
        use wording_core::wording::{alice_wins, line};
        Solver {
            line: Some(|position| wording_oracle::wording::verify(position, line(position))),
            ..Solver::sound("core", "follows who holds each letter's greatest word", &alice_wins)
        }
    }

    fn of(position: &Position) -> Option<&Self> {
        if let Position::Wording(position) = position { Some(position) } else { None }
    }

    fn within(&self, limits: Limits) -> bool {
        limits.check_wording(self).is_ok()
    }
}

impl Game for Pieces {
    fn generate(&mut self, dice: &mut Dice) {
        self.draw(dice, Profile::Mixed, Limits::CONTEST);
    }

    fn alice_wins(&self) -> bool {
        self.ruling().alice_wins
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        pieces_passes::run(shrinker)
    }

    fn examples() -> Vec<Self> {
        published::pieces().into_iter().map(|(row, _)| row).collect()
    }

    fn weight(&self) -> usize {
        self.size().div_ceil(4)
    }

    fn ruling(&self) -> Ruling {
        wording_oracle::pieces::judge(self)
    }

    fn size(&self) -> usize {
        self.colors().len()
    }
}

impl BuiltIn for Pieces {
    const KIND: GameKind = GameKind::Pieces;
    const BASELINES: &[Baseline<Self>] = wording_baselines::PIECES;

    fn core() -> Solver<'static, Self> {
        use wording_core::pieces::{alice_wins, line};
        Solver {
            line: Some(|row| wording_oracle::pieces::verify(row, line(row))),
            ..Solver::sound("core", "counts windows in one branch-free pass", &alice_wins)
        }
    }

    fn of(position: &Position) -> Option<&Self> {
        if let Position::Pieces(row) = position { Some(row) } else { None }
    }

    fn within(&self, limits: Limits) -> bool {
        limits.check_pieces(self).is_ok()
    }
}
