//! Any bytes are a position, any position has bytes, and near bytes are near positions.

use std::collections::BTreeSet;
use std::fmt::Debug;

use wording_game::{Limits, Pieces, Wording};
use wording_gen::{Bytes, Dice, Draw, Profile};

fn noise(dice: &mut Dice) -> Vec<u8> {
    (0..dice.between(1, 60)).map(|_| dice.below(256) as u8).collect()
}

fn assert_round_trips<P: Bytes + Draw + Default + Debug + Eq>() {
    let check = |position: P| assert_eq!(P::decode(&position.encode()), position);
    check(P::decode(&[]));
    for byte in 0..=255 {
        [1, 2, 100].into_iter().for_each(|count| check(P::decode(&vec![byte; count])));
    }
    for case in 0..3_000 {
        let (mut dice, mut position) = (Dice::new(5, case), P::default());
        check(P::decode(&noise(&mut dice)));
        position.draw(&mut dice, Profile::Mixed, Limits::CONTEST);
        check(position);
    }
}

#[test]
fn positions_survive_encoding() {
    assert_round_trips::<Wording>();
    assert_round_trips::<Pieces>();
}

/// Stored fuzzer inputs and artifacts have to keep their meaning.
#[test]
fn the_encoding_is_pinned() {
    let words = Wording::decode(b"\x00\x81\x42\xd0\xd6\xd5\xc4\x3f");
    assert_eq!(format!("{words:?}"), r#"a = ["ab", "d", "db", "f", "l"], b = ["c", "da"]"#);
    assert_eq!(Wording::decode(&[]), Wording::new(["a"], ["aa"]).unwrap());
    assert_eq!(Pieces::decode(b"\x02\x89\x00\xf0").colors(), "AAABBABBBBBBBBB");
}

#[test]
fn changing_a_byte_changes_little() {
    let mut changed = 0;
    for case in 0..2_000 {
        let mut dice = Dice::new(9, case);
        let before = noise(&mut dice);
        let mut after = before.clone();
        after[dice.below(before.len())] = dice.below(256) as u8;

        let [x, y] = [&before, &after].map(|bytes| Wording::decode(bytes));
        let [x, y] = [&x, &y].map(|position| position.merged().collect::<BTreeSet<_>>());
        changed += x.difference(&y).count();

        let [x, y] = [&before, &after].map(|bytes| Pieces::decode(bytes).colors().to_owned());
        let head = x.bytes().zip(y.bytes()).take_while(|(p, q)| p == q).count();
        let tail = x.bytes().rev().zip(y.bytes().rev()).take_while(|(p, q)| p == q).count();
        assert!(head + tail + 24 >= x.len());
    }
    assert!(changed < 2 * 2_000, "{changed} words changed in 2,000 edits");
}
