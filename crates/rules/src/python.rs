//! A process of the user's Python that has the rules file loaded.

use std::path::{self, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wording_call::{Failure, Verdict};
use wording_engine::Halt;
use wording_runner::{Containment, Error, Service};

use crate::cache::lock;

const MEMORY: u64 = 1 << 30;

/// A rules file as it was read. Every process of a run gets this text, whatever becomes of the file.
#[derive(Clone, Debug)]
pub struct RulesFile {
    /// Its path as the user gave it.
    pub path: PathBuf,
    /// Its text.
    pub source: String,
    /// Once this is set, whatever waits for Python ends with [`Halt::Interrupted`].
    pub interrupt: Arc<AtomicBool>,
    /// Tells the user of a fault in it that does not stop the run.
    pub note: fn(&str),
}

pub struct Python {
    service: Mutex<Service>,
    file: RulesFile,
}

#[derive(Deserialize)]
struct Exception {
    line: Option<u32>,
    kind: String,
    message: String,
}

impl RulesFile {
    /// `rules.py:12`.
    pub(crate) fn place(&self, line: Option<u32>) -> String {
        format!("{}{}", self.path.display(), line.map(|it| format!(":{it}")).unwrap_or_default())
    }
}

impl Python {
    /// Each question may take so much processor time.
    pub fn new(file: &RulesFile, time: Duration) -> Result<Self, Halt> {
        let files = [
            ("server.py", include_str!("../python/server.py")),
            ("rulebook.py", include_str!("../python/rulebook.py")),
            ("negamax.py", include_str!("../python/negamax.py")),
            ("source.txt", &file.source),
        ];
        let path = path::absolute(&file.path).map_err(|error| halt(error.into()))?;
        let containment = Containment { time, memory: MEMORY, ..Containment::default() };
        let service = Service::python(&files, path.as_ref(), containment, file.interrupt.clone());
        Ok(Self { service: Mutex::new(service.map_err(halt)?), file: file.clone() })
    }

    /// Asks all the questions in one round trip, and appends the replies. A failure belongs to the
    /// question after the last reply, and its detail starts with a place in the file.
    pub fn ask<T: DeserializeOwned>(
        &self,
        verb: &str,
        questions: &[impl Serialize],
        replies: &mut Vec<T>,
    ) -> Result<Option<Failure>, Halt> {
        if questions.is_empty() {
            return Ok(None);
        }
        let (request, mut line) = (json(&(verb, questions)) + "\n", None);
        let crash = |kind, message| Failure::new(Verdict::Crash, kind, message);
        let take = |reply: &[u8]| {
            let reply: Result<T, Exception> = serde_json::from_slice(reply)
                .map_err(|error| crash("garbled reply".to_owned(), error.to_string()))?;
            line = reply.as_ref().err().and_then(|exception| exception.line);
            reply.map(|it| replies.push(it)).map_err(|it| crash(it.kind, it.message))
        };
        let failure =
            lock(&self.service).ask(request.into(), questions.len(), take).map_err(halt)?;
        Ok(failure.map(|mut failure| {
            let what = if failure.detail.is_empty() { &failure.cause } else { &failure.detail };
            failure.detail = format!("{}: {what}", self.file.place(line));
            failure
        }))
    }

    pub fn restart(&self) {
        lock(&self.service).restart();
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn halt(error: Error) -> Halt {
    match error {
        Error::Interrupted => Halt::Interrupted,
        error => Halt::Game(format!("the rules file cannot be run: {error}")),
    }
}
