//! Adds Nim to the harness: players take turns to remove any number of stones from one heap, and
//! whoever cannot move loses.

use wording_harness::{Dice, Game, Shrinker, Spent, Trial, minimax};

/// Up to four heaps. The derived order prefers empty heaps, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Nim([usize; 4]);

impl Nim {
    /// Every position one move away.
    fn moves(self) -> impl Iterator<Item = Self> {
        (0..4).flat_map(move |heap| {
            (0..self.0[heap]).map(move |left| {
                let mut next = self;
                next.0[heap] = left;
                next
            })
        })
    }
}

impl Game for Nim {
    fn generate(&mut self, dice: &mut Dice) {
        self.0.fill_with(|| dice.below(5));
    }

    fn alice_wins(&self) -> bool {
        minimax(*self, |nim, _player| nim.moves())
    }

    fn shrink(shrinker: &mut Shrinker<'_, Self>) -> Result<(), Spent> {
        // One move flips a lost position to a won one, so offer pairs of moves too.
        let mut sorted = *shrinker.best();
        sorted.0.sort_unstable();
        let one_or_two_moves = sorted.moves().flat_map(|next| next.moves().chain([next]));
        for simpler in one_or_two_moves.chain([sorted]) {
            shrinker.offer(simpler)?;
        }
        Ok(())
    }
}

fn main() {
    let trial = Trial::new().cases(1_000);
    trial.assert(|nim: &Nim| nim.0.iter().fold(0, |sum, heap| sum ^ heap) != 0);

    let by_parity = |nim: &Nim| nim.0.iter().sum::<usize>() % 2 == 1;
    let finding = trial.run(by_parity).expect_err("parity is not enough");
    println!("{finding}");
    assert_eq!(finding.position, Nim([0, 0, 0, 2]));
}
