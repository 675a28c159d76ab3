//! Code that HTML or a site generator's tag marks, where Markdown has a fence.

use regex_lite::Captures;

use crate::containers::lines::LineEnds;
use crate::containers::snippet::{Snippet, label};

/// What each `<pre>`, Jekyll's `{% highlight %}` and Hugo's `{{< highlight >}}` holds.
pub(crate) fn tagged_blocks(page: &str) -> Vec<Snippet> {
    if !page.contains("</pre") && !page.contains("highlight") {
        return Vec::new();
    }
    let block = regex!(
        r#"(?sx) (?<tags> <pre\b[^>]*> (?:\s*<code\b[^>]*>)? ) (?<html>.*?) </pre\s*>
        | \{ (?:%-?|\{[<%]) \s* highlight \s+ "? (?<language>[^\s"]+) [^}]* \}+ (?<code>.*?)
          \{ (?:%-?|\{[<%]) \s* (?:end|/\s*) highlight"#
    );
    let ends = LineEnds::of(page);
    let snippet = |found: Captures| {
        let line = ends.line_at(found.get(0)?.start());
        let (body, label, text) = match found.name("html") {
            Some(html) => (html, language_in(&found["tags"]), without_html(html.as_str())),
            None => (found.name("code")?, label(&found["language"]), found["code"].to_owned()),
        };
        let first_line = Some(ends.line_at(body.start()));
        Some(Snippet { line, label, text: unindented(&text), first_line })
    };
    block.captures_iter(page).filter_map(snippet).collect()
}

/// A text as a browser shows it, line for line. `<int>` stays: authors often leave it unescaped.
pub fn without_html(text: &str) -> String {
    let tag = regex!(r"</?(?:a|b|br|code|div|em|font|i|li|p|pre|span|strong|td)(?: [^<>\n]*)?/?>");
    html_escape::decode_html_entities(&tag.replace_all(text, "")).into_owned()
}

fn language_in(tags: &str) -> Option<String> {
    let named = regex!(r#"(?:\blang(?:uage)?(?:-|=["']?)|brush:\s*)([\w+#]+)"#).captures(tags)?;
    label(&named[1])
}

fn unindented(code: &str) -> String {
    let filled = code.lines().filter(|line| !line.trim().is_empty());
    let indent = filled.map(|line| line.len() - line.trim_start_matches([' ', '\t']).len()).min();
    let lines = code.lines().map(|line| line.get(indent.unwrap_or(0)..).unwrap_or_default());
    lines.flat_map(|line| [line, "\n"]).collect()
}
