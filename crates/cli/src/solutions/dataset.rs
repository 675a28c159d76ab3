//! JSON Lines: which part of a row is its answer, and what is said of the rest.

use wording_collection::{Answer, Row, Snippet};
use wording_runner::Language;

use super::containers::unknown;
use super::piece::{Piece, Unjudged, excused};
use super::scan::{Asked, Scan, Search};
use crate::report::Refusal;

/// Every row gets a result, unless the file turns up in a folder and no row of it has code. In a search
/// for any game, the rows for other problems are only counted.
pub fn rows(scan: &mut Scan<'_>, text: &str) {
    let search = scan.search;
    let field = search.containers.field.as_deref();
    let rows = wording_collection::rows(text, field);
    let mut has_code = false;
    for Row { line, id, answer, others } in rows.take_while(|_| !search.interrupt.is_set()) {
        if matches!(scan.asked, Asked::Line(wanted) if wanted != line) {
            continue;
        }
        let earlier = scan.submissions.len();
        has_code |= answer.is_ok();
        match answer {
            Ok(answer) if is_for_another_problem(search, &answer, &others) => {
                scan.skipped_rows += 1
            }
            Ok(answer) => row(scan, line, answer),
            Err(error) => scan.refuse(Some(line), Refusal::new("unreadable", error.to_string())),
        }
        scan.submissions[earlier..].iter_mut().for_each(|submission| submission.id = id.clone());
        for (key, text) in others {
            let whereabouts = format!("under the key {key:?}, which is not the row's answer");
            let piece = Piece::text(search, in_row(line, Snippet::whole(&text)), &whereabouts);
            scan.list(&piece.snippet, excused(piece.others, field.is_some() || key == "prompt"));
        }
    }
    if !scan.is_named() && !has_code {
        scan.submissions.clear();
        if scan.not_judged.is_empty() {
            unknown(scan, text);
        }
    }
}

/// A row with no code at all, such as a model's refusal, is not known to be for another problem.
fn is_for_another_problem(
    search: &Search<'_>,
    answer: &Answer,
    others: &[(String, String)],
) -> bool {
    let code = answer.snippets.iter().map(|snippet| &snippet.text).chain([&answer.prose]);
    let mut texts = code.chain(others.iter().map(|(_, text)| text));
    let may_be_ours = |snippet: &Snippet| {
        let piece = Piece::block(search, snippet.clone(), Language::named("python"));
        piece.is_solution(search.least_evidence)
            || piece.doubt().is_some_and(|doubt| doubt.is_error)
    };
    search.is_for_any_game
        && search.entry.is_none()
        && texts.clone().any(|text| text.contains('('))
        && texts.all(|text| search.names.heads(text).is_empty())
        && !answer.snippets.iter().any(may_be_ours)
}

/// The last piece that holds a solution is the row's answer, and whatever precedes it is a draft.
fn row(scan: &mut Scan<'_>, line: usize, Answer { snippets, prose }: Answer) {
    let search = scan.search;
    let least = search.least_evidence;
    let starts: Vec<usize> = snippets.iter().map(|snippet| snippet.line).collect();
    let piece = |snippet| Piece::block(search, in_row(line, snippet), Language::named("python"));
    let pieces: Vec<Piece> = snippets.into_iter().map(piece).collect();
    let is_answer = |piece: &Piece| piece.is_solution(least) && !piece.is_usage(search);
    let answer = (pieces.iter().rposition(is_answer))
        .or_else(|| pieces.iter().rposition(|piece| piece.solution.is_some()))
        .or_else(|| pieces.iter().position(|piece| piece.language.is_some()))
        .unwrap_or(0);
    let prose = Piece::text(search, in_row(line, Snippet::whole(&prose)), "outside any code block");
    let (before, after): (Vec<_>, Vec<_>) =
        prose.others.into_iter().partition(|entry| entry.line < starts[answer]);
    // A draft's pass must not count for a row whose last word could not be run.
    let mut later = pieces[answer + 1..].iter().flat_map(|piece| &piece.others).chain(&after);
    let last_word = later.find(|entry| entry.is_error).filter(|_| !search.all_versions);

    for (index, piece) in pieces.iter().enumerate() {
        let is_draft = index < answer || index == answer && last_word.is_some();
        match &piece.solution {
            // All that it has is a namesake of some game's function, which is listed below.
            None if index == answer && piece.has_only_namesakes() => {}
            _ if index == answer && !is_draft => scan.insist(Some(line), piece, least),
            _ if !piece.is_solution(least) => {
                scan.list(&piece.snippet, excused(piece.doubt(), is_draft));
            }
            Some(other) if !search.all_versions || piece.is_usage(search) => {
                let why = match piece.is_usage(search) {
                    true => "seems to be an example of how the solution is used",
                    false => "is a draft before the answer; --all-versions judges each",
                };
                let reason = format!("{} {why}", other.functions.join(" or "));
                scan.list(&piece.snippet, [Unjudged { line: other.line, reason, is_error: false }]);
            }
            _ => scan.submit(Some(line), piece),
        }
        scan.list(&piece.snippet, excused(piece.others.clone(), is_draft));
    }
    if let Some(Unjudged { reason, .. }) = last_word {
        scan.refuse(Some(line), Refusal::new("no-solution", format!("its last {reason}")));
    }
    scan.list(&prose.snippet, excused(before, true).chain(after));
}

/// All of a row is on one line of its file.
fn in_row(line: usize, snippet: Snippet) -> Snippet {
    Snippet { line, first_line: None, ..snippet }
}
