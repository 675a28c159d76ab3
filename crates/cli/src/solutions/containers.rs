//! How each kind of file falls into pieces, and which of them are judged.

use std::path::Path;

use wording_collection::{IdleCell, Snippet, outside, without_html};
use wording_engine::Halt;
use wording_runner::{Evidence, Language};

use super::dataset::rows;
use super::piece::{Piece, excused};
use super::scan::{Asked, Scan, unknown_language};
use crate::report::{Refusal, is_report};

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Notebook,
    Rows,
    Code(&'static Language),
    Other,
}

impl Kind {
    pub fn of(path: &Path, assumed: Option<&'static Language>) -> Self {
        match &*extension(path) {
            "md" | "markdown" => Self::Page,
            "ipynb" => Self::Notebook,
            "jsonl" | "ndjson" => Self::Rows,
            _ => Language::of_path(path).or(assumed).map_or(Self::Other, Self::Code),
        }
    }
}

pub fn read(scan: &mut Scan<'_>, kind: Kind, text: &str) {
    // A report quotes the solutions that it is about.
    if !scan.is_named() && is_report(text) {
        return;
    }
    match kind {
        Kind::Page => page(scan, text),
        Kind::Notebook => notebook(scan, text),
        Kind::Rows => rows(scan, text),
        Kind::Code(language) => {
            program(scan, &Piece::code(scan.search, Snippet::whole(text), language))
        }
        Kind::Other if scan.is_named() => scan.refuse(None, unknown_language("the extension")),
        Kind::Other => unknown(scan, text),
    }
    if scan.search.interrupt.is_set() && scan.submissions.is_empty() {
        scan.refuse(None, Halt::Interrupted.into());
    }
}

pub fn unknown(scan: &mut Scan<'_>, text: &str) {
    if scan.search.names.occur_in(text) {
        let label = Some(extension(scan.path));
        let snippet = Snippet { label, ..Snippet::whole(&without_html(text)) };
        scan.account_for(None, &Piece::text(scan.search, snippet, "in a file of an unknown kind"));
    }
}

/// All the code of a file. To name the file is to say that it is a solution, though not of what.
fn program(scan: &mut Scan<'_>, piece: &Piece) {
    if !scan.is_named() {
        return scan.account_for(None, piece);
    }

    let is_game_chosen = scan.search.problems.len() == 1;
    scan.insist(None, piece, if is_game_chosen { Evidence::Contrary } else { Evidence::Signature });
    scan.list(&piece.snippet, piece.others.iter().cloned());
}

fn page(scan: &mut Scan<'_>, text: &str) {
    let search = scan.search;
    let mut blocks = wording_collection::markdown(text);
    if let Asked::Line(wanted) = scan.asked {
        blocks.truncate(blocks.partition_point(|block| block.line <= wanted));
        if let Some(block) = blocks.pop() {
            scan.account_for(Some(block.line), &Piece::block(search, block, None));
        }
        return;
    }
    let prose = Snippet::whole(&without_html(&outside(text, &blocks)));
    for block in blocks.into_iter().take_while(|_| !search.interrupt.is_set()) {
        scan.account_for(Some(block.line), &Piece::block(search, block, None));
    }
    scan.account_for(None, &Piece::text(search, prose, "outside any code block"));
}

fn notebook(scan: &mut Scan<'_>, text: &str) {
    let notebook = match wording_collection::notebook(text) {
        Ok(notebook) => notebook,
        Err(error) => {
            let message = format!("line {}: {error}", error.line());
            return scan.refuse(None, Refusal::new("unreadable", message));
        }
    };
    program(scan, &Piece::block(scan.search, notebook.program, Language::named("python")));
    let has_result = !scan.submissions.is_empty();
    for IdleCell { kind, content } in notebook.idle {
        let cell = Piece::text(scan.search, content, &format!("in a {kind} cell"));
        // The notebook itself throws away what it only times.
        let is_discarded = has_result && kind == "%%timeit";
        scan.list(&cell.snippet, excused(cell.others, is_discarded));
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
