//! A compact test set for a judge.

use wording_game::Limits;
use wording_gen::{Dice, Profile};
use wording_harness::engine::{BuiltIn, Solver, Source, Standing, Sweep};

use crate::output;

/// The cases to look through for one with a given answer, or one that a given solver fails on.
const SEARCH: u64 = 20_000;
/// The size of the one case that each profile gives for each answer, at most.
const MODEST: usize = 300;
/// The full-size cases for each answer.
const FULL_SIZE: usize = 3;

/// The examples, then from least to greatest: edge cases, a case against each known-bad solver,
/// cases in each style and full-size ones. Each player wins half of them, as far as the limits allow.
pub fn suite<G: BuiltIn>(solvers: &[Solver<'_, G>], seed: u64, limits: Limits) -> Vec<G> {
    let drawn = |profile: Profile, limits: Limits, answer: bool| {
        let cases = (0..SEARCH).map(move |case| {
            let mut position = G::default();
            position.draw(&mut Dice::new(seed, case), profile, limits);
            position
        });
        cases.filter(move |position| position.alice_wins() == answer)
    };
    let mut cases = edges::<G>();
    cases.extend(counterexamples(solvers, seed, limits));
    for answer in [false, true] {
        let modest = |style: Profile| drawn(style, limits.with_items(MODEST), answer).take(5).max();
        cases.extend(Profile::styles(G::KIND).filter_map(modest));
        cases.extend(drawn(Profile::Max, limits, answer).take(FULL_SIZE));
    }
    let mut suite = G::examples();
    cases.sort_unstable();
    cases.dedup();
    cases.retain(|case| !suite.contains(case));
    let examples = suite.iter().filter(|case| case.within(limits)).count();
    suite.append(&mut cases);
    suite.retain(|case| case.within(limits));

    let wins = suite.iter().filter(|case| case.alice_wins()).count();
    let spare =
        drawn(Profile::Small, limits, 2 * wins < suite.len()).filter(|case| !suite.contains(case));
    let mut spare: Vec<G> = spare.take(suite.len().abs_diff(2 * wins)).collect();
    spare.sort_unstable();
    spare.dedup();
    suite.append(&mut spare);
    suite[examples..].sort_unstable();
    suite
}

/// The least positions there are, at both ends of the alphabet.
fn edges<G: BuiltIn>() -> Vec<G> {
    let shapes =
        (0..G::shapes(2).unwrap_or(0)).flat_map(|index| (0..G::SPELLINGS).map(move |s| (index, s)));
    let spell = |(index, spelling): (u64, u32)| {
        let mut position = G::default();
        position.spell(index, spelling);
        position
    };
    shapes.map(spell).collect()
}

fn counterexamples<G: BuiltIn>(solvers: &[Solver<'_, G>], seed: u64, limits: Limits) -> Vec<G> {
    let known_bad: Vec<Solver<'_, G>> =
        solvers.iter().filter(|s| s.standing == Standing::KnownBad).cloned().collect();
    let admits = |position: &G| position.within(limits);
    let sweep = Sweep { until_caught: true, admits: &admits, ..Sweep::new(&known_bad) };
    let source = Source::random(seed, 10 * SEARCH, |position: &mut G, dice| {
        position.draw(dice, Profile::Mixed, limits)
    });
    let mut found = Vec::new();
    for (solver, record) in known_bad.iter().zip(sweep.run(&source, |_| ()).records) {
        match record.caught {
            Some(caught) => found.push(caught.finding.position),
            None => {
                output::note(&format!("found no case against {} within these limits", solver.name))
            }
        }
    }
    found
}
