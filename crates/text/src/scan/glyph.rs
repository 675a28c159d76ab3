//! One character as it was meant, however escaping, markup or typography has spelled it.

use super::escape::unescape;

// Only known names count as tags, since `vector<string>` is not markup.
const INLINE: &str = "a b i u s em strong code span font tt kbd samp var mark small sub sup wbr";
const BLOCK: &str = "p br hr div pre li ul ol dl dt dd tr table thead tbody blockquote section \
                     h1 h2 h3 h4 h5 h6 html head body title meta details summary textarea";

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
        let tag = if ch == '<' { tag(text, end) } else { None };
        match tag.unwrap_or((fold(ch), end)) {
            (Some('\n'), end) if ch == '\r' && text[end..].starts_with('\n') => {
                return Some(Glyph { ch: '\n', start, end: end + 1 });
            }
            (Some(ch), end) => return Some(Glyph { ch, start, end }),
            (None, end) => start = end,
        }
    }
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

/// If the `<` that ends at `at` opens a tag: what the tag shows as, and its end.
fn tag(text: &str, mut at: usize) -> Option<(Option<char>, usize)> {
    let mut inside = String::new();
    loop {
        let (ch, end) = unescape(text, at)?;
        at = end;
        match ch {
            '>' => break,
            // Stopping here means that no character is scanned for two tags.
            '<' => return None,
            _ if inside.len() > 1024 => return None,
            _ => inside.push(ch.to_ascii_lowercase()),
        }
    }
    let inside = inside.trim_matches('/');
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let among = |names: &str| names.split(' ').any(|known| known == name);
    let shown = match name {
        _ if !attributes.is_empty() && !attributes.contains('=') => return None,
        "td" | "th" => Some('|'),
        _ if among(INLINE) => None,
        _ if among(BLOCK) => Some('\n'),
        _ => return None,
    };
    Some((shown, at))
}
