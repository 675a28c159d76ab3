//! The words that mean something outside a list.

use std::iter;

use wording_game::Player;

/// What a word says about the text around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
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

/// What an identifier such as `assertNotEqual` or `toBeFalsy` contributes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Claim {
    /// It can start an assertion.
    pub opens: bool,
    /// With nothing to compare to, it holds its argument to be true.
    pub affirms: bool,
    pub compares: bool,
    pub negates: bool,
    /// It has its own truth value, as `isFalse` has.
    pub names_truth: bool,
}

impl Claim {
    pub fn of(identifier: &str) -> Option<Self> {
        let mut claim = Self::default();
        for part in parts(identifier.trim_start_matches("TEST_")) {
            match part.as_str() {
                "assert" | "xctassert" => (claim.opens, claim.affirms) = (true, true),
                "refute" => (claim.opens, claim.affirms, claim.negates) = (true, true, true),
                // In lower case these are usually the author's own helpers.
                "check" | "require" => {
                    claim.opens = true;
                    claim.affirms = identifier.ends_with(char::is_uppercase);
                }
                "expect" | "should" | "must" => claim.opens = true,
                "true" | "truthy" | "ok" => claim.names_truth = true,
                "false" | "falsy" | "falsey" => {
                    (claim.names_truth, claim.negates) = (true, !claim.negates)
                }
                "not" => claim.negates = !claim.negates,
                "ne" | "neq" => (claim.compares, claim.negates) = (true, !claim.negates),
                "eq" | "eql" | "equal" | "equals" | "same" | "is" | "be" | "that" => {
                    claim.compares = true
                }
                "to" | "are" | "strict" | "deep" | "boost" | "debug" | "static" => {}
                _ => return None,
            }
        }
        (claim != Self::default()).then_some(claim)
    }
}

/// No longer word has a meaning, and a row may be very long.
const LONGEST: usize = 40;

pub(super) fn meaning(word: &str) -> Meaning {
    if is_number(word) {
        return Meaning::Number;
    } else if word.len() > LONGEST {
        return Meaning::Other;
    }
    let stem = word.trim_end_matches(|ch: char| ch.is_ascii_digit()).trim_matches('_');
    match stem.to_ascii_lowercase().replace('_', "").as_str() {
        "true" | "leona" => Meaning::Truth(true),
        "false" | "zoe" => Meaning::Truth(false),
        "colors" | "colours" | "color" | "row" => Meaning::Colors,
        "input" | "inputs" | "stdin" | "ulaz" | "输入" => Meaning::Input,
        "example" | "sample" | "test" | "case" | "testcase" | "示例" => Meaning::Heading,
        "explanation" | "constraints" | "clarification" | "解释" => Meaning::Aside,
        "output" | "outputs" | "stdout" | "izlaz" | "out" | "answer" | "ans" => Meaning::Output,
        "result" | "returns" | "winner" | "输出" => Meaning::Output,
        "expected" | "expectedoutput" | "expectedresult" | "want" | "exp" => Meaning::Expected,
        "alicewins" => Meaning::Expected,
        "canalicewin" | "winnerofgame" | "candidate" | "solve" => Meaning::Solver,
        "words" | "list" | "arr" | "player" if word.len() == stem.len() + 1 => {
            match word.as_bytes()[stem.len()] {
                b'1' => Meaning::List(Player::Alice),
                b'2' => Meaning::List(Player::Bob),
                _ => Meaning::Other,
            }
        }
        _ => owner(stem)
            .map(Meaning::List)
            .or(Claim::of(stem).map(Meaning::Claim))
            .unwrap_or(Meaning::Other),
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
pub(crate) fn parts(identifier: &str) -> impl Iterator<Item = String> {
    let same = |x: &u8, y: &u8| !(x.is_ascii_lowercase() && y.is_ascii_uppercase());
    let humps = identifier.split('_').flat_map(move |part| part.as_bytes().chunk_by(same));
    humps.map(|hump| String::from_utf8_lossy(hump).to_ascii_lowercase())
}

/// The answer that a word gives where an answer is due.
pub(crate) fn answer(word: &str) -> Option<bool> {
    let among = |words: [&str; 5]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let (wins, loses) =
        (["true", "leona", "alice", "yes", "1"], ["false", "zoe", "bob", "no", "0"]);
    among(wins).then_some(true).or(among(loses).then_some(false))
}

pub(crate) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether calling `word` makes a list of its arguments.
pub(super) fn is_constructor(word: &str) -> bool {
    among("of c vec Vec vector array Array Seq Vector list tuple", word)
        || word.ends_with("List")
        || word.ends_with("Of") && !word.ends_with("ndexOf") && word != "valueOf"
}

/// Whether calling `word` changes at most the type of a row or a list, or measures it.
pub(super) fn converts(word: &str) -> bool {
    const PARTS: &str = "s sv v w to into from of as new c str strs string strings strdup svec vec \
                         vector list arr array slice words owned clone copy deepcopy sorted value \
                         iter map collect cloned copied move len size length";
    parts(word).all(|part| among(PARTS, &part))
}

/// Whether `word` makes a message of what it is given.
pub(super) fn is_printer(word: &str) -> bool {
    const NAMES: &str = "log logf cout cerr write writeln writeline debug info warn warning error \
                         errorf fatal fatalf fail panic puts echo";
    ["print", "Print", "fprint", "Fprint", "eprint"].iter().any(|start| word.starts_with(start))
        || ["Error", "Exception"].iter().any(|end| word.ends_with(end))
        || among(NAMES, &word.to_ascii_lowercase())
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

pub(crate) fn is_exact_row(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|piece| matches!(piece, b'A' | b'B'))
}

/// Whether a word is a row in either letter case, or enough of one to be a damaged row.
pub(crate) fn looks_like_row(word: &str) -> bool {
    let count =
        |pieces: &[u8; 2]| word.bytes().filter(|&b| b == pieces[0] || b == pieces[1]).count();
    let (upper, lower, length) = (count(b"AB"), count(b"ab"), word.chars().count());
    length > 0
        && (2 * upper >= length && word != "As" && word != "By"
            || 5 * (upper + lower) >= 4 * length)
}

pub(super) fn is_string_type(word: &str) -> bool {
    matches!(word, "String" | "string" | "str" | "from" | "new" | "std")
}

/// Whether `word` is one of `words`, which have spaces between them.
pub(crate) fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Whether a string has a field that code fills in.
pub(super) fn is_template(text: &str) -> bool {
    text.contains('{') && text.contains('}')
}
