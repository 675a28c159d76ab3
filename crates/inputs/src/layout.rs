//! All that the writer and the reader of cases know of a description. Every kind of value says which
//! [`Shape`] it has, so neither of them knows any kind.

/// The parameters in order, each with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Never empty.
    pub parameters: Vec<(String, Shape)>,
}

/// How a value is built, whatever its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// An integer.
    Number,
    /// An integer that is the size with this index.
    Size(usize),
    /// A string with so many letters.
    Word(Length),
    /// So many items of one shape.
    Sequence(Box<Shape>, Length),
    /// A record or an edge: one item of each shape.
    Row(Vec<Shape>),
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
