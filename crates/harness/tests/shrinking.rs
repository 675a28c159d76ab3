//! The shrinker reaches the least counterexample, whatever case it starts from.

use wording_harness::engine::{BuiltIn, Solver, Source, Standing, Sweep, shrink};
use wording_harness::{Failure, Game, Limits, Pieces, Profile, Spent, Trial, Verdict, Wording};

fn wording(a: &str, b: &str) -> Wording {
    Wording::new(a.split(' '), b.split(' ')).unwrap()
}

fn pieces(a: usize, b: usize) -> Pieces {
    Pieces::new("A".repeat(a) + &"B".repeat(b)).unwrap()
}

/// More seeds, for a longer look: `SHRINK_SEEDS=5000 cargo test --release --test shrinking`.
fn seeds() -> u64 {
    std::env::var("SHRINK_SEEDS").map_or(60, |count| count.parse().unwrap())
}

fn assert_least<G: BuiltIn>(table: &[(&str, G, bool)]) {
    let mut solvers = G::roster();
    solvers.retain(|solver| solver.standing == Standing::KnownBad);
    assert!(solvers.iter().map(|solver| solver.name).eq(table.iter().map(|row| row.0)));
    let sweep = Sweep { until_caught: true, ..Sweep::new(&solvers) };
    for seed in 0..seeds() {
        let (profile, items) =
            if seed % 6 == 0 { (Profile::Large, 3_000) } else { (Profile::Mixed, 100_000) };
        let limits = Limits::CONTEST.with_items(items);
        let source = Source::random(seed, 100_000, |p: &mut G, dice| p.draw(dice, profile, limits));
        for (record, (name, least, truth)) in sweep.run(&source, |_| ()).records.iter().zip(table) {
            let finding = &record.caught.as_ref().expect(name).finding;
            assert_eq!(
                (&finding.position, finding.alice_wins),
                (least, *truth),
                "{name}, seed {seed}"
            );
            assert!(finding.locally_minimal);
        }
    }
}

#[test]
fn wording_baselines_shrink_to_their_least_counterexample() {
    assert_least(&[
        ("greedy-count", wording("a", "c"), true),
        ("steps-back", wording("b", "a"), true),
        ("greedy-largest", wording("a c", "aa b"), false),
        ("ignores-letters", wording("a", "c"), true),
        ("free-opening", wording("a d", "b"), false),
        ("never-z", wording("y", "z"), false),
        ("eight-chars", wording("aaaaaaaa", "aaaaaaaaa"), false),
        ("twenty-letters", wording("a c e g i k m o q s", "b d f h j l n p r t"), false),
    ]);
}

#[test]
fn pieces_baselines_shrink_to_their_least_counterexample() {
    assert_least(&[
        ("tie-to-alice", pieces(1, 0), false),
        ("majority", pieces(1, 0), false),
        ("disjoint-triples", pieces(4, 3), true),
        ("short-runs", pieces(7, 6), true),
        ("byte-counters", pieces(258, 0), true),
    ]);
}

fn right<G: BuiltIn>(position: &G) -> bool {
    (G::core().solve)(position)
}

#[test]
fn faults_that_need_size_shrink_to_their_threshold() {
    let trial = Trial::new().cases(200).draw(Profile::Large, Limits::CONTEST.with_items(5_000));
    let finding = trial.run(|p: &Wording| right(p) && p.b().len() <= 300).unwrap_err();
    assert_eq!((finding.position.a().len(), finding.position.b().len()), (1, 301));

    let finding =
        trial.run(|p: &Wording| right(p) || p.a().iter().any(|w| w.len() > 500)).unwrap_err();
    assert_eq!(finding.position, wording(&"a".repeat(501), "b"));

    let trial = Trial::new().cases(200).draw(Profile::Max, Limits::CONTEST);
    let in_16_bits = |row: &Pieces| {
        let count = |window| row.colors().as_bytes().windows(3).filter(|w| *w == window).count();
        count(b"AAA") as i16 > count(b"BBB") as i16
    };
    assert_eq!(trial.run(in_16_bits).unwrap_err().position, pieces(32_770, 0));
}

#[test]
fn faults_that_need_many_moves_or_runs_shrink_to_their_threshold() {
    let limits = Limits::CONTEST.with_items(3_000);
    for seed in 0..4 {
        let short_game = |p: &Wording| {
            assert!(wording_core::wording::line(p).count() < 700);
            right(p)
        };
        let trial = Trial::new().seed(seed).cases(200).draw(Profile::Max, limits);
        assert_eq!(trial.run(short_game).unwrap_err().position.words(), 700);

        let few_runs = |row: &Pieces| {
            assert!(row.runs().count() < 700);
            right(row)
        };
        let trial = Trial::new().seed(seed).cases(200).draw(Profile::Max, limits);
        assert_eq!(trial.run(few_runs).unwrap_err().position.colors(), "AB".repeat(350));
    }
}

#[test]
fn words_that_a_long_game_skips_go_in_a_few_attempts() {
    // Each player holds two words in a row, and plays the first.
    let word =
        |n: usize| [3, 2, 1, 0].map(|place| (b'a' + (n / 26_usize.pow(place) % 26) as u8) as char);
    let hand = |player| {
        (0..1_400).filter(move |n| n / 2 % 2 == player).map(|n| String::from_iter(word(n)))
    };
    let mut attempts = 0..5;
    let start = Wording::new(hand(0), hand(1)).unwrap();
    let finding = shrink(start, Failure::wrong_answer(true), |p| {
        attempts.next().ok_or(Spent)?;
        Ok((wording_core::wording::line(p).count() >= 700).then(|| Failure::wrong_answer(true)))
    });
    assert_eq!(finding.position.words(), 700);
}

#[test]
fn many_runs_are_levelled_in_a_few_attempts() {
    let (start, mut attempts) = (Pieces::new("AAABB".repeat(350)).unwrap(), 0..10);
    let finding = shrink(start, Failure::wrong_answer(true), |row| {
        attempts.next().ok_or(Spent)?;
        Ok((row.runs().count() >= 700).then(|| Failure::wrong_answer(true)))
    });
    assert_eq!(finding.position.colors(), "AB".repeat(350));
}

#[test]
fn the_kind_of_failure_stays_the_same() {
    let solve = |row: &Pieces| {
        assert!(row.size() < 20, "too long");
        assert!(row.size() != 10, "another bug");
        !right(row)
    };
    let (solver, start) = (Solver::sound("", "", &solve), pieces(30, 30));
    let failure = solver.check(&start, false, false).unwrap_err();
    let finding = solver.shrink(start, failure, |_| true);
    assert_eq!((finding.position, finding.failure.verdict), (pieces(20, 0), Verdict::Crash));
    assert!(finding.failure.detail.ends_with("too long"), "{}", finding.failure.detail);
}

#[test]
fn a_spent_budget_is_not_called_minimal() {
    let start = Pieces::new("AAB".repeat(30_000)).unwrap();
    let mut attempts = 0;
    let finding = shrink(start.clone(), Failure::wrong_answer(true), |_| {
        attempts += 1;
        Ok(None)
    });
    assert_eq!((finding.position, finding.locally_minimal), (start, false));
    assert!((100..10_000).contains(&attempts), "{attempts}");
}
