use std::fmt;
use std::ops::Range;
use std::time::Duration;

use wording_call::{Answer, AnswerType, Constants, Failure, Value, Verdict};

use crate::error::Error;
use crate::instance::{Exchange, Instance, Plan, Protocol, Stop};
use crate::prepare::{Prepared, prepare};
use crate::request::{Request, Solution};
use crate::workspace::Workspace;

/// A solution, built and ready for cases.
///
/// Dropping it kills everything that it started and removes everything that it wrote.
pub struct Program {
    // Fields drop in order: processes must be gone before their folder is.
    instance: Option<Instance>,
    workspace: Workspace,
    prepared: Prepared,
    answer_type: AnswerType,
    longest_text: Option<usize>,
    cpu_time: Duration,
    printed: String,
    /// From a failure until the next restart, crashes are reported without line numbers.
    omits_lines: bool,
}

/// What a solution did with a batch of cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replies<A> {
    /// The answers, in order. After a failure, their number is the index of the case that failed.
    pub answers: Vec<A>,
    /// Why the batch ended early.
    pub failure: Option<Failure>,
    /// The end of its standard output, then of its standard error. Raw text: it may hold terminal
    /// escapes. It belongs to one case exactly when the batch is that one case.
    pub printed: String,
}

/// Hands a range of the cases to an instance, which appends its answers.
type Ask<'a, A> =
    &'a dyn Fn(&mut Instance, &Workspace, Range<usize>, &mut Vec<A>) -> Result<Exchange, Error>;

