use std::fmt;

use serde::{Deserialize, Serialize};

/// An argument or an answer. As JSON it is written as LeetCode writes it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    /// True or false.
    Bool(bool),
    /// An integer.
    Integer(i64),
    /// A string, which may be empty and may hold any character.
    Text(String),
    /// An array, a record or the edges of a graph.
    List(Vec<Value>),
}

impl Value {
    /// Its text. Only a string has any.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Its items. Only a list has any.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// A string is quoted and escaped, so that it cannot pass for another type or act on a terminal.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => truth.fmt(f),
            Self::Integer(integer) => integer.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index > 0 { "," } else { "" })?;
                }
                f.write_str("]")
            }
        }
    }
}

/// The type of a [`Value`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// True or false.
    Bool,
    /// An integer.
    Integer(Width),
    /// A string that always has one character, so that a function may take it as a `char`.
    Letter,
    /// A string.
    Text,
    /// A list whose items all have this type.
    List(Box<Type>),
    /// No one type: the fields of a record that differ, or answers that differ or are not known yet.
    Any,
}

/// The narrowest signed integer that holds every allowed value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    /// 32 bits.
    Bits32,
    /// 64 bits.
    Bits64,
}

impl Type {
    /// What is left of it without the lists around it.
    pub fn innermost(&self) -> &Self {
        if let Self::List(item) = self { item.innermost() } else { self }
    }

    /// A list of this type.
    #[must_use]
    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }
}

/// A way to write a case. Cases written one after another in any of them read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One JSON object on one line; the only form that includes the answer.
    Jsonl,
    /// What LeetCode's test case box takes: one JSON value a line.
    Leetcode,
    /// What a whole contest program reads.
    Contest,
}
