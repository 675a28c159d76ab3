//! Rows of pieces. Most are near ties, in which one miscounted move changes the winner.

mod bytes;
pub(crate) mod plan;
mod shapes;

use std::iter;

use wording_game::{Limits, Pieces, Player};

use crate::{Dice, Draw, Profile};

/// The weights share out time, not cases. Small rows are the cheapest and show most faults. Of the
/// rest, near ties show any miscount, lopsided rows and boundaries only an overflow, and uniform rows
/// little that the others miss. The last two can cost as much as thousands of small rows each.
const MIX: &[(usize, Profile)] = &[
    (60_000, Profile::Small),
    (4_000, Profile::Uniform),
    (20_000, Profile::Ties),
    (8_000, Profile::Lopsided),
    (8_000, Profile::Boundaries),
    (20, Profile::Large),
    (5, Profile::Max),
];

/// The profiles that come in every size. Near ties show the most, so they stand twice.
const STYLES: &[Profile] = &[Profile::Ties, Profile::Ties, Profile::Lopsided, Profile::Boundaries];

impl Draw for Pieces {
    fn draw(&mut self, dice: &mut Dice, profile: Profile, limits: Limits) {
        let most = limits.items();
        match profile {
            Profile::Small => {
                let (length, other) =
                    (dice.between(1, most.min(16)), dice.between(1, most.min(16)));
                let style = dice.pick(&[Profile::Uniform, Profile::Ties, Profile::Ties]);
                styled(self, dice, style, length.max(other), most);
            }
            Profile::Uniform | Profile::Ties | Profile::Lopsided | Profile::Boundaries => {
                let length = dice.rarely_large(12, most);
                styled(self, dice, profile, length, most);
            }
            Profile::Large => {
                let length = dice.any_magnitude(most);
                self.draw_sized(dice, length, limits);
            }
            Profile::Max => {
                let style = dice.pick(&[Profile::Ties, Profile::Ties, Profile::Lopsided]);
                styled(self, dice, style, most, most);
            }
            _ => {
                let profile = dice.weighted(MIX);
                self.draw(dice, profile, limits);
            }
        }
    }

    fn draw_sized(&mut self, dice: &mut Dice, size: usize, limits: Limits) {
        let style = dice.pick(STYLES);
        styled(self, dice, style, size.clamp(1, limits.items()), limits.items());
    }
}

/// A row of `length` pieces, or for `Boundaries` of about that many and at `most` the limit.
fn styled(row: &mut Pieces, dice: &mut Dice, style: Profile, length: usize, most: usize) {
    let first = dice.pick(&Player::BOTH);
    let runs = match style {
        Profile::Ties if length > 4 => near_tie(dice, first, length),
        Profile::Lopsided => lopsided(dice, length),
        Profile::Boundaries if dice.one_in(3) => {
            let length = dice.boundary(length).min(most);
            return styled(row, dice, Profile::Ties, length, most);
        }
        Profile::Boundaries => boundaries(dice, length, most),
        _ => {
            let pieces = (0..length).map(|_| (dice.pick(&Player::BOTH), 1));
            return row.refill(pieces).expect("the length is positive");
        }
    };
    let owners = [first, first.opponent()].into_iter().cycle();
    row.refill(owners.zip(runs)).expect("the length is positive");
}

/// Run lengths, for `first` and the opponent in turn, that leave Alice level or about a move ahead.
fn near_tie(dice: &mut Dice, first: Player, length: usize) -> Vec<usize> {
    let scales = run_scales(dice, length);
    // Level and one ahead are the two sides of the line between losing and winning. One behind
    // shows less, and comes out of Bob's half of the rows.
    let margin: isize = dice.weighted(&[(4, 0), (5, 1), (1, -1)]);
    // The moves that each of the two still has to be given, beyond those of the other.
    let mut owed = if first == Player::Alice { margin } else { -margin };
    let (mut runs, mut left) = (Vec::new(), length);
    // Settling takes the moves owed, the two ends of their run and perhaps a piece before it.
    while let Some(room @ 1..) = left.checked_sub(owed.unsigned_abs() + 3) {
        let (shortest, longest) = scales[runs.len() % 2];
        let run = dice.between(shortest, longest).min((room / 2).max(2).min(room));
        let moves = run.saturating_sub(2) as isize;
        owed += if runs.len() % 2 == 0 { -moves } else { moves };
        runs.push(run);
        left -= run;
    }
    if owed != 0 {
        if (owed > 0) != (runs.len() % 2 == 0) {
            runs.push(1);
        }
        runs.push(owed.unsigned_abs() + 2);
    }
    pad_and_shuffle(dice, runs, length)
}

/// The shortest and the longest run for each player. Mostly they differ, so that a miscount does not
/// cancel out. The rest are rows with as many runs as can be, with or without moves in them.
fn run_scales(dice: &mut Dice, length: usize) -> [(usize, usize); 2] {
    if length > 16 && dice.one_in(4) {
        return [dice.pick(&[(1, 1), (1, 1), (1, 2), (2, 2), (3, 3), (3, 4)]); 2];
    }
    [(); 2].map(|()| {
        let any = dice.any_magnitude(length);
        (1, dice.pick(&[3, 4, 6, 9, any, any, length]))
    })
}

/// Run lengths that give the first player most of the row.
fn lopsided(dice: &mut Dice, length: usize) -> Vec<usize> {
    let (any, fair) = (dice.any_magnitude(length / 2), dice.between(0, length / 2));
    let few = dice.pick(&[0, any, any, fair, fair]).min(length / 2);
    let parts = if dice.one_in(2) { 1 } else { dice.any_magnitude(few) };
    let mut left = [length - few, few];
    let mut runs = Vec::new();
    for parts_left in (1..=parts).rev() {
        for left in &mut left {
            let run = *left / parts_left;
            runs.push(run);
            *left -= run;
        }
    }
    runs
}

/// Run lengths in which a run, or a player's number of moves, is next to a power of two or ten.
fn boundaries(dice: &mut Dice, length: usize, most: usize) -> Vec<usize> {
    let run = (dice.boundary(length) + dice.pick(&[0, 2])).min(most);
    let (close, few) = (run + dice.below(3) - 1, dice.any_magnitude(run));
    let rival = dice.pick(&[close, close, few, 0]).min(most - run);
    let lead_in = dice.below(3).min(most - run - rival);
    // The first player's run, then the rival's, behind up to two pieces that shift them.
    vec![0, lead_in, run, rival]
}

/// Brings the runs up to `length` with single pieces. Then either each player's runs are shuffled
/// among themselves, or the one that settles the score stays at the very end of the row.
fn pad_and_shuffle(dice: &mut Dice, mut runs: Vec<usize>, length: usize) -> Vec<usize> {
    let missing = length - runs.iter().sum::<usize>();
    if dice.one_in(2) {
        // An even number of runs in front leaves every other run with its player.
        runs.splice(..0, iter::repeat_n(0, missing % 2).chain(iter::repeat_n(1, missing)));
        return runs;
    }
    runs.resize(runs.len() + missing, 1);
    for index in 2..runs.len() {
        runs.swap(index, index - 2 * dice.between(0, index / 2));
    }
    runs
}
