//! Ways to simplify a position of the Wording Game.
//!
//! Deleting one word flips the parity of a game and moving one letter breaks a chain, so most passes
//! pair a change with one that makes up for it. Passes that need few attempts run first, which
//! keeps large positions quick.

mod edit;
mod letters;
mod removal;
mod spelling;

use wording_game::Wording;
use wording_gen::Shapes;
use wording_model::Spent;

use self::edit::WordShrinker;

pub(super) fn run(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    shrinker.exhaust(&[
        removal::keep_turns,
        removal::thin_out,
        removal::trim_ends,
        spelling::respell,
        spelling::trim_all,
        letters::shift_all,
    ])?;
    shrinker.escalate(&[
        removal::thin_each_letter,
        try_small_shapes,
        removal::ranges,
        removal::pairs,
        letters::close_up,
        spelling::columns,
        spelling::each_word,
        letters::swap_owners,
    ])
}

/// Tries every shape of up to four words.
fn try_small_shapes(shrinker: &mut WordShrinker<'_>) -> Result<(), Spent> {
    let mut position = Wording::default();
    for index in 0..Wording::shapes(4).unwrap_or(0) {
        for spelling in 0..Wording::SPELLINGS {
            position.spell(index, spelling);
            shrinker.offer(position.clone())?;
        }
    }
    Ok(())
}
