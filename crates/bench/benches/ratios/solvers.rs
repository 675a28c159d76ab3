//! The optimal solvers at the contest limits.

use std::cell::LazyCell;
use std::hint::black_box;

use wording_baselines::{Baseline, PIECES, WORDING};
use wording_bench::peer;
use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;
use wording_core::wording::alice_wins_sorted;
use wording_game::{Pieces, Player, Wording};
use wording_gen::Dice;
use wording_harness::BuiltIn;

pub fn measure(rows: &mut Rows) {
    wording(rows);
    pieces(rows);
}

fn wording(rows: &mut Rows) {
    let position = LazyCell::new(|| through_all_letters(200_000));
    let core = || per_call(2_000, &*position, Wording::core);
    let two_pointer = || per_call(20, &*position, named(WORDING, "two-pointer"));
    rows.quick("solvers/wording core : two-pointer", core, two_pointer);

    let lists = LazyCell::new(|| [position.a().to_vec(), position.b().to_vec()]);
    let greedy = || per_call(20, &*lists, |[a, b]| peer::two_pointers([a, b]));
    // Building the position is core's linear pass, since that is when the index is made.
    let built = || per_call(20, &*lists, |[a, b]| Wording::new(a, b).expect("a position").core());
    rows.quick("solvers/raw lists, core : two pointers", built, greedy);
    let sorted = || per_call(2_000, &*lists, |[a, b]| alice_wins_sorted(a, b));
    rows.quick("solvers/raw lists, core-sorted : two pointers", sorted, greedy);
}

fn pieces(rows: &mut Rows) {
    let row = LazyCell::new(|| {
        let mut dice = Dice::new(1, 0);
        let colors: String = (0..100_000).map(|_| dice.pick(&['A', 'B'])).collect();
        Pieces::new(colors).expect("a row")
    });
    let core = || per_call(2_000, &*row, Pieces::core);
    let window = || per_call(20, &*row, named(PIECES, "window"));
    rows.quick("solvers/pieces core : window", core, window);
}

fn per_call<T>(repeats: u32, input: &T, solve: impl Fn(&T) -> bool) -> f64 {
    seconds(repeats, || solve(black_box(input)))
}

fn named<G>(baselines: &[Baseline<G>], name: &str) -> fn(&G) -> bool {
    baselines.iter().find(|baseline| baseline.name == name).expect("a baseline").solve
}

/// Five-letter words, spread evenly over the alphabet and dealt in turn, so that all are played.
pub fn through_all_letters(words: usize) -> Wording {
    let mut position = Wording::default();
    let filled = position.refill(|list| {
        (0..words).try_for_each(|index| {
            let number = index * 26_usize.pow(5) / words;
            let word =
                [4, 3, 2, 1, 0].map(|place| b'a' + (number / 26_usize.pow(place) % 26) as u8);
            list.push(Player::BOTH[index % 2], word)
        })
    });
    filled.expect("the words ascend");
    position
}
