use wording_game::{GameKind, Pieces, PiecesError, Player, Position, Wording, WordingError};

use crate::draft::{Body, Draft};
use crate::error::{Damage, Error};
use crate::place::Locator;
use crate::words::{Repair, Words};

/// A case as written, which may break the rules of its game.
#[derive(Clone, Debug)]
pub struct Entry {
    game: GameKind,
    line: usize,
    stated: Option<bool>,
    /// The first rule broken, if a repair was tried.
    flaw: Option<Box<Error>>,
    repairs: Vec<Repair>,
    position: Result<Held, Box<Error>>,
}

/// A [`Position`], but small: a document may hold a million rows.
#[derive(Clone, Debug)]
enum Held {
    Wording(Box<Wording>),
    Pieces(Pieces),
}

impl Entry {
    pub(crate) fn new(draft: Draft, locator: &mut Locator<'_>) -> Result<Self, Error> {
        let mut repairs = Vec::new();
        let (game, flaw, position) = match draft.body.map_err(|damage| damage.locate(locator))? {
            Body::Lists(lists) => {
                let flaw = lists[0]
                    .first_damage(Player::Alice)
                    .or_else(|| lists[1].first_damage(Player::Bob));
                (GameKind::Wording, flaw, wording(*lists, &mut repairs))
            }
            Body::Row { mut colors, at } => {
                let mut flaw = None;
                if colors.bytes().any(|piece| matches!(piece, b'a' | b'b')) {
                    flaw = pieces(colors.clone(), at).err();
                    colors = colors.replace('a', "A").replace('b', "B");
                    repairs.push(Repair::Uppercased);
                }
                (GameKind::Pieces, flaw, pieces(colors, at))
            }
        };
        let line = locator.place(draft.at).line;
        let mut locate = |damage: Damage| Box::new(damage.locate(locator));
        let (flaw, position) = (flaw.map(&mut locate), position.map_err(locate));
        Ok(Self { game, line, stated: draft.stated, flaw, repairs, position })
    }

    /// The game that the case belongs to.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// The line on which the case starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether Alice wins, according to the text.
    pub fn stated(&self) -> Option<bool> {
        self.stated
    }

    /// The position exactly as written. Size limits are not checked.
    ///
    /// # Errors
    /// A rule of the game that the case breaks.
    pub fn strict(self) -> Result<Position, Error> {
        match self.flaw {
            Some(flaw) => Err(*flaw),
            None => self.repaired().map(|(position, _)| position),
        }
    }

    /// The position with its order and letter case put right, and what that took.
    ///
    /// # Errors
    /// A rule of the game that the case still breaks.
    pub fn repaired(self) -> Result<(Position, Vec<Repair>), Error> {
        let position = match self.position.map_err(|error| *error)? {
            Held::Wording(position) => Position::Wording(*position),
            Held::Pieces(position) => Position::Pieces(position),
        };
        Ok((position, self.repairs))
    }
}

fn wording(mut lists: [Words; 2], repairs: &mut Vec<Repair>) -> Result<Held, Damage> {
    let a = lists[0].repair(Player::Alice, repairs)?;
    let b = lists[1].repair(Player::Bob, repairs)?;
    match Wording::from_lists(a, b) {
        Ok(position) => Ok(Held::Wording(Box::new(position))),
        Err(WordingError::Word { list, index, word, .. }) => {
            Err(lists[list as usize].blame_shared(list, index, word))
        }
        Err(error) => {
            let in_b = error == WordingError::EmptyList { list: Player::Bob };
            Err(Damage::new(lists[usize::from(in_b)].trail.start, error.to_string()))
        }
    }
}

fn pieces(colors: String, at: usize) -> Result<Held, Damage> {
    Pieces::new(colors).map(Held::Pieces).map_err(|error| {
        // Every piece before the bad one is one byte.
        let skipped = if let PiecesError::Color { index, .. } = error { index } else { 0 };
        Damage::new(at + skipped, error.to_string())
    })
}
