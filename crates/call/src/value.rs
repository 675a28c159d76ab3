use std::fmt;

use serde::{Deserialize, Serialize};

/// One argument. As JSON it is written as LeetCode writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// An integer.
    Integer(i64),
    /// A string, which may be empty and may hold any character.
    Text(String),
    /// An array of integers.
    Integers(Vec<i64>),
    /// An array of strings.
    Texts(Vec<String>),
}

/// What a solver returns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// Usually whether the first player wins.
    Bool(bool),
    /// Usually a score.
    Integer(i64),
    /// Usually the winner's name.
    Text(String),
}

/// A string is quoted and escaped, so that it cannot pass for another type or act on a terminal.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(answer) => answer.fmt(f),
            Self::Integer(answer) => answer.fmt(f),
            Self::Text(answer) => write!(f, "{answer:?}"),
        }
    }
}

/// A way to write a case. Cases written one after another in any of them read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// One JSON object on one line; the only form that includes the answer.
    Jsonl,
    /// What LeetCode's test case box takes: one JSON value a line.
    Leetcode,
    /// What a whole contest program reads.
    Contest,
}
