use serde_json::Value;

/// Code from a larger file. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    /// Where it starts in the file: at its opening fence, its first cell or its row.
    pub line: usize,
    /// The language, as the fence, the notebook or the row names it.
    pub label: Option<String>,
    /// The row's `task_id` or `id`.
    pub id: Option<Value>,
    /// The code.
    pub text: String,
    /// Where the first line of `text` is in the file, if each further one is a line further there.
    pub first_line: Option<usize>,
}

/// The language in the likes of `Python3 []`, `rust,ignore` and `{.cpp}`.
pub(crate) fn label(written: &str) -> Option<String> {
    let written = written.trim_start_matches([' ', '{', '.']);
    let written = written.strip_prefix("language-").unwrap_or(written);
    let name = written.split(|c: char| !c.is_alphanumeric() && !"+#".contains(c)).next()?;
    (!name.is_empty()).then(|| name.to_owned())
}
