//! The account of one file. Every definition of a game's function in it is either part of a
//! solution or listed as not judged, so that no run says ok over one that it never looked at.

use std::path::{Path, PathBuf};

use wording_call::Problem;
use wording_collection::Snippet;
use wording_runner::{Code, Evidence, Language, Names, Sighting, Solution};

use super::piece::{Piece, Unjudged};
use super::submission::Submission;
use crate::args::Containers;
use crate::interrupt::Interrupt;
use crate::report::{NotJudged, Refusal};

/// What is looked for in every file.
pub struct Search<'a> {
    pub problems: Vec<Problem>,
    /// The names of their functions.
    pub names: Names,
    pub containers: &'a Containers,
    pub entry: Option<&'a str>,
    pub all_versions: bool,
    /// What it takes for code to be judged, where the user did not name its file.
    pub least_evidence: Evidence,
    pub interrupt: &'a Interrupt,
}

impl<'a> Search<'a> {
    pub fn new(
        problems: Vec<Problem>,
        containers: &'a Containers,
        interrupt: &'a Interrupt,
    ) -> Self {
        let names = problems.iter().flat_map(|problem| &problem.signature.names).collect();
        // A lone problem is the user's choice, and vouches for whatever fits it.
        let least_evidence =
            if problems.len() == 1 { Evidence::Signature } else { Evidence::Likely };
        Self {
            problems,
            names,
            containers,
            entry: None,
            all_versions: false,
            least_evidence,
            interrupt,
        }
    }

    /// Whether a text is worth reading. Where only a name counts, most files end here.
    pub fn could_succeed_in(&self, text: &str) -> bool {
        self.least_evidence < Evidence::Name || self.entry.is_some() || self.names.occur_in(text)
    }
}

/// What the user named, of a file that is read.
#[derive(Clone, Copy)]
pub enum Asked {
    Folder,
    File,
    Line(usize),
}

pub struct Scan<'a> {
    pub search: &'a Search<'a>,
    pub path: &'a Path,
    pub asked: Asked,
    pub submissions: Vec<Submission>,
    pub not_judged: Vec<NotJudged>,
}

impl<'a> Scan<'a> {
    pub fn new(search: &'a Search<'a>, path: &'a Path, asked: Asked) -> Self {
        Self { search, path, asked, submissions: Vec::new(), not_judged: Vec::new() }
    }

    pub fn is_named(&self) -> bool {
        !matches!(self.asked, Asked::Folder)
    }

    /// `PATH:LINE`, or without a line the path.
    pub fn at(&self, line: Option<usize>) -> PathBuf {
        let mut place = self.path.as_os_str().to_owned();
        if let Some(line) = line {
            place.push(format!(":{line}"));
        }
        place.into()
    }

    pub fn refuse(&mut self, line: Option<usize>, refusal: Refusal) {
        self.submissions.push(Submission::new(self.at(line), Err(refusal)));
    }

    /// Submits a piece's solution, if it has one, and lists all else that it defines.
    pub fn account_for(&mut self, line: Option<usize>, piece: &Piece) {
        if piece.is_solution(self.search.least_evidence) {
            self.submit(line, piece);
        } else {
            self.list(&piece.snippet, piece.doubt());
        }
        self.list(&piece.snippet, piece.others.iter().cloned());
    }

    /// Gives a piece a result, if only an error.
    pub fn insist(&mut self, line: Option<usize>, piece: &Piece, least: Evidence) {
        match piece.doubt().filter(|_| !piece.is_solution(least)) {
            Some(Unjudged { reason, .. }) => {
                self.refuse(
                    line,
                    Refusal::new("no-solution", format!("found no solution: {reason}")),
                );
            }
            None => self.submit(line, piece),
        }
    }

    /// Submits a piece whatever it holds. If that is no solution, building it says why.
    pub fn submit(&mut self, line: Option<usize>, piece: &Piece) {
        let Some(language) = piece.language else {
            return self.refuse(line, unknown_language("its language"));
        };
        let snippet = &piece.snippet;
        // Where the code's lines are not the file's, messages count from the start of the code.
        let file = self.at(line.filter(|_| snippet.first_line.is_none()));
        let code = Code {
            text: snippet.text.clone(),
            language,
            name: file.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            home: std::path::absolute(self.path).unwrap_or_default().with_file_name(""),
        };
        let versions = match &piece.solution {
            Some(Sighting { versions, .. }) if self.search.all_versions && versions.len() > 1 => {
                versions.iter().copied().map(Some).collect()
            }
            _ => vec![None],
        };
        for version in versions {
            let line = version.and_then(|version| snippet.line_of(version)).or(line);
            let submission = Submission::new(self.at(line), Ok(Solution::Code(code.clone())));
            let lines_before = snippet.first_line.map_or(0, |first| first - 1);
            self.submissions.push(Submission { version, lines_before, ..submission });
        }
    }

    pub fn list(&mut self, snippet: &Snippet, entries: impl IntoIterator<Item = Unjudged>) {
        for Unjudged { line, reason, is_error } in entries {
            let line = snippet.line_of(line).unwrap_or(snippet.line);
            let place = self.at(Some(line)).display().to_string();
            self.not_judged.push(NotJudged { place, reason, is_error });
        }
    }
}

pub fn unknown_language(what: &str) -> Refusal {
    let extensions = Language::all().iter().map(|language| format!(".{}", language.extension()));
    let message = format!(
        "{what} is none of {}. --language names one of these. For another language, --cmd runs a \
         whole program that reads standard input and prints its answer; it cannot call a function",
        extensions.collect::<Vec<_>>().join(", ")
    );
    Refusal::new("toolchain", message)
}
