//! Entities and tags.

use html_escape::NAMED_ENTITIES;

use super::glyph::unescape;

// Only known names count as tags, since `vector<string>` is not markup.
const INLINE: &str = "a b i u s em strong code span font tt kbd samp var mark small sub sup wbr";
const BLOCK: &str = "p br hr div pre li ul ol dl dt dd tr table thead tbody blockquote section \
                     h1 h2 h3 h4 h5 h6 html head body title meta details summary textarea";

/// What an ampersand that ends at `at` stands for, however often it was escaped, and its end.
pub(super) fn entity(text: &str, mut at: usize) -> (char, usize) {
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

/// If the `<` that ends at `at` opens a tag: what the tag shows as, and its end.
pub(super) fn tag(text: &str, mut at: usize) -> Option<(Option<char>, usize)> {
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
