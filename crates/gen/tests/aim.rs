//! Aimed positions meet whatever a constant may stand for, early, and with either winner.

use wording_game::{Limits, Pieces, Player, Wording};
use wording_gen::{Aim, Constants, Dice};
use wording_oracle::{pieces, wording};

/// What a slow solution has time for.
const TURNS: u64 = 1_500;

/// The constants that a planted fault brings, and when it strikes.
type Planted<P> = (&'static str, fn(&P) -> bool);

fn aimed<P: Aim + Default>(written: &str, limits: Limits) -> impl Iterator<Item = P> + use<P> {
    let constants = Constants {
        numbers: written.split(' ').filter_map(|word| word.parse().ok()).collect(),
        strings: written.split(' ').filter(|w| w.parse::<i64>().is_err()).map(Into::into).collect(),
    };
    (0..).map(move |turn| {
        let mut position = P::default();
        position.aim(&mut Dice::new(1, turn), &constants, turn, limits);
        position
    })
}

/// Whichever answer a fault gives when it strikes, one of the positions has the other.
fn assert_caught<P: Aim + Default>(usual: &str, alice_wins: fn(&P) -> bool, table: &[Planted<P>]) {
    let missed = table.iter().enumerate().filter(|(_, (written, strikes))| {
        let positions = aimed::<P>(&format!("{written} {usual}"), Limits::CONTEST);
        let mut answers = positions.take(TURNS as usize).filter(strikes).map(|p| alice_wins(&p));
        answers.next().is_none_or(|first| answers.all(|answer| answer == first))
    });
    let missed: Vec<_> = missed.map(|(row, (written, _))| (row, written)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn wording_faults_strike_with_either_winner() {
    fn under(p: &Wording, letter: char) -> usize {
        p.merged().filter(|(_, word)| word.starts_with(letter)).count()
    }
    assert_caught::<Wording>(
        "26 97 0 1 a",
        |p| wording::judge(p).alice_wins,
        &[
            ("300", |p| p.a().len() == 300),
            ("300", |p| p.b().len() == 301),
            ("64", |p| p.a().len() == 64 && p.b().len() == 64),
            ("37 41", |p| p.a().len() == 37 && p.b().len() == 41),
            ("555", |p| p.words() == 555),
            ("-1000", |p| p.b().len() == p.a().len() + 1000),
            ("17", |p| p.a().len() == 17 * p.b().len()),
            ("89 13", |p| p.a().len() > 89 && p.a().len() % 89 == 13),
            ("42", |p| ('a'..='z').any(|letter| under(p, letter) == 42)),
            ("19", |p| ('a'..='z').filter(|&letter| under(p, letter) > 0).count() == 19),
            ("77", |p| p.b()[0].len() == 77),
            ("4096", |p| p.letters() == 4096),
            ("500", |p| p.a().letters() == 500),
            ("113", |p| p.a()[0].starts_with('q')),
            ("40 z", |p| p.a()[0].matches('z').count() == 40),
            ("200 magic", |p| p.a().get(200) == Some("magic")),
            ("none", |p| p.b().last() == Some("none")),
            ("avokado", |p| &p.a()[0] == "avokado"),
            ("pre", |p| p.b()[0].starts_with("pre") && p.b()[0].len() > 3),
            ("ing", |p| p.a().last().is_some_and(|word| word.ends_with("ing"))),
            ("cat dog", |p| p.a().iter().any(|w| w == "cat") && p.b().iter().any(|w| w == "dog")),
            ("fig 50", |p| &p.a()[0] == "fig" && p.b().len() >= 50),
            ("", |p| &p.a()[0] == "hrvatska" && p.words() != 4),
        ],
    );
}

#[test]
fn pieces_faults_strike_with_either_winner() {
    fn moves(p: &Pieces, side: Player) -> usize {
        p.runs().filter(|run| run.0 == side).map(|run| run.1.saturating_sub(2)).sum()
    }
    fn count(p: &Pieces, text: &str) -> usize {
        p.colors().matches(text).count()
    }
    assert_caught::<Pieces>(
        "0 1 2 3 A B AAA BBB",
        |p| pieces::judge(p).alice_wins,
        &[
            ("300", |p| p.colors().len() == 300),
            ("123", |p| p.runs().any(|run| run == (Player::Bob, 123))),
            ("250", |p| moves(p, Player::Alice) == 250),
            ("99", |p| moves(p, Player::Alice) + moves(p, Player::Bob) == 99),
            ("777", |p| count(p, "B") == 777),
            ("1000", |p| count(p, "A") == count(p, "B") + 1000),
            ("120 85", |p| count(p, "A") == 120 && count(p, "B") == 85),
            ("60", |p| p.runs().count() == 60),
            ("45", |p| p.runs().filter(|&run| run.0 == Player::Alice && run.1 > 2).count() == 45),
            ("512", |p| p.colors().get(511..514) == Some("BBB")),
            ("ABBA 31", |p| count(p, "ABBA") == 31),
            ("ABBABAAB", |p| p.colors().starts_with("ABBABAAB")),
            ("BABBBAAB", |p| p.colors().ends_with("BABBBAAB")),
            ("BA{70}B", |p| p.runs().any(|run| run == (Player::Alice, 70))),
            ("", |p| p.colors().starts_with("ABBBBBBBAAA") && p.colors().len() > 11),
        ],
    );
}

#[test]
fn any_constants_give_positions_within_any_limits() {
    let extreme = "-9223372036854775808 1000000 200000 100000 zzzz é";
    for (written, items, word_length, turns) in [
        (extreme, 100_000, Limits::LETTERS, 60),
        ("27 a z ba AB 4", 1, 1, 1_000),
        ("27 a z ba AB 4", 3, 2, 1_000),
        ("5000 26 zzz aaab B", 40, 10, 1_000),
    ] {
        let limits = Limits::CONTEST.with_items(items).with_word_length(word_length);
        aimed(written, limits).take(turns).for_each(|p| limits.check_wording(&p).unwrap());
        aimed(written, limits).take(turns).for_each(|p| limits.check_pieces(&p).unwrap());
    }
}
