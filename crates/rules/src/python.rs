//! A process of the user's Python that has the rules file loaded.

use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wording_engine::Halt;
use wording_model::{Failure, Verdict};
use wording_runner::{Containment, Error, Service};

use crate::cache::lock;

const MEMORY: u64 = 1 << 30;
/// Python stops itself when a question has had its time. So much later it is killed, in case it is
/// stuck where no signal reaches it.
const OVERTIME: Duration = Duration::from_secs(6);

/// The server comes first.
macro_rules! modules {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../python/", $name)))),*] };
}

const MODULES: &[(&str, &str)] = &modules![
    "server.py",
    "checker.py",
    "cutoffs.py",
    "faults.py",
    "game.py",
    "graph.py",
    "grundy.py",
    "leaks.py",
    "match.py",
    "rows.py",
    "sums.py",
    "negamax.py",
    "retrograde.py",
    "rulebook.py",
    "search.py",
    "vocabulary.py",
    "watch.py"
];

/// A rules file as it was read. Every process of a run gets this text, whatever becomes of the file.
#[derive(Clone, Debug)]
pub struct RulesFile {
    /// Where it comes from.
    pub origin: Origin,
    /// Its text.
    pub source: String,
    /// Once this is set, whatever waits for Python ends with [`Halt::Interrupted`].
    pub interrupt: Arc<AtomicBool>,
    /// Tells the user of a fault in it that does not stop the run.
    pub note: fn(&str),
    /// What a problem package says of letter case, which takes the place of `IGNORE_CASE`.
    pub ignores_case: Option<bool>,
}

/// Where a rules file comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A path, as the user gave it.
    Path(PathBuf),
    /// The name of an entry of the [`catalogue`](crate::catalogue).
    Catalogue(&'static str),
}

pub struct Python {
    service: Mutex<Service>,
    file: RulesFile,
}

#[derive(Deserialize)]
struct Exception {
    line: Option<usize>,
    stop: Option<Interruption>,
    kind: String,
    message: String,
}

/// Why a question got no answer.
pub struct Setback {
    pub stop: Option<Interruption>,
    /// Its detail starts with a place in the file.
    pub failure: Failure,
}

/// The exceptions with which `watch.py` stops the rules.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Interruption {
    /// They have made no move for seconds.
    Hung,
    /// The question has had its time.
    TimeUp,
    OutOfMemory,
    /// Earlier questions have left too little memory.
    Crowded,
}

impl RulesFile {
    /// `rules.py:12`.
    pub(crate) fn place(&self, line: Option<usize>) -> String {
        match (&self.origin, line) {
            (Origin::Path(path), None) => path.display().to_string(),
            (Origin::Path(path), Some(line)) => format!("{}:{line}", path.display()),
            (Origin::Catalogue(name), None) => format!("the rules of {name}"),
            (Origin::Catalogue(name), Some(line)) => format!("the rules of {name}, line {line}"),
        }
    }

    /// What `--game` takes to name it. Its stem is the name of the game.
    pub(crate) fn argument(&self) -> &Path {
        match &self.origin {
            Origin::Path(path) => path,
            Origin::Catalogue(name) => name.as_ref(),
        }
    }

    /// The path that Python knows it by, and imports from beside. An entry of the catalogue gets a
    /// folder that does not exist, so that no file of the user's takes the place of a module.
    fn location(&self) -> io::Result<PathBuf> {
        match &self.origin {
            Origin::Path(path) => path::absolute(path),
            Origin::Catalogue(name) => Ok(Path::new("<catalogue>").join(name)),
        }
    }
}

impl Python {
    /// The process starts with the first question.
    pub fn new(file: &RulesFile) -> Result<Self, Halt> {
        let kinds = wording_inputs::constructors().join(" ");
        let files = [MODULES, &[("source.txt", &file.source), ("kinds.txt", &kinds)]].concat();
        let path = file.location().map_err(|error| halt(error.into()))?;
        let containment = Containment { memory: MEMORY, ..Containment::default() };
        let service = Service::python(&files, path.as_ref(), containment, file.interrupt.clone());
        Ok(Self { service: Mutex::new(service.map_err(halt)?), file: file.clone() })
    }

    /// Asks all the questions, and appends the replies. None is expected to take more than `time`. A
    /// setback belongs to the question after the last reply.
    pub fn ask<T: DeserializeOwned>(
        &self,
        verb: &str,
        questions: &[impl Serialize],
        time: Duration,
        replies: &mut Vec<T>,
    ) -> Result<Option<Setback>, Halt> {
        let before = replies.len();
        let mut service = lock(&self.service);
        service.limit_time(time + OVERTIME);
        loop {
            let open = &questions[replies.len() - before..];
            match self.round_trip(&mut service, verb, open, replies)? {
                // The next process starts with empty memos.
                Some(Setback { stop: Some(Interruption::Crowded), .. }) => {}
                setback => return Ok(setback),
            }
        }
    }

    fn round_trip<T: DeserializeOwned>(
        &self,
        service: &mut Service,
        verb: &str,
        questions: &[impl Serialize],
        replies: &mut Vec<T>,
    ) -> Result<Option<Setback>, Halt> {
        if questions.is_empty() {
            return Ok(None);
        }
        let request = json(&(verb, questions)) + "\n";
        let mut line = None;
        let mut stop = None;
        let take = |reply: &[u8]| {
            let reply: Result<T, Exception> = serde_json::from_slice(reply).map_err(|error| {
                Failure::new(Verdict::Crash, "garbled reply", error.to_string())
            })?;
            replies.push(reply.map_err(|exception| {
                line = exception.line;
                stop = exception.stop;
                exception.into_failure()
            })?);
            Ok(())
        };
        let failure = service.ask(request.into(), questions.len(), take).map_err(halt)?;
        Ok(failure.map(|mut failure| {
            let what = failure.message();
            failure.detail = format!("{}: {what}", self.file.place(line));
            Setback { stop, failure }
        }))
    }

    pub fn restart(&self) {
        lock(&self.service).restart();
    }
}

impl Exception {
    fn into_failure(self) -> Failure {
        let verdict = match self.stop {
            Some(Interruption::Hung | Interruption::TimeUp) => Verdict::Timeout,
            Some(Interruption::OutOfMemory) => Verdict::Memory,
            Some(Interruption::Crowded) | None => Verdict::Crash,
        };
        Failure::new(verdict, self.kind, self.message)
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn halt(error: Error) -> Halt {
    match error {
        Error::Interrupted => Halt::Interrupted,
        error => Halt::Game(format!("the rules file cannot be run: {error}")),
    }
}
