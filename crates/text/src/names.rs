//! What a key, a header or a label says of the value that goes with it.

use crate::cursor::excerpt;
use crate::notation::Notation;

/// Words that add nothing to a name: `Alice's words` is `alice`.
const FILLERS: [&str; 14] = [
    "s", "the", "of", "is", "who", "does", "can", "word", "words", "list", "arr", "array", "value",
    "player",
];
const INPUTS: [&str; 6] = ["input", "inputs", "args", "arguments", "stdin", "输入"];
/// The last words of names for numbers and flags that are no answers.
const BOOKKEEPING: [&str; 22] = [
    "id",
    "index",
    "no",
    "nr",
    "number",
    "case",
    "test",
    "line",
    "row",
    "seed",
    "level",
    "difficulty",
    "group",
    "subtask",
    "size",
    "length",
    "time",
    "sample",
    "hidden",
    "public",
    "enabled",
    "skip",
];

/// How far the name of an answer can be taken for that of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// `expected`, `want` or `alice_wins`.
    Expected,
    /// `answer`, `result` or `winner`.
    Answer,
    /// `output`, which beside `expected` is what some program printed.
    Output,
    /// `actual`, which always is.
    Actual,
}

/// The name of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnswerName {
    pub trust: Trust,
    /// Whether it says that the second player wins.
    pub is_negated: bool,
}

/// A name without its letter case, its underscores and any markup around it.
pub fn plain(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name in lower case, however they are joined, without fillers or a remark in brackets.
fn words(name: &str) -> Vec<String> {
    let name = name.split(" (").next().unwrap_or_default();
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in name.chars() {
        let is_hump = last.is_lowercase() && letter.is_uppercase();
        let goes_on =
            last.is_alphanumeric() && !is_hump && last.is_numeric() == letter.is_numeric();
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        last = letter;
    }
    words.retain(|word| !FILLERS.contains(&&**word));
    words
}

pub fn is_input(name: &str) -> bool {
    INPUTS.contains(&&*plain(name))
}

pub fn is_bookkeeping(name: &str) -> bool {
    words(name).last().is_none_or(|word| BOOKKEEPING.contains(&&**word))
}

impl AnswerName {
    pub fn of(name: &str) -> Option<Self> {
        const EXPECTED: [&str; 6] = ["expected", "expect", "exp", "want", "wanted", "correct"];
        const ANSWERS: [&str; 9] =
            ["", "output", "outputs", "out", "stdout", "answer", "ans", "result", "winner"];
        // The keys of stored cases are met a million times.
        let name = if matches!(name, "alice_wins" | "answer") {
            name.replace('_', "")
        } else {
            words(name).concat()
        };
        let is_expected =
            |start: &&str| name.strip_prefix(*start).is_some_and(|rest| ANSWERS.contains(&rest));
        let (trust, is_negated) = match &*name {
            "alicewins" | "alicewin" | "firstwins" | "leonawins" | "wins" | "win" => {
                (Trust::Expected, false)
            }
            "bobwins" | "bobwin" | "secondwins" | "zoewins" => (Trust::Expected, true),
            "answer" | "ans" | "result" | "winner" | "returns" => (Trust::Answer, false),
            "output" | "outputs" | "out" | "stdout" | "输出" => (Trust::Output, false),
            "actual" | "actualoutput" | "actualresult" | "youroutput" | "got" => {
                (Trust::Actual, false)
            }
            _ if EXPECTED.iter().any(is_expected) => (Trust::Expected, false),
            _ => return None,
        };
        Some(Self { trust, is_negated })
    }

    /// Whether an answer of this name is meant to be true, among others of these names.
    pub fn counts(self, mut among: impl Iterator<Item = Self>) -> bool {
        match self.trust {
            Trust::Expected | Trust::Answer => true,
            Trust::Output => among.all(|other| other.trust != Trust::Expected),
            Trust::Actual => among.all(|other| other.trust == Trust::Actual),
        }
    }
}

impl Notation {
    /// The parameter of exactly this name.
    pub(crate) fn exact_index(&self, name: &str) -> Option<usize> {
        self.layout.iter().position(|field| field.name == name)
    }

    /// The parameter that a name means. Letter case counts only if there are both `n` and `N`.
    pub(crate) fn index(&self, name: &str) -> Option<usize> {
        /// A cell may hold a million values, and no name is long.
        const LONGEST: usize = 100;
        let called = |name: String| {
            let own =
                self.layout.iter().position(|field| !name.is_empty() && plain(&field.name) == name);
            own.or_else(|| self.layout.iter().position(|field| field.synonyms.contains(&&*name)))
        };
        let loosely = || called(plain(name)).or_else(|| called(words(name).concat()));
        let is_name = name.len() <= LONGEST && name.contains(char::is_alphabetic);
        self.exact_index(name).or_else(|| is_name.then(loosely).flatten())
    }

    pub(crate) fn known_index(&self, name: &str) -> Result<usize, String> {
        let refusal = || format!("{} is none of the parameters {}", excerpt(name), self.names());
        self.index(name).ok_or_else(refusal)
    }

    /// For each parameter, the one of some names that means it best.
    pub(crate) fn columns<'a>(
        &self,
        names: impl Iterator<Item = &'a str> + Clone,
    ) -> Vec<Option<usize>> {
        let column = |index: usize| {
            let own = self.name(index);
            let is_meant = |name: &str| self.index(name) == Some(index);
            (names.clone().position(|name| name == own))
                .or_else(|| {
                    names.clone().position(|name| is_meant(name) && plain(name) == plain(own))
                })
                .or_else(|| names.clone().position(is_meant))
        };
        (0..self.arity()).map(column).collect()
    }

    /// `(stones, k)`.
    pub(crate) fn names(&self) -> String {
        let names: Vec<&str> = self.layout.iter().map(|field| &*field.name).collect();
        format!("({})", names.join(", "))
    }

    pub(crate) fn is_function(&self, name: &str) -> bool {
        let name = plain(name);
        self.functions.iter().any(|function| plain(function) == name)
    }
}
