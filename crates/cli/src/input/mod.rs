//! Reading cases from files, folders and standard input. `wording-text` reads each text.

mod answers;
mod artifact;
mod files;
mod labels;
mod stored;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use serde::Deserialize;
use wording_engine::{Answer, AnyGame, Case};
use wording_model::Value;
use wording_text::{TextKind, Written};

pub use self::files::or_corpus;
use self::files::true_answer_files;
pub use self::stored::{ReadEntry, Stored};
use crate::file::{name, parts, read};
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::output;

/// What a stored case has besides, if it was played.
#[derive(Deserialize)]
struct GameSoFar {
    replies: Vec<String>,
}

/// How to read files.
#[derive(Clone)]
pub struct Reader {
    games: Games,
    /// The game of a case that names none, if it fits.
    assumed: Option<String>,
    /// Whether every file is a fuzzer input.
    artifact: bool,
    /// Whether answer files are read.
    answers: bool,
    /// Whether letter case and order are put right.
    repairs: bool,
    /// Whether the files are those that `--save` wrote.
    is_saved: bool,
}

impl Reader {
    /// A reader of cases alone, which leaves their answer files unread.
    pub fn new(games: &Games) -> Self {
        let games = games.clone();
        Self {
            games,
            assumed: None,
            artifact: false,
            answers: false,
            repairs: false,
            is_saved: false,
        }
    }

    /// A reader of the program's own stored cases, and of no other text.
    pub fn of_saved(games: &Games) -> Self {
        Self { is_saved: true, ..Self::new(games) }
    }

    pub fn assuming(self, game: Option<&str>) -> Self {
        Self { assumed: game.map(str::to_owned), ..self }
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
    ) -> impl Iterator<Item = Result<ReadEntry>> {
        interrupt.watch(move |visit| self.each(&paths, visit))
    }

