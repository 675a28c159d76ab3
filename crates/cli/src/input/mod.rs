//! Reading cases from files, folders and standard input.

mod artifact;
mod files;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use wording_call::Answer;
use wording_engine::Case;
use wording_game::GameKind;
use wording_text::Entry;

pub use self::files::{STDIN, name, or_corpus, read};
use self::files::{files, read_answers};
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::layout::place;
use crate::output;

/// How to read files.
#[derive(Clone)]
pub struct Reader {
    games: Games,
    /// Whether every file is a fuzzer input.
    artifact: bool,
    /// Whether answer files are read.
    answers: bool,
}

/// A case as a file gives it.
pub struct Stored {
    pub path: Arc<Path>,
    /// The line it starts on. A fuzzer input has none.
    pub line: Option<usize>,
    /// The case, or the rule that it breaks.
    pub case: Result<Case, String>,
    /// The other positions that a fuzz target makes of the same input.
    pub derived: Vec<Case>,
    /// The answers stated for it, in the file itself and in its answer file.
    pub stated: Vec<Answer>,
}

impl Stored {
    pub fn place(&self) -> String {
        place(&name(&self.path), self.line)
    }

    /// The case, for commands that have no use for an invalid one.
    pub fn valid(&self) -> Result<&Case> {
        self.case.as_ref().map_err(|rule| anyhow!("{}: {rule}", self.place()))
    }
}

impl Reader {
    /// A reader of cases alone, which leaves their answer files unread.
    pub fn new(games: &Games) -> Self {
        Self { games: games.clone(), artifact: false, answers: false }
    }

    pub fn with_answer_files(self) -> Self {
        Self { answers: true, ..self }
    }

    pub fn as_artifacts(self, artifact: bool) -> Self {
        Self { artifact, ..self }
    }

    /// What [`each`](Self::each) visits, until the run is interrupted.
    pub fn read_all(
        self,
        paths: Vec<PathBuf>,
        interrupt: &Interrupt,
    ) -> impl Iterator<Item = Result<Stored>> {
        interrupt.watch(move |visit| self.each(&paths, visit))
    }

    /// Visits every case under `paths`, unrepaired, and an error for whatever could not be read, for
    /// as long as `visit` returns true.
    pub fn each(&self, paths: &[PathBuf], visit: &mut dyn FnMut(Result<Stored>) -> bool) {
        for (path, files) in paths.iter().zip(files(paths)) {
            let Some(files) = files else { continue };
            if files.is_empty() && !visit(Err(anyhow!("{}: no case found", name(path)))) {
                return;
            }
            for file in files {
                let wants_more = file.and_then(|file| self.read_file(file.into(), visit));
                if !wants_more.unwrap_or_else(|error| visit(Err(error))) {
                    return;
                }
            }
        }
    }

    /// The one case in a file, repaired, and its stated answer.
    pub fn read_one(&self, path: &Path) -> Result<(Case, Option<Answer>)> {
        if self.is_artifact(path) {
            return Ok((self.read_repaired(path)?.remove(0), None));
        }
        let [entry] = <[Entry; 1]>::try_from(self.entries(path)?).map_err(|entries| {
            let (name, cases) = (name(path), entries.len());
            anyhow!(
                "{name} holds {cases} cases, and this command takes one; `replay` judges them all"
            )
        })?;
        let stated = entry.stated().map(Answer::Bool);
        Ok((self.repair(path, entry)?, stated))
    }

    /// The cases in a file, repaired.
    pub fn read_repaired(&self, path: &Path) -> Result<Vec<Case>> {
        if self.is_artifact(path) {
            return artifact::decode(&self.games, path, &read(path)?);
        }
        self.entries(path)?.into_iter().map(|entry| self.repair(path, entry)).collect()
    }

    /// Whether a file holds any case, valid or not.
    pub fn finds_a_case(&self, path: &Path) -> bool {
        let mut found = self.is_artifact(path);
        self.each(&[path.to_owned()], &mut |stored| {
            found |= stored.is_ok();
            !found
        });
        found
    }

    /// Settles text that could be of either built-in game.
    fn hint(&self) -> Option<GameKind> {
        GameKind::named(self.games.chosen()?.facts().name())
    }

    fn entries(&self, path: &Path) -> Result<Vec<Entry>> {
        wording_text::read(&read(path)?, self.hint()).with_context(|| name(path))
    }

    /// Puts order and letter case right, with a note.
    fn repair(&self, path: &Path, entry: Entry) -> Result<Case> {
        let (found, wanted) = (entry.game(), self.hint().unwrap_or(entry.game()));
        let (name, line) = (name(path), entry.line());
        ensure!(found == wanted, "{name}: line {line}: this is a case of {found}, not of {wanted}");
        let (position, repairs) = entry.repaired().context(name)?;
        repairs.iter().for_each(|repair| output::note(&repair.to_string()));
        Ok(self.games.roster.case(position))
    }

    /// Returns whether `visit` wants more.
    fn read_file(
        &self,
        path: Arc<Path>,
        visit: &mut dyn FnMut(Result<Stored>) -> bool,
    ) -> Result<bool> {
        if self.is_artifact(&path) {
            let mut derived = self.read_repaired(&path)?;
            let case = Ok(derived.remove(0));
            return Ok(visit(Ok(Stored { path, line: None, case, derived, stated: Vec::new() })));
        }
        let entries = wording_text::read_all(&read(&path)?, self.hint());
        let mut answers = match self.answers && entries.iter().all(Result::is_ok) {
            true => read_answers(&path, entries.len())?.into_iter(),
            false => Vec::new().into_iter(),
        };
        Ok(entries.into_iter().all(|entry| {
            let answer = answers.next();
            if entry.as_ref().is_ok_and(|entry| !self.games.includes(entry.game().name())) {
                return true;
            }
            visit(entry.with_context(|| name(&path)).map(|entry| Stored {
                path: Arc::clone(&path),
                line: Some(entry.line()),
                stated: entry.stated().into_iter().chain(answer).map(Answer::Bool).collect(),
                case: entry.strict().map(|it| self.games.roster.case(it)).map_err(|it| it.cause()),
                derived: Vec::new(),
            }))
        }))
    }

    fn is_artifact(&self, path: &Path) -> bool {
        self.artifact || artifact::has_its_name(path)
    }
}
