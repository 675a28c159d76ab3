//! All that the writer and the reader of cases know of a description. Every kind of value says which
//! [`Shape`] it has, so neither of them knows any kind.

use crate::Letters;

/// The parameters of a game, in order. There is at least one.
pub type Layout = Vec<Field>;

/// One parameter, as text shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its name in the problem's statement.
    pub name: String,
    /// How its value is built.
    pub shape: Shape,
    /// What else people call it, in lower case and without words such as "list".
    pub synonyms: &'static [&'static str],
    /// The letters of its strings. With none, a string needs its quotes outside a table.
    pub letters: Letters,
    /// Whether it is a list that has to be in ascending order.
    pub is_sorted: bool,
}

impl Field {
    /// A parameter of which nothing more is known.
    pub fn new(name: &str, shape: Shape) -> Self {
        Self {
            name: name.to_owned(),
            shape,
            synonyms: &[],
            letters: Letters::default(),
            is_sorted: false,
        }
    }
}

/// How a value is built, whatever its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// An integer.
    Number,
    /// An integer that is the size with this index.
    Size(usize),
    /// An integer that follows from a size, as `2 * n` does.
    Multiple(Length),
    /// A string with so many letters.
    Word(Length),
    /// So many items of one shape.
    Sequence(Box<Shape>, Length),
    /// A record or an edge: one item of each shape.
    Row(Vec<Shape>),
}

impl Shape {
    /// Whether it is an integer of any sort.
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number | Self::Size(_) | Self::Multiple(_))
    }
}

/// What is known of a length before the value is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// It is always this.
    Fixed(usize),
    /// It is `times * size + plus`. The size need not be a parameter.
    Tied {
        /// The index of the size.
        size: usize,
        /// At least 1.
        times: i64,
        /// Often -1, as for the edges of a tree.
        plus: i64,
    },
    /// Only the value tells.
    Free {
        /// Whether it may be 0.
        may_be_empty: bool,
    },
}
