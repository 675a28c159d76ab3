use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::lines::LineEnds;
use crate::snippet::{Snippet, label};

/// Stands for `<` while a page is parsed. Unicode keeps it for such use, so no page holds it.
const MASK: &str = "\u{fdd0}";

/// Every code block of a page, fenced or indented, in order.
pub fn markdown(text: &str) -> Vec<Snippet> {
    let unwrapped = blocks(text).into_iter().flat_map(|block| {
        // Site generators indent the fences of a tab, which makes them one indented block.
        let is_tab = !is_fenced(&block) && ["```", "~~~"].iter().any(|f| block.text.starts_with(f));
        if !is_tab {
            return vec![block];
        }
        let mut inner = fences(&block.text);
        for fence in &mut inner {
            fence.line += block.line - 1;
            fence.first_line = Some(fence.line + 1);
        }
        inner
    });
    unwrapped.collect()
}

/// The fenced blocks alone. The last may be left open.
pub(crate) fn fences(text: &str) -> Vec<Snippet> {
    blocks(text).into_iter().filter(is_fenced).collect()
}

fn is_fenced(block: &Snippet) -> bool {
    block.first_line != Some(block.line)
}

fn blocks(text: &str) -> Vec<Snippet> {
    // A tag such as <details> makes HTML of all lines up to a blank one, fences too, so tags are
    // masked. Comments and <pre> have an end of their own, and what they hold is no Markdown.
    let unmask = |page: String, tag| page.replace(&format!("{MASK}{tag}"), &format!("<{tag}"));
    let page = ["!--", "pre", "/pre"].into_iter().fold(text.replace('<', MASK), unmask);
    let ends = LineEnds::of(&page);
    let mut events = Parser::new(&page).into_offset_iter();
    let mut blocks = Vec::new();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(kind)) = event else { continue };
        let line = ends.line_at(range.start);
        let (label, first_line) = match kind {
            CodeBlockKind::Fenced(info) => (label(&info), line + 1),
            CodeBlockKind::Indented => (None, line),
        };
        let mut text = String::new();
        while let Some((Event::Text(part), _)) = events.next() {
            text += &part.replace(MASK, "<");
        }
        blocks.push(Snippet { line, label, id: None, text, first_line: Some(first_line) });
    }
    blocks
}
