//! A Python program of the caller's own, contained as a solution is.

use std::ffi::OsStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use wording_model::Failure;

use crate::containment::{Containment, MIB};
use crate::error::Error;
use crate::instance::{Instance, Plan, Protocol};
use crate::tools::find_python;
use crate::workspace::Workspace;

/// A long-lived process that reads requests from the pipe named in `JUDGE_CASES`, and writes lines to
/// the one in `JUDGE_REPLIES`. It starts with the first request, and again after each failure.
pub struct Service {
    waiting: Option<Instance>,
    workspace: Arc<Workspace>,
    plan: Plan,
}

impl Service {
    /// The first of `files`, each a name and a text, is the program. It sees to it that no bytecode
    /// is written outside its own folder.
    ///
    /// # Errors
    /// If there is no Python, or the files cannot be written.
    pub fn python(
        files: &[(&str, &str)],
        argument: &OsStr,
        containment: Containment,
        interrupt: Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        let workspace = Arc::new(Workspace::new(None, containment, interrupt)?);
        let python = find_python(&workspace)?;
        files.iter().try_for_each(|(name, text)| workspace.write(name, text))?;
        let launch = workspace.command(python).arg(files[0].0).arg(argument);
        // A set of strings keeps its order from run to run only with a fixed seed.
        let launch = launch
            .env("PYTHONUTF8", "1")
            .env("PYTHONDONTWRITEBYTECODE", "")
            .env("PYTHONHASHSEED", "0")
            .stack(1024 * MIB);
        Ok(Self { waiting: None, workspace, plan: Plan::new(launch, Protocol::Function) })
    }

    /// Sends a request, and hands `take` each of the `lines` that answer it. The time limit is for
    /// one line. A failure belongs to the line after the last that was taken.
    ///
    /// # Errors
    /// On an interrupt, or if the process cannot be started.
    pub fn ask(
        &mut self,
        request: Vec<u8>,
        lines: usize,
        take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Option<Failure>, Error> {
        let start = || Instance::start(self.plan.clone(), Arc::clone(&self.workspace), None);
        let mut instance = self.waiting.take().map_or_else(start, Ok)?;
        let asked = Instant::now();
        let failure = instance.ask(request, lines, take)?;
        instance.is_idle = failure.is_none();
        instance.account(asked);
        self.waiting = failure.is_none().then_some(instance);
        Ok(failure)
    }

    /// Sets the CPU time for each line from now on.
    pub fn limit_time(&mut self, time: Duration) {
        self.workspace.limit_time(time);
    }

    /// Makes the next request go to a fresh process.
    pub fn restart(&mut self) {
        self.waiting = None;
    }
}
