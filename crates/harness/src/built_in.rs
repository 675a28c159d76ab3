//! What a built-in game brings.

use wording_baselines::Baseline;
use wording_game::{Breach, GameKind, Limits};
use wording_gen::{Aim, Bytes, Draw, Scaled, Shapes};
use wording_model::explanation::Explanation;
use wording_model::{Clues, Field, Type, Value};
use wording_oracle::{LineError, Ruling};

use crate::game::Game;

/// A game that comes with solvers, profiles, shapes and fuzz targets: [`Wording`](crate::Wording) or
/// [`Pieces`](crate::Pieces).
///
/// Use it as a bound. It is not for implementing outside this crate, and its items may change.
pub trait BuiltIn: Game + Draw + Shapes + Bytes + Scaled + Aim + 'static {
    /// Its names and its solvers.
    const ABOUT: About<Self>;

    /// The oracle's answer, and the method that found it.
    fn ruling(&self) -> Ruling;

    /// The optimal solver's answer.
    fn core(&self) -> bool;

    /// Has the oracle verify the optimal solver's moves.
    fn verify_core(&self) -> Result<(), LineError>;

    /// Those moves, once they are verified.
    fn line(&self) -> Value;

    /// Why it has its answer, once those moves are verified.
    fn explain(&self) -> Explanation;

    /// The number of words or pieces.
    fn size(&self) -> usize;

    /// Whether it keeps to the limits.
    fn check(&self, limits: Limits) -> Result<(), Breach>;

    /// Its two ends, each small enough for minimax.
    fn excerpts(&self) -> [Self; 2];

    /// What a solution's function is called with.
    fn arguments(&self) -> Vec<Value>;

    /// The position that has these arguments, or the rule that they break.
    fn of_arguments(arguments: &[Value]) -> Result<Self, String>;

    /// The position in short, of which no more than `width` columns have to be right.
    fn brief(&self, width: usize) -> String;
}

/// The constant part of a [`BuiltIn`] game.
pub struct About<G: 'static> {
    pub(crate) kind: GameKind,
    /// Where it is published, and as what.
    pub(crate) title: &'static str,
    pub(crate) function: &'static str,
    pub(crate) parameters: fn() -> Vec<(Field, Type)>,
    /// What a contest program prints if Alice wins, and if she loses.
    pub(crate) printed: [&'static str; 2],
    pub(crate) takes: &'static str,
    pub(crate) clues: Clues,
    /// What its positions are made of.
    pub(crate) unit: &'static str,
    pub(crate) spelled: &'static str,
    pub(crate) notation: Option<&'static str>,
    pub(crate) reference: &'static str,
    pub(crate) core: &'static str,
    pub(crate) baselines: &'static [Baseline<G>],
    /// The optimal solver's entry point for plain sorted lists, if it has one.
    pub(crate) core_sorted: Option<fn(&G) -> bool>,
    /// The size up to which a check tries every shape: some thousands of positions.
    pub(crate) checked_shapes: u32,
    /// How many of its cases cost a solution about as much as one case of words does.
    pub(crate) cases_per_effort: u64,
}

/// How a fuzz target reads its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// The bytes spell the position out, so it is about as large as they are.
    Spelled,
    /// A few bytes describe a position of any size up to the contest limits.
    Scaled,
}

impl Encoding {
    /// Both. Stored cases are encoded for the first.
    pub const ALL: [Self; 2] = [Self::Spelled, Self::Scaled];

    /// The name of a game's target with this encoding.
    pub fn target<G: BuiltIn>(self) -> String {
        let suffix = if self == Self::Scaled { "-large" } else { "" };
        format!("{}{suffix}", G::ABOUT.kind)
    }

    /// The position that bytes stand for.
    pub fn decode<G: BuiltIn>(self, bytes: &[u8]) -> G {
        match self {
            Self::Spelled => G::decode(bytes),
            Self::Scaled => G::decode_scaled(bytes),
        }
    }

    /// That position, and then its excerpts, so that minimax judges something on every input.
    pub fn positions<G: BuiltIn>(self, bytes: &[u8]) -> Vec<G> {
        let whole: G = self.decode(bytes);
        let excerpts = whole.excerpts();
        let mut positions = vec![whole];
        positions.extend(excerpts);
        positions.dedup();
        positions
    }
}
