//! The words that mean something outside a list.

use std::iter;

use wording_game::Player;

use super::assertion::Claim;

/// What a word says about the text around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Names a player's list.
    List(Player),
    /// Names a row.
    Colors,
    /// Announces a case.
    Input,
    /// Starts a new example.
    Heading,
    /// Starts prose that may mention words and rows.
    Aside,
    /// Announces an answer.
    Output,
    /// Announces an answer that overrules an [`Output`](Self::Output), which is then a program's.
    Expected,
    Truth(bool),
    /// The function under test.
    Solver,
    /// Part of an assertion.
    Claim(Claim),
    Number,
    Other,
}

/// No longer word has a role, and a row may be very long.
const LONGEST: usize = 40;

pub(super) fn role(word: &str) -> Role {
    if is_number(word) {
        return Role::Number;
    } else if word.len() > LONGEST {
        return Role::Other;
    }
    let stem = word.trim_end_matches(|ch: char| ch.is_ascii_digit()).trim_matches('_');
    match stem.to_ascii_lowercase().replace('_', "").as_str() {
        "true" | "leona" => Role::Truth(true),
        "false" | "zoe" => Role::Truth(false),
        "colors" | "colours" | "color" | "row" => Role::Colors,
        "input" | "inputs" | "stdin" | "ulaz" | "输入" => Role::Input,
        "example" | "sample" | "test" | "case" | "testcase" | "示例" => Role::Heading,
        "explanation" | "constraints" | "clarification" | "解释" => Role::Aside,
        "output" | "outputs" | "stdout" | "izlaz" | "out" | "answer" | "ans" => Role::Output,
        "result" | "returns" | "winner" | "输出" => Role::Output,
        "expected" | "expectedoutput" | "expectedresult" | "want" | "exp" => Role::Expected,
        "alicewins" => Role::Expected,
        "canalicewin" | "winnerofgame" | "candidate" | "solve" => Role::Solver,
        "words" | "list" | "arr" | "player" if word.len() == stem.len() + 1 => {
            match word.as_bytes()[stem.len()] {
                b'1' => Role::List(Player::Alice),
                b'2' => Role::List(Player::Bob),
                _ => Role::Other,
            }
        }
        _ => {
            owner(stem).map(Role::List).or(Claim::of(stem).map(Role::Claim)).unwrap_or(Role::Other)
        }
    }
}

/// Whose list an identifier such as `a`, `wordsB` or `alice_words` names.
fn owner(identifier: &str) -> Option<Player> {
    let mut owner = None;
    for part in parts(identifier) {
        match part.as_str() {
            "a" | "alice" => owner = Some(Player::Alice),
            "b" | "bob" => owner = Some(Player::Bob),
            "words" | "list" | "arr" | "array" | "vec" | "input" => {}
            _ => return None,
        }
    }
    owner
}

/// The parts of an identifier in camel or snake case, each in lower case.
pub(super) fn parts(identifier: &str) -> impl Iterator<Item = String> {
    let same = |x: &u8, y: &u8| !(x.is_ascii_lowercase() && y.is_ascii_uppercase());
    let humps = identifier.split('_').flat_map(move |part| part.as_bytes().chunk_by(same));
    humps.map(|hump| String::from_utf8_lossy(hump).to_ascii_lowercase())
}

/// The answer that a word gives where an answer is due.
pub(super) fn answer(word: &str) -> Option<bool> {
    let among = |words: [&str; 5]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let (wins, loses) =
        (["true", "leona", "alice", "yes", "1"], ["false", "zoe", "bob", "no", "0"]);
    among(wins).then_some(true).or(among(loses).then_some(false))
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether calling `word` makes a list of its arguments.
pub(super) fn is_constructor(word: &str) -> bool {
    matches!(
        word,
        "of" | "c"
            | "vec"
            | "Vec"
            | "vector"
            | "array"
            | "Array"
            | "Seq"
            | "Vector"
            | "list"
            | "tuple"
    ) || word.ends_with("List")
        || word.ends_with("Of") && !word.ends_with("ndexOf") && word != "valueOf"
}

/// Whether calling `word` makes a row out of a piece and a count.
pub(super) fn is_builder(word: &str) -> bool {
    word == "string" || word.to_ascii_lowercase().contains("repeat")
}

/// Whether `word` writes out what it is given.
pub(super) fn is_printer(word: &str) -> bool {
    ["print", "Print", "fprint", "eprint"].iter().any(|start| word.starts_with(start))
        || matches!(word, "log" | "cout" | "WriteLine" | "Logf" | "Errorf" | "Fatalf")
}

/// Splits words that scraping has run together, as in `OutputtrueExplanation`.
pub(super) fn unglue(mut rest: &str) -> impl Iterator<Item = &str> {
    const LABELS: [&str; 8] =
        ["input", "output", "expected", "true", "false", "example", "explanation", "constraints"];
    fn label(text: &str) -> Option<&'static str> {
        let starts =
            |label: &&str| text.get(..label.len()).is_some_and(|s| s.eq_ignore_ascii_case(label));
        LABELS.into_iter().find(starts)
    }
    fn pieces(text: &str) -> usize {
        text.bytes().take_while(|piece| matches!(piece, b'A' | b'B')).count()
    }
    iter::from_fn(move || {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let cut = label(rest).map_or_else(|| pieces(rest).max(digits), str::len);
        let (head, tail) = rest.split_at(cut);
        let glued = match label(head) {
            _ if head.is_empty() => false,
            Some("explanation") => tail.starts_with(char::is_uppercase),
            Some("input") => {
                matches!(tail, "a" | "b" | "colors")
                    || pieces(tail) > 1 && label(&tail[pieces(tail)..]).is_some()
                    || tail.len() > 1 && pieces(tail) == tail.len()
            }
            Some("output") => label(tail).is_some() || matches!(tail, "Leona" | "Zoe"),
            Some("example") => {
                label(tail.trim_start_matches(|ch: char| ch.is_ascii_digit())).is_some()
            }
            Some("expected") => matches!(label(tail), Some("true" | "false")),
            _ => label(tail).is_some(),
        };
        let word;
        (word, rest) = if glued { (head, tail) } else { (rest, "") };
        (!word.is_empty()).then_some(word)
    })
}
