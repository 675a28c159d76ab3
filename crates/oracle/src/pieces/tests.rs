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
    let ruling = judge(row);
    assert_eq!(ruling.method, Method::Minimax);
    [mover_wins(row.colors(), "AAA", "BBB"), ruling.alice_wins, playout(row.colors().as_bytes())]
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