    /// Visits every case under `paths`, and an error for whatever could not be read, for as long as
    /// `visit` returns true.
    pub fn each(&self, paths: &[PathBuf], visit: &mut dyn FnMut(Result<ReadEntry>) -> bool) {
        for (path, files) in paths.iter().zip(files::files(paths)) {
            let Some(files) = files else { continue };
            if files.is_empty()
                && !self.is_saved
                && !visit(Err(anyhow!("{}: no case found", name(path))))
            {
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

    /// The cases in one file, with their letter case and order put right. An invalid one is an error.
    pub fn read_repaired(self, path: &Path) -> Result<Vec<Result<Stored>>> {
        let mut entries = Vec::new();
        Self { repairs: true, ..self }.read_file(path.into(), &mut |entry| {
            entries.push(entry);
            true
        })?;
        let wanted = |entry: Result<ReadEntry>| {
            entry?
                .into_case()
                .with_context(|| format!("{}: this is a case of another game", name(path)))
        };
        Ok(entries.into_iter().map(wanted).collect())
    }

    /// Returns whether `visit` wants more.
    fn read_file(
        &self,
        path: Arc<Path>,
        visit: &mut dyn FnMut(Result<ReadEntry>) -> bool,
    ) -> Result<bool> {
        if self.artifact || artifact::has_its_name(&path) {
            let mut derived = artifact::decode(&self.games, &path, &read(&path)?)?;
            let case = Ok(derived.remove(0));
            let stored =
                Stored { path, line: None, case, derived, stated: Vec::new(), unread_answer: None };
            return Ok(visit(Ok(ReadEntry::Case(stored))));
        }
        files::refuse_archive(&path)?;
        let answer_files = true_answer_files(&path);
        let source = match (self.is_saved, files::is_input(&path)) {
            (true, _) => TextKind::Stored,
            (false, true) => TextKind::Judge,
            (false, false) => TextKind::Any,
        };
        let mut entries = parts(&path)?.flat_map(|part| {
            let entries =
                part.and_then(|(before, bytes)| self.entries(&path, bytes, before, source));
            entries.unwrap_or_else(|error| vec![Err(error)])
        });
        if !self.answers || answer_files.is_empty() {
            return Ok(entries.all(visit));
        }
        let mut entries: Vec<Result<ReadEntry>> = entries.collect();
        // An answer file has to fit all the cases before any of its answers counts.
        if entries.iter().all(Result::is_ok) {
            add_answers(&answer_files, entries.iter_mut().flatten().collect())?;
        }
        Ok(entries.into_iter().all(visit))
    }

    /// The cases in a part of a file, which has so many lines `before` it.
    fn entries(
        &self,
        path: &Arc<Path>,
        bytes: Vec<u8>,
        before: usize,
        source: TextKind,
    ) -> Result<Vec<Result<ReadEntry>>> {
        let text = wording_text::decode(&bytes);
        let candidates = labels::candidates(&self.games, self.assumed.as_deref(), &text)?;
        let notations: Vec<_> = candidates.iter().map(|game| game.notation()).collect();
        let found = wording_text::read_any(&notations, &text, source);
        let plays = candidates.iter().any(|game| game.facts().oracles.plays);
        let game_so_far: Option<GameSoFar> =
            plays.then(|| serde_json::from_str(&text).ok()).flatten();
        drop(text);
        drop(bytes);
        let mut entries = Vec::new();
        let mut pending: Vec<_> = found.into_iter().rev().map(|input| (input, None)).collect();
        while let Some((input, adopter)) = pending.pop() {
            let mut place = input.as_ref().map_or_else(|error| error.place, |input| input.place);
            place.line += before;
            let entry = match input {
                Err(error) => Err(anyhow!(error.cause)),
                Ok(input) if input.tests.is_empty() => {
                    match labels::game_of(&self.games, &input.game, path) {
                        Ok(Some(game)) => {
                            let adopted = game.notation().adopt(input).into_iter().rev();
                            pending.extend(adopted.map(|input| (input, Some(game))));
                            continue;
                        }
                        other => other.map(|_| ReadEntry::LeftOut(Arc::clone(path))),
                    }
                }
                Ok(input) => {
                    let read_as = || {
                        candidates.iter().copied().find(|game| game.notation().game == input.game)
                    };
                    let game = adopter.or_else(read_as).expect("some game has read it");
                    self.admit(game, input, path, place.line).map(ReadEntry::Case)
                }
            };
            entries.push(entry.with_context(|| format!("{}: {place}", name(path))));
        }
        if let (Some(GameSoFar { replies }), [Ok(ReadEntry::Case(Stored { case: Ok(case), .. }))]) =
            (game_so_far, &entries[..])
        {
            case.game().rehearse(case, replies);
        }
        Ok(entries)
    }

    fn admit(
        &self,
        game: &dyn AnyGame,
        input: Written,
        path: &Arc<Path>,
        line: usize,
    ) -> Result<Stored> {
        let (mut tests, answers): (Vec<_>, Vec<_>) =
            input.tests.into_iter().map(|test| (test.values, test.answer)).unzip();
        for values in tests.iter_mut().filter(|_| self.repairs) {
            game.notation().repair(values).iter().for_each(|repair| output::note(repair));
        }
        let case = game.admit(tests, !self.is_saved)?;
        if let (true, Err(rule)) = (self.repairs, &case) {
            bail!("{rule}");
        }
        Ok(Stored {
            path: Arc::clone(path),
            line: Some(line),
            case,
            derived: Vec::new(),
            unread_answer: answers
                .iter()
                .find_map(|answer| answer.as_ref()?.as_ref().err().cloned()),
            stated: stated(answers.into_iter().map(|answer| answer?.ok())).into_iter().collect(),
        })
    }
}

/// The answer of an input, given that of each of its tests.
fn stated(answers: impl Iterator<Item = Option<Value>>) -> Option<Answer> {
    let mut answers: Vec<Option<Answer>> =
        answers.map(|answer| answer.map(Answer::Value)).collect();
    match answers.len() {
        1 => answers.remove(0),
        _ => answers.iter().any(Option::is_some).then_some(Answer::Each(answers)),
    }
}

fn add_answers(files: &[PathBuf], mut entries: Vec<&mut ReadEntry>) -> Result<()> {
    let cases = entries.iter().map(|entry| match entry {
        ReadEntry::Case(stored) => stored.case.as_ref().ok(),
        ReadEntry::LeftOut(_) => None,
    });
    let answers = answers::agreed(files, &cases.collect::<Vec<Option<&Case>>>())?;
    for (entry, answer) in entries.iter_mut().zip(answers) {
        if let ReadEntry::Case(stored) = entry {
            stored.stated.extend(answer);
        }
    }
    Ok(())
}
