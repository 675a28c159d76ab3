//! Why a position is won or lost, as sentences and tables that a report lays out. The text in them is
//! raw: whoever prints it makes it safe.

/// A game of more turns than this is shown by its two ends.
const MOST_TURNS: usize = 22;
const ENDS: usize = 5;

/// The players, in the order they move.
pub const PLAYERS: [&str; 2] = ["Alice", "Bob"];

/// Parts that stand one below the other.
pub type Explanation = Vec<Part>;

/// One part of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// One line, which may be empty.
    Line(Phrase),
    /// Rows in aligned columns.
    Table {
        /// The titles of the columns, if they have any. A column called `turn` holds numbers.
        titles: Vec<&'static str>,
        /// The rows below them.
        rows: Vec<Vec<Phrase>>,
    },
}

/// Stretches of text, each in the colour of a player or of none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase(pub Vec<(String, Option<usize>)>);

impl Phrase {
    /// The name of player 0 or 1.
    pub fn player(player: usize) -> Self {
        Self(vec![(PLAYERS[player].to_owned(), Some(player))])
    }

    /// This phrase, and then another.
    #[must_use]
    pub fn then(mut self, other: impl Into<Self>) -> Self {
        self.0.extend(other.into().0);
        self
    }
}

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Self(vec![(text.into(), None)])
    }
}

/// The table of a game of `moves` moves. For each move and for the turn after the last, `turn` gives
/// the player and the columns that `titles` name.
pub fn turns<Cells: IntoIterator<Item = String>>(
    titles: &[&'static str],
    moves: usize,
    turn: impl Fn(usize) -> (usize, Cells),
) -> Part {
    let row = |index: usize| -> Vec<Phrase> {
        let (player, cells) = turn(index);
        let head = [(index + 1).to_string().into(), Phrase::player(player)];
        head.into_iter().chain(cells.into_iter().map(Phrase::from)).collect()
    };
    let rows = if moves <= MOST_TURNS {
        (0..=moves).map(row).collect()
    } else {
        let mut gap = vec![Phrase::default(); titles.len() + 2];
        gap[0] = "..".into();
        gap[titles.len() + 1] = count(moves - 2 * ENDS, "more turn").into();
        (0..ENDS).map(row).chain([gap]).chain((moves - ENDS..=moves).map(row)).collect()
    };
    Part::Table { titles: [&["turn", "player"], titles].concat(), rows }
}

/// `1,000`.
pub fn number(n: impl TryInto<u64>) -> String {
    match n.try_into().unwrap_or(u64::MAX) {
        n @ ..1_000 => n.to_string(),
        n => format!("{},{:03}", number(n / 1_000), n % 1_000),
    }
}

/// `1 case`, `1,000 cases`.
pub fn count(n: impl TryInto<u64>, noun: &str) -> String {
    let n = number(n);
    format!("{n} {noun}{}", if n == "1" { "" } else { "s" })
}

/// Text with its middle cut out, if it has more than `width` characters.
pub fn clip(text: &str, width: usize) -> String {
    let length = text.chars().count();
    let tail = (width - 2) / 2;
    if length <= width {
        return text.to_owned();
    }
    let head = text.chars().take(width - 2 - tail);
    head.chain("..".chars()).chain(text.chars().skip(length - tail)).collect()
}
