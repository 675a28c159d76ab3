//! How many cases it takes to catch each known-bad solver.

use wording_game::{Limits, Pieces, Wording};
use wording_gen::{Dice, Profile};
use wording_harness::engine::{BuiltIn, Solver, Standing};

const SEEDS: u64 = 101;
const GIVE_UP: u64 = 20_000;

fn main() {
    print_medians::<Wording>();
    print_medians::<Pieces>();
}

/// Prints, for each known-bad solver, the median over many seeds of the cases until it first fails.
fn print_medians<G: BuiltIn>() {
    for solver in G::roster().iter().filter(|solver| solver.standing == Standing::KnownBad) {
        let [mixed, uniform] = [Profile::Mixed, Profile::Uniform].map(|profile| {
            median(solver, profile).map_or(format!("> {GIVE_UP}"), |cases| cases.to_string())
        });
        println!("{:8} {:17} mixed {mixed:>7}   uniform {uniform:>7}", G::KIND, solver.name);
    }
}

fn median<G: BuiltIn>(solver: &Solver<'_, G>, profile: Profile) -> Option<u64> {
    let mut position = G::default();
    let until_caught = |seed: u64| {
        (1..=GIVE_UP).find(|&count| {
            position.draw(&mut Dice::new(seed, count - 1), profile, Limits::CONTEST);
            solver.check(&position, position.alice_wins(), false).is_err()
        })
    };
    let mut counts: Vec<u64> = (0..SEEDS).filter_map(until_caught).collect();
    counts.sort_unstable();
    counts.get(SEEDS as usize / 2).copied()
}
