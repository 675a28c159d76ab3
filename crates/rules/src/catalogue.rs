//! The rules files that come with the program, one for each published problem.
//!
//! Listing them, and telling which one a solution is for, must not cost a Python process each. So that
//! much is read from three lines of a file's text: the first, `FUNCTION`, and the head of `solve`. A
//! test holds the result against what running the file gives. They have these forms:
//!
//! ```text
//! # LeetCode 292: Nim Game
//! FUNCTION = "winningPlayer", "losingPlayer"
//! def solve(piles: list[int]) -> bool:
//! ```
//!
//! To add a problem, put its rules in `catalogue/NAME.py` and a wrong solution in `catalogue/known-bad/`,
//! under the same name. No Rust has to change. Whole programs need no `FUNCTION`, and two games may share
//! one if their parameters differ. `cargo test` runs its examples and holds `solve` against minimax, and the
//! nightly has `check` catch the wrong solution. If that file says `Mistake, only on large cases`, the
//! nightly also confirms that minimax cannot reach its counterexample.

use wording_model::{Clues, Parameter, Problem, Signature, Type, Width};

/// Every file in `catalogue/`, in the order of their names.
pub const ENTRIES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// One rules file.
#[derive(Debug)]
pub struct Entry {
    /// The name of its game.
    pub name: &'static str,
    /// Its text.
    pub source: &'static str,
    /// The hardest cases that a long hunt has found, as JSON Lines.
    pub hard: &'static str,
}

/// The entry of the game with this name.
pub fn find(name: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.name == name)
}

impl Entry {
    /// Where the problem is published, and as what: `LeetCode 292: Nim Game`.
    pub fn title(&self) -> &'static str {
        self.line_after("# ").unwrap_or(self.name)
    }

    /// The name of its function, and then any older ones. A problem for whole programs has none.
    pub fn functions(&self) -> Vec<&'static str> {
        let names = self.line_after("FUNCTION = ").into_iter().flat_map(|names| names.split(", "));
        names.map(|name| name.trim_matches('"')).collect()
    }

    /// Enough of its problem to recognize a function by, if it has one. To build a solution takes the
    /// problem of the loaded game, which knows how wide each integer is.
    pub fn outline(&self) -> Option<Problem> {
        let names: Vec<String> = self.functions().into_iter().map(str::to_owned).collect();
        let head = self.line_after("def solve(").filter(|_| !names.is_empty())?;
        let (parameters, answer) = head.strip_suffix(':')?.split_once(") -> ")?;
        Some(Problem {
            name: self.name.to_owned(),
            takes: format!("({parameters})"),
            signature: Signature {
                names,
                parameters: parameters.split(", ").map(parameter).collect::<Option<_>>()?,
                answer: annotated(answer),
            },
            has_contest_form: false,
            clues: Clues::default(),
        })
    }

    fn line_after(&self, start: &str) -> Option<&'static str> {
        self.source.lines().find_map(|line| line.strip_prefix(start))
    }
}

fn parameter(declaration: &str) -> Option<Parameter> {
    let (name, annotation) = declaration.split_once(": ")?;
    Some(Parameter { name: name.to_owned(), holds: annotated(annotation) })
}

fn annotated(annotation: &str) -> Type {
    match annotation {
        "bool" => Type::Bool,
        "int" => Type::Integer(Width::Bits32),
        "str" => Type::Text,
        _ => match annotation.strip_prefix("list[").and_then(|rest| rest.strip_suffix(']')) {
            Some(item) => annotated(item).list(),
            None => Type::Any,
        },
    }
}
