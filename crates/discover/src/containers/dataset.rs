//! Datasets: which part of a row is its answer, and what is said of the rest.

use wording_model::{Refusal, RefusalKind};

use crate::containers::rows::{Completion, DatasetRow};
use crate::containers::snippet::Snippet;
use crate::piece::{Piece, Remainder, excused};
use crate::scan::{Asked, Scan};
use crate::search::Search;

/// The keys whose code is no solution of its own: what a model was given, and its reply in full.
const CONTEXT_KEYS: [&str; 2] = ["prompt", "output_list"];

/// Every row gets a result, unless it is for another problem, or the file turns up in a folder and no
/// row of it has code.
pub fn rows(scan: &mut Scan<'_>, text: &str) {
    let search = scan.search;
    let records = super::rows::rows(text, search.field.as_deref());
    let mut has_code = false;
    for record in records.take_while(|_| !search.is_interrupted()) {
        if !matches!(scan.asked, Asked::Line(wanted) if wanted != record.line) {
            has_code |= record.answer.is_ok();
            account_for(scan, record);
        }
    }
    scan.item = None;
    if !scan.is_named() && !has_code {
        scan.submissions.clear();
        if scan.not_judged.is_empty() {
            super::unknown(scan, text);
        }
    }
}

fn account_for(scan: &mut Scan<'_>, DatasetRow { line, item, id, answer, others }: DatasetRow) {
    let search = scan.search;
    let earlier = scan.submissions.len();
    scan.item = item;
    match answer {
        Ok(answer) if is_for_another_problem(search, &answer, &others) => scan.skipped_rows += 1,
        Ok(answer) => Reply::of(search, line, answer).account(scan),
        Err(error) => {
            scan.refuse(Some(line), Refusal::new(RefusalKind::Unreadable, error.to_string()))
        }
    }
    scan.submissions[earlier..].iter_mut().for_each(|submission| submission.id = id.clone());
    for (key, text) in others {
        let whereabouts = format!("under the key {key:?}, which is not the row's answer");
        let piece = Piece::text(search, in_row(line, Snippet::whole(&text)), &whereabouts);
        let has_excuse = search.field.is_some() || CONTEXT_KEYS.contains(&&*key);
        scan.list(&piece.snippet, excused(piece.others, has_excuse));
    }
}

/// A row with no code at all, such as a model's refusal, is not known to be for another problem.
fn is_for_another_problem(
    search: &Search,
    answer: &Completion,
    others: &[(String, String)],
) -> bool {
    let code = answer.snippets.iter().map(|snippet| &snippet.text).chain([&answer.prose]);
    let mut texts = code.chain(others.iter().map(|(_, text)| text));
    let may_be_ours = |snippet: &Snippet| {
        let piece = Piece::block(search, snippet.clone(), search.languages.named("python"));
        piece.is_solution(search.least_evidence())
            || piece.doubt().is_some_and(|doubt| doubt.is_error)
    };
    search.is_for_any_game()
        && search.entry.is_none()
        && texts.clone().any(|text| text.contains('('))
        && texts.all(|text| search.names.heads(text).is_empty())
        && !answer.snippets.iter().any(may_be_ours)
}

/// The code and the prose of one row. The last piece that holds a solution is its answer, and whatever
/// precedes that is a draft.
struct Reply {
    line: usize,
    drafts: Vec<Piece>,
    answer: Piece,
    later: Vec<Piece>,
    prose: Piece,
    /// The line on which the answer starts, counted as the prose's are.
    answer_line: usize,
}

impl Reply {
    fn of(search: &Search, line: usize, Completion { snippets, prose }: Completion) -> Self {
        let starts: Vec<usize> = snippets.iter().map(|snippet| snippet.line).collect();
        let piece =
            |snippet| Piece::block(search, in_row(line, snippet), search.languages.named("python"));
        let mut drafts: Vec<Piece> = snippets.into_iter().map(piece).collect();
        let is_answer =
            |piece: &Piece| piece.is_solution(search.least_evidence()) && !piece.is_usage(search);
        let index = (drafts.iter().rposition(is_answer))
            .or_else(|| drafts.iter().rposition(|piece| piece.solution.is_some()))
            .or_else(|| drafts.iter().position(|piece| piece.language.is_some()))
            .unwrap_or(0);
        let later = drafts.split_off(index + 1);
        let answer = drafts.remove(index);
        let prose =
            Piece::text(search, in_row(line, Snippet::whole(&prose)), "outside any code block");
        Self { line, drafts, answer, later, prose, answer_line: starts[index] }
    }

    fn account(&self, scan: &mut Scan<'_>) {
        let (before, after): (Vec<_>, Vec<_>) =
            self.prose.others.iter().cloned().partition(|entry| entry.line < self.answer_line);
        // A draft's pass must not count for a row whose last word could not be run.
        let mut later = self.later.iter().flat_map(|piece| &piece.others).chain(&after);
        let last_word =
            later.find(|entry| entry.is_error).filter(|_| !scan.search.all_versions).cloned();

        self.drafts.iter().for_each(|draft| self.set_aside(scan, draft, true));
        if last_word.is_some() {
            self.set_aside(scan, &self.answer, true);
        } else {
            if self.answer.solution.is_some() || !self.answer.has_only_namesakes() {
                scan.insist(Some(self.line), &self.answer, scan.search.least_evidence());
            }
            scan.list(&self.answer.snippet, self.answer.others.clone());
        }
        self.later.iter().for_each(|piece| self.set_aside(scan, piece, false));
        if let Some(Remainder { reason, .. }) = last_word {
            scan.refuse(
                Some(self.line),
                Refusal::new(RefusalKind::NoSolution, format!("its last {reason}")),
            );
        }
        scan.list(&self.prose.snippet, excused(before, true).chain(after));
    }

    /// Lists a piece that is not the answer, or judges it if the user asked for every version.
    fn set_aside(&self, scan: &mut Scan<'_>, piece: &Piece, is_draft: bool) {
        let search = scan.search;
        match piece.solution.as_ref().filter(|_| piece.is_solution(search.least_evidence())) {
            None => scan.list(&piece.snippet, excused(piece.doubt(), is_draft)),
            Some(_) if search.all_versions && !piece.is_usage(search) => {
                scan.submit(Some(self.line), piece)
            }
            Some(other) => {
                let why = match piece.is_usage(search) {
                    true => "seems to be an example of how the solution is used",
                    false => "is a draft before the answer; --all-versions judges each",
                };
                let reason = format!("{} {why}", other.functions.join(" or "));
                scan.list(
                    &piece.snippet,
                    [Remainder { line: other.line, reason, is_error: false }],
                );
            }
        }
        scan.list(&piece.snippet, excused(piece.others.clone(), is_draft));
    }
}

/// All of a row is on one line of its file.
fn in_row(line: usize, snippet: Snippet) -> Snippet {
    Snippet { line, first_line: None, ..snippet }
}
