use wording_game::Pieces;

use crate::Baseline;

/// The baselines for Remove Colored Pieces.
pub const PIECES: &[Baseline<Pieces>] = &[
    Baseline::sound("window", window, "one scan that branches on each three-wide window"),
    Baseline::known_bad(
        "tie-to-alice",
        tie_to_alice,
        "gives Alice the game when the moves are equal",
    ),
    Baseline::known_bad("majority", majority, "compares numbers of pieces, not of moves"),
    Baseline::known_bad("disjoint-triples", disjoint_triples, "counts windows without overlaps"),
    Baseline::known_bad(
        "short-runs",
        short_runs,
        "adds the disjoint counts of 3, 4 and 5 in a row",
    ),
    Baseline::known_bad(
        "byte-counters",
        byte_counters,
        "counts windows in wrapping 8-bit counters",
    ),
];

fn window(row: &Pieces) -> bool {
    let row = row.colors().as_bytes();
    let (mut alice, mut bob) = (0_usize, 0_usize);
    for i in 1..row.len() - 1 {
        if row[i - 1] == row[i] && row[i] == row[i + 1] {
            if row[i] == b'A' {
                alice += 1;
            } else {
                bob += 1;
            }
        }
    }
    alice > bob
}

fn tie_to_alice(row: &Pieces) -> bool {
    let [alice, bob] = totals(row, windows);
    alice >= bob
}

fn majority(row: &Pieces) -> bool {
    let [alice, bob] = totals(row, |run| run);
    alice > bob
}

fn disjoint_triples(row: &Pieces) -> bool {
    let [alice, bob] = totals(row, |run| run / 3);
    alice > bob
}

fn short_runs(row: &Pieces) -> bool {
    let [alice, bob] = totals(row, |run| run / 3 + run / 4 + run / 5);
    alice > bob
}

fn byte_counters(row: &Pieces) -> bool {
    let [alice, bob] = totals(row, windows);
    alice as u8 > bob as u8
}

fn windows(run: usize) -> usize {
    run.saturating_sub(2)
}

/// For each player, the sum of `worth` over the lengths of their runs.
fn totals(row: &Pieces, worth: impl Fn(usize) -> usize) -> [usize; 2] {
    let mut totals = [0; 2];
    for (owner, length) in row.runs() {
        totals[owner as usize] += worth(length);
    }
    totals
}
