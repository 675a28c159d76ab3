use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::Error;
use crate::lines::LineEnds;
use crate::snippet::{Snippet, label};

/// The cell magics whose cell is still code in the notebook's language.
const WRAPPERS: &[&str] = &["%%time", "%%capture", "%%prun"];

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    /// A string or a list of them. It is kept raw for its place in the file.
    #[serde(borrow)]
    source: &'a RawValue,
}

/// The code cells of a Jupyter notebook as one program, without magics and shell commands.
///
/// # Errors
/// If the text is no notebook of format 4.
pub fn notebook(text: &str) -> Result<Snippet, Error> {
    let unreadable = |line, error| Error::json("a notebook", line, &error);
    let Notebook { cells, metadata } = serde_json::from_str(text).map_err(|e| unreadable(1, e))?;
    let names = [&metadata["language_info"]["name"], &metadata["kernelspec"]["language"]];
    let label = names.into_iter().find_map(|name| label(name.as_str()?));
    let is_python = label.as_ref().is_none_or(|name| name.to_lowercase().contains("python"));
    let ends = LineEnds::of(text);
    let line_of = |raw: &RawValue| ends.line_at(raw.get().as_ptr().addr() - text.as_ptr().addr());

    let (mut program, mut start, mut aligned) = (Vec::new(), None, true);
    for Cell { source, .. } in cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let parts = serde_json::from_str(source.get()).unwrap_or_else(|_| vec![source]);
        let (Some(&first), Some(&last)) = (parts.first(), parts.last()) else { continue };
        let code = parts.iter().map(|part| {
            serde_json::from_str::<String>(part.get()).map_err(|e| unreadable(line_of(part), e))
        });
        let code = code.collect::<Result<String, _>>()?;
        // Blank lines between the cells put each line of code where it is in the file.
        let start = *start.get_or_insert(line_of(first));
        program.resize(program.len().max(line_of(first) - start), String::new());
        program.extend(without_magics(&code, is_python));
        aligned &= start + program.len() <= line_of(last) + 1;
    }
    let text = program.into_iter().map(|line| line + "\n").collect();
    let first_line = start.filter(|_| aligned);
    Ok(Snippet { line: start.unwrap_or(1), label, id: None, text, first_line })
}

/// The lines of a cell, with those that are meant for Jupyter made harmless.
fn without_magics(cell: &str, is_python: bool) -> impl Iterator<Item = String> {
    let heading = cell.trim_start().lines().next().unwrap_or_default().trim_end();
    let is_foreign = heading.starts_with("%%")
        && !WRAPPERS.iter().any(|magic| heading.starts_with(magic))
        && !heading.ends_with(".py");
    let (mut open_brackets, mut after_backslash) = (0, false);
    cell.lines().map(move |line| {
        let (indent, code) = line.split_at(line.len() - line.trim_start().len());
        let asks_for_help = code.ends_with('?') && !code.contains([' ', '#', '"', '\'']);
        let is_magic = code.starts_with(['%', '!', '?']) || asks_for_help;
        if is_foreign || is_magic && indent.is_empty() {
            return String::new();
        }
        // `%` and `!=` may continue an expression. If not, their block still needs a statement.
        if is_magic && is_python && open_brackets == 0 && !after_backslash {
            return format!("{indent}pass");
        }
        open_brackets += code.matches(['(', '[', '{']).count();
        open_brackets = open_brackets.saturating_sub(code.matches([')', ']', '}']).count());
        after_backslash = code.ends_with('\\');
        line.to_owned()
    })
}
