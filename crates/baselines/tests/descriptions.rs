//! The near-linear baselines do what their descriptions say, taken literally.

use wording_baselines::WORDING;
use wording_game::{Limits, Wording};
use wording_gen::{Dice, Draw, Profile};

/// Whether Alice wins when she opens with her word number `opening`, and then each plays the
/// smallest or the `largest` unused word that is `legal` after the last.
fn play(
    position: &Wording,
    opening: usize,
    largest: bool,
    legal: impl Fn(&str, &str) -> bool,
) -> bool {
    let mut hands = [position.a().to_vec(), position.b().to_vec()];
    let (mut last, mut mover) = (hands[0].remove(opening), 1);
    loop {
        let mut choices = (0..hands[mover].len()).filter(|&i| legal(&hands[mover][i], &last));
        let Some(choice) = (if largest { choices.next_back() } else { choices.next() }) else {
            return mover == 1;
        };
        (last, mover) = (hands[mover].remove(choice), 1 - mover);
    }
}

fn step(word: &str, last: &str) -> i32 {
    i32::from(word.as_bytes()[0]) - i32::from(last.as_bytes()[0])
}

#[test]
fn the_clever_baselines_match_literal_ones() {
    let rule = |word: &str, last: &str| word > last && step(word, last) <= 1;
    let mut p = Wording::default();
    for case in 0..20_000 {
        p.draw(&mut Dice::new(2, case), Profile::Mixed, Limits::CONTEST.with_items(40));
        for (name, literal) in [
            ("two-pointer", play(&p, 0, false, rule)),
            ("steps-back", play(&p, 0, false, |w, last| rule(w, last) || step(w, last) == -1)),
            ("greedy-largest", play(&p, 0, true, rule)),
            ("ignores-letters", play(&p, 0, false, |w, last| w > last)),
            ("free-opening", (0..p.a().len()).any(|opening| play(&p, opening, false, rule))),
        ] {
            let baseline = WORDING.iter().find(|baseline| baseline.name == name).unwrap();
            assert_eq!((baseline.solve)(&p), literal, "{name} on {p:?}");
        }
    }
}
