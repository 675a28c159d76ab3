use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::containers::damage::Damage;
use crate::containers::lines::LineEnds;
use crate::containers::magics::without_magics;
use crate::containers::snippet::{Snippet, label};

/// The cell magics that keep what their cell defines. `%%timeit` does not.
const WRAPPERS: &[&str] = &["%%time", "%%capture", "%%prun"];

/// A Jupyter notebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    /// Its code cells as one program, without magics and shell commands.
    pub program: Snippet,
    /// The other cells.
    pub idle: Vec<IdleCell>,
}

/// A cell that defines nothing when the notebook is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdleCell {
    /// Its type or its magic: `markdown`, `%%timeit`.
    pub kind: String,
    /// Its text.
    pub content: Snippet,
}

#[derive(Deserialize)]
struct File<'a> {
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

/// Reads a notebook.
///
/// # Errors
/// If the text is no notebook of format 4.
pub fn notebook(text: &str) -> Result<Notebook, Damage> {
    let unreadable = |line, error| Damage::json("a notebook", line, &error);
    let File { cells, metadata } = serde_json::from_str(text).map_err(|e| unreadable(1, e))?;
    let names = [&metadata["language_info"]["name"], &metadata["kernelspec"]["language"]];
    let label = names.into_iter().find_map(|name| label(name.as_str()?));
    let ends = LineEnds::of(text);
    let line_of = |raw: &RawValue| ends.line_at(raw.get().as_ptr().addr() - text.as_ptr().addr());

    let mut running = Vec::new();
    let mut idle = Vec::new();
    for Cell { cell_type, source } in cells {
        let parts = serde_json::from_str(source.get()).unwrap_or_else(|_| vec![source]);
        let (Some(&first), Some(&last)) = (parts.first(), parts.last()) else { continue };
        let text = parts.iter().map(|part| {
            serde_json::from_str::<String>(part.get()).map_err(|e| unreadable(line_of(part), e))
        });
        let text = text.collect::<Result<String, _>>()?;
        let line = line_of(first);
        let is_aligned = line + text.lines().count() <= line_of(last) + 1;
        let content = Snippet { line, label: None, text, first_line: is_aligned.then_some(line) };
        let kind = if cell_type == "code" { idle_magic(&content.text) } else { Some(cell_type) };
        match kind {
            Some(kind) => idle.push(IdleCell { kind, content }),
            None => running.push(content),
        }
    }
    Ok(Notebook { program: joined(&running, label), idle })
}

/// The magic that takes a whole cell away from the notebook's program.
fn idle_magic(cell: &str) -> Option<String> {
    let heading = cell.trim_start().lines().next()?.trim_end();
    let magic = heading.split_whitespace().next().filter(|word| word.starts_with("%%"))?;
    let writes_a_module = heading.ends_with(".py");
    (!WRAPPERS.contains(&magic) && !writes_a_module).then(|| magic.to_owned())
}

fn joined(cells: &[Snippet], label: Option<String>) -> Snippet {
    let is_python = label.as_ref().is_none_or(|name| name.to_lowercase().contains("python"));
    let line = cells.first().map_or(1, |cell| cell.line);
    let mut program = Vec::new();
    let mut is_aligned = true;
    for cell in cells {
        // Blank lines between the cells put each line of code where it is in the file.
        program.resize(program.len().max(cell.line - line), String::new());
        is_aligned &= cell.first_line == Some(line + program.len());
        program.extend(without_magics(&cell.text, is_python));
    }
    let text = program.into_iter().map(|line| line + "\n").collect();
    Snippet { line, label, text, first_line: is_aligned.then_some(line) }
}
