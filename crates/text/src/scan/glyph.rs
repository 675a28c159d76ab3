//! One character as it was meant, however escaping, markup or typography has spelled it.

use super::html;

/// A character, and the bytes that spell it.
#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub ch: char,
    pub start: usize,
    pub end: usize,
}

/// The first visible character from `start` on.
pub(super) fn glyph(text: &str, mut start: usize) -> Option<Glyph> {
    loop {
        let (ch, end) = unescape(text, start)?;
        let tag = if ch == '<' { html::tag(text, end) } else { None };
        match tag.unwrap_or((fold(ch), end)) {
            (Some('\n'), end) if ch == '\r' && text[end..].starts_with('\n') => {
                return Some(Glyph { ch: '\n', start, end: end + 1 });
            }
            (Some(ch), end) => return Some(Glyph { ch, start, end }),
            (None, end) => start = end,
        }
    }
}

/// UTF-8 that was once taken for Windows-1252.
const MOJIBAKE: [(&str, char); 8] = [
    ("â€œ", '“'),
    ("â€˜", '‘'),
    ("â€™", '’'),
    ("â€‹", '\u{200b}'),
    ("â€\u{9d}", '”'),
    ("â€¦", '…'),
    ("Â\u{a0}", ' '),
    ("ï»¿", '\u{feff}'),
];

/// The character at `at` with its escapes undone, and where it ends.
pub(super) fn unescape(text: &str, at: usize) -> Option<(char, usize)> {
    let rest = &text[at..];
    let (ch, end) = match rest.chars().next()? {
        '\\' => backslashes(text, at),
        ch if ch.is_ascii() => (ch, at + 1),
        ch => match MOJIBAKE.iter().find(|(garbled, _)| rest.starts_with(garbled)) {
            Some(&(garbled, meant)) => (meant, at + garbled.len()),
            None => (ch, at + ch.len_utf8()),
        },
    };
    Some(if ch == '&' { html::entity(text, end) } else { (ch, end) })
}

/// A whole run counts as one backslash, so text may have been escaped any number of times.
fn backslashes(text: &str, at: usize) -> (char, usize) {
    let rest = text[at..].trim_start_matches('\\');
    let after = text.len() - rest.len();
    let code = |digits: usize| {
        let ch = char::from_u32(u32::from_str_radix(rest.get(1..=digits)?, 16).ok()?)?;
        Some((ch, after + 1 + digits))
    };
    let escaped = match rest.chars().next() {
        Some('n' | 'r') => Some(('\n', after + 1)),
        Some('t') => Some(('\t', after + 1)),
        Some('u') => code(4),
        Some('x') => code(2),
        Some('\r') if rest.starts_with("\r\n") => Some((' ', after + 2)),
        Some('\r' | '\n') => Some((' ', after + 1)),
        Some(ch) if !ch.is_alphanumeric() => Some((ch, after + ch.len_utf8())),
        _ => None,
    };
    escaped.unwrap_or(('\\', after))
}

/// The ASCII character that `ch` stands in for, or nothing if it is invisible.
fn fold(ch: char) -> Option<char> {
    Some(match ch {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => return None,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' | '〝' | '〞' | '〟' | '❝' | '❞' => {
            '"'
        }
        '「' | '」' | '『' | '』' => '"',
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | '′' | '´' | 'ʼ' | '❛' | '❜' => '\'',
        '、' | '､' | '،' | '﹐' => ',',
        '【' | '〔' | '〚' | '⟦' => '[',
        '】' | '〕' | '〛' | '⟧' => ']',
        '。' => '.',
        '–' | '—' | '−' | '•' => '-',
        '⇒' | '⟶' | '➞' => '→',
        '！'..='～' if !ch.is_alphanumeric() => char::from((ch as u32 - 0xfee0) as u8),
        '\u{1a}' => ' ',
        _ if ch.is_whitespace() => ' ',
        _ => ch,
    })
}
