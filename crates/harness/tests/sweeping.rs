//! Sweeps are reproducible, sound solvers survive them, and they can fail.

use std::sync::Arc;

use wording_engine::{
    AnyGame, Cases, Coverage, Extent, Function, LineCheck, Order, Outcome, Source, Standing,
    Subject, Subjects, Sweep,
};
use wording_harness::internal::BuiltInGame;
use wording_harness::{
    BuiltIn, Game, Limits, Pieces, Profile, Trial, Verdict, Wording, assert_solves,
};

fn sweep<G: BuiltIn>(threads: usize, shard: &str) -> Outcome<G> {
    let game = BuiltInGame::<G>::default();
    let subjects: Vec<&dyn Subject<G>> = game.solvers.iter().map(|it| &*it.subject).collect();
    let extent = Extent { shard: shard.parse().unwrap(), ..Extent::ALL };
    let sweep = Sweep { extent, ..Sweep::new(&game, &subjects) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| sweep.run(&Source::random(7, 10_001, G::generate), |_| ()))
}

fn assert_reproducible<G: BuiltIn>() {
    let (whole, again) = (sweep::<G>(1, "1/1"), sweep::<G>(5, "1/1"));
    assert_eq!((&whole.coverage, &whole.records), (&again.coverage, &again.records));

    let shards = ["1/3", "2/3", "3/3"].map(|shard| sweep::<G>(2, shard));
    let mut coverage = Coverage::default();
    shards.iter().for_each(|shard| coverage.add(&shard.coverage));
    assert_eq!((&coverage, coverage.positions()), (&whole.coverage, 10_001));
    for (index, record) in whole.records.iter().enumerate() {
        let parts = shards.iter().map(|shard| &shard.records[index]);
        assert_eq!(parts.clone().map(|part| part.failures).sum::<u64>(), record.failures);
        let first = parts.filter_map(|part| part.caught.as_ref()).min_by_key(|caught| caught.case);
        assert_eq!(first, record.caught.as_ref());
    }
}

#[test]
fn threads_and_shards_change_nothing() {
    assert_reproducible::<Wording>();
    assert_reproducible::<Pieces>();
}

fn assert_sound<G: BuiltIn>(size: u32) {
    let game: &dyn AnyGame = &Arc::new(BuiltInGame::<G>::default());
    let mut sound = game.solvers();
    sound.retain(|label| label.standing == Standing::Sound);
    let drawn = game.facts().space.profiles.iter().map(|&profile| {
        (Cases::of_profile(profile), if matches!(profile, "large" | "max") { 12 } else { 3_000 })
    });
    for (cases, limit) in drawn.chain([(Cases::Shapes(size), u64::MAX)]) {
        let order = Order { cases: &cases, stored: &[], seed: 1, caps: None };
        let extent = Extent { limit, ..Extent::ALL };
        let outcome = game.sweep(Subjects::Own(&sound), order, extent, &mut |_| ()).unwrap();
        assert!(outcome.halt.is_none() && outcome.coverage.compared >= 12, "{cases:?}");
        assert!(outcome.records.iter().all(|record| record.failures == 0), "{cases:?}");
    }
}

#[test]
fn sound_solvers_agree_with_the_oracle() {
    assert_sound::<Wording>(7);
    assert_sound::<Pieces>(14);
}

fn assert_lines_verify<G: BuiltIn>() {
    let mut position = G::default();
    for case in 0..4_000 {
        let limits = Limits::CONTEST.with_items(2_000);
        position.draw(&mut wording_harness::Dice::new(3, case), Profile::Mixed, limits);
        assert_eq!(position.verify_core(), Ok(()), "{position:?}");
    }
}

#[test]
fn the_oracle_verifies_the_lines_of_core() {
    assert_lines_verify::<Wording>();
    assert_lines_verify::<Pieces>();
}

#[test]
fn an_imperfect_line_is_a_finding() {
    let stops_early: LineCheck<Pieces> = |row| {
        let line = wording_core::pieces::line(row).take(1);
        wording_oracle::pieces::verify(row, line).map_err(|error| error.to_string())
    };
    let subjects = [&Function { solve: Pieces::core, line: Some(stops_early) } as _];
    let source = Source::random(1, 5_000, Pieces::generate);
    let mut outcome = Sweep::new(&BuiltInGame::default(), &subjects).run(&source, |_| ());
    let found = outcome.records.remove(0).caught.unwrap().counterexample;
    assert_eq!(found.position.colors(), "AAABBB");
    assert_eq!(found.failure.detail, "in its line, the line ends while Bob can still move");
}

#[test]
fn a_stopped_sweep_counts_only_what_it_did() {
    let (game, extent) = (BuiltInGame::default(), Extent { stop: &|| true, ..Extent::ALL });
    let subjects = [&*game.solvers[0].subject];
    let sweep = Sweep { extent, ..Sweep::new(&game, &subjects) };
    let outcome = sweep.run(&Source::random(1, u64::MAX, Pieces::generate), |_| ());
    assert_eq!((outcome.done, outcome.coverage.positions()), (1, 1));
}

#[test]
#[should_panic(expected = r#"a = ["a"], b = ["b"]: expected false, got true"#)]
fn a_failed_assertion_shows_the_shrunk_counterexample() {
    assert_solves(|_: &Wording| true);
}

#[test]
fn a_trial_keeps_to_its_limits_and_reports_a_panic_as_a_crash() {
    let limits = Limits::CONTEST.with_items(2).with_word_length(1);
    let trial = Trial::new().cases(2_000).draw(Profile::Mixed, limits);
    let fussy = |position: &Wording| {
        assert!(position.check(limits).is_ok());
        position.alice_wins()
    };
    trial.assert(fussy);
    let finding = Trial::new().run(fussy).unwrap_err();
    assert_eq!(finding.failure.verdict, Verdict::Crash);
    assert_eq!(finding.position, Wording::new(["a"], ["aa"]).unwrap());
}
