//! The life of one process of a solution: loading, then cases under the limits.

mod blame;
mod function;
mod plan;
mod whole;
mod wire;

use std::fs::File;
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use wording_game::Position;

pub use plan::{Plan, Protocol};
use wire::Reply;

use crate::process::Process;
use crate::workspace::Workspace;
use crate::{Error, Fault, Request};

/// Time for a runtime to start, beyond the time of one case.
const START_UP: Duration = Duration::from_secs(10);

/// Characters of each stream that are handed on.
const PRINTED: usize = 2000;

/// Why a batch was not answered to its end.
pub enum Setback {
    /// The case after the last answer is at fault.
    Fault(Fault),
    /// A limit was passed, by this process but perhaps by no one case. Only the first `cleared`
    /// answers were seen to be within the limits.
    Excess { fault: Fault, cleared: usize },
}

/// What a driver says while it loads.
#[derive(Default)]
pub struct Greeting {
    pub notes: Vec<String>,
    pub row_width: Option<usize>,
}

pub struct Session {
    /// `None` until a plain program gets its case.
    process: Option<Process>,
    /// A whole program's standard input. We share its offset with the process.
    stdin: File,
    plan: Plan,
    request: Request,
    greeting: Greeting,
    /// Linux kills the process when the thread that started it ends.
    thread: ThreadId,
    fresh: bool,
    /// Whether the process is waiting for a case.
    idle: bool,
}

impl Session {
    pub fn start(plan: Plan, request: &Request, workspace: &Workspace) -> Result<Self, Error> {
        let mut session = Self {
            process: None,
            stdin: tempfile::tempfile_in(workspace.path(""))?,
            plan,
            request: request.clone(),
            greeting: Greeting::default(),
            thread: thread::current().id(),
            fresh: true,
            idle: true,
        };
        if session.plan.protocol != Protocol::Plain {
            let mut process = Process::spawn(&session.plan.launch, Some(&session.stdin))?;
            session.load(&mut process)?.map_err(|why| Error::Load(workspace.present(&why)))?;
            session.process = Some(process);
        }
        Ok(session)
    }

    pub fn greeting(&self) -> &Greeting {
        &self.greeting
    }

    /// Whether no case has been run yet.
    pub fn is_fresh(&self) -> bool {
        self.fresh
    }

    pub fn is_usable(&self) -> bool {
        self.idle && self.thread == thread::current().id()
    }

    /// Appends answers to at least the first of the cases, unless there is a setback.
    pub fn exchange(
        &mut self,
        cases: &[Position],
        answers: &mut Vec<bool>,
    ) -> Result<Option<Setback>, Error> {
        self.request.check_interrupt()?;
        self.idle = false;
        if self.plan.protocol != Protocol::Function {
            self.set_input(&cases[0])?;
        }
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(&self.plan.launch, Some(&self.stdin))?,
        };
        process.output.clear();
        let setback = match self.plan.protocol {
            Protocol::Function => self.call_function(&mut process, cases, answers)?,
            Protocol::Hosted | Protocol::Plain => self.run_whole(&mut process, answers)?,
        };
        self.process = Some(process);
        self.fresh = false;
        Ok(setback)
    }

    /// The end of what the last exchange printed, without any report of a crash.
    pub fn printed(&self) -> String {
        let Some(process) = &self.process else { return String::new() };
        let mut stderr = process.output.stderr();
        if let Some((start, _)) = (self.plan.diagnose)(&stderr) {
            stderr.truncate(start);
        }
        [tail(&process.output.stdout()), tail(&stderr)].concat()
    }

    /// Waits for the driver to be ready. The inner error says why it never was.
    fn load(&mut self, process: &mut Process) -> Result<Result<(), String>, Error> {
        let containment = self.request.containment;
        let limit = containment.time.saturating_add(START_UP).min(containment.compile_time);
        let start = Instant::now();
        loop {
            self.request.check_interrupt()?;
            let exit = process.pump(true)?;
            for reply in wire::take_replies(&mut process.replies) {
                match reply {
                    Reply::Note(note) => self.greeting.notes.push(note),
                    Reply::RowWidth(width) => self.greeting.row_width = Some(width),
                    Reply::Ready => return Ok(Ok(process.drain()?)),
                    Reply::Unloadable(message) => return Ok(Err(message)),
                    _ => return Ok(Err(wire::garbled().cause)),
                }
            }
            if let Some(exit) = exit {
                let Fault { cause, detail, .. } = self.death(process, exit);
                return Ok(Err(format!("it ended before the first case ({cause})\n{detail}")));
            }
            // Less than this is left for the first case to be blamed for, with a proper verdict.
            if process.memory(true) / 4 > self.memory_allowed() {
                return Ok(Err("its top-level code is far over the memory limit".into()));
            }
            if start.elapsed() > limit {
                return Ok(Err(format!("its top-level code was still running after {limit:?}")));
            }
        }
    }
}

fn tail(text: &str) -> &str {
    text.char_indices().nth_back(PRINTED - 1).map_or(text, |(start, _)| &text[start..])
}
