//! Commands for the user to paste. Whatever goes into one is quoted, so it stays text.

use std::ffi::OsStr;
use std::fmt::{self, Write};
use std::path::Path;

use wording_engine::{AnyGame, Case, Shard};
use wording_model::{Caps, Form};

use crate::layout::plain;

/// The longest case that is written into a command.
pub const INLINE: usize = 2_000;

/// A run of this program.
#[derive(Clone)]
pub struct Invocation(String);

impl Invocation {
    /// Starts with the program as it was called, which therefore works from the same folder.
    pub fn new(command: &str) -> Self {
        let program = std::env::args_os().next().unwrap_or_else(|| "wording-diff".into());
        Self(format!("{} {command}", quote(&program)))
    }

    pub fn game(self, game: &dyn AnyGame) -> Self {
        let facts = game.facts();
        self.flag("--game")
            .path(facts.naming.argument.as_ref())
            .reference(facts.naming.reference_argument.as_deref().map(Path::new))
    }

    pub fn reference(self, file: Option<&Path>) -> Self {
        file.into_iter().fold(self, |command, file| command.flag("--reference").path(file))
    }

    /// A case tells its game, unless that takes a file.
    pub fn game_if_needed(self, game: &dyn AnyGame) -> Self {
        if game.facts().naming.argument == game.facts().name() { self } else { self.game(game) }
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

    pub fn shard(self, shard: Shard) -> Self {
        self.option_if("--shard", Some(shard).filter(|&shard| shard != Shard::WHOLE))
    }

    pub fn caps(self, caps: Caps) -> Self {
        self.option_if("--max-words", caps.items).option_if("--max-word-length", caps.word_length)
    }

    /// Pipes a case into this command, if it is short enough to paste.
    pub fn fed_with(self, case: &Case) -> Option<Self> {
        // Only JSON keeps several tests together.
        let text = match case.split().is_empty() {
            true => pasteable(case)?.join(" "),
            false => short(case, Form::Jsonl)?.trim_end().to_owned(),
        };
        // Some shells' `echo` acts on backslashes, and a leading hyphen may make an option.
        let is_simple =
            !text.contains(['\'', '\\']) && !text.starts_with('-') && plain(&text) == text;
        Some(Self(match is_simple {
            true => format!("echo '{text}' | {self}"),
            false => format!("printf '%s\\n' {} | {self}", quote(text.as_ref())),
        }))
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The lines that LeetCode's test case box takes, if they are short enough to show.
pub fn pasteable(case: &Case) -> Option<Vec<String>> {
    Some(short(case, Form::Leetcode)?.lines().map(str::to_owned).collect())
}

fn short(case: &Case, form: Form) -> Option<String> {
    case.write(None, form).ok().filter(|text| text.len() <= INLINE)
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
