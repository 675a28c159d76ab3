//! Random positions are reproducible, obey their limits, and play the game.

use std::collections::BTreeSet;

use wording_game::{GameKind, Limits, Pieces, Wording};
use wording_gen::{Dice, Draw, Profile};

fn cases<P: Draw + Default + Clone>(
    profile: Profile,
    limits: Limits,
    count: u64,
) -> impl Iterator<Item = P> {
    let mut position = P::default();
    (0..count).map(move |case| {
        position.draw(&mut Dice::new(7, case), profile, limits);
        position.clone()
    })
}

fn budget(profile: Profile, limits: Limits) -> u64 {
    match profile {
        Profile::Large | Profile::Max if limits.items() > 1_000 => 8,
        Profile::HugeWords => 40,
        _ => 400,
    }
}

/// A change here changes what every printed seed stands for.
#[test]
fn the_cases_of_a_seed_are_pinned() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for &profile in Profile::ALL {
        let (limits, count) = (Limits::CONTEST, budget(profile, Limits::CONTEST));
        for both in
            cases::<Wording>(profile, limits, count).zip(cases::<Pieces>(profile, limits, count))
        {
            let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            hash = format!("{both:?}").bytes().fold(hash, fnv);
        }
    }
    assert_eq!(hash, 8532303812414259942);
}

#[test]
fn a_case_does_not_depend_on_the_one_before() {
    for (case, reused) in (0..).zip(cases::<Wording>(Profile::Mixed, Limits::CONTEST, 500)) {
        let mut fresh = Wording::default();
        fresh.draw(&mut Dice::new(7, case), Profile::Mixed, Limits::CONTEST);
        assert_eq!(fresh, reused);
    }
}

#[test]
fn every_profile_obeys_any_limits() {
    for items in [1, 2, 3, 14, 15, 40, 1_000, 100_000] {
        for word_length in [1, 2, 3, 4, 10, Limits::LETTERS] {
            let limits = Limits::CONTEST.with_items(items).with_word_length(word_length);
            for &profile in Profile::ALL {
                let count = budget(profile, limits) / 4;
                cases(profile, limits, count).for_each(|p| limits.check_wording(&p).unwrap());
                cases(profile, limits, count).for_each(|p| limits.check_pieces(&p).unwrap());
            }
        }
    }
}

#[test]
fn small_has_every_size_it_promises_and_no_other() {
    let words: Vec<Wording> = cases(Profile::Small, Limits::CONTEST, 20_000).collect();
    let lengths: BTreeSet<_> =
        words.iter().flat_map(|p| p.merged().map(|(_, w)| w.len())).collect();
    assert_eq!(lengths, (1..=4).collect());
    assert_eq!(words.iter().map(Wording::words).collect::<BTreeSet<_>>(), (2..=16).collect());
    let rows = cases::<Pieces>(Profile::Small, Limits::CONTEST, 20_000);
    assert_eq!(rows.map(|row| row.colors().len()).collect::<BTreeSet<_>>(), (1..=16).collect());
}

#[test]
fn max_is_at_the_contest_limits() {
    for position in cases::<Wording>(Profile::Max, Limits::CONTEST, 12) {
        assert_eq!(position.a().len().max(position.b().len()), 100_000);
        assert_eq!(position.letters(), 1_000_000);
    }
    assert!(
        cases::<Pieces>(Profile::Max, Limits::CONTEST, 50).all(|row| row.colors().len() == 100_000)
    );
}

#[test]
fn both_players_win_their_share() {
    let limits = Limits::CONTEST.with_items(2_000);
    for &profile in Profile::ALL.iter().filter(|&&profile| profile != Profile::Uniform) {
        let words =
            cases(profile, limits, 1_000).filter(|p| wording_oracle::wording::judge(p).alice_wins);
        let rows =
            cases(profile, limits, 1_000).filter(|p| wording_oracle::pieces::judge(p).alice_wins);
        for (game, wins) in [(GameKind::Wording, words.count()), (GameKind::Pieces, rows.count())] {
            assert!((350..=650).contains(&wins), "{game} {profile}: Alice wins {wins} of 1000");
        }
    }
}

#[test]
fn the_mix_reaches_every_order_of_magnitude() {
    let orders =
        |sizes: &mut dyn Iterator<Item = usize>| sizes.map(usize::ilog10).collect::<BTreeSet<_>>();
    let (mix, limits) = (Profile::Mixed, Limits::CONTEST);
    assert_eq!(
        orders(&mut cases::<Wording>(mix, limits, 100_000).map(|p| p.words())),
        (0..=5).collect()
    );
    assert_eq!(
        orders(&mut cases::<Pieces>(mix, limits, 50_000).map(|p| p.colors().len())),
        (0..=5).collect()
    );
}

#[test]
fn a_tie_is_decided_by_one_move_at_any_size() {
    for row in cases::<Pieces>(Profile::Ties, Limits::CONTEST, 5_000) {
        let mut moves = [0_usize; 2];
        row.runs().for_each(|(owner, run)| moves[owner as usize] += run.saturating_sub(2));
        assert!(moves[0].abs_diff(moves[1]) <= 1, "{row:?}");
    }
}

#[test]
fn a_few_words_share_prefixes_of_every_magnitude() {
    let shared = |p: Wording| {
        p.a()[0].bytes().zip(p.b()[0].bytes()).take_while(|(x, y)| x == y).count().checked_ilog10()
    };
    let orders: BTreeSet<_> =
        cases(Profile::HugeWords, Limits::CONTEST, 200).flat_map(shared).collect();
    assert_eq!(orders, (0..=5).collect());
}

#[test]
fn full_rows_have_any_number_of_runs_and_may_hang_on_their_last_piece() {
    let rows: Vec<Pieces> = cases(Profile::Max, Limits::CONTEST, 100).collect();
    let runs: Vec<usize> = rows.iter().map(|row| row.runs().count()).collect();
    assert!(runs.contains(&1) && runs.iter().any(|&count| count > 99_990), "{runs:?}");
    let wins = |colors| wording_oracle::pieces::judge(&Pieces::new(colors).unwrap()).alice_wins;
    let hanging = rows.iter().filter(|row| wins(row.colors()) != wins(&row.colors()[..99_999]));
    assert!(hanging.count() >= 10);
}

#[test]
fn many_full_size_games_play_nearly_every_word() {
    let turns = |p: &Wording| {
        let owners: Vec<_> = p.merged().map(|(owner, _)| owner).collect();
        owners.chunk_by(|x, y| x == y).count()
    };
    let positions = cases(Profile::Max, Limits::CONTEST.with_items(5_000), 100);
    assert!(positions.filter(|p| turns(p) > 9_800).count() >= 30);
}
