//! Answers, best moves and lines are those of the oracle.

use wording_core::{pieces, wording};
use wording_game::{Limits, Move, Pieces, Player, Wording, published};
use wording_gen::{Dice, Draw, Profile, Shapes};
use wording_oracle as oracle;

/// Every shape up to `size`, then random positions of every magnitude.
fn each_position<P: Shapes + Draw + Default>(size: u32, mut check: impl FnMut(&P)) {
    let mut position = P::default();
    for index in 0..P::shapes(size).unwrap() {
        position.spell(index, index as u32 % P::SPELLINGS);
        check(&position);
    }
    for case in 0..150 {
        position.draw(&mut Dice::new(1, case), Profile::Large, Limits::CONTEST.with_items(20_000));
        check(&position);
    }
}

#[test]
fn the_published_answers() {
    published::wording().iter().for_each(|(p, wins)| assert_eq!(wording::alice_wins(p), *wins));
    published::pieces().iter().for_each(|(p, wins)| assert_eq!(pieces::alice_wins(p), *wins));
}

#[test]
fn wording_is_played_perfectly() {
    each_position(6, |position: &Wording| {
        let alice_wins = oracle::wording::judge(position).alice_wins;
        assert_eq!(wording::alice_wins(position), alice_wins, "{position:?}");
        let [a, b] = Player::BOTH.map(|player| position.list(player).to_vec());
        assert_eq!(wording::alice_wins_sorted(&a, &b), alice_wins, "{position:?}");
        assert_eq!(oracle::wording::verify(position, wording::line(position)), Ok(()));
    });
}

#[test]
fn pieces_is_played_perfectly() {
    each_position(12, |row: &Pieces| {
        assert_eq!(pieces::alice_wins(row), oracle::pieces::judge(row).alice_wins, "{row:?}");
        assert_eq!(oracle::pieces::verify(row, pieces::line(row)), Ok(()), "{row:?}");
    });
}

#[test]
fn best_moves_can_be_asked_for_anywhere() {
    let position = Wording::new(["a", "ca", "x"], ["b", "c", "cb", "d"]).unwrap();
    let reply = |index| {
        let reply = wording::best_move(&position, Some(Move { player: Player::Alice, index }));
        reply.map(|played| position.word(played))
    };
    assert_eq!([0, 1, 2].map(reply), [Some("b"), Some("cb"), None]);

    let row = Pieces::new("AABBAAAA").unwrap();
    assert_eq!(Player::BOTH.map(|player| pieces::best_move(&row, player)), [Some(5), None]);
}