impl Program {
    /// Finds the entry point, compiles the solution and checks that it loads.
    ///
    /// # Errors
    /// If any of that fails, or on an interrupt.
    pub fn build(request: &Request) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            return Err(Error::Unsupported);
        }
        let name = match &request.solution {
            Solution::Code(code) => Some(code.name.clone()),
            Solution::Command(_) => None,
        };
        let workspace = Workspace::new(name, request.containment, request.interrupt.clone())?;
        workspace.check_interrupt()?;
        let mut prepared = prepare(request, &workspace)?;
        let started = Instance::start(prepared.plan.clone(), &workspace);
        let mut instance = started.map_err(|error| workspace.present_error(error))?;

        prepared.notes.append(&mut instance.notes);
        // The last byte of a row ends the string.
        let longest_text = instance.row_width.map(|width| width.saturating_sub(1));
        if let Some((letters, width)) = longest_text.zip(instance.row_width) {
            prepared.notes.push(format!(
                "words were kept to {letters} letters, to fit rows of {width} characters"
            ));
        }
        #[cfg(unix)]
        prepared.notes.extend(crate::process::shortfalls(
            &prepared.plan.launch,
            prepared.plan.protocol != Protocol::Driverless,
        ));
        Ok(Self {
            instance: Some(instance),
            workspace,
            answer_type: request.problems[prepared.problem].signature.answer,
            prepared,
            longest_text,
            cpu_time: Duration::ZERO,
            printed: String::new(),
            omits_lines: false,
        })
    }

    /// Which of the request's problems it solves.
    pub fn problem(&self) -> usize {
        self.prepared.problem
    }

    /// The language and the entry point, such as `Python, Solution.solve`.
    pub fn description(&self) -> String {
        self.prepared.description.clone()
    }

    /// What a report should say about how the solution was run. Raw text. Cases may add to it.
    pub fn notes(&self) -> &[String] {
        &self.prepared.notes
    }

    /// The most bytes that a string in an array may have, where the signature has fixed rows.
    pub fn longest_text(&self) -> Option<usize> {
        self.longest_text
    }

    /// The numbers and strings in its code.
    pub fn constants(&self) -> Constants {
        self.prepared.constants.clone()
    }

    /// Whether it takes its cases through [`feed`](Self::feed), and not [`call`](Self::call).
    pub fn is_whole(&self) -> bool {
        self.prepared.plan.protocol != Protocol::Function
    }

    /// The CPU time of all its cases so far, in steps of up to 10 ms. Where the system does not
    /// tell, it is their wall-clock time.
    pub fn cpu_time(&self) -> Duration {
        self.cpu_time
    }

    /// What it printed during the last [`feed`](Self::feed), as in [`Replies::printed`].
    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// Makes the next case run in a fresh process.
    ///
    /// To keep shrinking quick, a process may outlive an exception, and after one failure a
    /// sanitizer's later reports lack their line numbers. This undoes both, so call it before the
    /// case that confirms a failure.
    pub fn restart(&mut self) {
        self.instance = None;
        self.omits_lines = false;
    }

    /// Calls a function on the cases in order, and stops at the first failure.
    ///
    /// # Errors
    /// If the solution cannot be started or lacks a library, or on an interrupt.
    ///
    /// # Panics
    /// If it is a whole program.
    pub fn call(&mut self, cases: &[Vec<Value>]) -> Result<Replies<Answer>, Error> {
        assert!(!self.is_whole(), "a whole program is fed");
        let wanted = self.answer_type;
        let replies = self.run(cases.len(), &|instance, workspace, range, answers| {
            instance.call(workspace, &cases[range], wanted, answers)
        });
        replies.map_err(|error| self.workspace.present_error(error))
    }

    /// Runs a whole program on one case, and gives its standard output.
    ///
    /// # Errors
    /// As for [`call`](Self::call).
    ///
    /// # Panics
    /// If it is a function.
    pub fn feed(&mut self, stdin: &str) -> Result<Result<String, Failure>, Error> {
        assert!(self.is_whole(), "a function is called");
        let replies = self
            .run(1, &|instance, workspace, _, outputs| instance.feed(workspace, stdin, outputs));
        let replies = replies.map_err(|error| self.workspace.present_error(error))?;
        self.printed = replies.printed;
        Ok(replies.failure.map_or_else(|| Ok(replies.answers.concat()), Err))
    }

    fn run<A>(&mut self, count: usize, ask: Ask<A>) -> Result<Replies<A>, Error> {
        let (mut answers, mut failure, mut printed) = (Vec::new(), None, String::new());
        // Memory and output are watched from outside, so an excess has several suspects, and may
        // be the work of all together. Cases before this index are retried one at a time.
        let mut suspects_end = 0;
        while answers.len() < count && failure.is_none() {
            let next = answers.len();
            let batch = next..if next < suspects_end { next + 1 } else { count };
            let mut instance = self.instance.take().map_or_else(|| self.start(), Ok)?;
            let alone = instance.is_fresh && batch.len() == 1;
            let exchange = ask(&mut instance, &self.workspace, batch, &mut answers)?;
            self.instance = Some(instance).filter(|it| it.is_idle);
            self.cpu_time += exchange.cpu_time;
            printed = exchange.printed;
            match exchange.stop {
                None => {}
                Some(Stop::Failed(failed)) => failure = Some(failed),
                Some(Stop::OverLimit { failure: failed, cleared }) => {
                    suspects_end = suspects_end.max(answers.len() + 1);
                    answers.truncate(cleared);
                    failure = alone.then_some(failed);
                }
            }
            if let Some(timeout) = failure.take_if(|it| it.verdict == Verdict::Timeout) {
                failure = self.retry_plainly(timeout, ask, &mut answers)?;
            }
        }
        if let Some(failure) = &mut failure {
            failure.detail = self.workspace.present(&failure.detail);
            if !self.omits_lines && self.prepared.plan.without_lines.is_some() {
                (self.instance, self.omits_lines) = (None, true);
            }
        }
        Ok(Replies { answers, failure, printed })
    }

    fn start(&self) -> Result<Instance, Error> {
        let mut plan = self.prepared.plan.clone();
        plan.launch = plan.without_lines.take().filter(|_| self.omits_lines).unwrap_or(plan.launch);
        Instance::start(plan, &self.workspace)
    }

    /// Gives the case after the answers, which has timed out, to the plain build if there is one.
    fn retry_plainly<A>(
        &mut self,
        timeout: Failure,
        ask: Ask<A>,
        answers: &mut Vec<A>,
    ) -> Result<Option<Failure>, Error> {
        let Prepared { plan, notes, .. } = &mut self.prepared;
        let Some(plain) = &mut plan.plain else { return Ok(Some(timeout)) };
        if !plain.steps.is_empty() {
            plain.steps.iter().try_for_each(|step| self.workspace.compile(step))?;
            plain.steps.clear();
            notes.push("cases that were too slow with the sanitizers were run without them".into());
        }
        let plan = Plan { launch: plain.launch.clone(), stack_signal: None, ..plan.clone() };
        let mut instance = Instance::start(plan, &self.workspace)?;
        let next = answers.len();
        let exchange = ask(&mut instance, &self.workspace, next..next + 1, answers)?;
        self.cpu_time += exchange.cpu_time;
        Ok(exchange.stop.map(|(Stop::Failed(failure) | Stop::OverLimit { failure, .. })| {
            answers.truncate(next);
            // Only the first timeout can say where the solution was.
            if failure.is_like(&timeout) { timeout } else { failure }
        }))
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Program").field(&self.prepared.description).finish()
    }
}
