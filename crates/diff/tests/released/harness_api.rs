//! A user of all that `wording-harness` documents. The type annotations are part of the test.

use std::error::Error;
use std::fmt::Debug;
use std::panic::catch_unwind;

use wording_harness::{
    Dice, Failure, Finding, Game, Limits, Pieces, Player, Profile, Shrinker, Spent, Trial, Verdict,
    WordList, Wording, assert_solves,
};

/// A game that overrides the provided methods too. Whoever takes the last stone wins, and a move
/// takes one or two.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Heap(usize);

impl Game for Heap {
    fn generate(&mut self, dice: &mut Dice) {
        self.0 = dice.below(10);
    }

    fn alice_wins(&self) -> bool {
        (self.0.saturating_sub(2)..self.0).any(|left| !Self(left).alice_wins())
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        for stones in 0..shrinker.best().0 {
            let _taken: bool = shrinker.offer(Self(stones))?;
        }
        Ok(())
    }

    fn examples() -> Vec<Self> {
        vec![Self(14)]
    }

    fn weight(&self) -> usize {
        1 + self.0
    }
}

/// Knows nothing of its game but the one bound.
fn against_bob<G: Game>() -> Finding<G> {
    fn implied<T: Clone + Debug + Default + Ord + Send + Sync>() {}
    implied::<G>();
    let _: fn(&mut Shrinker<'_, G>) -> Result<(), Spent> = G::shrink;
    let mut position = G::default();
    position.generate(&mut Dice::new(7, 0));
    assert!(position.weight() > 0 && !G::examples().is_empty());

    let trial: Trial<G> = Trial::default().seed(7).cases(200);
    trial.assert(G::alice_wins);
    let result: Result<(), Box<Finding<G>>> = trial.run(|_| false);
    *result.unwrap_err()
}

#[test]
fn code_bounded_only_by_game_works_for_every_game() {
    assert_eq!(against_bob::<Heap>().position, Heap(1));
    assert_eq!(against_bob::<Pieces>().position.colors(), "AAA");
    let position: Wording = against_bob().position;
    let lists: [&WordList; 2] = Player::BOTH.map(|player| position.list(player));
    assert_eq!(lists.map(WordList::to_vec), [["a"], ["c"]]);
}

#[test]
fn a_finding_has_the_same_fields() {
    let finding: Finding<Heap> = against_bob();
    let Finding { position, alice_wins, failure, locally_minimal, .. } = finding.clone();
    let _: (Heap, bool, &Failure, bool) = (position, alice_wins, &failure, locally_minimal);
    assert!(alice_wins && locally_minimal && failure == finding.failure);
    let Failure { verdict, answer, cause, detail, .. } = failure;
    let fields: (Verdict, Option<bool>, String, String) = (verdict, answer, cause, detail);
    assert_eq!(fields, (Verdict::WrongAnswer, Some(false), String::new(), String::new()));
    assert_eq!(finding, finding.clone());
    let error: Box<dyn Error + Send + Sync> = Box::new(finding);
    assert_eq!(error.to_string(), "Heap(1): expected true, got false");
}

#[test]
fn verdicts_have_the_same_names() {
    use Verdict::{Crash, Memory, Output, Timeout, Unstable, WrongAnswer};
    const FIRST: &str = WrongAnswer.name();
    assert_eq!(FIRST, "wrong-answer");
    let names = [Crash, Timeout, Memory, Output, Unstable].map(Verdict::name);
    assert_eq!(names, ["crash", "timeout", "memory", "output", "unstable"]);
}

#[test]
fn a_panic_on_an_example_is_a_crash() {
    let solver = |heap: &Heap| if heap.0 < 12 { heap.alice_wins() } else { panic!("too many") };
    let finding = Trial::new().cases(10).run(solver).unwrap_err();
    assert_eq!((finding.position, finding.failure.verdict), (Heap(12), Verdict::Crash));
    assert!(finding.failure.answer.is_none() && finding.failure.detail.contains("too many"));
}

#[test]
fn draw_keeps_to_its_limits() {
    let limits = Limits::CONTEST.with_items(5);
    let short = |row: &Pieces| row.alice_wins() ^ (row.colors().len() > 5);
    Trial::new().cases(500).draw(Profile::Ties, limits).assert(short);
    let trial = Trial::new().seed(7).cases(5_000).draw(Profile::Chain, limits);
    let finding = trial.run(|p: &Wording| p.a().len() > p.b().len()).unwrap_err();
    assert_eq!(finding.to_string(), r#"a = ["a"], b = ["c"]: expected true, got false"#);
}

#[test]
fn assertions_panic_with_the_counterexample() {
    // The solver borrows, so it is not `'static`.
    let period = 3;
    assert_solves::<Heap>(|heap| !heap.0.is_multiple_of(period));
    let panic = catch_unwind(|| assert_solves(|_: &Heap| false)).unwrap_err();
    let message = "the solver fails on Heap(1): expected true, got false [seed 0]";
    assert_eq!(panic.downcast_ref::<String>().unwrap(), message);
    assert!(catch_unwind(|| _ = Trial::<Heap>::new().cases(0)).is_err());
}
