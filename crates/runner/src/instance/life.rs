//! Starting a solution, and keeping it from one batch to the next.

use std::fs::File;
use std::io::{Seek, Write};
use std::time::{Duration, Instant};

use wording_call::{Answer, AnswerType, Failure, Value, Verdict};

use super::plan::{Plan, Protocol};
use super::watch::{Stop, Watch};
use super::wire::{self, Message};
use crate::error::Error;
use crate::process::Process;
use crate::workspace::Workspace;

/// Time for a runtime to start, beyond the time of one case.
const START_UP: Duration = Duration::from_secs(10);

pub struct Instance {
    /// `None` until a program without a driver gets its case.
    process: Option<Process>,
    /// A whole program's standard input. We share its offset with the process.
    stdin: File,
    plan: Plan,
    /// The process's CPU time when it last finished loading or answering.
    cpu_mark: Duration,
    /// What the driver said while it loaded.
    pub notes: Vec<String>,
    /// The width of the rows that strings must fit in.
    pub row_width: Option<usize>,
    /// Whether no case has been run yet.
    pub is_fresh: bool,
    /// Whether it is waiting for a case.
    pub is_idle: bool,
}

/// What came of a batch, besides its answers.
pub struct Exchange {
    pub stop: Option<Stop>,
    pub printed: String,
    pub cpu_time: Duration,
}

impl Instance {
    pub fn start(plan: Plan, workspace: &Workspace) -> Result<Self, Error> {
        let mut instance = Self {
            process: None,
            stdin: tempfile::tempfile_in(workspace.path(""))?,
            plan,
            cpu_mark: Duration::ZERO,
            notes: Vec::new(),
            row_width: None,
            is_fresh: true,
            is_idle: true,
        };
        if instance.plan.protocol != Protocol::Driverless {
            let mut process = Process::spawn(&instance.plan.launch, Some(&instance.stdin))?;
            instance.load(&mut process, workspace)?;
            instance.cpu_mark = process.cpu_time(false).unwrap_or_default();
            instance.process = Some(process);
        }
        Ok(instance)
    }

    /// Appends a function's answers to the cases, up to any stop.
    pub fn call(
        &mut self,
        workspace: &Workspace,
        cases: &[Vec<Value>],
        wanted: AnswerType,
        answers: &mut Vec<Answer>,
    ) -> Result<Exchange, Error> {
        self.exchange(workspace, |watch| watch.call(cases, wanted, answers))
    }

    /// Appends what a whole program prints for one case, unless there is a stop.
    pub fn feed(
        &mut self,
        workspace: &Workspace,
        input: &str,
        outputs: &mut Vec<String>,
    ) -> Result<Exchange, Error> {
        // Standard input is a file, as in a contest: it can be sized, mapped or left unread.
        self.stdin.rewind()?;
        self.stdin.write_all(input.as_bytes())?;
        self.stdin.set_len(input.len() as u64)?;
        self.stdin.rewind()?;
        self.exchange(workspace, |watch| watch.run_whole(outputs))
    }

    fn exchange(
        &mut self,
        workspace: &Workspace,
        run: impl FnOnce(&mut Watch) -> Result<Option<Stop>, Error>,
    ) -> Result<Exchange, Error> {
        workspace.check_interrupt()?;
        let start = Instant::now();
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(&self.plan.launch, Some(&self.stdin))?,
        };
        process.output.clear();
        let mut watch =
            Watch { process: &mut process, plan: &self.plan, workspace, is_idle: false };
        let mut stop = run(&mut watch)?;
        let printed = watch.printed();
        let cpu_time = match watch.process.cpu_time(stop.is_some() && !watch.is_idle) {
            Some(now) => now.saturating_sub(std::mem::replace(&mut self.cpu_mark, now)),
            None => start.elapsed(),
        };
        if let Some(Stop::Failed(failure) | Stop::OverLimit { failure, .. }) = &mut stop
            && failure.verdict == Verdict::Timeout
            && !watch.is_idle
            && let Some(place) = watch.place()
        {
            failure.detail += &format!("\nit had reached {place}");
        }
        (self.is_fresh, self.is_idle) = (false, watch.is_idle);
        self.process = Some(process);
        Ok(Exchange { stop, printed, cpu_time })
    }

    /// Waits for the driver to be ready.
    fn load(&mut self, process: &mut Process, workspace: &Workspace) -> Result<(), Error> {
        let containment = workspace.containment;
        let limit = containment.time.saturating_add(START_UP).min(containment.compile_time);
        let watch = Watch { process, plan: &self.plan, workspace, is_idle: false };
        let start = Instant::now();
        let reason = 'wait: loop {
            workspace.check_interrupt()?;
            let ending = watch.process.pump(true)?;
            for message in wire::take(&mut watch.process.replies)? {
                match message {
                    Message::Note(note) => self.notes.push(workspace.present(&note)),
                    Message::RowWidth(width) => self.row_width = Some(width),
                    Message::Ready => return Ok(watch.process.drain()?),
                    other => break 'wait other.into_failure(AnswerType::Text).cause,
                }
            }
            if let Some(ending) = ending {
                let Failure { cause, detail, .. } = watch.death(ending);
                break format!("it ended before the first case ({cause})\n{detail}");
            }
            // Less than this is left for the first case to be blamed for, with a proper verdict.
            if watch.process.sample_memory() / 4 > watch.memory_allowed() {
                break "its top-level code is far over the memory limit".into();
            }
            // A busy machine may stretch the start, up to the time that a compiler would get.
            let wall = start.elapsed();
            let has_worked = || watch.process.cpu_time(false).is_none_or(|used| used > limit);
            let sleeps = || watch.process.threads(true).iter().all(|thread| thread.is_asleep);
            if wall > containment.compile_time || wall > limit && (has_worked() || sleeps()) {
                break format!("its top-level code was still running after {limit:?}");
            }
        };
        Err(Error::Load(reason))
    }
}
