use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::containers::lines::LineEnds;
use crate::containers::markup::tagged_blocks;
use crate::containers::snippet::{Snippet, label, outside};

/// Stands for `<` while a page is parsed. Unicode keeps it for such use, so no page holds it.
const MASK: &str = "\u{fdd0}";

/// Every code block of a page, in order: fenced, indented, or between tags.
pub fn markdown(text: &str) -> Vec<Snippet> {
    let mut blocks = marked_blocks(text);
    // The body of a function between tags would also pass for an indented block.
    let taken: HashSet<usize> = blocks.iter().flat_map(Snippet::lines).collect();
    let is_free = |block: &Snippet| !block.lines().any(|line| taken.contains(&line));
    let indented = parse(text).into_iter().filter(|block| !is_fenced(block));
    blocks.extend(indented.flat_map(untabbed).filter(is_free));
    blocks.sort_by_key(|block| block.line);
    blocks
}

/// The blocks that a fence or a tag marks, in order. The last fence may be left open.
pub(crate) fn marked_blocks(text: &str) -> Vec<Snippet> {
    let mut blocks = fences(text);
    blocks.extend(tagged_blocks(&outside(text, &blocks)));
    blocks.sort_by_key(|block| block.line);
    blocks
}

fn fences(text: &str) -> Vec<Snippet> {
    parse(text).into_iter().filter(is_fenced).collect()
}

fn is_fenced(block: &Snippet) -> bool {
    block.first_line != Some(block.line)
}

/// Site generators indent the fences of a tab, which makes them one indented block.
fn untabbed(indented: Snippet) -> Vec<Snippet> {
    let mut inner = fences(&indented.text);
    for fence in &mut inner {
        fence.line += indented.line - 1;
        fence.first_line = Some(fence.line + 1);
    }
    if inner.is_empty() { vec![indented] } else { inner }
}

fn parse(text: &str) -> Vec<Snippet> {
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
        blocks.push(Snippet { line, label, text, first_line: Some(first_line) });
    }
    blocks
}
