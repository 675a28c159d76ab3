//! Reading cases from files, folders and standard input.

mod artifact;
mod files;
mod mixed;
mod notation;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use wording_engine::{Answer, Case, Halt};
use wording_model::Failure;
use wording_rules::catalogue;

pub use self::files::or_corpus;
use self::files::{files, true_answer_files};
use self::notation::{Notation, Noted};
use crate::file::{name, parts, read};
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::layout::place;

/// How to read files.
#[derive(Clone)]
pub struct Reader {
    games: Games,
    notation: Notation,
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

    /// The first of its stated answers that is wrong for its case, and what is wrong with it.
    pub fn wrong_answer(&self, case: &Case) -> Result<Option<(&Answer, Failure)>, Halt> {
        for stated in &self.stated {
            if let Some(failure) = case.fault(stated)? {
                return Ok(Some((stated, failure)));
            }
        }
        Ok(None)
    }

    /// The case, for commands that have no use for an invalid one.
    pub fn valid(&self) -> Result<&Case> {
        self.case.as_ref().map_err(|rule| anyhow!("{}: {rule}", self.place()))
    }
}

impl Reader {
    /// A reader of cases alone, which leaves their answer files unread.
    pub fn new(games: &Games) -> Self {
        Self {
            games: games.clone(),
            notation: Notation::of(games),
            artifact: false,
            answers: false,
        }
    }

    /// Takes a case that names no game for one of this game from the catalogue.
    pub fn assuming(self, game: Option<&str>) -> Result<Self> {
        let Some(entry) = game.and_then(catalogue::find) else { return Ok(self) };
        let (rules, _lease) = self.games.shelf.get(entry)?;
        Ok(Self { notation: Notation::Rules(rules.clone()), ..self })
    }

    pub fn with_answer_files(self) -> Self {
        Self { answers: true, ..self }
    }

    pub fn with_artifacts(self, artifact: bool) -> Self {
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
        let cases = self
            .notation
            .cases(&self.games, &read(path)?, 0)
            .into_iter()
            .collect::<Result<Vec<_>>>();
        let [only] = <[Noted; 1]>::try_from(cases.with_context(|| name(path))?).map_err(|cases| {
            let (name, cases) = (name(path), cases.len());
            anyhow!(
                "{name} holds {cases} cases, and this command takes one; `replay` judges them all"
            )
        })?;
        let stated = only.stated.clone();
        Ok((self.repair(only).with_context(|| name(path))?, stated))
    }

    /// The cases in a file, repaired.
    pub fn read_repaired(&self, path: &Path) -> Result<Vec<Case>> {
        if self.is_artifact(path) {
            return artifact::decode(&self.games, path, &read(path)?);
        }
        let cases = self.notation.cases(&self.games, &read(path)?, 0).into_iter();
        cases.map(|noted| self.repair(noted?)).collect::<Result<_>>().with_context(|| name(path))
    }

    fn repair(&self, noted: Noted) -> Result<Case> {
        if !self.games.includes(&noted.game) {
            return Err(self.of_another_game(&noted));
        }
        noted.repaired()
    }

    fn of_another_game(&self, Noted { line, game, .. }: &Noted) -> anyhow::Error {
        let wanted = self.games.chosen().map_or("this game", |game| game.facts().name());
        anyhow!("line {line}: this is a case of {game}, not of {wanted}")
    }

    /// Whether `--game` is meant to leave a case of another game out. A rules file's name may have
    /// changed, so there it takes a folder of that other game, as `--save` makes them.
    fn is_filed_apart(&self, path: &Path, game: &str) -> bool {
        let folder = path.parent().and_then(Path::file_name);
        !self.games.is_the_users_own() || folder.is_some_and(|folder| folder == game)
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
        let mut cases = parts(&path)?.flat_map(|part| match part {
            Ok((before, bytes)) => {
                let cases = self.notation.cases(&self.games, &bytes, before).into_iter();
                cases.map(|noted| noted.with_context(|| name(&path))).collect()
            }
            Err(error) => vec![Err(error)],
        });
        // An answer file has to fit all the cases before any of its answers counts.
        let files = if self.answers { true_answer_files(&path) } else { Vec::new() };
        let held: Vec<_> =
            cases.by_ref().take(if files.is_empty() { 0 } else { usize::MAX }).collect();
        let files = if held.iter().all(Result::is_ok) { &files[..] } else { &[] };
        let mut answers =
            self.agreed_answers(files, &held.iter().flatten().collect::<Vec<_>>())?.into_iter();
        Ok(held.into_iter().chain(cases).all(|noted| {
            let answer = answers.next();
            let noted = match noted {
                Ok(noted) if self.games.includes(&noted.game) => Ok(noted),
                Ok(noted) if self.is_filed_apart(&path, &noted.game) => return true,
                Ok(noted) => Err(self.of_another_game(&noted).context(name(&path))),
                Err(error) => Err(error),
            };
            visit(noted.map(|noted| Stored {
                path: Arc::clone(&path),
                line: Some(noted.line),
                stated: noted.stated.iter().cloned().chain(answer).collect(),
                case: noted.strict(),
                derived: Vec::new(),
            }))
        }))
    }

    /// The answers that all these files give to the cases.
    fn agreed_answers(&self, files: &[PathBuf], noted: &[&Noted]) -> Result<Vec<Answer>> {
        let cases = noted.len();
        let mut agreed = Vec::new();
        for file in files {
            let answers = self.notation.answers(&read(file)?, noted).with_context(|| name(file))?;
            let (first, given) = (name(&files[0]), answers.len());
            ensure!(given == cases, "{}: {given} answers for {cases} cases", name(file));
            ensure!(agreed.is_empty() || agreed == answers, "{first} and {} disagree", name(file));
            agreed = answers;
        }
        Ok(agreed)
    }

    fn is_artifact(&self, path: &Path) -> bool {
        self.artifact || artifact::has_its_name(path)
    }
}
