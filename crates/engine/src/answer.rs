//! What a program is asked, and what it says.

use std::fmt;

use wording_model::Value;

/// A position as somebody's program gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The arguments of a function, once for each test.
    Calls(Vec<Vec<Value>>),
    /// The standard input of a whole program.
    Stdin(String),
}

/// What a subject, a judge or a test set says of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// What a function returns.
    Value(Value),
    /// What a whole program prints. Only the game can tell what that means.
    Printed(String),
    /// For a position with several tests, the answer to each that has one.
    Each(Vec<Option<Answer>>),
    /// A program has played the position, and done all that could be asked of it.
    Played,
}

impl Answer {
    /// One answer for each position, given its number of tests and the answers to all tests in order.
    /// It ends at the first position that is not answered in full.
    pub fn grouped(
        tests: impl Iterator<Item = usize>,
        mut answers: impl ExactSizeIterator<Item = Self>,
    ) -> impl Iterator<Item = Self> {
        tests.map_while(move |tests| match tests {
            _ if tests > answers.len() => None,
            1 => answers.next(),
            _ => Some(Self::Each(answers.by_ref().take(tests).map(Some).collect())),
        })
    }

    /// Whether there is an answer to every test.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Each(answers) => answers.iter().all(Option::is_some),
            _ => true,
        }
    }

    /// It as JSON can hold it. Unknown answers are left out.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Value(value) => value.clone(),
            Self::Printed(text) => text.trim().into(),
            Self::Played => "played".into(),
            Self::Each(answers) => answers.iter().flatten().map(Self::to_value).collect(),
        }
    }
}

impl From<bool> for Answer {
    #[inline]
    fn from(first_player_wins: bool) -> Self {
        Self::Value(Value::Bool(first_player_wins))
    }
}

/// Text is quoted and escaped, so that it cannot pass for another type or act on a terminal.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Played => f.write_str("played"),
            Self::Printed(text) => write!(f, "{:?}", text.trim()),
            Self::Each(answers) => {
                let show =
                    |answer: &Option<Self>| answer.as_ref().map_or("?".into(), Self::to_string);
                f.write_str(&answers.iter().map(show).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
