//! Sweeps are reproducible, sound solvers survive them, and they can fail.

use wording_harness::engine::{BuiltIn, Coverage, Outcome, Solver, Source, Standing, Sweep};
use wording_harness::{Game, Limits, Pieces, Profile, Trial, Verdict, Wording, assert_solves};

fn sweep<G: BuiltIn>(threads: usize, shard: &str) -> Outcome<G> {
    let solvers = G::roster();
    let sweep = Sweep { shard: shard.parse().unwrap(), ..Sweep::new(&solvers) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| sweep.run(&Source::random(7, 10_001, G::generate), |_| ()))
}

fn assert_reproducible<G: BuiltIn>() {
    let (whole, again) = (sweep::<G>(1, "1/1"), sweep::<G>(5, "1/1"));
    assert_eq!((whole.coverage, &whole.records), (again.coverage, &again.records));

    let shards = ["1/3", "2/3", "3/3"].map(|shard| sweep::<G>(2, shard));
    let mut coverage = Coverage::default();
    shards.iter().for_each(|shard| coverage.add(shard.coverage));
    assert_eq!((coverage, coverage.positions), (whole.coverage, 10_001));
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
    let mut solvers = G::roster();
    solvers.retain(|solver| solver.standing == Standing::Sound);
    let mut sources = vec![Source::shapes(size).unwrap()];
    for &profile in Profile::ALL {
        let cases = if matches!(profile, Profile::Large | Profile::Max) { 12 } else { 3_000 };
        let draw = move |p: &mut G, dice: &mut _| p.draw(dice, profile, Limits::CONTEST);
        sources.push(Source::random(1, cases, draw));
    }
    for source in &sources {
        for record in Sweep::new(&solvers).run(source, |_| ()).records {
            assert_eq!(record.caught, None);
        }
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
        assert_eq!(G::core().line.unwrap()(&position), Ok(()), "{position:?}");
    }
}

#[test]
fn the_oracle_verifies_the_lines_of_core() {
    assert_lines_verify::<Wording>();
    assert_lines_verify::<Pieces>();
}

#[test]
fn an_imperfect_line_is_a_finding() {
    let stops_early =
        |row: &Pieces| wording_oracle::pieces::verify(row, wording_core::pieces::line(row).take(1));
    let solvers = [Solver { line: Some(stops_early), ..Pieces::core() }];
    let mut outcome = Sweep::new(&solvers).run(&Source::random(1, 5_000, Pieces::generate), |_| ());
    assert_eq!(
        outcome.records.remove(0).caught.unwrap().finding.to_string(),
        r#"colors = "AAABBB": expected false, got false (in its line, the line ends while Bob can still move)"#
    );
}

#[test]
fn a_stopped_sweep_counts_only_what_it_did() {
    let solvers = [Pieces::core()];
    let sweep = Sweep { stop: &|| true, ..Sweep::new(&solvers) };
    let outcome = sweep.run(&Source::random(1, u64::MAX, Pieces::generate), |_| ());
    assert_eq!((outcome.done, outcome.coverage.positions), (1, 1));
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
        assert!(position.within(limits));
        position.alice_wins()
    };
    trial.assert(fussy);
    let finding = Trial::new().run(fussy).unwrap_err();
    assert_eq!(finding.failure.verdict, Verdict::Crash);
    assert_eq!(finding.position, Wording::new(["a"], ["aa"]).unwrap());
}
