use std::ops::Range;

/// Code from a larger text. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    /// Where it starts: at its opening fence or tag, or its first cell.
    pub line: usize,
    /// The language, as the fence, the notebook or the row names it.
    pub label: Option<String>,
    /// The code.
    pub text: String,
    /// Where the first line of `text` is, if each further one is a line further there.
    pub first_line: Option<usize>,
}

impl Snippet {
    /// All of a text.
    pub fn whole(text: &str) -> Self {
        Self { line: 1, label: None, text: text.to_owned(), first_line: Some(1) }
    }

    /// Where a line of its code is in the larger text, if that can be told.
    pub fn line_of(&self, line: usize) -> Option<usize> {
        self.first_line.map(|first| first + line - 1)
    }

    /// The lines of the larger text that its code is on.
    pub(crate) fn lines(&self) -> Range<usize> {
        let first = self.first_line.unwrap_or(self.line);
        first..first + self.text.lines().count()
    }
}

/// A text with the lines of these snippets left empty.
pub fn outside(text: &str, snippets: &[Snippet]) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    for number in snippets.iter().flat_map(Snippet::lines) {
        if let Some(line) = lines.get_mut(number - 1) {
            *line = "";
        }
    }
    lines.join("\n")
}

/// The language in the likes of `Python3 []`, `rust,ignore` and `{.cpp}`.
pub(crate) fn label(written: &str) -> Option<String> {
    let written = written.trim_start_matches([' ', '{', '.']);
    let written = written.strip_prefix("language-").unwrap_or(written);
    let name = written.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c)).next()?;
    (!name.is_empty()).then(|| name.to_owned())
}
