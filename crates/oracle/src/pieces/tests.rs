use wording_game::published;

use super::*;

/// Tries every move, with no memo.
fn mover_wins(row: &str, own: &str, other: &str) -> bool {
    (0..row.len()).filter(|&i| row[i..].starts_with(own)).any(|i| {
        let rest = [&row[..=i], &row[i + 2..]].concat();
        !mover_wins(&rest, other, own)
    })
}

/// The answers of plain recursion, minimax and the playout.
fn all_three(row: &Pieces) -> [bool; 3] {
    let (first, second) = (judge(row), second_opinion(row).unwrap());
    assert_eq!([first.method, second.method], [Method::Minimax, Method::Linear]);
    [mover_wins(row.colors(), "AAA", "BBB"), first.alice_wins, second.alice_wins]
}

#[test]
fn every_method_gives_the_published_answers() {
    for (row, alice_wins) in published::pieces() {
        assert_eq!(all_three(&row), [alice_wins; 3], "{row:?}");
    }
}

#[test]
fn the_methods_agree_on_every_row_of_up_to_thirteen() {
    for marked in 2..1 << 14 {
        let row = format!("{marked:b}")[1..].replace('0', "A").replace('1', "B");
        let answers = all_three(&Pieces::new(&row).unwrap());
        assert_eq!(answers, [answers[0]; 3], "{row}");
    }
}

/// Every row of up to four runs, and a fixed sample of all the others.
#[test]
fn minimax_and_the_playout_agree_up_to_the_budget() {
    let few_runs = (0..25_usize.pow(4)).map(|n| [n % 25, n / 25 % 25, n / 625 % 25, n / 15_625]);
    let few_runs = few_runs.filter(|runs| (14..=BUDGET).contains(&runs.iter().sum()));
    let few_runs = few_runs.map(|runs| (0..4).map(|i| ["A", "B"][i % 2].repeat(runs[i])).collect());
    let sample = (1 << 14..2 << BUDGET).step_by(1_999);
    let sample =
        sample.map(|marked| format!("{marked:b}")[1..].replace('0', "A").replace('1', "B"));
    for row in sample.chain(few_runs) {
        let row = Pieces::new(row).unwrap();
        assert_eq!(by_minimax(&row).unwrap().alice_wins, by_playout(&row).alice_wins, "{row:?}");
    }
}

#[test]
fn a_second_opinion_reaches_beyond_the_budget_and_then_gives_up() {
    let second = |row: String| second_opinion(&Pieces::new(row).unwrap());
    let by_minimax = |alice_wins| Some(Ruling { alice_wins, method: Method::Minimax });
    assert_eq!(second("A".repeat(13) + &"B".repeat(12)), by_minimax(true));
    assert_eq!(second("A".repeat(70_000)), by_minimax(true));
    assert_eq!(second("A".repeat(1_500) + &"B".repeat(1_500)), None);
    assert_eq!(second("AAABBB".repeat(40)), None);
}

#[test]
fn moves_are_verified_anywhere_in_a_long_row() {
    let row = Pieces::new("AB".repeat(40_000) + "BBAAAA").unwrap();
    assert_eq!(verify(&row, [80_003, 80_000, 80_002]), Ok(()));
    assert_eq!(verify(&row, [80_003, 80_000, 80_003]), Err(LineError::Illegal(2)));
    assert_eq!(verify_move(&row, Player::Bob, Some(80_000)), Ok(()));
    assert_eq!(verify_move(&row, Player::Bob, Some(80_000 & 0xffff)), Err(LineError::Illegal(0)));
    assert_eq!(verify_move(&row, Player::Bob, None), Err(LineError::Unfinished(Player::Bob)));
}

#[test]
fn the_longest_game_is_verified() {
    let row = Pieces::new("A".repeat(50_000) + &"B".repeat(50_000)).unwrap();
    let rounds = |count: usize| (0..count).flat_map(|round| [1, 50_000 - round]);
    assert_eq!(verify(&row, rounds(49_998)), Ok(()));
    assert_eq!(verify(&row, rounds(49_997)), Err(LineError::Unfinished(Player::Alice)));
}

#[test]
fn the_budget_bounds_the_search() {
    let judge = |a, b| judge(&Pieces::new("A".repeat(a) + &"B".repeat(b)).unwrap());
    assert_eq!(judge(12, 12), Ruling { alice_wins: false, method: Method::Minimax });
    assert_eq!(judge(13, 12), Ruling { alice_wins: true, method: Method::Linear });
    assert_eq!(judge(50_000, 50_000), Ruling { alice_wins: false, method: Method::Linear });
}

#[test]
fn only_whole_legal_games_verify() {
    let verify = |line: &[usize]| verify(&Pieces::new("AAAABBB").unwrap(), line.to_vec());
    assert_eq!(verify(&[1, 4, 1]), Ok(()));
    assert_eq!(verify(&[2, 4, 1]), Ok(()));
    assert_eq!(verify(&[]), Err(LineError::Unfinished(Player::Alice)));
    assert_eq!(verify(&[1]), Err(LineError::Unfinished(Player::Bob)));
    for illegal in [0, 3, 5, 7, usize::MAX] {
        assert_eq!(verify(&[illegal]), Err(LineError::Illegal(0)));
    }
    assert_eq!(verify(&[1, 5]).unwrap_err().to_string(), "move 2 is illegal");
}
