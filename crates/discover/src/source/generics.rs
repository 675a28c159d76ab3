//! Taking apart a type such as `vector<pair<int, string>>`.

/// A type with arguments in angle brackets.
pub struct Generic<'a> {
    /// Its name, without any path.
    pub name: &'a str,
    /// What stands between its brackets.
    pub arguments: Vec<&'a str>,
    /// What follows the closing bracket.
    pub after: &'a str,
}

impl<'a> Generic<'a> {
    /// The last such type in a text that is inside no other.
    pub fn last_in(text: &'a str) -> Option<Self> {
        let (inside, after) = text.rsplit_once('>')?;
        let mut depth = 1;
        for (open, bracket) in inside.rmatch_indices(['<', '>']) {
            depth += if bracket == ">" { 1 } else { -1 };
            if depth == 0 {
                let name = regex!(r"\w*$").find(inside[..open].trim_end())?.as_str();
                return Some(Self { name, arguments: split_at_commas(&inside[open + 1..]), after });
            }
        }
        None
    }
}

/// The parts between the commas that are inside no brackets.
pub fn split_at_commas(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, sign) in text.char_indices() {
        match sign {
            '<' | '(' | '[' => depth += 1,
            '>' | ')' | ']' => depth -= 1,
            ',' if depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    parts
}
