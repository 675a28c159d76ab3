//! Enumeration gives every shape exactly once.

use std::collections::HashSet;

use wording_game::{Pieces, Player, Wording};
use wording_gen::Shapes;

fn spelled<P: Shapes + Default>(index: u64, spelling: u32) -> P {
    let mut position = P::default();
    position.spell(index, spelling);
    position
}

fn letters(position: &Wording) -> Vec<u8> {
    position.merged().map(|(_, word)| word.as_bytes()[0]).collect()
}

fn shape(position: &Wording) -> (Vec<Player>, Vec<u8>) {
    let steps = letters(position).windows(2).map(|pair| (pair[1] - pair[0]).min(2)).collect();
    (position.merged().map(|(owner, _)| owner).collect(), steps)
}

#[test]
fn the_counts_match_the_closed_form() {
    let counts = [0, 1, 4, 7, 8, 10, 12].map(|size| Wording::shapes(size).unwrap());
    assert_eq!(counts, [0, 0, 438, 109_788, 665_286, 24_127_422, 870_181_494]);
    assert_eq!([0, 1, 22].map(|size| Pieces::shapes(size).unwrap()), [0, 2, 8_388_606]);
    assert_eq!((Wording::shapes(14), Pieces::shapes(41)), (None, None));
}

#[test]
fn no_shape_repeats_and_each_is_spelled_at_both_ends() {
    let mut seen = HashSet::new();
    for index in 0..Wording::shapes(7).unwrap() {
        let [low, high] = [0, 1].map(|spelling| spelled::<Wording>(index, spelling));
        assert_eq!((letters(&low).first(), letters(&high).last()), (Some(&b'a'), Some(&b'z')));
        assert_eq!(shape(&low), shape(&high));
        assert!(low.words() <= 7 && seen.insert(shape(&low)), "{low:?}");
    }
}

#[test]
fn the_largest_shapes_fit_the_alphabet() {
    let (first, end) = (Wording::shapes(12).unwrap(), Wording::shapes(13).unwrap());
    assert_eq!(letters(&spelled(first, 1)), [b'z'; 13]);
    assert_eq!(letters(&spelled(end - 1, 0)), b"acegikmoqsuwy");
}

#[test]
fn rows_come_in_order_with_none_missing() {
    let rows: Vec<Pieces> =
        (0..Pieces::shapes(12).unwrap()).map(|index| spelled(index, 0)).collect();
    assert!(rows.is_sorted_by(|x, y| x < y));
    assert_eq!((rows.len(), rows[8189].colors()), (8190, "BBBBBBBBBBBB"));
}
