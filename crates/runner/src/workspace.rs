//! The temporary folder in which a solution is built and run, and the limits that hold there.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;
use wording_discover::regex;

use crate::containment::Containment;
use crate::error::Error;
use crate::process::{Clock, Launch, Process, Termination};

/// The stem of our copy of the user's file. The real name never reaches a compiler.
pub const SUBMISSION: &str = "submission";

/// The most bytes of a message that are handed on.
const MESSAGE: usize = 4000;

/// The folder in which a solution is built and run.
pub struct Workspace {
    folder: TempDir,
    /// Standard input is a file, as in a contest: it can be sized, mapped or left unread. Processes
    /// share its offset with us.
    pub stdin: File,
    /// What the user calls the submission, if it is a file.
    name: Option<String>,
    containment: Mutex<Containment>,
    interrupt: Arc<AtomicBool>,
}

impl Workspace {
    pub(crate) fn new(
        name: Option<String>,
        containment: Containment,
        interrupt: Arc<AtomicBool>,
    ) -> io::Result<Self> {
        // Without links in it, the path is the one that tools print.
        let parent = env::temp_dir().canonicalize()?;
        let folder = tempfile::Builder::new().prefix("wording-").tempdir_in(parent)?;
        fs::create_dir(folder.path().join("tmp"))?;
        let stdin = tempfile::tempfile_in(folder.path())?;
        Ok(Self { folder, stdin, name, containment: containment.into(), interrupt })
    }

    /// What the solution may use.
    pub fn containment(&self) -> Containment {
        *self.containment.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the time for each case.
    pub fn limit_time(&self, time: Duration) {
        self.containment.lock().unwrap_or_else(PoisonError::into_inner).time = time;
    }

    pub(crate) fn check_interrupt(&self) -> Result<(), Error> {
        if self.interrupt.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// Where a file of this name is.
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Writes a file.
    pub fn write(&self, file: &str, text: &str) -> io::Result<()> {
        let path = self.path(file);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, text)
    }

    /// Copies a file here, and returns a path to the copy that no tool takes for an option.
    pub(crate) fn copy_in(&self, file: &Path) -> io::Result<String> {
        let name = format!("./{}", file.file_name().unwrap_or_default().to_string_lossy());
        fs::write(self.path(&name), fs::read(file)?)?;
        Ok(name)
    }

    pub(crate) fn set_stdin(&self, text: &str) -> io::Result<()> {
        (&self.stdin).rewind()?;
        (&self.stdin).write_all(text.as_bytes())?;
        self.stdin.set_len(text.len() as u64)
    }

    /// A command that works, and keeps its temporary files, in this folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Launch {
        Launch::new(program).folder(Some(self.folder.path())).env("TMPDIR", self.path("tmp"))
    }

    /// Runs a compiler to its end. The inner error is what it printed when it failed.
    pub fn attempt(&self, tool: &Launch) -> Result<Result<(), String>, Error> {
        let limit = self.containment().compile_time;
        let mut clock = Clock::start();
        let mut process = Process::spawn(tool, None)?;
        loop {
            self.check_interrupt()?;
            match process.pump(true)? {
                Some(Termination::Status(0)) => return Ok(Ok(())),
                Some(exit) => {
                    let message = process.output.stdout() + &process.output.stderr();
                    return Ok(Err(if message.is_empty() { exit.to_string() } else { message }));
                }
                None if clock.overrun(&process, limit).is_some() => {
                    return Err(Error::CompileTimeout(limit));
                }
                None => {}
            }
        }
    }

    /// Runs a compiler, whose failure is the solution's.
    pub fn compile(&self, tool: &Launch) -> Result<(), Error> {
        self.attempt(tool)?.map_err(|message| self.refusal(&message))
    }

    /// The error for a compiler's message.
    pub fn refusal(&self, message: &str) -> Error {
        Error::Compile(self.present(message))
    }

    /// Puts a message in the user's terms, and cuts it short.
    pub fn present(&self, message: &str) -> String {
        let mut text = self.rename(message.trim_end());
        if let Some((cut, _)) = text.char_indices().nth(MESSAGE) {
            text.replace_range(cut.., "\n...");
        }
        text
    }

    /// Replaces our paths with the user's file name.
    pub fn rename(&self, text: &str) -> String {
        let text = text.replace(&*self.path("").to_string_lossy(), "");
        let Some(name) = &self.name else { return text };
        let copy = regex!(r"(\./)?\bsubmission\.(py|cpp|c|java|js|ts|go|rs)\b");
        copy.replace_all(&text, regex_lite::NoExpand(name)).into_owned()
    }
}
