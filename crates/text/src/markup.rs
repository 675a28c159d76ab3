//! What pasting and scraping do to a text.

use std::borrow::Cow;

use wording_model::Layout;

const INLINE: [&str; 11] =
    ["b", "strong", "em", "i", "u", "span", "code", "font", "sup", "tt", "a"];
const BLOCKS: [&str; 14] =
    ["p", "div", "pre", "br", "li", "ul", "ol", "table", "thead", "tbody", "tr", "h2", "h3", "h4"];
const CELLS: [&str; 2] = ["td", "th"];

/// A page without its tags and entities. The cells of its tables get bars between them.
pub fn without_html(text: &str) -> Cow<'_, str> {
    let is_closed =
        |rest: &str| tag(rest).is_some_and(|(name, _)| rest.starts_with("</") || name == "br");
    if !text.contains("&quot;") && !text.match_indices('<').any(|(at, _)| is_closed(&text[at..])) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some(at) = rest.find('<') {
        plain += &rest[..at];
        let is_opening = !rest[at..].starts_with("</");
        let (name, after) = tag(&rest[at..]).unwrap_or(("", &rest[at + 1..]));
        let ends_line =
            BLOCKS.contains(&name) && !plain.ends_with('\n') && !after.starts_with(['\r', '\n']);
        match name {
            "" => plain.push('<'),
            _ if ends_line && !plain.is_empty() => plain.push('\n'),
            _ if CELLS.contains(&name) && is_opening => plain.push('|'),
            _ => {}
        }
        rest = after;
    }
    html_escape::decode_html_entities(&(plain + rest)).into_owned().into()
}

/// The name of the tag that a text starts with, and what follows that tag.
fn tag(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let (name, rest) =
        inside.split_at(inside.find(|letter: char| !letter.is_ascii_alphanumeric())?);
    let is_known = [&INLINE[..], &BLOCKS, &CELLS].iter().any(|names| names.contains(&name));
    let end = rest.find(['<', '>']).filter(|_| is_known && rest.starts_with([' ', '>', '/']))?;
    Some((name, rest[end..].strip_prefix('>')?))
}

/// A text without backslash escapes, fences and invisible characters, and with a colon after each
/// label that has been glued to what follows it.
pub fn mended(text: &str, layout: &Layout) -> String {
    let quoted = text.trim().strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    let text = quoted.filter(|inside| inside.contains('\\')).unwrap_or(text);
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    let mut text = lines.collect::<Vec<_>>().join("\n");
    text.retain(|letter| !"\u{ad}\u{200b}\u{feff}\u{1a}".contains(letter));
    for (escape, letter) in
        [("\\r", ""), ("\\n", "\n"), ("\\\"", "\""), ("\\[", "["), ("\\]", "]"), ("\\_", "_")]
    {
        text = text.replace(escape, letter);
    }
    let inputs = layout.iter().map(|field| ("Input", format!("{} =", field.name)));
    let outputs = ["true", "false"].map(|truth| ("Output", truth.to_owned()));
    for (label, glued) in inputs.chain(outputs) {
        text = text.replace(&format!("{label}{glued}"), &format!("{label}: {glued}"));
    }
    text
}
