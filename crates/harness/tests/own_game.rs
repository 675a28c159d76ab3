//! A game that comes from outside the crate.

use wording_harness::{Dice, Game, Shrinker, Spent, Trial, Verdict, minimax};

/// Piles from which a move takes one stone. `held_seven` stands for an index that refilling should
/// clear, and does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Piles {
    count: usize,
    stones: Vec<usize>,
    held_seven: bool,
}

impl Piles {
    fn new(stones: Vec<usize>) -> Self {
        Self { count: stones.len(), held_seven: stones.contains(&7), stones }
    }

    fn total(&self) -> usize {
        self.stones.iter().sum()
    }
}

impl Game for Piles {
    fn generate(&mut self, dice: &mut Dice) {
        let held_seven = self.held_seven;
        *self = Self::new((0..=dice.below(12)).map(|_| dice.below(20)).collect());
        self.held_seven |= held_seven;
    }

    fn alice_wins(&self) -> bool {
        minimax(self.total(), |left, _| left.checked_sub(1))
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        shrinker.each_range(
            |piles| piles.count,
            |shrinker, range| {
                let mut stones = shrinker.best().stones.clone();
                stones.drain(range);
                shrinker.offer(Self::new(stones))
            },
        )?;
        (0..shrinker.best().count).try_for_each(|index| {
            shrinker.descend(20, |piles, amount| {
                let mut stones = piles.stones.clone();
                stones[index] = stones[index].checked_sub(amount)?;
                Some(Self::new(stones))
            })
        })
    }

    /// It is wrong on purpose, in one place.
    fn second_opinion(&self) -> Option<bool> {
        Some(self.total() % 2 == 1 || self.stones.contains(&10) && self.total() < 13)
    }

    fn rebuild(&self) -> Self {
        Self::new(self.stones.clone())
    }
}

fn overflows(piles: &Piles) -> bool {
    assert!(piles.stones.iter().all(|&pile| pile < 13));
    piles.total() % 2 == 1
}

#[test]
fn the_combinators_reach_the_least_counterexample() {
    let finding = Trial::new().run(overflows).unwrap_err();
    assert_eq!((finding.position.stones, finding.locally_minimal), (vec![13], true));
}

#[test]
#[should_panic(expected = "stones: [13]")]
fn a_generator_makes_a_fuzz_target() {
    (0..=u8::MAX).for_each(|byte| Trial::new().fuzz(&[byte; 16], overflows));
}

#[test]
fn a_failure_that_needs_a_stale_buffer_is_unstable() {
    let trusts_it = |it: &Piles| it.alice_wins() == (it.held_seven == it.stones.contains(&7));
    assert_eq!(Trial::new().run(trusts_it).unwrap_err().failure.verdict, Verdict::Unstable);
}

#[test]
#[should_panic(expected = "the oracle is the suspect")]
fn no_solver_is_blamed_where_the_second_opinion_differs() {
    Trial::new().assert(|piles: &Piles| piles.alice_wins() || piles.stones.contains(&10));
}

#[test]
#[should_panic(expected = "can repeat a state")]
fn minimax_refuses_a_game_without_an_end() {
    minimax(0, |state: u8, _| [(state + 1) % 4]);
}
