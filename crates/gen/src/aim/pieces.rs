//! What a constant may stand for in Remove Colored Pieces.

use std::iter;

use wording_game::{Limits, Pieces, Player, published};

use super::sketch::{NumberUse, Sketch, TextUse};
use crate::Dice;
use crate::split::split;

const PIECES: usize = Limits::CONTEST.items();
/// Moves to be had that leave a row as it is.
const NO_MORE_MOVES: [Option<usize>; 2] = [Some(0); 2];

/// What the pieces at the end of a row make up.
#[derive(Clone, Copy)]
enum Padding {
    Length(usize),
    Runs(usize),
    /// How many more pieces one player has than the other.
    Surplus(Player, usize),
}

/// A row is its start, then the runs that settle the score, then pieces that are no moves.
pub(super) struct RowSketch {
    dice: Dice,
    row: Vec<u8>,
    /// The moves that each is to have. Where none are asked for, the lead decides.
    moves: [Option<usize>; 2],
    /// Alice's moves less Bob's.
    lead: isize,
    /// The moves that both have at least, unless some are asked for.
    level: usize,
    /// The pieces that each is to have. Where none are asked for, the padding decides.
    pieces: [Option<usize>; 2],
    padding: Padding,
    mirrored: bool,
    /// A string to be repeated.
    motif: String,
}

impl Sketch for RowSketch {
    type Position = Pieces;

    const NUMBER_USES: &[NumberUse<Self>] = &[
        (PIECES, |s, _, n| s.with_room(n).padding = Padding::Length(n)),
        // The length of a run: in a close game, with nothing to make up for it, and for both.
        (PIECES, |s, side, n| s.push_run(side, n)),
        (PIECES, |s, side, n| {
            s.push_run(side, n);
            s.moves = NO_MORE_MOVES;
        }),
        (PIECES / 2, |s, side, n| {
            s.push_run(side, n);
            s.push_run(side.opponent(), n);
        }),
        // Moves: one player's, both players', the lead and the ratio.
        (PIECES, |s, side, n| s.moves[side as usize] = Some(n)),
        (PIECES, |s, _, n| {
            let alices = n / 2 + usize::from(s.lead > 0);
            s.moves = [Some(alices), Some(n - alices)];
        }),
        (PIECES, |s, side, n| s.lead = n.cast_signed() * [1, -1][side as usize]),
        (PIECES, |s, side, n| {
            let other = s.dice.between(1, (PIECES / n).min(3));
            (s.moves[side as usize], s.moves[side.opponent() as usize]) =
                (Some(n * other), Some(other));
        }),
        // Pieces: one player's, the surplus and the ratio.
        (PIECES, |s, side, n| s.with_room(n).pieces[side as usize] = Some(n)),
        (PIECES, |s, side, n| s.with_room(n).padding = Padding::Surplus(side, n)),
        (PIECES, |s, side, n| {
            let other = s.dice.between(1, (PIECES / n).min(4));
            s.push_run(side, n * other);
            s.push_run(side.opponent(), other);
            s.moves = NO_MORE_MOVES;
        }),
        // Runs: in all, and those in which a player can move.
        (PIECES, |s, _, n| s.with_room(n).padding = Padding::Runs(n)),
        (PIECES / 4, |s, side, n| (0..n).for_each(|_| s.push_run(side, 3))),
        // The index of a piece that can be removed.
        (PIECES, |s, side, n| {
            let idle = [side.opponent(), side].into_iter().cycle().map(Player::color);
            s.row = idle.take(n - 1).collect();
            s.row.reverse();
            s.push_run(side, 3);
            s.mirrored = false;
        }),
        // How often a string occurs.
        (PIECES / 2, |s, _, n| {
            s.row.extend(s.motif.bytes().cycle().take(PIECES.min(n * s.motif.len())))
        }),
    ];

    const TEXT_USES: &[TextUse<Self>] = &[
        // The whole row, its start, its end and a part of it.
        |s, _, text| (s.row, s.moves, s.mirrored) = (text.into(), NO_MORE_MOVES, false),
        |s, _, text| (s.row, s.mirrored) = ([text.as_bytes(), &s.row].concat(), false),
        |s, _, text| {
            (s.row, s.mirrored) = (text.bytes().rev().chain(s.row.clone()).collect(), true)
        },
        |s, side, text| {
            let run = s.dice.between(1, 4);
            s.push_run(side, run);
            s.row.extend(text.bytes());
            s.mirrored = false;
        },
    ];

    fn allows(character: char) -> bool {
        matches!(character, 'A' | 'B')
    }

    fn new(mut dice: Dice, winner: Player, texts: &[&str]) -> Self {
        // Pieces and moves are counted by uses of their own.
        let is_motif = |text: &&str| !matches!(*text, "A" | "B" | "AAA" | "BBB");
        let motifs: Vec<&str> = texts.iter().copied().filter(is_motif).collect();
        Self {
            row: Vec::new(),
            moves: [None; 2],
            lead: isize::from(winner == Player::Alice),
            level: dice.below(4),
            pieces: [None; 2],
            padding: Padding::Length(0),
            mirrored: dice.one_in(2),
            motif: motifs.get(dice.below(motifs.len())).map_or("AB", |motif| motif).to_owned(),
            dice,
        }
    }

