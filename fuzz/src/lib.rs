//! What the fuzz targets share.

use std::{env, fmt, process};

use arbitrary::{Arbitrary, Unstructured};
use wording_harness::Finding;
use wording_harness::engine::{BuiltIn, Solver, Standing};

/// The position that all of a fuzzer's bytes decode to.
pub struct Input<G>(pub G);

impl<'a, G: BuiltIn> Arbitrary<'a> for Input<G> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self(G::decode(bytes.bytes(bytes.len())?)))
    }
}

/// What `cargo fuzz fmt` shows.
impl<G: fmt::Debug> fmt::Debug for Input<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The solver that `FUZZ_SOLVER` names, or else every sound one. Exits if there is no such solver,
/// since a run with nobody on trial would pass.
pub fn on_trial<G: BuiltIn>() -> Vec<Solver<'static, G>> {
    let name = env::var_os("FUZZ_SOLVER").filter(|name| !name.is_empty());
    let mut solvers = G::roster();
    solvers.retain(|s| name.as_ref().map_or(s.standing == Standing::Sound, |name| name == s.name));
    if solvers.is_empty() {
        let names: Vec<&str> = G::roster().iter().map(|solver| solver.name).collect();
        eprintln!(
            "error: FUZZ_SOLVER names no solver for {}; choose from {}",
            G::KIND,
            names.join(", ")
        );
        process::exit(2);
    }
    solvers
}

/// Gives each solver the check that a sweep does, with its line verified.
///
/// # Panics
/// If one fails it.
pub fn assert_right<G: BuiltIn>(solvers: &[Solver<'_, G>], position: &G) {
    let alice_wins = position.alice_wins();
    for solver in solvers {
        if let Err(failure) = solver.check(position, alice_wins, true) {
            panic!("{} fails on {}", solver.name, Finding::unshrunk(position, alice_wins, failure));
        }
    }
}
