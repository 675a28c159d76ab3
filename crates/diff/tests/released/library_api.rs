//! A user of all that the other library crates document. The type annotations are part of the test.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use wording_baselines::{Baseline, PIECES, WORDING};
use wording_game::{
    Breach, GameKind, Limits, Move, Pieces, PiecesError, Player, Position, Refill, Rule, WordList,
    Wording, WordingError, published,
};
use wording_gen::{Bytes, Dice, Draw, Profile, Shapes};
use wording_oracle::{LineError, Method, Ruling};
use wording_text::{Case, Entry, Form, Repair};

/// Compiles only if each of the types has all of the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

implements!(Wording, Pieces, Position, Player, GameKind => Clone + Ord + Hash);
implements!(Wording, Pieces, WordList, Profile => Default + Clone + Eq);
implements!(Wording, Pieces => Into<Position> + Draw + Shapes + Bytes);
implements!(WordList, Move => Hash);
implements!(Move, Limits, Ruling, Method, LineError, Form, wording_harness::Spent => Copy + Eq);
implements!(Player, GameKind, Profile, Repair => Copy + Eq + Display);
implements!(WordingError, PiecesError, Rule, Breach, LineError => Error + Clone + Eq);
implements!(wording_text::Error => Error + Clone + Eq);
implements!(Dice, Entry, Case<'static> => Clone);
implements!(Baseline<Wording>, Baseline<Pieces> => Sized);

// These enums are exhaustive, so a new variant would break a user's `match`.
const _: fn(Player, GameKind, Method, &Position) = |player, game, method, position| {
    let (Player::Alice | Player::Bob) = player;
    let (GameKind::Wording | GameKind::Pieces) = game;
    let (Method::Minimax | Method::Linear) = method;
    let (Position::Wording(_) | Position::Pieces(_)) = position;
};

fn lists() -> Wording {
    Wording::new(["fig", "fir"], vec![String::from("fin"), String::from("hop")]).unwrap()
}

fn row() -> Pieces {
    Pieces::new("AAAABBB").unwrap()
}

#[test]
fn positions() {
    let mut position = lists();
    let a: &WordList = position.a();
    assert_eq!((a.len(), a.is_empty(), a.letters(), &a[0]), (2, false, 6, "fig"));
    assert_eq!([a.get(1), a.last(), a.last_under(b'f'), a.iter().next_back()], [Some("fir"); 4]);
    assert_eq!((position.words(), position.letters(), position.b().iter().len()), (4, 12, 2));
    assert_eq!(position.word(Move { player: Player::Bob, index: 1 }), "hop");
    assert_eq!(position.merged().nth(1), Some((Player::Bob, "fin")));
    let mut b = WordList::default();
    assert_eq!([b.push("z"), b.push("z")], [Ok(()), Err(Rule::Repeated)]);
    assert_eq!(Wording::from_lists(a.clone(), b).unwrap().b().to_vec(), ["z"]);
    let fill =
        |words: &mut Refill<'_>| words.push(Player::Bob, "a").and(words.push(Player::Alice, b"b"));
    position.refill(fill).unwrap();
    assert_eq!(format!("{position:?}"), r#"a = ["b"], b = ["a"]"#);

    let mut row = row();
    row.refill([(Player::Bob, 2), (Player::Alice, 1)]).unwrap();
    assert_eq!((row.colors(), row.runs().next()), ("BBA", Some((Player::Bob, 2))));
    assert_eq!(GameKind::ALL, [Position::Wording(position).game(), Position::Pieces(row).game()]);
    assert_eq!(GameKind::ALL.map(GameKind::name), ["wording", "pieces"]);
    assert_eq!(GameKind::named("pieces"), Some(GameKind::Pieces));
    let bob = Player::Alice.opponent();
    assert_eq!((bob.list_name(), bob.color()), ('b', b'B'));
}

#[test]
fn errors_and_limits() {
    let empty = WordingError::EmptyList { list: Player::Bob };
    assert_eq!(Wording::new(["a"], [""; 0]), Err(empty));
    for (words, rule) in [
        (["b", ""], Rule::Empty),
        (["b", "C"], Rule::Letter('C')),
        (["b", "a"], Rule::Unsorted("b".into())),
        (["b", "z"], Rule::Shared),
    ] {
        let Err(WordingError::Word { list, index, word, rule: broken }) =
            Wording::new(words, ["z"])
        else {
            panic!("{words:?} are accepted");
        };
        let _: (Player, usize) = (list, index);
        assert!(word == words[1] && broken == rule && broken != Rule::Overflow);
    }
    assert_eq!(Pieces::new(String::new()), Err(PiecesError::Empty));
    assert_eq!(Pieces::new("AC"), Err(PiecesError::Color { index: 1, found: 'C' }));

    const CONTEST: [usize; 3] =
        [Limits::CONTEST.items(), Limits::CONTEST.word_length(), Limits::LETTERS];
    assert_eq!(CONTEST, [100_000, 1_000_000, 1_000_000]);
    let limits = Limits::CONTEST.with_items(2).with_word_length(3);
    let breach: Breach = limits.check_pieces(&row()).unwrap_err();
    assert_eq!(
        (limits.check_wording(&lists()), limits.check(&row().into())),
        (Ok(()), Err(breach))
    );
}

#[test]
fn core_and_oracle() {
    use {wording_core as solver, wording_oracle as oracle};
    let won = Ruling { alice_wins: true, method: Method::Minimax };
    let (position, row) = (lists(), row());
    assert!(solver::wording::alice_wins(&position) && solver::pieces::alice_wins(&row));
    assert_eq!([oracle::wording::judge(&position), oracle::pieces::judge(&row)], [won; 2]);
    let budgets: [usize; 2] = [oracle::wording::BUDGET, oracle::pieces::BUDGET];
    assert_eq!(budgets, [10_000, 24]);
    assert_eq!(oracle::pieces::judge(&Pieces::new("A".repeat(25)).unwrap()).method, Method::Linear);

    let line: Vec<Move> = solver::wording::line(&position).collect();
    assert_eq!(solver::wording::best_move(&position, Some(line[0])), Some(line[1]));
    assert_eq!(oracle::wording::verify(&position, line), Ok(()));
    assert_eq!(oracle::wording::verify(&position, []), Err(LineError::Unfinished(Player::Alice)));
    assert_eq!(solver::pieces::best_move(&row, Player::Bob), Some(5_usize));
    assert_eq!(oracle::pieces::verify(&row, solver::pieces::line(&row)), Ok(()));
    assert_eq!(oracle::pieces::verify(&row, [0]), Err(LineError::Illegal(0)));
    assert_eq!(LineError::Blunder(0).to_string(), "move 1 gives the win away");
}

#[test]
fn baselines_and_published_examples() {
    fn passes<P>(baselines: &[Baseline<P>], name: &str, examples: &[(P, bool)]) -> [bool; 2] {
        let baseline = baselines.iter().find(|baseline| baseline.name == name).unwrap();
        let (_, solve): (&'static str, fn(&P) -> bool) = (baseline.about, baseline.solve);
        [baseline.sound, examples.iter().all(|(position, answer)| solve(position) == *answer)]
    }
    assert_eq!(passes(WORDING, "two-pointer", &published::wording()), [true; 2]);
    assert_eq!(passes(PIECES, "tie-to-alice", &published::pieces()), [false; 2]);
}

#[test]
fn generators() {
    let mut dice = Dice::new(7, 3);
    let rolls =
        (dice.below(1000), dice.between(10, 99), dice.one_in(2), dice.pick(&['a', 'b', 'c']));
    assert_eq!(rolls, (432, 15, false, 'b'));

    fn made<G: Default + Debug + Draw + Shapes>() -> String {
        let [mut drawn, mut sized, mut spelled] = [(); 3].map(|()| G::default());
        drawn.draw(&mut Dice::new(7, 3), Profile::default(), Limits::CONTEST.with_items(3));
        sized.draw_sized(&mut Dice::new(7, 3), 2, Limits::CONTEST.with_word_length(2));
        let (shapes, max_size): (Option<u64>, u32) = (G::shapes(4), G::MAX_SIZE);
        spelled.spell(20, G::SPELLINGS - 1);
        format!("{drawn:?}; {sized:?}; {spelled:?}; {shapes:?}; {max_size}")
    }
    assert_eq!(
        made::<Wording>(),
        r#"a = ["xzyz"], b = ["xzwz", "xzxz", "xzzz"]; a = ["wi"], b = ["al", "ub", "wu"]; a = ["x"], b = ["z", "za"]; Some(438); 13"#
    );
    assert_eq!(made::<Pieces>(), r#"colors = "BAB"; colors = "BB"; colors = "ABBA"; Some(30); 40"#);

    use Profile::*;
    let styles =
        [Small, Uniform, Chain, Fight, Gaps, Prefixes, LongWords, Lopsided, Boundaries, Large];
    assert!(Profile::styles(GameKind::Wording).eq(styles));
    assert!([Mixed, HugeWords, Ties, Max].iter().all(|profile| Profile::ALL.contains(profile)));
    assert_eq!((HugeWords.name(), HugeWords.applies_to(GameKind::Pieces)), ("huge-words", false));
}

#[test]
fn text() {
    let entries: Vec<Entry> = wording_text::read(br#"["B", "a"] ["c"] == true"#, None).unwrap();
    let entry = entries[0].clone();
    assert_eq!((entry.game(), entry.line(), entry.stated()), (GameKind::Wording, 1, Some(true)));
    let (_, repairs): (Position, Vec<Repair>) = entry.clone().repaired().unwrap();
    assert_eq!(repairs, [Repair::Lowercased(Player::Alice), Repair::Sorted(Player::Alice)]);
    let error: wording_text::Error = entry.strict().unwrap_err();
    let place: (usize, usize, String) = (error.line(), error.column(), error.cause());
    assert!(place.0 == 1 && place.1 > 1 && !place.2.is_empty() && !error.is_no_case());
    assert!(wording_text::read(b"", None).unwrap_err().is_no_case());

    let mut entries: Vec<Result<Entry, wording_text::Error>> =
        wording_text::read_all(br#"colors = "aaaabbb""#, Some(GameKind::Pieces));
    let position = Position::from(row());
    assert_eq!(
        entries.remove(0).unwrap().repaired(),
        Ok((position.clone(), vec![Repair::Uppercased]))
    );
    assert_eq!(wording_text::read_answers(b"Leona\nZoe\n"), Ok(vec![true, false]));

    let json =
        serde_json::to_string(&Case { position: &position, alice_wins: true }).unwrap() + "\n";
    assert_eq!(json, "{\"game\":\"pieces\",\"colors\":\"AAAABBB\",\"alice_wins\":true}\n");
    let forms = [Form::Jsonl, Form::Leetcode, Form::Contest];
    let written = forms.map(|form| wording_text::write(&position, true, form));
    assert_eq!(written, [&json, "\"AAAABBB\"\n", "AAAABBB\n"]);
    let answer: &'static str = wording_text::write_answer(GameKind::Wording, true, Form::Contest);
    assert_eq!((answer, wording_text::FORMAT), ("Leona", 1_u32));
}
