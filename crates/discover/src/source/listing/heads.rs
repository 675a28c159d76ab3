//! Where a text defines functions of certain names, whatever its language and whatever surrounds
//! the code. This shares nothing with the outline, so it shows what the outline misses.

use std::collections::HashSet;

use super::outline::plain_name;

/// The bytes before and after a name that can tell a definition from a call or from prose.
const BEFORE: usize = 200;
const AFTER: usize = 10_000;

/// Names of functions. Letter case and underscores do not matter.
#[derive(Clone, Debug, Default)]
pub struct Names(HashSet<String>);

/// The head of a function's definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    /// The function's name, as written.
    pub name: String,
    /// The line of the name, from 1.
    pub line: usize,
    /// Whether there is more to it than the empty stub that a problem starts with.
    pub has_body: bool,
    pub(crate) offset: usize,
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(names: I) -> Self {
        Self(names.into_iter().map(|name| plain_name(name.as_ref())).collect())
    }
}

impl Names {
    /// Whether this is one of them.
    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(&plain_name(name))
    }

    /// Whether any is somewhere in a text, if only as part of a word.
    pub fn occur_in(&self, text: &str) -> bool {
        let plain = plain_name(text);
        self.0.iter().any(|name| plain.contains(name))
    }

    /// Their definitions in a text, at most one for each name and line.
    pub fn heads(&self, text: &str) -> Vec<Head> {
        if !self.occur_in(text) {
            return Vec::new();
        }
        let mut heads = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            for name in words.filter(|word| self.contains(word)) {
                let column = offset_in(line, name);
                let offset = offset_in(text, name);
                let before = last_bytes(&line[..column], BEFORE);
                let after = first_bytes(&text[offset + name.len()..], AFTER);
                if let Some(has_body) = definition(before, after) {
                    heads.push(Head { name: name.to_owned(), line: number, has_body, offset });
                }
            }
        }
        heads.dedup_by(|later, earlier| later.line == earlier.line && later.name == earlier.name);
        heads
    }
}

impl Head {
    /// The text from the start of its line, as far as that is code, to some way into its body.
    pub(crate) fn excerpt<'a>(&self, text: &'a str) -> &'a str {
        let before = last_bytes(&text[..self.offset], BEFORE);
        let before = before.rsplit(['\n', '`', '"']).next().unwrap_or(before);
        let before = before.find("def ").map_or(before, |keyword| &before[keyword..]);
        first_bytes(&text[self.offset - before.len()..], 2 * BEFORE)
    }
}

