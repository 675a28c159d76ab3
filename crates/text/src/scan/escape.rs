//! Backslash escapes, HTML entities and garbled UTF-8.

use html_escape::NAMED_ENTITIES;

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
    Some(if ch == '&' { entity(text, end) } else { (ch, end) })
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

/// What an ampersand that ends at `at` stands for, however often it was escaped, and its end.
fn entity(text: &str, mut at: usize) -> (char, usize) {
    while let Some((ch, length)) = reference(&text[at..]) {
        at += length;
        if ch != '&' {
            return (ch, at);
        }
    }
    ('&', at)
}

fn reference(rest: &str) -> Option<(char, usize)> {
    let name = &rest[..rest.bytes().take(32).position(|byte| byte == b';')?];
    let ch = if let Some(hex) = name.strip_prefix("#x").or(name.strip_prefix("#X")) {
        char::from_u32(u32::from_str_radix(hex, 16).ok()?)?
    } else if let Some(decimal) = name.strip_prefix('#') {
        char::from_u32(decimal.parse().ok()?)?
    } else {
        let index =
            NAMED_ENTITIES.binary_search_by_key(&name.as_bytes(), |entity| entity.0).ok()?;
        NAMED_ENTITIES[index].1.chars().next()?
    };
    Some((ch, name.len() + 1))
}
