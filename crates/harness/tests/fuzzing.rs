//! What the fuzz targets assert, on random bytes.

use wording_engine::Function;
use wording_harness::internal::{BuiltInGame, Encoding, FuzzTarget};
use wording_harness::{BuiltIn, Dice, Pieces, Wording};

fn inputs(count: u64, length: usize) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(move |case| {
        let mut dice = Dice::new(5, case);
        (0..length).map(|_| dice.below(256) as u8).collect()
    })
}

fn assert_minimax_judges<G: BuiltIn>() {
    for encoding in Encoding::ALL {
        let target = FuzzTarget::<G>::new(BuiltInGame::default(), encoding, None).unwrap();
        for bytes in [0, 1, 8, 600].into_iter().flat_map(|length| inputs(50, length)) {
            let coverage = target.check(&bytes).unwrap();
            assert!(coverage.by_minimax > 0, "{encoding:?}: {bytes:?}");
            assert_eq!(coverage.lines_verified, coverage.compared);
        }
    }
}

#[test]
fn sound_solvers_pass_and_minimax_judges_something_on_every_input() {
    assert_minimax_judges::<Wording>();
    assert_minimax_judges::<Pieces>();
}

/// Whether short random inputs show that `solve` is wrong.
fn is_caught<G: BuiltIn>(solve: fn(&G) -> bool) -> bool {
    let mut game = BuiltInGame::default();
    game.solvers[0].subject = Box::new(Function { solve, line: None });
    let target = FuzzTarget::new(game, Encoding::Scaled, Some("core")).unwrap();
    let mut findings = inputs(3_000, 16).filter_map(|bytes| target.check(&bytes).err());
    findings.next().is_some_and(|finding| finding.starts_with("core fails on "))
}

#[test]
fn short_inputs_catch_a_sum_in_16_bits() {
    assert!(is_caught(|row: &Pieces| {
        let count = |window| row.colors().as_bytes().windows(3).filter(|w| *w == window).count();
        (count(b"AAA") as i16).wrapping_sub(count(b"BBB") as i16) > 0
    }));
}

#[test]
fn short_inputs_catch_an_index_in_16_bits() {
    assert!(is_caught(|p: &Wording| {
        let [a, b] = [p.a(), p.b()].map(|list| list.iter().take(1 << 16));
        Wording::new(a, b).unwrap().core()
    }));
}

#[test]
fn a_target_with_nobody_on_trial_is_refused() {
    let target = FuzzTarget::<Pieces>::new(BuiltInGame::default(), Encoding::Spelled, Some("x"));
    assert!(target.err().unwrap().contains("choose from core, window"));
}
