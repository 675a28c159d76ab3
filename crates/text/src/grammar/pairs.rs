//! Pairs lists into cases: by name if they have one, and otherwise in order.

use wording_game::{GameKind, Player};

use super::list::List;
use super::vocabulary::is_exact_row;
use crate::draft::Draft;
use crate::error::Damage;

/// A list that waits for its partner.
#[derive(Default)]
pub(super) struct Pairs {
    /// The list, and how many brackets are open around it.
    waiting: Option<(Box<List>, usize)>,
}

impl Pairs {
    pub fn is_waiting_in(&self, depth: usize) -> bool {
        self.waiting.as_ref().is_some_and(|(list, inside)| *inside == depth && !holds_rows(list))
    }

    /// Takes a list inside `depth` brackets, and tells whether it completes a case.
    pub fn push(
        &mut self,
        list: Box<List>,
        depth: usize,
        hint: Option<GameKind>,
        cases: &mut Vec<Draft>,
    ) -> bool {
        let partner = self.waiting.take_if(|(first, first_depth)| match (first.name, list.name) {
            (Some(x), Some(y)) => x != y,
            (Some(Player::Bob), None) | (None, Some(Player::Alice)) => false,
            _ => *first_depth == depth && !(hint == Some(GameKind::Pieces) && holds_rows(first)),
        });
        let Some((first, _)) = partner else {
            self.give_up(0, cases);
            self.waiting = Some((list, depth));
            return false;
        };
        let by_order = first.name.is_none() && list.name.is_none();
        let mixed = depth > 0 && (first.bare && list.certain || list.bare && first.certain);
        cases.push(match (first.words, list.words) {
            (Err(damage), _) | (_, Err(damage)) => damage.into(),
            _ if mixed || first.helper != list.helper => Damage::unread(first.at).into(),
            (Ok(b), Ok(a)) if first.name == Some(Player::Bob) => Draft::lists(first.at, a, b),
            (Ok(a), Ok(b)) => Draft { by_order, ..Draft::lists(first.at, a, b) },
        });
        true
    }

    /// Stops waiting, if the list is inside at least `depth` brackets.
    pub fn give_up(&mut self, depth: usize, cases: &mut Vec<Draft>) {
        let Some((list, _)) = self.waiting.take_if(|(_, inside)| *inside >= depth) else { return };
        let cause = match list.name {
            Some(Player::Alice) => "only one list: list b is missing",
            Some(Player::Bob) => "only one list: list a is missing",
            None => "only one list: a case has two",
        };
        match (holds_rows(&list), list.words) {
            (true, Ok(rows)) => {
                cases.extend(rows.located().map(|(row, at)| Draft::row(at, row.to_owned())))
            }
            (_, words) => cases.push(words.err().unwrap_or(Damage::new(list.at, cause)).into()),
        }
    }
}

/// Whether a list that has no partner is one of rows, such as `["AAB", "BB"]`.
pub(super) fn holds_rows(list: &List) -> bool {
    list.name.is_none() && list.iter().next().is_some_and(is_exact_row)
}
