use rayon::ThreadPoolBuilder;
use wording_game::Limits;
use wording_gen::{Dice, Profile};

use crate::engine::{BuiltIn, Solver, Source, Sweep};
use crate::{Finding, Game};

/// Asserts that `solver` agrees with the oracle, in a [`Trial`] with the default settings.
///
/// # Panics
/// With the shrunk counterexample, if the solver gives a wrong answer or panics.
#[track_caller]
pub fn assert_solves<G: Game>(solver: impl Fn(&G) -> bool + Sync) {
    Trial::new().assert(solver);
}

/// Enough for a solver that recurses once for each of 200,000 words.
const STACK_SIZE: usize = 256 << 20;

type Generator<G> = Box<dyn Fn(&mut G, &mut Dice) + Sync>;

/// A solver's trial on the game's examples and on random positions, in parallel. The same settings
/// always give the same result.
///
/// ```
/// use wording_harness::{Limits, Profile, Trial, Wording};
///
/// let trial = Trial::new().seed(7).cases(5_000).draw(Profile::Chain, Limits::CONTEST.with_items(50));
/// let finding = trial.run(|p: &Wording| p.a().len() > p.b().len()).unwrap_err();
/// assert_eq!(finding.to_string(), r#"a = ["a"], b = ["c"]: expected true, got false"#);
/// ```
pub struct Trial<G> {
    seed: u64,
    cases: u64,
    generate: Generator<G>,
    admits: Box<dyn Fn(&G) -> bool + Sync>,
}

impl<G: Game> Trial<G> {
    /// A trial of 100,000 cases with seed 0.
    pub fn new() -> Self {
        let generate = Box::new(|position: &mut G, dice: &mut Dice| position.generate(dice));
        Self { seed: 0, cases: 100_000, generate, admits: Box::new(|_| true) }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random cases.
    ///
    /// # Panics
    /// If it is 0: such a trial could not fail.
    #[must_use]
    #[track_caller]
    pub fn cases(self, cases: u64) -> Self {
        assert!(cases > 0, "a trial needs at least one case");
        Self { cases, ..self }
    }

    /// For a built-in game, draws cases from `profile` and shows the solver nothing beyond `limits`.
    #[must_use]
    pub fn draw(self, profile: Profile, limits: Limits) -> Self
    where
        G: BuiltIn,
    {
        Self {
            generate: Box::new(move |position, dice| position.draw(dice, profile, limits)),
            admits: Box::new(move |position| position.within(limits)),
            ..self
        }
    }

    /// Runs the trial.
    ///
    /// # Errors
    /// The shrunk counterexample, if the solver gives a wrong answer or panics.
    pub fn run(&self, solver: impl Fn(&G) -> bool + Sync) -> Result<(), Box<Finding<G>>> {
        let solvers = [Solver::sound("", "", &solver)];
        let mut examples = G::examples();
        examples.retain(&self.admits);
        let sources =
            [Source::list(&examples), Source::random(self.seed, self.cases, &self.generate)];
        let sweep = Sweep { admits: &self.admits, until_caught: true, ..Sweep::new(&solvers) };
        let pool = ThreadPoolBuilder::new().stack_size(STACK_SIZE).build();
        pool.expect("threads can be started").install(|| {
            for source in &sources {
                if let Some(caught) = sweep.run(source, |_| ()).records.remove(0).caught {
                    return Err(Box::new(caught.finding));
                }
            }
            Ok(())
        })
    }

    /// Runs the trial as an assertion.
    ///
    /// # Panics
    /// With the shrunk counterexample, if the solver gives a wrong answer or panics.
    #[track_caller]
    pub fn assert(&self, solver: impl Fn(&G) -> bool + Sync) {
        if let Err(finding) = self.run(solver) {
            panic!("the solver fails on {finding} [seed {}]", self.seed);
        }
    }
}

impl<G: Game> Default for Trial<G> {
    fn default() -> Self {
        Self::new()
    }
}
