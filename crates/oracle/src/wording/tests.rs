use wording_game::Player::{Alice, Bob};
use wording_game::published;

use super::rules::closely_greater;
use super::*;

/// Tries every move and tracks which words are used, assuming nothing about the state of a game.
fn mover_wins(mine: &[&str], theirs: &[&str], last: &str) -> bool {
    (0..mine.len()).any(|i| {
        let step = i32::from(mine[i].as_bytes()[0]) - i32::from(last.as_bytes()[0]);
        let rest = [&mine[..i], &mine[i + 1..]].concat();
        mine[i] > last && step <= 1 && !mover_wins(theirs, &rest, mine[i])
    })
}

/// The answers of plain recursion, minimax and backward induction.
fn all_three(position: &Wording) -> [bool; 3] {
    let [a, b] = Player::BOTH.map(|p| position.list(p).iter().collect::<Vec<_>>());
    let (first, second) = (judge(position), second_opinion(position).unwrap());
    assert_eq!([first.method, second.method], [Method::Minimax, Method::Linear]);
    [!mover_wins(&b, &a[1..], a[0]), first.alice_wins, second.alice_wins]
}

fn wording(a: &str, b: &str) -> Wording {
    Wording::new(a.split(' '), b.split(' ')).unwrap()
}

#[test]
fn every_method_gives_the_published_answers() {
    for (position, alice_wins) in published::wording() {
        assert_eq!(all_three(&position), [alice_wins; 3], "{position:?}");
    }
}

#[test]
fn the_methods_agree_on_every_deal_of_ten_words() {
    for deck in ["a aa ab b ba c ca cb e f", "u w wa wz x y ya z za zz"] {
        for deal in 0..3_u32.pow(10) {
            let hand = |owner| {
                let cards = (0..).zip(deck.split(' '));
                cards.filter(move |&(i, _)| deal / 3_u32.pow(i) % 3 == owner).map(|(_, word)| word)
            };
            if let Ok(position) = Wording::new(hand(0), hand(1)) {
                let answers = all_three(&position);
                assert_eq!(answers, [answers[0]; 3], "{position:?}");
            }
        }
    }
}

/// One fight under the letter `a`, in which the players take turns while both have words.
fn fight(a: usize, b: usize) -> Wording {
    let word = |n: usize| -> String {
        (0..5).rev().map(|place| char::from(b'a' + (n / 26_usize.pow(place) % 26) as u8)).collect()
    };
    Wording::new((0..a).map(|i| word(2 * i)), (0..b).map(|i| word(2 * i + 1))).unwrap()
}

#[test]
fn the_budget_bounds_the_search() {
    let ruling = |alice_wins, method| Ruling { alice_wins, method };
    assert_eq!(judge(&fight(100, 100)), ruling(false, Method::Minimax));
    assert_eq!(judge(&fight(101, 100)), ruling(true, Method::Linear));
    assert_eq!(second_opinion(&fight(101, 100)), Some(ruling(true, Method::Minimax)));
    assert_eq!(second_opinion(&fight(2_000, 2_000)), Some(ruling(false, Method::Minimax)));
    assert_eq!(second_opinion(&fight(2_001, 2_000)), None);
    assert_eq!(judge(&fight(100_000, 100_000)), ruling(false, Method::Linear));
}

#[test]
fn only_perfect_lines_verify() {
    let position = wording("a ab b d", "aa ba");
    let verify = |line: &[(Player, usize)]| {
        verify(&position, line.iter().map(|&(player, index)| Move { player, index }))
    };
    assert_eq!(verify(&[(Alice, 0), (Bob, 0), (Alice, 1), (Bob, 1)]), Ok(()));
    assert_eq!(verify(&[(Alice, 0), (Bob, 1)]), Ok(()));
    assert_eq!(verify(&[]), Err(LineError::Unfinished(Alice)));
    assert_eq!(verify(&[(Alice, 0)]), Err(LineError::Unfinished(Bob)));
    assert_eq!(verify(&[(Alice, 1), (Bob, 1)]), Err(LineError::Illegal(0)));
    assert_eq!(verify(&[(Alice, 0), (Alice, 1)]), Err(LineError::Illegal(1)));
    assert_eq!(verify(&[(Alice, 0), (Bob, 2)]), Err(LineError::Illegal(1)));
    assert_eq!(verify(&[(Alice, 0), (Bob, 1), (Alice, 3)]), Err(LineError::Illegal(2)));

    // Bob wins with `aa`, and throws the game by leaving the letter early.
    let line = [(Alice, 0), (Bob, 1), (Alice, 1)].map(|(player, index)| Move { player, index });
    let error = super::verify(&wording("a c", "aa b"), line).unwrap_err();
    assert_eq!(error.to_string(), "move 2 gives the win away");
}

#[test]
fn a_blunder_is_seen_beyond_the_budget() {
    // Bob wins by answering every word under `a`, and throws the game by leaving for `b`.
    let fight = fight(200, 200);
    let position =
        Wording::new(fight.a().iter().chain(["c"]), fight.b().iter().chain(["b"])).unwrap();
    let turn = |n: usize| Move { player: Player::BOTH[n % 2], index: n / 2 };
    assert_eq!(verify(&position, (0..400).map(turn)), Ok(()));
    let thrown = (0..301).map(turn).chain([401, 400].map(turn));
    assert_eq!(verify(&position, thrown), Err(LineError::Blunder(301)));
}

#[test]
fn the_longest_game_is_verified() {
    let position = fight(100_000, 100_000);
    let turns = |count| (0..count).map(|n| Move { player: Player::BOTH[n % 2], index: n / 2 });
    assert_eq!(verify(&position, turns(200_000)), Ok(()));
    assert_eq!(verify(&position, turns(199_999)), Err(LineError::Unfinished(Bob)));
}

#[test]
fn a_word_is_not_greater_than_itself() {
    assert!(["book", "car"].iter().all(|last| closely_greater("care", last)));
    assert!(!["ant", "cook", "care"].iter().any(|last| closely_greater("care", last)));
}
