//! A solution's process, and what is seen of it turned into a failure.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wording_discover::regex;
use wording_model::{Failure, Type, Verdict};

use crate::containment::MIB;
use crate::error::Error;
use crate::instance::wire::{Message, crash, out_of_memory};
use crate::instance::{Plan, wire};
use crate::process::{Clock, Feed, Process, Termination, count_processor_time};
use crate::workspace::Workspace;

/// Time past the limit in which to learn how a case that has already failed will end.
const OVERTIME: Duration = Duration::from_secs(4);

/// The most time that a runtime gets to print its stack.
const STACK_DUMP: Duration = Duration::from_secs(2);

/// Characters of each stream that are handed on.
const PRINTED: usize = 2000;

/// Why a batch was not answered to its end.
pub enum Stop {
    /// The case after the last answer failed.
    Failed(Failure),
    /// A limit was passed, by this process but perhaps by no one case. Only the first `cleared`
    /// answers were seen to be within the limits.
    OverLimit { failure: Failure, cleared: usize },
}

pub struct Instance {
    // Fields drop in order: the process must be gone before its folder is.
    pub(super) process: Process,
    pub(super) workspace: Arc<Workspace>,
    plan: Plan,
    /// The CPU time that has been accounted for.
    cpu_mark: Duration,
    /// What a report should say about it.
    pub notes: Vec<String>,
    /// Whether the last batch left it waiting for another.
    pub is_idle: bool,
}

/// What has been learnt of one run of a whole program.
#[derive(Default)]
pub(super) struct WholeRun {
    pub thrown: Option<Failure>,
    pub memory: u64,
    pub is_driver_dead: bool,
}

impl Instance {
    pub fn start(
        plan: Plan,
        workspace: Arc<Workspace>,
        feed: Option<&Feed>,
    ) -> Result<Self, Error> {
        let process = match feed {
            Some(feed) => {
                Process::spawn(&plan.launch.clone().env("JUDGE_PLAYS", "1"), Some(&feed.reader))?
            }
            None => Process::spawn(&plan.launch, Some(&workspace.stdin))?,
        };
        let (cpu_mark, notes, is_idle) = Default::default();
        Ok(Self { process, workspace, plan, cpu_mark, notes, is_idle })
    }

    /// Waits as [`Process::pump`] does, and gives what the driver has said meanwhile.
    pub(super) fn listen(
        &mut self,
        eager: bool,
    ) -> Result<(Vec<Message>, Option<Termination>), Error> {
        self.workspace.check_interrupt()?;
        let ending = self.process.pump(eager)?;
        match wire::read(&self.process.replies.take(0)) {
            Err(Error::Load(reason)) => Err(Error::Load(self.workspace.present(&reason))),
            messages => Ok((messages?, ending)),
        }
    }

    /// Listens to a whole program, and returns how it has ended, if it has.
    pub(super) fn follow(
        &mut self,
        eager: bool,
        run: &mut WholeRun,
    ) -> Result<Option<Termination>, Error> {
        let (messages, died) = self.listen(eager)?;
        let mut ended = died;
        for message in messages {
            match message {
                Message::Ended { ending, memory } => (ended, run.memory) = (Some(ending), memory),
                other => _ = run.thrown.get_or_insert(other.into_failure(&Type::Text)),
            }
        }
        run.is_driver_dead = died.is_some();
        Ok(ended)
    }

    /// The CPU time since the last call. If the system does not tell, it is the time since `start`.
    pub fn account(&mut self, start: Instant) -> Duration {
        let time = match self.process.cpu_time(!self.is_idle) {
            Some(now) => now.saturating_sub(std::mem::replace(&mut self.cpu_mark, now)),
            None => start.elapsed(),
        };
        count_processor_time(time);
        time
    }

    pub(super) fn memory_allowed(&self) -> u64 {
        self.workspace.containment().memory.saturating_add(self.plan.overhead)
    }

    /// The failure, if so much memory or output is too much.
    pub(super) fn excess(&self, memory: u64, output: u64) -> Option<Failure> {
        let containment = self.workspace.containment();
        if memory > self.memory_allowed() {
            Some(out_of_memory(format!("used more than {}", size(containment.memory))))
        } else if output > containment.output {
            let detail = format!("printed more than {}", size(containment.output));
            Some(Failure::new(Verdict::Output, "output limit", detail))
        } else {
            None
        }
    }

    /// The failure, if the case has had its time.
    ///
    /// Filling a stack or a heap, and then reporting it, can take about as long as the limit. Such
    /// a case gets overtime, so that its verdict does not depend on which comes first.
    pub(super) fn overdue(&self, clock: &mut Clock) -> Option<Failure> {
        let past = clock.overrun(&self.process, self.workspace.containment().time)?;
        let ending = self.process.memory(true) > self.memory_allowed() / 4
            || (self.plan.diagnose)(&self.process.output.stderr()).is_some();
        (past > OVERTIME || !ending).then(|| self.timeout())
    }

    pub(super) fn timeout(&self) -> Failure {
        let detail = format!("no answer within {:?}", self.workspace.containment().time);
        Failure::new(Verdict::Timeout, "time limit", detail)
    }

    pub(super) fn death(&self, ending: Termination) -> Failure {
        let stderr = self.process.output.stderr();
        match (self.plan.diagnose)(&stderr) {
            Some((_, failure)) => failure,
            None => crash(ending.to_string(), tail(&stderr)),
        }
    }

    /// Whose fault it is, when the case after `answered` fails in a process holding `memory`.
    pub(super) fn blame(&mut self, failure: Failure, answered: usize, memory: u64) -> Stop {
        // A heap left full by earlier cases also shows as time spent collecting garbage.
        let bloated = memory > self.memory_allowed() / 2;
        if failure.verdict == Verdict::Memory || failure.verdict == Verdict::Timeout && bloated {
            self.is_idle = false;
            Stop::OverLimit { failure, cleared: answered }
        } else {
            Stop::Failed(failure)
        }
    }

    /// The end of what was printed since the last call, without any report of a crash.
    pub fn take_printed(&mut self) -> String {
        let (stdout, mut stderr) = (self.process.output.stdout(), self.process.output.stderr());
        self.process.output.clear();
        if let Some((start, _)) = (self.plan.diagnose)(&stderr) {
            stderr.truncate(start);
        }
        self.workspace.rename(&[tail(&stdout), tail(&stderr)].concat())
    }

    /// The file and line that a running solution has reached. Asking may end it.
    ///
    /// Some runtimes answer SIGQUIT with their stack, innermost frame first, and the rest just end.
    pub fn place(&mut self) -> Option<String> {
        self.process.quit();
        let frame = regex!(r#"(submission\.\w+)(?::|", line )(\d+)\D"#);
        let start = Instant::now();
        while start.elapsed() < STACK_DUMP {
            let ended = self.listen(true).ok()?.1.is_some();
            let dump = self.process.output.stderr() + &self.process.output.stdout();
            let place = frame.captures(&dump).map(|frame| format!("{}:{}", &frame[1], &frame[2]));
            if place.is_some() || ended {
                return place;
            }
        }
        None
    }
}

fn tail(text: &str) -> &str {
    text.char_indices().nth_back(PRINTED - 1).map_or(text, |(start, _)| &text[start..])
}

fn size(bytes: u64) -> String {
    if bytes.is_multiple_of(MIB) {
        format!("{} MiB", bytes / MIB)
    } else {
        format!("{bytes} bytes")
    }
}
