//! The lines of a notebook that are meant for IPython. As there, only one that starts a statement can be.

/// Where a line of Python leaves off.
#[derive(Default)]
struct Unfinished {
    brackets: usize,
    /// The quotes that will close a string.
    string: Option<&'static str>,
    has_backslash: bool,
}

impl Unfinished {
    fn is_between_statements(&self) -> bool {
        self.brackets == 0 && self.string.is_none() && !self.has_backslash
    }

    fn read(&mut self, mut line: &str) {
        self.has_backslash = line.ends_with('\\');
        while let Some(letter) = line.chars().next() {
            let quotes =
                ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quotes| line.starts_with(quotes));
            let mut length = letter.len_utf8();
            match (self.string, letter) {
                (Some(_), '\\') => length += line[1..].chars().next().map_or(0, char::len_utf8),
                (Some(closing), _) if line.starts_with(closing) => {
                    (self.string, length) = (None, closing.len())
                }
                (Some(_), _) => {}
                (None, '#') => break,
                (None, '(' | '[' | '{') => self.brackets += 1,
                (None, ')' | ']' | '}') => self.brackets = self.brackets.saturating_sub(1),
                (None, _) => (self.string, length) = (quotes, quotes.map_or(length, str::len)),
            }
            line = &line[length..];
        }
        self.string.take_if(|quotes| quotes.len() == 1 && !self.has_backslash);
    }
}

/// The lines of a cell, with those that are meant for IPython made into plain code.
pub fn without_magics(cell: &str, is_python: bool) -> impl Iterator<Item = String> {
    let mut unfinished = Unfinished::default();
    let mut is_in_magic = false;
    cell.lines().map(move |line| {
        let (indent, code) = line.split_at(line.len() - line.trim_start().len());
        let may_be_magic =
            if is_python { unfinished.is_between_statements() } else { indent.is_empty() };
        let plain = match stand_in(code, is_python).filter(|_| may_be_magic) {
            _ if is_in_magic => String::new(),
            // A block needs a statement.
            Some(code) if code.is_empty() && !indent.is_empty() => format!("{indent}pass"),
            Some(code) => format!("{indent}{code}"),
            None => line.to_owned(),
        };
        is_in_magic = line.ends_with('\\') && !plain.ends_with('\\');
        unfinished.read(&plain);
        plain
    })
}

/// If a line is meant for IPython, plain code that binds the same names.
fn stand_in(code: &str, is_python: bool) -> Option<String> {
    // These run their statement once, in the notebook's own scope.
    if let Some(timed) = regex!(r"^([\w., ]+=\s*)?%(?:time|prun)\s+([^-].*)").captures(code) {
        return Some(format!("{}{}", timed.get(1).map_or("", |target| target.as_str()), &timed[2]));
    }
    if let Some(captured) = regex!(r"^([\w., ]+?)\s*=\s*[!%]").captures(code).filter(|_| is_python)
    {
        return Some(format!("{} = []", captured[1].replace(',', " =")));
    }
    let asks_for_help = code.ends_with('?') && !code.contains([' ', '#', '"', '\'']);
    (code.starts_with(['%', '!', '?']) || asks_for_help).then(String::new)
}
