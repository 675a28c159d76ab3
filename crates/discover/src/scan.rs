//! The account of one file. Every definition of a game's function in it is either part of a
//! solution or listed as not judged, so that no run says ok over one that it never looked at.

use std::path::{Path, PathBuf};
use std::slice;

use wording_model::{Problem, Refusal, RefusalKind};

use crate::containers::snippet::Snippet;
use crate::passed_over::NotJudged;
use crate::piece::{Piece, Remainder};
use crate::search::Search;
use crate::source::entry::versions;
use crate::source::evidence::Evidence;
use crate::submission::{Code, Solution, Submission};

const OTHER_GAMES: &str = ". `games` lists the games that come with the program; for another, write its \
    rules in a file and pass --game FILE.py";

/// What the user named, of a file that is read.
#[derive(Clone, Copy)]
pub enum Asked {
    Folder,
    File,
    Line(usize),
}

pub struct Scan<'a> {
    pub search: &'a Search,
    pub path: &'a Path,
    pub asked: Asked,
    pub submissions: Vec<Submission>,
    pub not_judged: Vec<NotJudged>,
    /// The number of the solution that is being read, if its row has a list of them.
    pub item: Option<usize>,
    /// The rows of a dataset that were for other problems.
    pub skipped_rows: usize,
}

impl<'a> Scan<'a> {
    pub fn new(search: &'a Search, path: &'a Path, asked: Asked) -> Self {
        Self {
            search,
            path,
            asked,
            submissions: Vec::new(),
            not_judged: Vec::new(),

            item: None,
            skipped_rows: 0,
        }
    }

    pub fn is_named(&self) -> bool {
        !matches!(self.asked, Asked::Folder)
    }

    /// `PATH:LINE`, or without a line the path.
    pub fn at(&self, line: Option<usize>) -> PathBuf {
        let mut place = self.path.as_os_str().to_owned();
        if let Some(line) = line {
            place.push(format!(":{line}"));
            place.push(self.item.map(|item| format!("#{item}")).unwrap_or_default());
        }
        place.into()
    }

    pub fn refuse(&mut self, line: Option<usize>, refusal: Refusal) {
        self.submissions.push(Submission::new(self.at(line), Err(refusal)));
    }

    /// Submits a piece's solution, if it has one, and lists all else that it defines.
    pub fn account_for(&mut self, line: Option<usize>, piece: &Piece) {
        if let Some(entry) = self.leave_out(piece) {
            return self.list(&piece.snippet, [entry]);
        }
        if piece.is_solution(self.search.least_evidence()) {
            self.submit(line, piece);
        } else {
            let earlier = self.not_judged.len();
            self.list(&piece.snippet, piece.doubt());
            self.not_judged[earlier..].iter_mut().for_each(|entry| entry.is_doubt = true);
        }
        self.list(&piece.snippet, piece.others.iter().cloned());
    }

    /// Gives a piece a result, if only an error.
    pub fn insist(&mut self, line: Option<usize>, piece: &Piece, least: Evidence) {
        match piece.doubt().filter(|_| !piece.is_solution(least)) {
            Some(Remainder { reason, .. }) => {
                let hint = if self.search.problems.len() > 1 { OTHER_GAMES } else { "" };
                self.refuse(
                    line,
                    Refusal::new(
                        RefusalKind::NoSolution,
                        format!("found no solution: {reason}{hint}"),
                    ),
                );
            }
            None => self.submit(line, piece),
        }
    }

    /// If a piece has the function of a game from the catalogue that is not judged here, says why.
    fn leave_out(&self, piece: &Piece) -> Option<Remainder> {
        let solution = piece.solution.as_ref()?;
        let function = solution.functions.join(" or ");
        let games = piece.game_names().join(" or ");
        let reason = format!(
            "{function} seems to be a helper for another problem; --game {games} judges it"
        );
        let is_left_out = !piece.games.is_empty() && solution.is_helper && !self.is_named();
        is_left_out.then_some(Remainder { line: solution.line, reason, is_error: false })
    }

    /// Submits a piece whatever it holds. If that is no solution, building it says why.
    pub fn submit(&mut self, line: Option<usize>, piece: &Piece) {
        let Some(language) = piece.language else {
            return self.refuse(line, unknown_language(self.search, "its language"));
        };
        if let Some(reason) = self.leave_out(piece).map(|entry| entry.reason).or(piece.tie()) {
            return self.refuse(line, Refusal::new(RefusalKind::NoSolution, reason));
        }
        let snippet = &piece.snippet;
        // Where the code's lines are not the file's, messages count from the start of the code.
        let file = self.at(line.filter(|_| snippet.first_line.is_none()));
        let code = Code {
            text: snippet.text.clone(),
            language,
            name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            home: std::path::absolute(self.path).unwrap_or_default().with_file_name(""),
        };
        if piece.games.is_empty() {
            let versions = piece.solution.as_ref().map_or(&[][..], |found| &found.versions);
            self.submit_versions(line, snippet, &code, None, versions);
        }
        for game in &piece.games {
            let versions = versions(&code, slice::from_ref(game), self.search.entry.as_deref());
            self.submit_versions(line, snippet, &code, Some(game), &versions.unwrap_or_default());
        }
    }

    /// Submits the last version, or each if the user asked for that.
    fn submit_versions(
        &mut self,
        line: Option<usize>,
        snippet: &Snippet,
        code: &Code,
        game: Option<&Problem>,
        versions: &[usize],
    ) {
        let versions = match self.search.all_versions && versions.len() > 1 {
            true => versions.iter().copied().map(Some).collect(),
            false => vec![None],
        };
        for version in versions {
            let line = version.and_then(|version| snippet.line_of(version)).or(line);
            self.submissions.push(Submission {
                game: game.map(|game| game.name.clone()),
                version,
                lines_before: snippet.first_line.map_or(0, |first| first - 1),
                ..Submission::new(self.at(line), Ok(Solution::Code(code.clone())))
            });
        }
    }

    pub fn list(&mut self, snippet: &Snippet, entries: impl IntoIterator<Item = Remainder>) {
        for Remainder { line, reason, is_error } in entries {
            let line = snippet.line_of(line).unwrap_or(snippet.line);
            let place = self.at(Some(line)).display().to_string();
            self.not_judged.push(NotJudged { place, reason, is_error, is_doubt: false });
        }
    }
}

pub fn unknown_language(search: &Search, what: &str) -> Refusal {
    let extensions = search.languages.0.iter().map(|language| format!(".{}", language.extension()));
    let message = format!(
        "{what} is none of {}. --language names one of these. For another language, --cmd runs a \
         whole program that reads standard input and prints its answer; it cannot call a function",
        extensions.collect::<Vec<_>>().join(", ")
    );
    Refusal::new(RefusalKind::Toolchain, message)
}
