//! Fitting text into 80 columns.

use textwrap::core::display_width;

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
pub fn table(rows: &[impl AsRef<[String]>], right: &[usize]) -> Vec<String> {
    let rows = || rows.iter().map(AsRef::as_ref);
    let width = |column: usize| rows().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows().next().map_or(0, <[_]>::len)).map(width).collect();
    let line = |row: &[String]| {
        let cells = row.iter().enumerate().filter(|&(column, _)| widths[column] > 0);
        let cells = cells.map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - display_width(cell));
            if right.contains(&column) { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows().map(line).collect()
}

/// `tests/a.py:4`, or the file alone.
pub fn place(file: &str, line: Option<usize>) -> String {
    line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
}
