//! Reading cases from files, folders and standard input.

mod files;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wording_game::{GameKind, Pieces, Position, Wording};
use wording_gen::Bytes;
use wording_text::Entry;

pub use self::files::{STDIN, name, or_corpus};
use self::files::{files, read, read_answers};
use crate::layout::place;
use crate::output;

/// How libFuzzer names the inputs that it saves.
const ARTIFACT_PREFIXES: [&str; 4] = ["crash-", "timeout-", "oom-", "minimized-from-"];

const TEXT_EXTENSIONS: [&str; 7] = ["in", "ans", "out", "json", "jsonl", "txt", "md"];

/// How to read files.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    pub game: Option<GameKind>,
    /// Whether every file is a fuzzer input.
    pub artifact: bool,
}

/// A case as a file gives it.
pub struct Stored {
    pub game: GameKind,
    pub path: PathBuf,
    /// The line it starts on. A fuzzer input has none.
    pub line: Option<usize>,
    /// The position, or the rule that it breaks.
    pub position: Result<Position, String>,
    /// The answers stated for it, in the file itself and in its answer file.
    pub stated: Vec<bool>,
}

impl Stored {
    pub fn place(&self) -> String {
        place(&name(&self.path), self.line)
    }

    /// The position, for commands that have no use for an invalid one.
    pub fn valid(&self) -> Result<&Position> {
        self.position.as_ref().map_err(|rule| anyhow!("{}: {rule}", self.place()))
    }
}

impl Reader {
    /// Every case under `paths`, unrepaired, and an error for whatever could not be read.
    pub fn read_all(self, paths: &[PathBuf]) -> Vec<Result<Stored>> {
        let mut all = Vec::new();
        for (path, files) in paths.iter().zip(files(paths)) {
            let Some(files) = files else { continue };
            let before = all.len();
            for file in files {
                match file.and_then(|file| self.read_file(&file)) {
                    Ok(cases) => all.extend(cases),
                    Err(error) => all.push(Err(error)),
                }
            }
            if all.len() == before {
                all.push(Err(anyhow!("{}: no case found", name(path))));
            }
        }
        let wanted = |case: &Stored| self.game.is_none_or(|game| game == case.game);
        all.retain(|case| case.as_ref().map_or(true, wanted));
        all
    }

    /// The one case in a file, repaired, and its stated answer.
    pub fn read_one(self, path: &Path) -> Result<(Position, Option<bool>)> {
        if self.is_artifact(path) {
            return Ok((self.decode(path, &read(path)?)?, None));
        }
        let [entry] = <[Entry; 1]>::try_from(self.entries(path)?).map_err(|entries| {
            let (name, cases) = (name(path), entries.len());
            anyhow!(
                "{name} holds {cases} cases, and this command takes one; `replay` judges them all"
            )
        })?;
        let stated = entry.stated();
        Ok((self.repair(path, entry)?, stated))
    }

    /// The cases in a file, repaired.
    pub fn read_repaired(self, path: &Path) -> Result<Vec<Position>> {
        if self.is_artifact(path) {
            return Ok(vec![self.read_one(path)?.0]);
        }
        self.entries(path)?.into_iter().map(|entry| self.repair(path, entry)).collect()
    }

    fn entries(self, path: &Path) -> Result<Vec<Entry>> {
        wording_text::read(&read(path)?, self.game).with_context(|| name(path))
    }

    /// Puts order and letter case right, with a note.
    fn repair(self, path: &Path, entry: Entry) -> Result<Position> {
        let (found, wanted) = (entry.game(), self.game.unwrap_or(entry.game()));
        let (name, line) = (name(path), entry.line());
        ensure!(found == wanted, "{name}: line {line}: this is a case of {found}, not of {wanted}");
        let (position, repairs) = entry.repaired().context(name)?;
        repairs.iter().for_each(|repair| output::note(&repair.to_string()));
        Ok(position)
    }

    fn read_file(self, path: &Path) -> Result<Vec<Result<Stored>>> {
        let bytes = read(path)?;
        if self.is_artifact(path) {
            let position = self.decode(path, &bytes)?;
            let (game, path) = (position.game(), path.to_owned());
            return Ok(vec![Ok(Stored {
                game,
                path,
                line: None,
                position: Ok(position),
                stated: vec![],
            })]);
        }
        let entries = wording_text::read_all(&bytes, self.game);
        let mut answers = match entries.iter().all(Result::is_ok) {
            true => read_answers(path, entries.len())?.into_iter(),
            false => Vec::new().into_iter(),
        };
        let cases = entries.into_iter().map(|entry| {
            let entry = entry.with_context(|| name(path))?;
            Ok(Stored {
                game: entry.game(),
                path: path.to_owned(),
                line: Some(entry.line()),
                stated: entry.stated().into_iter().chain(answers.next()).collect(),
                position: entry.strict().map_err(|error| error.cause()),
            })
        });
        Ok(cases.collect())
    }

    /// Any bytes decode to a position, so only a name or a flag makes a file an artifact: damaged
    /// text must never pass for one.
    fn is_artifact(self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // A test may well be called `timeout-1.in`.
        let is_text = name.split('.').skip(1).any(|part| TEXT_EXTENSIONS.contains(&part));
        self.artifact || ARTIFACT_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) && !is_text
    }

    fn decode(self, path: &Path, bytes: &[u8]) -> Result<Position> {
        let by_folder =
            || GameKind::named(std::path::absolute(path).ok()?.parent()?.file_name()?.to_str()?);
        match (by_folder(), self.game) {
            (Some(folder), Some(flag)) if folder != flag => {
                bail!("{}: its folder says {folder}, but --game says {flag}", name(path))
            }
            (folder, flag) => match flag.or(folder) {
                Some(GameKind::Wording) => Ok(Wording::decode(bytes).into()),
                Some(GameKind::Pieces) => Ok(Pieces::decode(bytes).into()),
                None => bail!(
                    "{}: a fuzzer input needs --game, or a folder named after its game",
                    name(path)
                ),
            },
        }
    }
}
