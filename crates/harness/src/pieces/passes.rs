//! Ways to simplify a row. Most failures need the balance of moves to stay as it is, so several
//! passes change both colours at once.

use std::ops::Range;

use wording_game::{Pieces, Player};
use wording_gen::Shapes;
use wording_model::Spent;

type RowShrinker<'a> = wording_model::Shrinker<'a, Pieces>;

/// Passes that work on each run, or each pair, wait until there are no more runs than this.
const FEW_RUNS: usize = 8;

pub(super) fn run(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    shrinker.exhaust(&[gather, level_runs, trim_ends, shorten_runs, mirror])?;
    shrinker.escalate(&[try_short_rows, remove_ranges, recolor])
}

fn trim_ends(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    shrinker.descend(length(shrinker.best()), |row, count| {
        without(row, length(row).checked_sub(count)?..length(row))
    })?;
    shrinker.descend(length(shrinker.best()), |row, count| without(row, 0..count))
}

/// Makes two runs of the row, keeping the moves, or the length and the lead, or the pieces.
fn gather(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    let (mut moves, mut pieces) = ([0; 2], [0; 2]);
    for (owner, length) in shrinker.best().runs() {
        moves[owner as usize] += length.saturating_sub(2);
        pieces[owner as usize] += length;
    }
    let length = pieces[0] + pieces[1];
    let level = (length + moves[0] - moves[1]) / 2;
    let same_moves = moves.map(|moves| if moves == 0 { 0 } else { moves + 2 });
    for [a, b] in [same_moves, [level, length - level], pieces] {
        shrinker.attempt(|_| from_runs([(Player::Alice, a), (Player::Bob, b)]))?;
        shrinker.attempt(|_| from_runs([(Player::Bob, b), (Player::Alice, a)]))?;
    }
    Ok(())
}

/// Keeps the number of runs, for faults that need many: makes them all equally short, except that
/// one of the last two may get a move more.
fn level_runs(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    for (length, longer) in [1, 3].into_iter().flat_map(|length| (0..3).map(move |n| (length, n))) {
        shrinker.attempt(|row| {
            let mut runs: Vec<(Player, usize)> =
                row.runs().map(|(owner, _)| (owner, length)).collect();
            if let Some(run) = runs.iter_mut().rev().take(2).nth(longer) {
                run.1 = length.max(2) + 1;
            }
            from_runs(runs)
        })?;
    }
    Ok(())
}

/// Shortens each run, and each two runs by the same amount.
fn shorten_runs(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    let count = shrinker.best().runs().count();
    if count > FEW_RUNS {
        return Ok(());
    }
    for (i, j) in (0..count).flat_map(|i| (i..count).rev().map(move |j| (i, j))) {
        shrinker.descend(length(shrinker.best()), |row, amount| {
            let mut runs: Vec<(Player, usize)> = row.runs().collect();
            let shorter = [i, j].map(|run| runs.get(run)?.1.checked_sub(amount));
            (runs[i].1, runs[j].1) = shorter[0].zip(shorter[1])?;
            from_runs(runs)
        })?;
    }
    Ok(())
}

/// Swaps the colours, reverses the row, or both.
fn mirror(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    let runs: Vec<(Player, usize)> = shrinker.best().runs().collect();
    let swapped = runs.iter().map(|&(owner, length)| (owner.opponent(), length));
    shrinker.attempt(|_| from_runs(swapped.clone()))?;
    shrinker.attempt(|_| from_runs(swapped.rev()))?;
    shrinker.attempt(|_| from_runs(runs.iter().copied().rev())).map(drop)
}

/// Tries every very short row, and every short one of two runs.
fn try_short_rows(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    let mut row = Pieces::default();
    for index in 0..Pieces::shapes(8).unwrap_or(0) {
        row.spell(index, 0);
        shrinker.offer(row.clone())?;
    }
    for length in 9..=24 {
        for (first, head) in
            Player::BOTH.into_iter().flat_map(|p| (1..=length).map(move |n| (p, n)))
        {
            let row = from_runs([(first, head), (first.opponent(), length - head)]);
            shrinker.offer(row.expect("the row has pieces"))?;
        }
    }
    Ok(())
}

fn remove_ranges(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    shrinker.each_range(length, |shrinker, range| shrinker.attempt(|row| without(row, range)))
}

/// Turns ranges into `A`s.
fn recolor(shrinker: &mut RowShrinker<'_>) -> Result<(), Spent> {
    shrinker.each_range(length, |shrinker, range| {
        shrinker.attempt(|row| {
            let mut colors = row.colors().to_owned();
            colors.replace_range(range.clone(), &"A".repeat(range.len()));
            Pieces::new(colors).ok()
        })
    })
}

fn length(row: &Pieces) -> usize {
    row.colors().len()
}

fn without(row: &Pieces, range: Range<usize>) -> Option<Pieces> {
    Pieces::new([&row.colors()[..range.start], row.colors().get(range.end..)?].concat()).ok()
}

fn from_runs(runs: impl IntoIterator<Item = (Player, usize)>) -> Option<Pieces> {
    let mut row = Pieces::default();
    row.refill(runs).ok().map(|()| row)
}