/// If a name between these is being defined, whether the definition has a body.
fn definition(before: &str, after: &str) -> Option<bool> {
    if regex!(r"^\s*(//|#\s|\*\s)").is_match(before) {
        return None;
    }
    // In Go and Python, type parameters follow the name.
    let generics =
        regex!(r"^\[[^()]*\]").find(after).filter(|_| regex!(r"\b(func|def)\s+$").is_match(before));
    let after = &after[generics.map_or(0, |generics| generics.end())..];
    if regex!(r"(\b|\\n)(defp?|fun)\s+(self\.)?$").is_match(before) {
        let head = regex!(r"^\s*\((?:(?:[^()]|\([^()]*\))*\))?[^:\n`]*:?").find(after)?;
        return Some(has_indented_body(before, &after[head.end()..]));
    }
    let assigned = regex!(
        r#"(?x) ^ ["']? \ * (?: :[^=\n]* = | :?= | : ) \s* (?:async\s+)?
        (?: lambda\b | (?:\w+|\([^()]*\)) [\w:\ ]* => \s* \{?
          | (?:func|function[\w\ ]*|\[[&=]?\]) \s* \( [^{]* \{ )"#
    );
    let declared = regex!(
        r"(?x) ^ \ * (?:<[^<>()]*>\ *)? \( (?:[^()]|\([^()]*\))* \)
        (?: \s* (?:->|:|throws\b) [\w<>\[\]?&:,.|'\ ]{1,40} | (?:\ *(?:[\w\[\]*]+\b|\([^()]*\))){0,2} )
        \s* (?: \{ | => )"
    );
    let is_operand =
        regex!(r"(\b(if|while|match|switch|in|return|case)|[!=(\[.|+]|&&)\s*$").is_match(before);
    let head = assigned.find(after).or_else(|| declared.find(after).filter(|_| !is_operand))?;
    let body = &after[head.end()..];
    // `{%` and `{{` open a site generator's tag.
    (!body.starts_with(['%', '{'])).then(|| !is_placeholder(past_remarks(body)))
}

fn has_indented_body(before: &str, body: &str) -> bool {
    let statement = past_remarks(body);
    let skipped = &body[..body.len() - statement.len()];
    let margin = before.len() - before.trim_start().len();
    let is_inside = skipped.rsplit_once('\n').is_none_or(|(_, indent)| indent.len() > margin);
    // Pasting loses indentation, and a quotation, a diff or a prompt puts marks before it.
    let own_lines = statement.split("def ").next().unwrap_or(statement);
    let returns = regex!(r"(?m)^[>+.\s]*return\b").is_match(own_lines);
    let statement = statement.strip_prefix("... ").map_or(statement, str::trim_start);
    (is_inside || returns) && !is_placeholder(statement)
}

/// A body from its first statement on. A listing leaves only the outer quotes of a docstring.
fn past_remarks(body: &str) -> &str {
    let remarks = regex!(
        r#"(?sx) ^ (?: \s | (?:\#|//)[^\n]* | /\*.*?\*/ | """.*?""" | '''.*?''' | "\s+" | '\s+' )*"#
    );
    &body[remarks.find(body).map_or(0, |found| found.end())..]
}

fn is_placeholder(statement: &str) -> bool {
    regex!(r"^($|[}`]|\.\.\.|pass\b|raise NotImplemented|todo!|unimplemented!)").is_match(statement)
}

fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn first_bytes(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

fn last_bytes(text: &str, most: usize) -> &str {
    let starts = text.len().saturating_sub(most)..;
    starts.into_iter().find_map(|start| text.get(start..)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_all(has_body: Option<bool>, texts: &[&str]) {
        for text in texts {
            let heads = Names::from_iter(["canWin"]).heads(text);
            let found: Vec<_> = heads.iter().map(|head| head.has_body).collect();
            assert_eq!(found, has_body.as_slice(), "{text}");
        }
    }

    #[test]
    fn a_definition_is_found_in_any_language() {
        let definitions = [
            "  def can_win(self,\n    s: str = f()) -> bool:  # why\n    '''Doc.'''\n    return 1",
            "Try `def canWin(s): return canWin(s[1:])`.",
            "def canWin(s):\nreturn 1",
            "> def canWin(s):\n>     return 1",
            ">>> def canWin(s):\n...     return 1",
            r"import re\ndef canWin(s):\n    return 1",
            "canWin = lambda s: s",
            "class S { public: bool canWin(vector<int>& v) const { return 1; } };",
            "bool\ncanWin(char *s)\n{\n  return 1;\n}",
            "boolean canWin(String s) throws IOException {\n return true; }",
            "var canWin = function canWin(s) { return 1 }",
            "const canWin = (s: string): boolean => true",
            "module.exports = { canWin: s => 1 }",
            "func (g *Game) canWin(s string) (wins bool) { return }",
            "pub fn can_win<T>(s: T) -> bool { true }",
            "public bool CanWin(string s) => true;",
            "fun canWin(s: String) : Boolean = true",
            "def can_win(s)\n  true\nend",
        ];
        assert_all(Some(true), &definitions);
    }

    #[test]
    fn a_stub_has_no_body() {
        let stubs = [
            "Write `def canWin(self, s: str) -> bool:` now.",
            "  def canWin(s):\n    \"\"\"Doc.\n    >>> canWin('')\n    \"\"\"\n\n  def next(): 1",
            "def canWin(s):\n    pass",
            "bool canWin(string s) {\n  // Your code\n}",
            "var canWin = function(s) {\n\n};",
        ];
        assert_all(Some(false), &stubs);
    }

    #[test]
    fn calls_and_prose_define_nothing() {
        let others = [
            "if (canWin(s)) { x }",
            "if canWin(s) { x }",
            "if x && !game.canWin(s) { x }",
            "bool canWin(string s);",
            "let canWin = false; const { canWin } = require('x')",
            "The function canWin(s) returns a value in {true, false}.",
            "Call canWin(s)\n{% highlight c %}",
            "// bool canWin(string s) { return 1; }",
            "def canWinNim(n): return 1",
        ];
        assert_all(None, &others);
    }
}
