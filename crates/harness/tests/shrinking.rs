//! The shrinker reaches the least counterexample, whatever case it starts from.

use wording_engine::{Extent, Function, Source, Standing, Subject, Sweep};
use wording_harness::internal::BuiltInGame;
use wording_harness::{BuiltIn, Game, Limits, Pieces, Profile, Spent, Trial, Verdict, Wording};
use wording_model::shrink;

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

/// The last two cells of a solver's row in the manual: its least counterexample and the true answer.
fn documented(solver: &str) -> [&'static str; 2] {
    let mut rows = include_str!("../../../docs/games.md").lines();
    let row = rows.find(|row| row.starts_with(&format!("| `{solver}` |")));
    let row = row.unwrap_or_else(|| panic!("{solver} has no row in docs/games.md"));
    [2, 1].map(|from_end| row.rsplit('|').nth(from_end).unwrap().trim_matches([' ', '`']))
}

fn assert_least<G: BuiltIn>() {
    let mut game = BuiltInGame::<G>::default();
    game.solvers.retain(|solver| solver.label.standing == Standing::KnownBad);
    let subjects: Vec<&dyn Subject<G>> = game.solvers.iter().map(|it| &*it.subject).collect();
    let extent = Extent { until_caught: true, ..Extent::ALL };
    let sweep = Sweep { extent, ..Sweep::new(&game, &subjects) };
    for seed in 0..seeds() {
        let (profile, items) =
            if seed % 6 == 0 { (Profile::Large, 3_000) } else { (Profile::Mixed, 100_000) };
        let limits = Limits::CONTEST.with_items(items);
        let source = Source::random(seed, 100_000, |p: &mut G, dice| p.draw(dice, profile, limits));
        for (record, solver) in sweep.run(&source, |_| ()).records.into_iter().zip(&game.solvers) {
            let name = solver.label.name;
            let found = record.caught.expect(name).counterexample;
            let reached = [found.position.brief(60), found.expected.unwrap().to_string()];
            assert_eq!(reached, documented(name), "{name}, seed {seed}");
            assert!(found.locally_minimal);
        }
    }
}

#[test]
fn wording_baselines_shrink_to_their_least_counterexample() {
    assert_least::<Wording>();
}

#[test]
fn pieces_baselines_shrink_to_their_least_counterexample() {
    assert_least::<Pieces>();
}

fn right<G: BuiltIn>(position: &G) -> bool {
    position.core()
}

/// Where the game's passes get with so many attempts, and whether that is locally minimal.
fn shrunk<G: Game>(start: G, attempts: usize, mut fails: impl FnMut(&G) -> bool) -> (G, bool) {
    let mut attempts = 0..attempts;
    shrink(start, G::weight, G::shrink, |it| attempts.next().map(|_| fails(it)).ok_or(Spent))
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
    let start = Wording::new(hand(0), hand(1)).unwrap();
    let (position, _) = shrunk(start, 5, |p| wording_core::wording::line(p).count() >= 700);
    assert_eq!(position.words(), 700);
}

#[test]
fn many_runs_are_levelled_in_a_few_attempts() {
    let start = Pieces::new("AAABB".repeat(350)).unwrap();
    let (row, _) = shrunk(start, 10, |row| row.runs().count() >= 700);
    assert_eq!(row.colors(), "AB".repeat(350));
}

#[test]
fn the_kind_of_failure_stays_the_same() {
    let solve = |row: &Pieces| {
        assert!(row.size() < 20, "too long");
        assert!(row.size() != 10, "another bug");
        !right(row)
    };
    let (game, subjects) = (BuiltInGame::default(), [&Function { solve, line: None } as _]);
    let mut outcome = Sweep::new(&game, &subjects).run(&Source::list(vec![pieces(30, 30)]), |_| ());
    let found = outcome.records.remove(0).caught.unwrap().counterexample;
    assert_eq!((found.position, found.failure.verdict), (pieces(20, 0), Verdict::Crash));
    assert!(found.failure.detail.ends_with("too long"), "{}", found.failure.detail);
}

#[test]
fn a_spent_budget_is_not_called_minimal() {
    let (start, mut attempts) = (Pieces::new("AAB".repeat(30_000)).unwrap(), 0);
    let passes = |_: &Pieces| {
        attempts += 1;
        false
    };
    assert_eq!(shrunk(start.clone(), usize::MAX, passes), (start, false));
    assert!((100..10_000).contains(&attempts), "{attempts}");
}
