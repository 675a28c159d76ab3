//! Fitting text into 80 columns.

use indicatif::HumanCount;
use textwrap::core::display_width;
use wording_game::{GameKind, Pieces, Position, WordList};

pub const WIDTH: usize = 80;

/// One line of somebody else's text, with nothing left in it that a terminal would act on.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => safe.push_str("    "),
            c if c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}') => {
                safe.extend(c.escape_default());
            }
            c => safe.push(c),
        }
    }
    safe
}

/// A paragraph, with every line after the first indented.
pub fn wrap(text: &str) -> Vec<String> {
    let options = textwrap::Options::new(WIDTH - 2)
        .subsequent_indent("  ")
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// The blocks that have any lines, with a blank line between each two.
pub fn stack(mut blocks: Vec<Vec<String>>) -> Vec<String> {
    blocks.retain(|block| !block.is_empty());
    blocks.join(&String::new())
}

pub fn indent(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| if line.is_empty() { line } else { format!("  {line}") })
}

/// Rows in aligned columns, without the empty ones. Those numbered in `right` are flush right.
pub fn table<const N: usize>(rows: &[[String; N]], right: &[usize]) -> Vec<String> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().enumerate().filter(|&(column, _)| widths[column] > 0);
        let cells = cells.map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - display_width(cell));
            if right.contains(&column) { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// `tests/a.py:4`, or the file alone.
pub fn place(file: &str, line: Option<usize>) -> String {
    line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
}

/// `1 case`, `1,000 cases`.
pub fn count(n: impl TryInto<u64>, noun: &str) -> String {
    let n = n.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", HumanCount(n), if n == 1 { "" } else { "s" })
}

/// `4 words`, `258 pieces`.
pub fn size(position: &Position) -> String {
    match position {
        Position::Wording(position) => items(GameKind::Wording, position.words()),
        Position::Pieces(row) => items(GameKind::Pieces, row.colors().len()),
    }
}

/// So many of what a game's positions are made of.
pub fn items(game: GameKind, n: usize) -> String {
    count(n, if game == GameKind::Wording { "word" } else { "piece" })
}

/// ASCII text with its middle cut out, if it is wider than `width`.
pub fn clip(text: &str, width: usize) -> String {
    if text.len() <= width {
        return text.to_owned();
    }
    let tail = (width - 2) / 2;
    format!("{}..{}", &text[..width - 2 - tail], &text[text.len() - tail..])
}

/// A position for a table cell: `a c / aa b`, `AAAABBB`, `A*258`, or failing that its size.
pub fn brief(position: &Position, width: usize) -> String {
    let words = |list: &WordList| list.iter().take(width).collect::<Vec<_>>().join(" ");
    let text = match position {
        Position::Wording(position) => format!("{} / {}", words(position.a()), words(position.b())),
        Position::Pieces(row) if row.colors().len() <= width => row.colors().to_owned(),
        Position::Pieces(row) => runs(row).take(width).collect::<Vec<_>>().join(" "),
    };
    if text.len() <= width { text } else { size(position) }
}

fn runs(row: &Pieces) -> impl Iterator<Item = String> {
    row.runs().map(|(owner, length)| format!("{}*{length}", char::from(owner.color())))
}
