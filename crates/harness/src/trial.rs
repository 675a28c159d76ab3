use std::marker::PhantomData;

use rayon::ThreadPoolBuilder;
use wording_engine::{Extent, Function, Source, Sweep};
use wording_game::Limits;
use wording_gen::{Dice, Profile};

use crate::built_in::BuiltIn;
use crate::finding::Finding;
use crate::game::{Game, OwnGame};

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

type Generate<G> = Box<dyn Fn(&mut G, &mut Dice) + Sync>;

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
    generate: Generate<G>,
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
            admits: Box::new(move |position| position.check(limits).is_ok()),
            ..self
        }
    }

    /// Runs the trial.
    ///
    /// # Errors
    /// The shrunk counterexample, if the solver gives a wrong answer or panics.
    ///
    /// # Panics
    /// If the oracle and its [second opinion](Game::second_opinion) disagree.
    pub fn run(&self, solver: impl Fn(&G) -> bool + Sync) -> Result<(), Box<Finding<G>>> {
        let mut examples = G::examples();
        examples.retain(&self.admits);
        let (admits, solver) = (&*self.admits, &solver);
        let sources =
            [Source::list(examples), Source::random(self.seed, self.cases, &self.generate)];
        let pool = ThreadPoolBuilder::new().stack_size(STACK_SIZE).build();
        let run = || sources.iter().try_for_each(|source| sweep(source, admits, solver));
        pool.expect("threads can be started").install(run)
    }

    /// The body of a fuzz target: asserts that the solver is right on the one position that the
    /// generator makes when `bytes` steer its dice.
    ///
    /// ```
    /// use wording_harness::{Game, Pieces, Trial};
    ///
    /// // In a target: fuzz_target!(|bytes: &[u8]| Trial::new().fuzz(bytes, solver));
    /// Trial::new().fuzz(b"any bytes", |row: &Pieces| row.alice_wins());
    /// ```
    ///
    /// # Panics
    /// With the shrunk counterexample, if the solver gives a wrong answer or panics.
    #[track_caller]
    pub fn fuzz(&self, bytes: &[u8], solver: impl Fn(&G) -> bool + Sync) {
        let mut position = G::default();
        (self.generate)(&mut position, &mut Dice::from_bytes(bytes));
        if let Err(finding) = sweep(&Source::list(vec![position]), &*self.admits, &solver) {
            panic!("the solver fails on {finding}");
        }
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

fn sweep<G: Game>(
    source: &Source<'_, G>,
    admits: &(dyn Fn(&G) -> bool + Sync),
    solve: &(impl Fn(&G) -> bool + Sync),
) -> Result<(), Box<Finding<G>>> {
    let (game, subjects) = (&OwnGame(PhantomData), &[&Function { solve, line: None } as _]);
    let extent = Extent { until_caught: true, ..Extent::ALL };
    let mut outcome = Sweep { game, subjects, admits, extent }.run(source, |_| ());
    if let Some(halt) = outcome.halt {
        panic!("{halt}");
    }
    let caught = outcome.records.remove(0).caught;
    caught.map_or(Ok(()), |caught| Err(Box::new(Finding::of(caught.counterexample))))
}
