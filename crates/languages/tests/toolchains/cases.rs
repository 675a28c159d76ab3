//! The problems that the fixtures solve, and cases whose answers are known without a solver.

use wording_model::{Clues, Parameter, Problem, Signature, Type, Value, Width};

pub type Case = Vec<Value>;

pub const PIECES: usize = 1;

const MOST: usize = 100_000;

pub fn problem(function: &str, types: &[Type], answer: Type) -> Problem {
    let parameters =
        types.iter().map(|holds| Parameter { name: "it".into(), holds: holds.clone() }).collect();
    Problem {
        name: function.into(),
        signature: Signature { names: vec![function.into()], parameters, answer },
        takes: "its arguments".into(),
        has_contest_form: true,
        clues: Clues::default(),
    }
}

pub fn games() -> Vec<Problem> {
    let mut wording = problem("canAliceWin", &[Type::Text.list(), Type::Text.list()], Type::Bool);
    wording.clues.parameter = Some(r"^[ab]\b");
    wording.clues.answers = &["leona", "zoe"];
    let mut pieces = problem("winnerOfGame", &[Type::Text], Type::Bool);
    pieces.clues.parameter = Some(r"^(s|row|colors)\b");
    pieces.clues.sure = Some(r#"["'`/](AAA|BBB)"#);
    pieces.clues.weak = Some([r#"["'][AB]["']"#, r#"["']a["']|\[0\]"#]);
    vec![wording, pieces]
}

pub fn row(colors: &str) -> Case {
    vec![Value::Text(colors.into())]
}

/// Small cases of one of the [`games`], and the largest.
pub fn of_game(game: usize, longest_word: Option<usize>) -> Vec<(Case, Value)> {
    let cases = if game == PIECES { pieces() } else { wording(longest_word.unwrap_or(999_999)) };
    cases.into_iter().map(|(case, wins)| (case, Value::Bool(wins))).collect()
}

/// A case of one of the [`games`] as standard input.
pub fn contest_form(case: &Case) -> String {
    match &case[..] {
        [Value::List(a), Value::List(b)] => {
            let line = |word: &Value| word.to_string().replace('"', "") + "\n";
            let words: String = a.iter().chain(b).map(line).collect();
            format!("{} {}\n{words}", a.len(), b.len())
        }
        [Value::Text(row)] => format!("{row}\n"),
        _ => unreachable!("no game has such a case"),
    }
}

/// A problem with every type of parameter. Its answer is each item followed by a bar.
pub fn echo() -> (Problem, Vec<(Case, Value)>) {
    use Width::{Bits32, Bits64};
    let (integer, integers) = (Type::Integer, |width| Type::Integer(width).list());
    let types = [
        integer(Bits32),
        integer(Bits64),
        Type::Text,
        integers(Bits32),
        integers(Bits64),
        Type::Text.list(),
    ];
    let case = |n, big, text: &str, small: &[i64], large: &[i64], words: &[&str]| {
        let words = words.iter().copied().collect();
        let (small, large) = (small.iter().copied().collect(), large.iter().copied().collect());
        vec![Value::Integer(n), Value::Integer(big), Value::Text(text.into()), small, large, words]
    };
    let cases = [
        (case(0, -1, "", &[], &[], &[]), "0|-1||"),
        (case(1, 2, " ", &[3], &[4], &[""]), "1|2| |3|4||"),
        (
            case(-1 << 31, 1 << 52, "a b\n%41+é😀", &[-5, 0], &[-1 << 40, 7], &["", "\" \\", "?"]),
            "-2147483648|4503599627370496|a b\n%41+é😀|-5|0|-1099511627776|7||\" \\|?|",
        ),
    ];
    let cases = cases.map(|(case, answer)| (case, Value::Text(answer.into())));
    (problem("echoAll", &types, Type::Text), cases.into())
}

fn wording(longest: usize) -> Vec<(Case, bool)> {
    let lists =
        |a: &str, b: &str| -> Case { [a, b].map(|words| words.split(' ').collect()).into() };
    // The players alternate through every word, and Bob holds the last.
    let word = |index: usize| -> String {
        let letter = |place| char::from(b'a' + (index / 26_usize.pow(place) % 26) as u8);
        (0..5).rev().map(letter).collect()
    };
    let hand = |parity| (0..MOST).map(|index| word(2 * index + parity)).collect();
    vec![
        (lists("avokado dabar", "brazil"), false),
        (lists("ananas atlas banana", "albatros cikla nogomet"), true),
        (lists("hrvatska zastava", "bijeli galeb"), true),
        (lists("a", "c"), true),
        (lists("z", "y"), true),
        (vec![hand(0), hand(1)], false),
        (lists(&"a".repeat(longest), "c"), true),
    ]
}

fn pieces() -> Vec<(Case, bool)> {
    let longest = "A".repeat(MOST);
    let wins = ["AAABABB", "AAAABBB", "BAAA", &longest].map(|it| (row(it), true));
    ["AA", "ABBBBBBBAAA", "A"].map(|it| (row(it), false)).into_iter().chain(wins).collect()
}
