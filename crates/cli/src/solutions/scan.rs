//! The account of one file. Every definition of a game's function in it is either part of a
//! solution or listed as not judged, so that no run says ok over one that it never looked at.

use std::path::{Path, PathBuf};
use std::slice;

use wording_collection::Snippet;
use wording_model::Problem;
use wording_runner::{Code, Evidence, Language, Names, Other, Solution, versions};

use super::piece::{Piece, Unjudged};
use super::published::{Published, names_of};
use super::submission::Submission;
use crate::args::Containers;
use crate::interrupt::Interrupt;
use crate::report::{NotJudged, Refusal};

const OTHER_GAMES: &str = ". `games` lists the games that come with the program; for another, write its \
    rules in a file and pass --game FILE.py";

/// What is looked for in every file.
pub struct Search<'a> {
    pub problems: Vec<Problem>,
    /// What else code may solve, if the user chose no game.
    pub published: Published,
    /// Whether the user chose no game, so that much of what turns up is for other problems.
    pub is_for_any_game: bool,
    /// The names of the functions that are looked for everywhere.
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
        let names = names_of(&problems);
        // A lone problem is the user's choice, and vouches for whatever fits it.
        let least_evidence =
            if problems.len() == 1 { Evidence::Signature } else { Evidence::Likely };
        Self {
            problems,
            published: Published::default(),
            is_for_any_game: false,
            names,
            containers,
            entry: None,
            all_versions: false,
            least_evidence,
            interrupt,
        }
    }

    /// Looks for the catalogue's games too.
    pub fn widen_to_any_game(&mut self) {
        self.is_for_any_game = true;
        self.published = Published::all();
        self.names = names_of(self.problems.iter().chain(self.published.problems()));
    }

    /// Whether a definition that cannot be judged may well belong to another problem.
    pub fn is_namesake(&self, name: &str, other: Other) -> bool {
        let own = self.problems.iter().find(|problem| names_of([*problem]).contains(name));
        let may_be = match other {
            Other::Misfit => own.is_none_or(|problem| problem.clues.is_name_shared),
            Other::Nested => own.is_none(),
            _ => false,
        };
        self.is_for_any_game && may_be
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
    /// The rows of a dataset that were for other problems.
    pub skipped_rows: usize,
}

impl<'a> Scan<'a> {
    pub fn new(search: &'a Search<'a>, path: &'a Path, asked: Asked) -> Self {
        Self {
            search,
            path,
            asked,
            submissions: Vec::new(),
            not_judged: Vec::new(),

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
        if piece.is_solution(self.search.least_evidence) {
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
            Some(Unjudged { reason, .. }) => {
                let hint = if self.search.problems.len() > 1 { OTHER_GAMES } else { "" };
                self.refuse(
                    line,
                    Refusal::new("no-solution", format!("found no solution: {reason}{hint}")),
                );
            }
            None => self.submit(line, piece),
        }
    }

    /// If a piece has the function of a game from the catalogue that is not judged here, says why.
    fn leave_out(&self, piece: &Piece) -> Option<Unjudged> {
        let solution = piece.solution.as_ref()?;
        let function = solution.functions.join(" or ");
        let games = piece.game_names().join(" or ");
        let reason = format!(
            "{function} seems to be a helper for another problem; --game {games} judges it"
        );
        let is_left_out = !piece.games.is_empty() && solution.is_helper && !self.is_named();
        is_left_out.then_some(Unjudged { line: solution.line, reason, is_error: false })
    }

    /// Submits a piece whatever it holds. If that is no solution, building it says why.
    pub fn submit(&mut self, line: Option<usize>, piece: &Piece) {
        let Some(language) = piece.language else {
            return self.refuse(line, unknown_language("its language"));
        };
        if let Some(reason) = self.leave_out(piece).map(|entry| entry.reason).or(piece.tie()) {
            return self.refuse(line, Refusal::new("no-solution", reason));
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
            let versions = versions(&code, slice::from_ref(game), self.search.entry);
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

    pub fn list(&mut self, snippet: &Snippet, entries: impl IntoIterator<Item = Unjudged>) {
        for Unjudged { line, reason, is_error } in entries {
            let line = snippet.line_of(line).unwrap_or(snippet.line);
            let place = self.at(Some(line)).display().to_string();
            self.not_judged.push(NotJudged { place, reason, is_error, is_doubt: false });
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