    fn finish(mut self, limits: Limits) -> Pieces {
        self.settle();
        self.pad();
        self.row.truncate(limits.items());
        if self.mirrored {
            self.row.reverse();
        }
        row_of(&self.row)
    }

    fn varied_example(dice: &mut Dice, texts: &[&str], limits: Limits) -> Pieces {
        let examples = published::pieces();
        // The solution may remember examples of its own.
        let mut rows: Vec<&str> = examples.iter().map(|(row, _)| row.colors()).collect();
        rows.extend(texts);
        let mut row = dice.pick(&rows).as_bytes().to_vec();
        for _ in 0..dice.between(1, 3) {
            let (index, piece) = (dice.below(row.len()), dice.pick(b"AB"));
            match dice.below(6) {
                0 if row.len() > 1 => drop(row.remove(index)),
                1 => row[index] = piece,
                2 => row.reverse(),
                3 => row.extend(dice.pick(&rows).bytes()),
                _ => {
                    let place = dice.pick(&[0, index, row.len()]);
                    row.splice(place..place, iter::repeat_n(piece, dice.between(1, 9)));
                }
            }
        }
        row_of(&row[..row.len().min(limits.items())])
    }
}

impl RowSketch {
    /// Adds a run of exactly this length, behind a single piece if it would join the one before.
    fn push_run(&mut self, owner: Player, length: usize) {
        if self.row.last() == Some(&owner.color()) {
            self.row.push(owner.opponent().color());
        }
        self.row.extend(iter::repeat_n(owner.color(), length));
    }

    /// Lets the moves take up any part of a row that is to be of about this size.
    fn with_room(&mut self, size: usize) -> &mut Self {
        self.level = self.dice.any_magnitude(size / 4) - 1;
        self
    }

    /// Gives each player the moves that they still lack.
    fn settle(&mut self) {
        let windows = |p: Player| self.row.windows(3).filter(|w| *w == [p.color(); 3]).count();
        let (had, lead) = (Player::BOTH.map(windows), self.lead);
        let bobs = match self.moves {
            [_, Some(bobs)] => bobs,
            [Some(alices), None] => alices.saturating_add_signed(-lead),
            [None, None] => had[1].max(had[0].max(self.level).saturating_add_signed(-lead)),
        };
        let wanted = [self.moves[0].unwrap_or(bobs.saturating_add_signed(lead)), bobs];
        let first = self.dice.pick(&Player::BOTH);
        for owner in [first, first.opponent()] {
            // In several runs, so that a miscount of the other player's is not made again here.
            let lacking = wanted[owner as usize].saturating_sub(had[owner as usize]);
            let parts = if lacking < 8 { 1 } else { self.dice.between(2, 3) };
            for moves in split(&mut self.dice, lacking, parts).into_iter().filter(|&n| n > 0) {
                self.push_run(owner, moves + 2);
            }
        }
    }

    /// Gives each player the pieces that they still lack, and no moves if that can be helped.
    fn pad(&mut self) {
        let had = Player::BOTH.map(|p| self.row.iter().filter(|&&c| c == p.color()).count());
        let mut lacking = [0, 1].map(|p| self.pieces[p].map(|n| n.saturating_sub(had[p])));
        let next = usize::from(self.row.last() == Some(&b'A'));
        let total = match self.padding {
            Padding::Length(length) => length.saturating_sub(self.row.len()),
            Padding::Runs(runs) => runs.saturating_sub(self.row.chunk_by(u8::eq).count()),
            Padding::Surplus(side, surplus) => {
                // Two pieces for each of the other's are the most that make no move.
                let [own, other] = [side, side.opponent()].map(|p| p as usize);
                let gain = (surplus + had[other]).saturating_sub(had[own]);
                lacking[other].get_or_insert(gain);
                3 * gain
            }
        };
        let rest = |known: usize| total.checked_sub(known).unwrap_or(known);
        let mut lacking = match lacking {
            [None, None] => [0, 1].map(|p| (total + usize::from(p == next)) / 2),
            [alices, bobs] => [(alices, bobs), (bobs, alices)]
                .map(|(own, other)| own.or(other.map(rest)).unwrap_or(0)),
        };
        while lacking != [0; 2] {
            let color = |p: usize| Player::BOTH[p].color();
            let urge = |p: usize| {
                let ends_with = |count| self.row.ends_with(&[color(p); 2][..count]);
                (lacking[p] > 0, !ends_with(2), lacking[p], !ends_with(1))
            };
            let player = usize::from(urge(1) > urge(0));
            self.row.push(color(player));
            lacking[player] -= 1;
        }
    }
}

/// The least row stands in for an empty one.
fn row_of(pieces: &[u8]) -> Pieces {
    Pieces::new(String::from_utf8_lossy(pieces)).unwrap_or_default()
}
