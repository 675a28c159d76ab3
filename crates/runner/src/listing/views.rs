use std::ops::Range;

use regex_lite::Regex;

/// Three views of a file, in which every byte has the same offset.
#[derive(Clone)]
pub struct Listing {
    /// As written.
    pub text: String,
    /// With comments blanked.
    pub code: String,
    /// With the insides of literals blanked too.
    pub skeleton: String,
}

impl Listing {
    /// `tokens` matches each comment, as the group `comment`, and each literal. Where a literal can
    /// only be told by what precedes it, the group `literal` is the literal proper.
    pub fn new(text: &str, tokens: &Regex) -> Self {
        // Editors and web pages leave these, and compilers refuse them.
        let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut skeleton) = (text.clone(), text.clone());
        for token in tokens.captures_iter(&text) {
            if let Some(comment) = token.name("comment") {
                blank(&mut code, comment.range());
                blank(&mut skeleton, comment.range());
            } else if let Some(literal) = token.name("literal").or(token.get(0)) {
                blank(&mut skeleton, literal.start() + 1..literal.end() - 1);
            }
        }
        Self { text, code, skeleton }
    }

    /// Blanks a range, keeping every line and offset.
    pub fn erase(&mut self, range: Range<usize>) {
        for view in [&mut self.text, &mut self.code, &mut self.skeleton] {
            blank(view, range.clone());
        }
    }

    /// Replaces matches in the skeleton with what `with` makes of their text, if anything. Every
    /// line keeps its number.
    pub fn rewrite(&mut self, pattern: &Regex, mut with: impl FnMut(&str) -> Option<String>) {
        let ranges: Vec<_> = pattern.find_iter(&self.skeleton).map(|found| found.range()).collect();
        for range in ranges.into_iter().rev() {
            let old = &self.code[range.clone()];
            let Some(new) = with(old) else { continue };
            let new = new.replace('\n', " ") + &"\n".repeat(old.matches('\n').count());
            for view in [&mut self.text, &mut self.code, &mut self.skeleton] {
                view.replace_range(range.clone(), &new);
            }
        }
    }

    /// Removes matches in the skeleton.
    pub fn remove(&mut self, pattern: &Regex) {
        self.rewrite(pattern, |_| Some(String::new()));
    }

    /// The line, from 1, that an offset is on.
    pub fn line(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }
}

fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String =
        text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewriting_spares_comments_and_literals_and_keeps_lines() {
        let tokens = regex!(r#"(?<comment>#.*)|"[^"]*""#);
        let mut listing = Listing::new("use\nx; \"use x;\" # é use x;\nend", tokens);
        listing.remove(regex!(r"use\sx;"));
        assert_eq!(listing.text, "\n \"use x;\" # é use x;\nend");
    }
}
