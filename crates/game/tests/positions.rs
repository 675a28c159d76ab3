//! Positions cannot be made invalid, and errors say what is wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};

use wording_game::Player::{Alice, Bob};
use wording_game::{Limits, Pieces, Wording};

fn wording(a: &str, b: &str) -> Wording {
    Wording::new(a.split(' '), b.split(' ')).unwrap()
}

#[test]
fn errors_name_the_list_the_word_and_the_rule() {
    let table: [(&[&str], &[&str], &str); 8] = [
        (&[], &["a"], "list a is empty"),
        (&["a"], &[], "list b is empty"),
        (&["a"], &["b", ""], r#"word 2 of list b, "", is empty"#),
        (&["café"], &["b"], r#"word 1 of list a, "café", contains 'é', which is not a letter"#),
        (&["b", "a"], &["c"], r#"word 2 of list a, "a", is out of order: it sorts before "b""#),
        (&["a", "a"], &["c"], r#"word 2 of list a, "a", occurs twice"#),
        (&["a", "d"], &["b", "c", "d"], r#"word 3 of list b, "d", is in both lists"#),
        (&["\x1b[2J"], &["b"], r#"word 1 of list a, "\u{1b}[2J", contains '\u{1b}'"#),
    ];
    for (a, b, message) in table {
        let error = Wording::new(a, b).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let long = "x".repeat(1000);
    assert!(Wording::new([&long], [&long]).unwrap_err().to_string().len() < 100);
    assert_eq!(Pieces::new("").unwrap_err().to_string(), "the row is empty");
    let error = Pieces::new("ABc").unwrap_err();
    assert_eq!(error.to_string(), "piece 3 is 'c', which is neither A nor B");
}

#[test]
fn a_failed_refill_leaves_a_valid_position() {
    for words in [
        &[(Alice, "x")][..],
        &[(Alice, "x"), (Bob, "x")],
        &[(Alice, "x"), (Bob, "w")],
        &[(Alice, "x"), (Bob, "y1")],
    ] {
        let mut position = wording("p", "q");
        let result = position.refill(|r| words.iter().try_for_each(|&(p, w)| r.push(p, w)));
        assert!(result.is_err(), "{words:?}");
        assert_eq!(position, Wording::default());
    }
    let mut position = wording("p", "q");
    assert!(catch_unwind(AssertUnwindSafe(|| position.refill(|_| panic!("midway")))).is_err());
    assert_eq!(position, Wording::default());

    let mut row = Pieces::new("BB").unwrap();
    assert!(row.refill([(Bob, 0)]).is_err());
    assert_eq!(row, Pieces::default());
}

#[test]
fn a_refill_forgets_the_old_words() {
    let mut position = wording("p pa", "q");
    let other = wording("b c ca", "a cb");
    position.refill(|r| other.merged().try_for_each(|(p, w)| r.push(p, w))).unwrap();
    assert_eq!(position, other);
    let under = |letter| position.a().last_under(letter);
    assert_eq!([b'a', b'c', b'p', b'{', b'A'].map(under), [None, Some("ca"), None, None, None]);
}

#[test]
fn positions_are_ordered_least_first() {
    let positions = [("a", "c"), ("b", "a"), ("a", "aa"), ("a", "b c"), ("a b", "c")];
    assert!(positions.map(|(a, b)| wording(a, b)).is_sorted());
    assert!(["A", "B", "AA", "BA"].map(|row| Pieces::new(row).unwrap()).is_sorted());
}

#[test]
fn limits_are_inclusive() {
    let limits = Limits::CONTEST.with_items(2).with_word_length(3);
    assert!(limits.check_wording(&wording("a bbb", "c d")).is_ok());
    let breach = |a, b| limits.check_wording(&wording(a, b)).unwrap_err().to_string();
    assert_eq!(breach("a", "b c d"), "3 words in list b exceed the limit of 2");
    assert_eq!(breach("a", "bbbb"), "4 letters in one word exceed the limit of 3");
    let letters = |n| Limits::CONTEST.check_wording(&wording(&"a".repeat(n), "b")).is_ok();
    assert_eq!([999_999, 1_000_000].map(letters), [true, false]);
}

#[test]
fn short_words_obey_the_same_rules() {
    let words = ["", "a", "ab", "abcd", "abce", "b", "zzzz", "A", "a{", "\0a", "a\0b", "é"];
    for (x, y, z) in
        words.iter().flat_map(|x| words.iter().flat_map(move |y| words.map(|z| (*x, *y, z))))
    {
        let fill = |short: [bool; 3]| {
            let mut position = Wording::default();
            let filled = position.refill(|refill| {
                [(Alice, x), (Bob, y), (Alice, z)].iter().zip(short).try_for_each(
                    |(&(owner, word), short)| {
                        let padded =
                            std::array::from_fn(|i| word.as_bytes().get(i).copied().unwrap_or(0));
                        if short {
                            refill.push_short(owner, padded)
                        } else {
                            refill.push(owner, word)
                        }
                    },
                )
            });
            filled.map(|()| position)
        };
        assert_eq!(fill([true; 3]), fill([false; 3]));
        assert_eq!(fill([true, false, true]), fill([false; 3]));
    }
}

#[test]
fn a_short_word_takes_any_letter_in_any_place_and_no_other_byte() {
    for (place, byte) in (0..4).flat_map(|place| (1..=u8::MAX).map(move |byte| (place, byte))) {
        for mut word in [*b"aaaa", *b"zzzz"] {
            word[place] = byte;
            let filled = Wording::default().refill(|refill| {
                refill.push_short(Alice, word)?;
                refill.push(Bob, "zzzzz")
            });
            assert_eq!(filled.is_ok(), byte.is_ascii_lowercase(), "{word:?}");
        }
    }
}
