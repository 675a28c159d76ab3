use wording_game::GameKind;

use crate::error::Damage;
use crate::words::Words;

/// What the grammar finds: a case as written, or something that should have been one.
///
/// Damage takes up a draft like any case, so that its answer cannot go to a neighbour.
pub(crate) struct Draft {
    pub at: usize,
    pub body: Result<Body, Damage>,
    pub stated: Option<bool>,
    /// Whether only their order says whose lists these are.
    pub by_order: bool,
}

pub(crate) enum Body {
    Lists(Box<[Words; 2]>),
    Row { colors: String, at: usize },
}

impl Draft {
    pub fn lists(at: usize, a: Words, b: Words) -> Self {
        Self { at, body: Ok(Body::Lists(Box::new([a, b]))), stated: None, by_order: false }
    }

    pub fn row(at: usize, colors: String) -> Self {
        Self { at, body: Ok(Body::Row { colors, at }), stated: None, by_order: false }
    }

    pub fn game(&self) -> Option<GameKind> {
        match self.body.as_ref().ok()? {
            Body::Lists(_) => Some(GameKind::Wording),
            Body::Row { .. } => Some(GameKind::Pieces),
        }
    }

    /// Gives the case an answer, unless it has one.
    pub fn state(&mut self, answer: bool) {
        self.stated.get_or_insert(answer);
    }
}

impl From<Damage> for Draft {
    fn from(damage: Damage) -> Self {
        Self { at: damage.at, body: Err(damage), stated: None, by_order: false }
    }
}
