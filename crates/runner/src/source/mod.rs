//! A solution's text, read just well enough to find its functions. The compiler is the judge of
//! everything else.

mod outline;

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

pub use outline::{Function, Grammar, Scope};
use regex_lite::Regex;

/// Three views of a file, in which every byte has the same offset.
#[derive(Clone)]
pub struct Source {
    /// As written.
    pub text: String,
    /// With comments blanked.
    pub code: String,
    /// With the insides of literals blanked too.
    pub skeleton: String,
}

impl Source {
    /// `tokens` matches each comment, as the group `comment`, and each literal. Where a literal can
    /// only be told by what precedes it, the group `literal` is the literal proper.
    pub fn new(text: String, tokens: &Regex) -> Self {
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
    pub fn rewrite(&mut self, pattern: &Regex, with: impl Fn(&str) -> Option<String>) {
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

/// Reads a file as editors and web pages leave it.
pub fn read(path: &Path) -> io::Result<String> {
    // A pipe or a device could keep us waiting for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    Ok(decode(&fs::read(path)?))
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace(['\u{feff}', '\u{200b}'], "")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{a0}', " ")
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
    fn encodings_and_line_ends_are_evened_out() {
        let files: [&[u8]; 4] =
            [b"\xef\xbb\xbfa\r\nb", b"\xff\xfea\0\r\0\n\0b\0", b"\xfe\xff\0a\0\n\0b", b"a\rb"];
        for bytes in files {
            assert_eq!(decode(bytes), "a\nb", "{bytes:?}");
        }
    }

    #[test]
    fn rewriting_spares_comments_and_literals_and_keeps_lines() {
        let tokens = regex!(r#"(?<comment>#.*)|"[^"]*""#);
        let mut source = Source::new("use\nx; \"use x;\" # é use x;\nend".into(), tokens);
        source.remove(regex!(r"use\sx;"));
        assert_eq!(source.text, "\n \"use x;\" # é use x;\nend");
    }
}
