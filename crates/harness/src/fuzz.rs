//! What the fuzz targets assert. It is here so that `cargo test` asserts the same.

use wording_engine::{Coverage, Extent, Label, Source, Standing, Subject, Sweep};
use wording_model::explanation::clip;

use crate::built_in::{BuiltIn, Encoding};
use crate::finding::Finding;
use crate::module::BuiltInGame;

/// The solvers of a built-in game, on trial against a fuzzer's inputs.
pub struct FuzzTarget<G> {
    game: BuiltInGame<G>,
    encoding: Encoding,
}

impl<G: BuiltIn> FuzzTarget<G> {
    /// Puts the `solver` of that name on trial, or else every sound one.
    ///
    /// # Errors
    /// A message if there is no such solver, since a run with nobody on trial would pass.
    pub fn new(
        mut game: BuiltInGame<G>,
        encoding: Encoding,
        solver: Option<&str>,
    ) -> Result<Self, String> {
        let names: Vec<&str> = game.solvers.iter().map(|solver| solver.label.name).collect();
        let wanted =
            |label: Label| solver.map_or(label.standing == Standing::Sound, |n| n == label.name);
        game.solvers.retain(|solver| wanted(solver.label));
        if game.solvers.is_empty() {
            let (kind, names) = (G::ABOUT.kind, names.join(", "));
            return Err(format!("names no solver for {kind}; choose from {names}"));
        }
        Ok(Self { game, encoding })
    }

    /// Sweeps the [positions](Encoding::positions) of one input, with every line verified, and says
    /// what they were like.
    ///
    /// # Errors
    /// Who fails, and how. It is not shrunk: a fuzzer would take that for a hang.
    pub fn check(&self, bytes: &[u8]) -> Result<Coverage, String> {
        let solvers = &self.game.solvers;
        let subjects: Vec<&dyn Subject<G>> =
            solvers.iter().map(|solver| &*solver.subject).collect();
        let extent = Extent { shrinks: false, ..Extent::ALL };
        let sweep = Sweep { extent, ..Sweep::new(&self.game, &subjects) };
        let outcome = sweep.run(&Source::list(self.encoding.positions(bytes)), |_| ());
        outcome.halt.map_or(Ok(()), |halt| Err(halt.to_string()))?;
        for (solver, record) in solvers.iter().zip(outcome.records) {
            if let Some(caught) = record.caught {
                let finding = clip(&Finding::of(caught.counterexample).to_string(), 4_000);
                return Err(format!("{} fails on {finding}", solver.label.name));
            }
        }
        Ok(outcome.coverage)
    }
}
