use std::ops::Range;

use regex_lite::Regex;

use crate::source::language::Language;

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
    /// Reads a text in a language.
    pub fn new(text: &str, language: &Language) -> Self {
        // Editors and web pages leave these, and compilers refuse them.
        let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut code, mut skeleton) = (text.clone(), text.clone());
        let mut passed = 0;
        while let Some(token) = (language.tokens)().captures_at(&text, passed) {
            passed = token.get(0).map_or(text.len(), |whole| whole.end());
            if let Some(comment) = token.name("comment") {
                if language.nests_comments && comment.as_str().starts_with("/*") {
                    passed = comment.start() + nested_comment(&text[comment.start()..]);
                }
                blank(&mut code, comment.start()..passed);
                blank(&mut skeleton, comment.start()..passed);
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

/// The length of the comment that a text starts with, in which each `/*` needs its own `*/`.
fn nested_comment(text: &str) -> usize {
    let mut depth = 0;
    let closes = |mark: &regex_lite::Match| {
        depth += if mark.as_str() == "/*" { 1 } else { -1 };
        depth == 0
    };
    regex!(r"/\*|\*/").find_iter(text).find(closes).map_or(text.len(), |mark| mark.end())
}

fn blank(text: &mut String, range: Range<usize>) {
    let spaces: String =
        text[range.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(range, &spaces);
}
