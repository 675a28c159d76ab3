//! How each kind of file falls into pieces, and which of them are judged.

use std::path::Path;

use wording_collection::{Answer, IdleCell, Row, Snippet, outside, without_html};
use wording_engine::Halt;
use wording_runner::{Evidence, Language};

use super::piece::{Piece, Unjudged};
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
    if !scan.is_named() && (!scan.search.could_succeed_in(text) || is_report(text)) {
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
        Kind::Other if scan.search.names.occur_in(text) => {
            let label = Some(extension(scan.path));
            let snippet = Snippet { label, ..Snippet::whole(&without_html(text)) };
            scan.account_for(
                None,
                &Piece::text(scan.search, snippet, "in a file of an unknown kind"),
            );
        }
        Kind::Other => {}
    }
    if scan.search.interrupt.is_set() && scan.finds.is_empty() {
        scan.refuse(None, Halt::Interrupted.into());
    }
}

/// All the code of a file. To name the file is to say that it is a solution, though not of what.
fn program(scan: &mut Scan<'_>, piece: &Piece) {
    if !scan.is_named() {
        return scan.account_for(None, piece);
    }
    let is_game_chosen = scan.search.problems.len() == 1;
    insist(
        scan,
        None,
        piece,
        if is_game_chosen { Evidence::Contrary } else { Evidence::Signature },
    );
    scan.list(&piece.snippet, piece.others.iter().cloned());
}

/// Gives a piece a result, if only an error.
fn insist(scan: &mut Scan<'_>, line: Option<usize>, piece: &Piece, least: Evidence) {
    match piece.doubt().filter(|_| !piece.is_solution(least)) {
        Some(Unjudged { reason, .. }) => {
            scan.refuse(line, Refusal::new("no-solution", format!("found no solution: {reason}")));
        }
        None => scan.submit(line, piece),
    }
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
    let has_result = !scan.finds.is_empty();
    for IdleCell { kind, content } in notebook.idle {
        let cell = Piece::text(scan.search, content, &format!("in a {kind} cell"));
        // The notebook itself throws away what it only times.
        let is_discarded = has_result && kind == "%%timeit";
        scan.list(&cell.snippet, excused(cell.others, is_discarded));
    }
}

/// Every row gets a result, unless the file turns up in a folder and no row of it has code.
fn rows(scan: &mut Scan<'_>, text: &str) {
    let search = scan.search;
    let field = search.containers.field.as_deref();
    let rows = wording_collection::rows(text, field);
    let mut has_code = false;
    for Row { line, id, answer, others } in rows.take_while(|_| !search.interrupt.is_set()) {
        if matches!(scan.asked, Asked::Line(wanted) if wanted != line) {
            continue;
        }
        let earlier = scan.finds.len();
        has_code |= answer.is_ok();
        match answer {
            Ok(answer) => row(scan, line, answer),
            Err(error) => scan.refuse(Some(line), Refusal::new("unreadable", error.to_string())),
        }
        scan.finds[earlier..].iter_mut().for_each(|find| find.submission.id = id.clone());
        for (key, text) in others {
            let whereabouts = format!("under the key {key:?}, which --field does not name");
            let piece = Piece::text(search, in_row(line, Snippet::whole(&text)), &whereabouts);
            scan.list(&piece.snippet, excused(piece.others, field.is_some() || key == "prompt"));
        }
    }
    if !scan.is_named() && !has_code {
        scan.finds.clear();
    }
}

/// The last piece that holds a solution is the row's answer, and whatever precedes it is a draft.
fn row(scan: &mut Scan<'_>, line: usize, Answer { snippets, prose }: Answer) {
    let search = scan.search;
    let least = search.least_evidence;
    let starts: Vec<usize> = snippets.iter().map(|snippet| snippet.line).collect();
    let piece = |snippet| Piece::block(search, in_row(line, snippet), Language::named("python"));
    let pieces: Vec<Piece> = snippets.into_iter().map(piece).collect();
    let answer = (pieces.iter().rposition(|piece| piece.is_solution(least)))
        .or_else(|| pieces.iter().rposition(|piece| piece.solution.is_some()))
        .or_else(|| pieces.iter().position(|piece| piece.language.is_some()))
        .unwrap_or(0);

    for (index, piece) in pieces.iter().enumerate() {
        match &piece.solution {
            _ if index == answer => insist(scan, Some(line), piece, least),
            _ if !piece.is_solution(least) => {
                scan.list(&piece.snippet, excused(piece.doubt(), index < answer));
            }
            Some(draft) if !search.all_versions => {
                let name = draft.functions.join(" or ");
                let reason =
                    format!("{name} is a draft before the answer; --all-versions judges each");
                scan.list(&piece.snippet, [Unjudged { line: draft.line, reason, is_error: false }]);
            }
            _ => scan.submit(Some(line), piece),
        }
        scan.list(&piece.snippet, excused(piece.others.clone(), index < answer));
    }
    let prose = Piece::text(search, in_row(line, Snippet::whole(&prose)), "outside any code block");
    for entry in prose.others {
        let is_draft = entry.line < starts[answer];
        scan.list(&prose.snippet, excused([entry], is_draft));
    }
}

/// All of a row is on one line of its file.
fn in_row(line: usize, snippet: Snippet) -> Snippet {
    Snippet { line, first_line: None, ..snippet }
}

/// The same entries. If there is an excuse for them, they do not fail the run.
fn excused(
    entries: impl IntoIterator<Item = Unjudged>,
    has_excuse: bool,
) -> impl Iterator<Item = Unjudged> {
    entries
        .into_iter()
        .map(move |entry| Unjudged { is_error: entry.is_error && !has_excuse, ..entry })
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
