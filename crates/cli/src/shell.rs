//! Commands for the user to paste. Whatever goes into one is quoted, so it stays text.

use std::ffi::OsStr;
use std::fmt::{self, Write};
use std::path::Path;

use wording_game::{GameKind, Limits, Position};
use wording_text::Form;

use crate::layout::plain;

/// The longest case that is written into a command.
const INLINE: usize = 2_000;

/// A run of this program.
#[derive(Clone)]
pub struct Invocation(String);

impl Invocation {
    /// Starts with the program as it was called, which therefore works from the same folder.
    pub fn new(command: &str) -> Self {
        let program = std::env::args_os().next().unwrap_or_else(|| "wording-diff".into());
        Self(format!("{} {command}", quote(&program)))
    }

    /// The command that prints one generated case.
    pub fn generate(game: GameKind, seed: u64, case: u64, limits: Limits) -> Self {
        Self::new("gen")
            .option("--game", game)
            .option("--seed", seed)
            .option("--case", case)
            .limits(limits)
    }

    pub fn option(self, name: &str, value: impl fmt::Display) -> Self {
        Self(format!("{} {name} {}", self.0, quote(value.to_string().as_ref())))
    }

    pub fn option_if(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        value.into_iter().fold(self, |command, value| command.option(name, value))
    }

    pub fn flag(self, name: &str) -> Self {
        Self(format!("{} {name}", self.0))
    }

    pub fn flag_if(self, name: &str, given: bool) -> Self {
        if given { self.flag(name) } else { self }
    }

    pub fn path(self, path: &Path) -> Self {
        let looks_like_a_flag = matches!(path.as_os_str().as_encoded_bytes(), [b'-', _, ..]);
        let path = if looks_like_a_flag { &Path::new(".").join(path) } else { path };
        Self(format!("{} {}", self.0, quote(path.as_os_str())))
    }

    pub fn limits(self, limits: Limits) -> Self {
        let lowered = |limit: fn(Limits) -> usize| {
            Some(limit(limits)).filter(|&n| n < limit(Limits::CONTEST))
        };
        self.option_if("--max-words", lowered(Limits::items))
            .option_if("--max-word-length", lowered(Limits::word_length))
    }

    /// Pipes the output of `source` into this command.
    pub fn fed_by(self, source: &Self) -> Self {
        Self(format!("{source} | {self}"))
    }

    /// Pipes a position into this command, if it is short enough to paste.
    pub fn fed_with(self, position: &Position) -> Option<Self> {
        let text = pasteable(position)?.join(" ");
        Some(Self(format!("echo '{text}' | {self}")))
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The lines that LeetCode's test case box takes, if they are short enough to show.
pub fn pasteable(position: &Position) -> Option<Vec<String>> {
    let text = wording_text::write(position, false, Form::Leetcode);
    (text.len() <= INLINE).then(|| text.lines().map(str::to_owned).collect())
}

fn quote(text: &OsStr) -> String {
    let printable = text.to_str().filter(|text| plain(text) == *text);
    if let Some(quoted) = printable.and_then(|text| shlex::try_quote(text).ok()) {
        return quoted.into_owned();
    }
    // Only this form can spell a control character without containing one.
    let mut quoted = "$'".to_owned();
    for &byte in text.as_encoded_bytes() {
        match byte {
            b' '..=b'~' if !b"'\\!".contains(&byte) => quoted.push(byte.into()),
            _ => write!(quoted, "\\x{byte:02x}").expect("a string takes any text"),
        }
    }
    quoted + "'"
}
