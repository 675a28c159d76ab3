//! How many cases it takes to catch each known-bad solver.

use wording_baselines::{Baseline, PIECES, WORDING};
use wording_game::Limits;
use wording_gen::{Dice, Profile};
use wording_harness::BuiltIn;

const SEEDS: u64 = 101;
const GIVE_UP: u64 = 20_000;

fn main() {
    print_medians(WORDING);
    print_medians(PIECES);
}

/// Prints, for each known-bad solver, the median over many seeds of the cases until it first fails.
fn print_medians<G: BuiltIn>(baselines: &[Baseline<G>]) {
    for solver in baselines.iter().filter(|solver| !solver.sound) {
        let [mixed, uniform] = [Profile::Mixed, Profile::Uniform].map(|profile| {
            median(solver, profile).map_or(format!("> {GIVE_UP}"), |cases| cases.to_string())
        });
        println!("{:17} mixed {mixed:>7}   uniform {uniform:>7}", solver.name);
    }
}

fn median<G: BuiltIn>(solver: &Baseline<G>, profile: Profile) -> Option<u64> {
    let mut position = G::default();
    let until_caught = |seed: u64| {
        (1..=GIVE_UP).find(|&count| {
            position.draw(&mut Dice::new(seed, count - 1), profile, Limits::CONTEST);
            (solver.solve)(&position) != position.alice_wins()
        })
    };
    let mut counts: Vec<u64> = (0..SEEDS).filter_map(until_caught).collect();
    counts.sort_unstable();
    counts.get(SEEDS as usize / 2).copied()
}
