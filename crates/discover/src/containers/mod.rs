//! How each kind of file falls into pieces, and which of them are judged.

pub mod damage;
pub mod dataset;
pub mod lines;
pub mod magics;
pub mod markdown;
pub mod markup;
pub mod notebook;
pub mod prompt;
pub mod rows;
pub mod snippet;
#[cfg(test)]
mod tests;

use std::path::Path;

use wording_model::{Refusal, RefusalKind};

use crate::containers::markup::without_html;
use crate::containers::notebook::IdleCell;
use crate::containers::snippet::{Snippet, outside};
use crate::piece::{Piece, excused};
use crate::scan::{Asked, Scan, unknown_language};
use crate::search::Search;
use crate::source::evidence::Evidence;
use crate::source::language::Language;

#[derive(Clone, Copy)]
pub enum Container {
    Page,
    Notebook,
    Rows,
    Code(&'static Language),
    Other,
}

impl Container {
    pub fn of(path: &Path, search: &Search) -> Self {
        match &*extension(path) {
            "md" | "markdown" => Self::Page,
            "ipynb" => Self::Notebook,
            "jsonl" | "ndjson" | "json" => Self::Rows,
            _ => search.languages.of_path(path).or(search.language).map_or(Self::Other, Self::Code),
        }
    }
}

pub fn read(scan: &mut Scan<'_>, kind: Container, text: &str) {
    // A report quotes the solutions that it is about.
    if !scan.is_named() && (scan.search.is_report)(text) {
        return;
    }
    match kind {
        Container::Page => page(scan, text),
        Container::Notebook => notebook(scan, text),
        // Most JSON in a folder is data or settings.
        Container::Rows
            if extension(scan.path) == "json"
                && !scan.is_named()
                && !scan.search.names.occur_in(text) => {}
        Container::Rows => dataset::rows(scan, text),
        Container::Code(language) => {
            program(scan, &Piece::code(scan.search, Snippet::whole(text), language))
        }
        Container::Other if scan.is_named() => {
            scan.refuse(None, unknown_language(scan.search, "the extension"))
        }
        Container::Other => unknown(scan, text),
    }
    if scan.search.is_interrupted() && scan.submissions.is_empty() {
        scan.refuse(None, Refusal::interrupted());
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
    let mut blocks = markdown::markdown(text);
    if let Asked::Line(wanted) = scan.asked {
        blocks.truncate(blocks.partition_point(|block| block.line <= wanted));
        if let Some(block) = blocks.pop() {
            scan.account_for(Some(block.line), &Piece::block(search, block, None));
        }
        return;
    }
    let prose = Snippet::whole(&without_html(&outside(text, &blocks)));
    for block in blocks.into_iter().take_while(|_| !search.is_interrupted()) {
        scan.account_for(Some(block.line), &Piece::block(search, block, None));
    }
    scan.account_for(None, &Piece::text(search, prose, "outside any code block"));
}

fn notebook(scan: &mut Scan<'_>, text: &str) {
    let notebook = match notebook::notebook(text) {
        Ok(notebook) => notebook,
        Err(error) => {
            let message = format!("line {}: {error}", error.line());
            return scan.refuse(None, Refusal::new(RefusalKind::Unreadable, message));
        }
    };
    program(
        scan,
        &Piece::block(scan.search, notebook.program, scan.search.languages.named("python")),
    );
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
