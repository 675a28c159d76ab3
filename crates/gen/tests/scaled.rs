//! A few bytes reach every size, and often show an integer that is too narrow.

use std::collections::BTreeSet;

use wording_game::{Limits, Pieces, Player, Wording};
use wording_gen::{Dice, Scaled};

/// `count` random inputs of one byte up to `longest`, decoded.
fn decoded<P: Scaled>(count: u64, longest: usize) -> impl Iterator<Item = P> {
    (0..count).map(move |case| {
        let mut dice = Dice::new(3, case);
        let bytes: Vec<u8> = (0..dice.between(1, longest)).map(|_| dice.bits() as u8).collect();
        P::decode_scaled(&bytes)
    })
}

/// The index of each word played, when both play the least that they can.
fn line(position: &Wording) -> Vec<usize> {
    let (mut line, mut next, mut last) = (vec![0], [1, 0], &position.a()[0]);
    loop {
        let (list, next) = (position.list(Player::BOTH[line.len() % 2]), &mut next[line.len() % 2]);
        while list.get(*next).is_some_and(|word| word < last) {
            *next += 1;
        }
        match list.get(*next) {
            Some(word) if word.as_bytes()[0] - last.as_bytes()[0] <= 1 => last = word,
            _ => return line,
        }
        line.push(*next);
    }
}

fn moves(row: &Pieces) -> [usize; 2] {
    let mut moves = [0; 2];
    row.runs().for_each(|(owner, run)| moves[owner as usize] += run.saturating_sub(2));
    moves
}

/// The letter-owner walk, with each list's index of letters passed through `store`.
fn walk(position: &Wording, store: fn(usize) -> usize) -> bool {
    let greatest = Player::BOTH.map(|player| {
        let (list, mut greatest) = (position.list(player), [None; 27]);
        for (index, word) in list.iter().enumerate() {
            greatest[usize::from(word.as_bytes()[0] - b'a')] = Some(&list[store(index)]);
        }
        greatest
    });
    let alice_owns = |letter: usize| greatest[0][letter] > greatest[1][letter];
    let mut letters = usize::from(position.a()[0].as_bytes()[0] - b'a')..;
    let stuck = |&letter: &usize| greatest[usize::from(alice_owns(letter))][letter + 1].is_none();
    alice_owns(letters.find(stuck).unwrap())
}

type Planted<P> = (&'static str, fn(&P) -> bool);

/// A fault that one input in 40 shows survives 300 inputs about once in 2,000 tries.
fn assert_often_shown<P: Scaled>(count: u64, planted: &[Planted<P>]) {
    let mut shown = vec![0; planted.len()];
    for position in decoded(count, 4) {
        shown.iter_mut().zip(planted).for_each(|(n, (_, shows))| *n += u64::from(shows(&position)));
    }
    for (shown, (name, _)) in shown.into_iter().zip(planted) {
        println!("{name}: {shown} of {count}");
        assert!(40 * shown >= count, "{name} shows on {shown} of {count} inputs");
    }
}

#[test]
fn short_inputs_show_narrow_integers_in_wording() {
    assert_often_shown::<Wording>(
        100,
        &[
            ("index in a u16", |p| walk(p, |index| index % 65_536) != walk(p, |index| index)),
            ("offsets in a u16", |p| p.a().letters().min(p.b().letters()) > 65_535),
            ("move in a u16", |p| line(p).into_iter().any(|index| index > 65_535)),
            ("turns in a u16", |p| line(p).len() > 65_535),
        ],
    );
}

#[test]
fn short_inputs_show_narrow_integers_in_pieces() {
    fn misjudged(row: &Pieces, judge: fn(usize, usize) -> bool) -> bool {
        let [alice, bob] = moves(row);
        judge(alice, bob) != (alice > bob)
    }
    assert_often_shown::<Pieces>(
        400,
        &[
            ("lead in an i16", |p| misjudged(p, |a, b| a.wrapping_sub(b) as i16 > 0)),
            ("counts in an i16", |p| misjudged(p, |a, b| a as i16 > b as i16)),
            ("counts in a u16", |p| misjudged(p, |a, b| a as u16 > b as u16)),
            ("Alice's move in a u16", |p| p.colors().find("AAA") > Some(65_535)),
            ("Bob's move in a u16", |p| p.colors().find("BBB") > Some(65_535)),
            ("a tie for Alice", |p| misjudged(p, |a, b| a >= b && a > 10_000 || a > b)),
        ],
    );
}

/// Stored fuzzer inputs and artifacts have to keep their meaning.
#[test]
fn the_format_is_pinned_and_within_the_limits() {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for (words, row) in decoded::<Wording>(60, 12).zip(decoded::<Pieces>(60, 12)) {
        Limits::CONTEST.check_wording(&words).and(Limits::CONTEST.check_pieces(&row)).unwrap();
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        hash = format!("{words:?}{row:?}").bytes().fold(hash, fnv);
    }
    assert_eq!(hash, 3764458937651578290);
}

#[test]
fn the_extremes_are_the_limits() {
    let full = Wording::decode_scaled(&[]);
    assert_eq!((full.a().len(), full.b().len(), full.letters()), (100_000, 100_000, 1_000_000));
    assert_eq!(Pieces::decode_scaled(&[]).colors().len(), 100_000);
    let longest = Wording::decode_scaled(&[255; 9]);
    assert_eq!((longest.words(), longest.letters() / 100), (2, 9_999));
    let row = |size, less| Pieces::decode_scaled(&[size, 0, 0, 0, 0, less]).colors().len();
    let lengths = (192..=255).flat_map(|size| (0..30).map(move |less| row(size, less)));
    assert_eq!(lengths.collect::<BTreeSet<_>>(), (1..=195).collect());
}

#[test]
fn one_byte_names_the_winner() {
    for size in (190..=230).step_by(4) {
        for (byte, rest) in (0..112).zip((0..112).rev()) {
            let bytes = [size, byte, rest, rest, rest];
            let words = wording_oracle::wording::judge(&Wording::decode_scaled(&bytes));
            assert_eq!(words.alice_wins, byte % 2 == 0, "{bytes:?}");
            let [alice, bob] = moves(&Pieces::decode_scaled(&bytes));
            assert_eq!(alice - bob, usize::from(byte % 2 == 0), "{bytes:?}");
        }
    }
}
